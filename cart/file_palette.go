package cart

import (
	"fmt"
	"image"
	"image/color"
	"strconv"
	"strings"

	"github.com/fc/fc/internal/palette"
)

// picturePalette gives the colours of a strip of square swatches from left to right, whatever
// an optimiser has made of its colour table. Any other indexed picture gives that table.
func picturePalette(data []byte) (palette.Own, error) {
	img, err := decodePNG(data)
	if err != nil {
		return nil, err
	}
	used, size := palette.Used([]image.Image{img}), img.Bounds().Size()
	if table := indexedColours(img); table != nil && size.X != len(used)*size.Y {
		return table, nil
	}
	return used, nil
}

// A paletteLine is what one line of a palette file holds.
type paletteLine int

const (
	badLine paletteLine = iota
	otherLine
	colourLine
)

func textPalette(lines []string, parse func(line string) (color.RGBA, paletteLine)) (colours palette.Own, err error) {
	for i, line := range lines {
		switch c, kind := parse(strings.TrimSpace(line)); {
		case kind == colourLine:
			colours = append(colours, c)
		case kind == badLine && notBlank(line):
			return nil, fmt.Errorf("its line %d is not a colour: '%.40s'", i+1, line)
		}
	}
	return colours, nil
}

func parseHexLine(line string) (color.RGBA, paletteLine) {
	if c, ok := parseHexColour(line); ok {
		return c, colourLine
	}
	return color.RGBA{}, badLine
}

// parseGIMPLine reads red, green and blue. A name, or Aseprite's alpha, may follow them.
func parseGIMPLine(line string) (color.RGBA, paletteLine) {
	words := strings.Fields(line)
	if len(words) == 0 || line == "GIMP Palette" || line[0] == '#' || strings.HasSuffix(words[0], ":") {
		return color.RGBA{}, otherLine
	}
	var rgb []byte
	for _, word := range words[:min(len(words), 3)] {
		if v, err := strconv.ParseUint(word, 10, 8); err == nil {
			rgb = append(rgb, byte(v))
		}
	}
	if len(rgb) < 3 {
		return color.RGBA{}, badLine
	}
	return color.RGBA{R: rgb[0], G: rgb[1], B: rgb[2], A: 0xff}, colourLine
}
