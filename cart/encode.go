package cart

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/fc/fc/cart/internal/p8code"
	"github.com/fc/fc/cart/internal/p8rom"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/internal/textfile"
)

// PICO-8's limits on code, which only its binary formats enforce here.
const (
	MaxP8Characters = p8code.MaxLength
	MaxP8Compressed = p8code.RegionSize
)

// Font has eight rows for each P8SCII byte, with bit 0 leftmost.
type Font = [256][8]byte

var nulBeforeDigit = regexp.MustCompile(`\x00(\d)`)

// CodeSize measures the Lua as PICO-8 stores it. The compressed size is that of
// our compressor, which is close to PICO-8's. Far past the limit, it is an estimate.
func (c *Cart) CodeSize() (characters, compressed int) {
	const measured = 4 * MaxP8Characters
	code := p8sciiCode(lineTexts(c.Lua))
	if len(code) <= measured {
		return len(code), len(p8code.Encode(code))
	}
	return len(code), int(int64(len(p8code.Encode(code[:measured]))) * int64(len(code)) / measured)
}

func lineTexts(text source.Text) []string {
	lines := make([]string, len(text))
	for i, line := range text {
		lines[i] = line.Text
	}
	return lines
}

func p8sciiCode(lines []string) []byte { return []byte(p8scii.FromUTF8(strings.Join(lines, "\n"))) }

// Encode writes the cart as one file that includes nothing, leaving out what
// Losses names. __meta__ and __objects__ are written as they were read, comments
// and all, except that a palette is listed in full. The font draws the title on a .p8.png, and may be nil.
func (c *Cart) Encode(format Format, font *Font) ([]byte, error) {
	if format.binary() {
		rom := &p8rom.Cart{Data: c.ROM, Code: p8sciiCode(lineTexts(c.Lua)), Label: c.Label, Version: byte(cmp.Or(c.Meta.PICO8Version, p8Version))}
		return packROM(c.Name, rom, format, p8rom.Cover{Title: c.Meta.Title, Author: c.Meta.Author, Font: font})
	}
	if err := c.checkText(format); err != nil {
		return nil, err
	}
	f := &file{}
	switch format {
	case FormatFC:
		f.head, f.sections = []string{fmt.Sprint(fcHeader, " ", c.version())}, c.fcSections()
	case FormatP8:
		f.head = []string{p8Header + " // http://www.pico-8.com", fmt.Sprint("version ", cmp.Or(c.Meta.PICO8Version, p8Version))}
		f.sections = c.p8Sections()
	case FormatLua:
		f.head = c.codeLines(escapeControls.Replace)
	default:
		return nil, fmt.Errorf("unknown cart format '%s'", format)
	}
	lines := f.lines()
	text := textfile.Join(lines)
	if len(text) > maxFileSize || len(lines) > maxLines {
		return nil, source.Errorf(source.Pos{File: c.Name}, "as one file the cart would be too large: the limit is %d MiB and %d lines", maxFileSize>>20, maxLines)
	}
	return []byte(text), nil
}

// version is the oldest format that holds the cart.
func (c *Cart) version() int {
	if len(c.Sprites)+len(c.Maps)+len(c.AnimatedTiles)+len(c.Palette) > 0 {
		return fcVersion
	}
	return firstFCVersion
}

func packROM(name string, rom *p8rom.Cart, format Format, cover p8rom.Cover) (data []byte, err error) {
	if format == FormatP8PNG {
		data, err = rom.EncodePNG(cover)
	} else {
		data, err = rom.EncodeROM()
	}
	if err != nil {
		return nil, source.Errorf(source.Pos{File: name}, "a %s cannot hold this cart: %v", format, err)
	}
	return data, nil
}

func (c *Cart) codeLines(escape func(string) string) []string {
	lines := lineTexts(c.Lua)
	for i, line := range lines {
		lines[i] = escape(line)
	}
	return lines
}

func (c *Cart) fcSections() []*section {
	meta := lineTexts(c.metaText)
	if len(meta) == 0 {
		meta = c.Meta.lines()
	}
	sections := slices.Concat([]*section{
		newSection(sectionMeta, withPalette(meta, c.Palette)),
		newSection(sectionLua, c.codeLines(escapeControls.Replace)),
		newSection(sectionScript, lineTexts(c.Script)),
		newSection(sectionObjects, lineTexts(c.objectsText)),
	}, (&cartData{rom: c.ROM, sprites: c.Sprites, label: c.Label}).sections(), []*section{
		newSection(sectionLayers, layersLines(c.Maps, c.AnimatedTiles)),
		newSection(sectionSamples, sampleLines(c.Samples)),
	})
	return append(slices.DeleteFunc(sections, func(s *section) bool { return len(s.lines) == 0 }), c.unknownSections...)
}

func (c *Cart) p8Sections() []*section {
	code := c.codeLines(func(line string) string {
		line = nulBeforeDigit.ReplaceAllString(line, `\000$1`)
		return strings.ReplaceAll(line, "\x00", `\0`)
	})
	sections := append([]*section{newSection(sectionLua, code)}, dataSections(&c.ROM, c.Label)...)
	for _, s := range c.unknownSections {
		if strings.HasPrefix(s.name, toolPrefix) {
			sections = append(sections, s)
		}
	}
	return sections
}

// checkText refuses lines that would mean something else when the file is read again.
func (c *Cart) checkText(format Format) error {
	var lua luaScanner
	for _, line := range c.Lua {
		name, includes := includedName(line.Text)
		if lua.next(line.Text) && includes && (name != "" || format != FormatP8) {
			return source.Errorf(line.At(0), "a %s cannot hold this line as code: it would include a file", format)
		}
	}
	switch format {
	case FormatFC:
		return cmp.Or(checkMarkers(format, sectionLua, c.Lua), checkMarkers(format, sectionScript, c.Script),
			checkMarkers(format, sectionObjects, c.objectsText), checkMarkers(format, sectionMeta, c.metaText))
	case FormatP8:
		return checkMarkers(format, sectionLua, c.Lua)
	}
	return nil
}

func checkMarkers(format Format, name string, text source.Text) error {
	for _, line := range text {
		if marked := markedSection(format, line.Text, name); marked != "" {
			return source.Errorf(line.At(0), "a %s cannot hold this line inside __%s__: it would start a section __%s__", format, name, marked)
		}
	}
	return nil
}
