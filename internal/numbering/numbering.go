// Package numbering numbers lines as the console's screens do: from 1 in each text of a
// cart, and in each tab of its Lua. Messages in a terminal keep the lines of the file.
package numbering

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fc/fc/cart/source"
)

// TabBreak is the line that PICO-8 writes between its tabs of code.
const TabBreak = "-->8"

// IsTabBreak reports whether a line of Lua ends a tab.
func IsTabBreak(line string) bool { return strings.TrimSpace(line) == TabBreak }

// Text is one section of one file.
type Text struct {
	// Name is what a message calls it, such as "script" or "enemies.lua".
	Name string
	File string
	// First is the file's number for its first line, and Lines is how many it has.
	First, Lines int
	// Breaks are the file's numbers for the lines that end its tabs.
	Breaks []int
}

// Table has all the texts of a cart.
type Table []Text

// MainLua is the name of the cart's own Lua.
const MainLua = "lua"

// find gives the text that has a place. An error at the end of a text may be placed on the line after it.
func (table Table) find(pos source.Pos) (Text, bool) {
	i := slices.IndexFunc(table, func(t Text) bool {
		return t.File == pos.File && t.First <= pos.Line && pos.Line <= t.First+t.Lines
	})
	if i < 0 {
		return Text{}, false
	}
	return table[i], true
}

// locate turns a line of the file into a tab, from 0, and a line of that, from 1.
func (t Text) locate(fileLine int) (tab, line int) {
	tab, _ = slices.BinarySearch(t.Breaks, fileLine)
	if tab == 0 {
		return 0, fileLine - t.First + 1
	}
	return tab, fileLine - t.Breaks[tab-1]
}

// Line is the number that the editor shows beside a place. Outside the texts it is the file's.
func (table Table) Line(pos source.Pos) int {
	t, ok := table.find(pos)
	if !ok {
		return pos.Line
	}
	_, line := t.locate(pos.Line)
	return line
}

// Place names a line: "lua line 3", "tab 2 line 3" or "enemies.lua line 3". Outside the texts it is "game.cart:40".
func (table Table) Place(pos source.Pos) string {
	t, ok := table.find(pos)
	switch {
	case pos.File == "":
		return ""
	case !ok:
		return source.Pos{File: filepath.Base(pos.File), Line: pos.Line}.String()
	}
	tab, line := t.locate(pos.Line)
	switch {
	case len(t.Breaks) == 0:
		return fmt.Sprintf("%s line %d", t.Name, line)
	case t.Name == MainLua:
		return fmt.Sprintf("tab %d line %d", tab, line)
	}
	return fmt.Sprintf("%s tab %d line %d", t.Name, tab, line)
}

// otherLine matches the ways in which the languages' messages refer to a second line. It is
// no wider than they need, since the text that a cart gives to error() must stay as it is.
var otherLine = regexp.MustCompile(`((?:'|If|~While) of |' is already on )line (\d+)|(' is already defined at )(.+):(\d+)$`)

// Message is an error's message, with any second line that it mentions renumbered.
func (table Table) Message(e *source.Error) string {
	return otherLine.ReplaceAllStringFunc(e.Message, func(mention string) string {
		parts := otherLine.FindStringSubmatch(mention)
		other := source.Pos{File: e.Pos.File}
		other.Line, _ = strconv.Atoi(parts[2] + parts[5])
		if parts[4] != "" {
			other.File = parts[4]
		}
		// Two lines of one tab are as far apart there as in the file.
		if line := table.Line(other); other.File == e.Pos.File && line-other.Line == table.Line(e.Pos)-e.Pos.Line {
			return fmt.Sprintf("%sline %d", parts[1]+parts[3], line)
		}
		return parts[1] + parts[3] + table.Place(other)
	})
}

// Error is the first line of an error's report, for the console's screen.
func (table Table) Error(e *source.Error) error {
	return &source.Error{Pos: source.Pos{File: table.Place(e.Pos)}, Message: table.Message(e), Warning: e.Warning}
}
