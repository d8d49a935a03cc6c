// Package tilerows is the text form of a layer's rows, as in "1 2h . 3*12".
//
// A cell is a sprite number or a dot for none. An h or a v after it mirrors it, and *N repeats it.
package tilerows

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/tiles"
)

// shortestRun is the fewest equal cells that are written as a run.
const shortestRun = 4

var errNotACell = errors.New("expected a sprite number or a dot, which h, v or *COUNT may follow, as in 1 2h . 3*12")

// Decode reads a line into row, which must be empty. A short line leaves the
// rest so. An error comes with the offset of the cell in the line.
func Decode(row []tiles.Cell, line string) (offset int, err error) {
	// Text that is copied from a web page has no-break spaces.
	line = strings.ReplaceAll(line, "\u00a0", " ")
	x := 0
	for at := 0; at < len(line); {
		if isSeparator(line[at]) {
			at++
			continue
		}
		if line[at] == '#' {
			break
		}
		cell, count, end, err := readRun(line, at)
		if err != nil {
			return at, err
		}
		if count > len(row)-x {
			return at, fmt.Errorf("the row is too long: the layer is %d tiles wide", len(row))
		}
		for stop := x + count; x < stop; x++ {
			row[x] = cell
		}
		at = end
	}
	return 0, nil
}

// Commas are allowed so that rows of CSV can be pasted.
func isSeparator(c byte) bool { return c == ' ' || c == '\t' || c == ',' }

func readRun(line string, start int) (cell tiles.Cell, count, end int, err error) {
	sprite, end := readNumber(line, start)
	switch {
	case line[start] == '.':
		end++
	case end == start:
		return 0, 0, 0, errNotACell
	case sprite >= dims.MaxSprites:
		return 0, 0, 0, fmt.Errorf("sprite %.12s is out of range: it must be from 0 to %d", line[start:end], dims.MaxSprites-1)
	}
	cell, count = tiles.Cell(sprite), 1
	for ; end < len(line) && sprite != 0 && flipOf(line[end]) != 0; end++ {
		cell |= flipOf(line[end])
	}
	if end < len(line) && line[end] == '*' {
		count, end = readNumber(line, end+1)
	}
	if count == 0 || end < len(line) && !isSeparator(line[end]) {
		return 0, 0, 0, errNotACell
	}
	return cell, count, end, nil
}

func flipOf(letter byte) tiles.Cell {
	switch letter {
	case 'h', 'H':
		return tiles.FlipX
	case 'v', 'V':
		return tiles.FlipY
	}
	return 0
}

// readNumber reads any digits at the offset. A huge number comes out as one that is merely too large.
func readNumber(line string, at int) (n, end int) {
	const tooLarge = 1 << 20
	for ; at < len(line) && line[at]-'0' <= 9; at++ {
		n = min(n*10+int(line[at]-'0'), tooLarge)
	}
	return n, at
}

// Encode writes a row without the empty cells at its end. An empty row is one dot.
func Encode(row []tiles.Cell) string {
	for len(row) > 1 && row[len(row)-1].Sprite() == 0 {
		row = row[:len(row)-1]
	}
	var line []byte
	for len(row) > 0 {
		run := slices.IndexFunc(row, func(c tiles.Cell) bool { return c != row[0] })
		if run < 0 {
			run = len(row)
		}
		line = appendCell(line, row[0])
		if run >= shortestRun {
			line = strconv.AppendInt(append(line, '*'), int64(run), 10)
		} else {
			run = 1
		}
		line, row = append(line, ' '), row[run:]
	}
	return string(line[:len(line)-1])
}

func appendCell(line []byte, c tiles.Cell) []byte {
	if c.Sprite() == 0 {
		return append(line, '.')
	}
	line = strconv.AppendInt(line, int64(c.Sprite()), 10)
	if c&tiles.FlipX != 0 {
		line = append(line, 'h')
	}
	if c&tiles.FlipY != 0 {
		line = append(line, 'v')
	}
	return line
}
