package canvas

import (
	_ "embed" // for the large face's glyphs
	"image"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware/font"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/internal/wrap"
)

//go:embed large.txt
var largeGlyphs string

// The faces.
var (
	// Small is the console's own font.
	Small = smallFace()
	// Large has real lower case, and is for canvases.
	Large = largeFace()
)

// Face is a font of equal cells that draws UTF-8. The console's wide glyphs
// take two cells, a Latin letter shows its accent, and any other character is a box.
type Face struct {
	// Cell is the step to the next character and the next line.
	Cell image.Point

	tabCells int
	// glyphs is indexed by P8SCII, and each starts a row above its line to leave room for an accent.
	glyphs      [256]Bitmap
	extraGlyphs map[rune]Bitmap
	unknown     Bitmap
	// accent gives the mark to draw over a letter, or over a capital.
	accent func(mark rune, capital bool) Bitmap
}

func shiftDown(b Bitmap, rows int) Bitmap { return append(make(Bitmap, rows), b...) }

func smallFace() *Face {
	dot := NewBitmap(".#.")
	f := &Face{
		Cell: image.Pt(4, gfx.LineHeight), tabCells: 1,
		unknown: NewBitmap("", "#.#", ".#.", "#.#", ".#.", "#.#"),
		accent:  func(rune, bool) Bitmap { return dot },
	}
	for i, glyph := range font.Builtin() {
		f.glyphs[i] = shiftDown(glyph[:], 1)
	}
	return f
}

func largeFace() *Face {
	f := &Face{
		Cell: image.Pt(6, 11), tabCells: 2, accent: largeAccent,
		unknown: shiftDown(NewBitmap("#####", "#...#", "#...#", "#...#", "#...#", "#...#", "#####"), 2),
	}
	for i, glyph := range font.Builtin() {
		f.glyphs[i] = shiftDown(glyph[:], 3)
		for y := range f.glyphs[i] {
			f.glyphs[i][y] <<= 1
		}
	}
	var asciiGlyphs []Bitmap
	for _, block := range strings.Split(strings.TrimSpace(strings.ReplaceAll(largeGlyphs, "\r", "")), "\n\n")[1:] {
		var rows [16][]string
		for i, row := range strings.Fields(block) {
			rows[i%len(rows)] = append(rows[i%len(rows)], row)
		}
		for _, glyph := range rows {
			asciiGlyphs = append(asciiGlyphs, shiftDown(NewBitmap(glyph...), 2))
		}
	}
	last := len(asciiGlyphs) - 1
	copy(f.glyphs[' ':], asciiGlyphs[:last])
	f.extraGlyphs = map[rune]Bitmap{'ß': asciiGlyphs[last], 'ı': append(make(Bitmap, 4), f.glyphs['i'][4:]...)}
	return f
}

var largeAccents = map[rune]Bitmap{
	0x300: NewBitmap(".#...", "..#.."), 0x301: NewBitmap("...#.", "..#.."), 0x302: NewBitmap("..#..", ".#.#."),
	0x303: NewBitmap(".##.#", "#..#."), 0x308: NewBitmap("", ".#.#."), 0x30a: NewBitmap(".###.", ".###."),
	0x30c: NewBitmap(".#.#.", "..#.."),
}

func largeAccent(mark rune, capital bool) Bitmap {
	const cedilla, ogonek = 0x327, 0x328
	b, ok := largeAccents[mark]
	switch {
	case mark == cedilla || mark == ogonek:
		return shiftDown(NewBitmap("...#.", "..##."), 9)
	case !ok:
		b = NewBitmap("", "..#..")
	}
	if capital {
		return b
	}
	return shiftDown(b, 1)
}

// char is how the first character of some text is drawn.
type char struct {
	glyph, accent Bitmap
	cells, size   int
}

func (f *Face) firstChar(s string) char {
	if s[0] >= ' ' && s[0] <= '~' {
		return char{glyph: f.glyphs[s[0]], cells: 1, size: 1}
	}
	if s[0] == '\t' {
		return char{cells: f.tabCells, size: 1}
	}
	if b, size, ok := p8scii.Next(s); ok && b >= 16 {
		return char{glyph: f.glyphs[b], cells: gfx.CharWidth(b) / gfx.CharWidth(' '), size: size}
	}
	r, size := utf8.DecodeRuneInString(s)
	if unicode.Is(unicode.Mn, r) {
		return char{size: size}
	}
	c := char{glyph: f.unknown, cells: 1, size: size}
	if parts := []rune(norm.NFD.String(s[:size])); len(parts) > 1 && parts[0] <= 'z' {
		c.glyph, c.accent = f.glyphs[parts[0]], f.accent(parts[1], unicode.IsUpper(r))
		if parts[0] == 'i' {
			r = 'ı' // The accent takes the place of the dot.
		}
	}
	if glyph, ok := f.extraGlyphs[r]; ok {
		c.glyph = glyph
	}
	return c
}

// Print draws a line of text whose top left is at, and returns the x at its end.
func (f *Face) Print(on Surface, s string, at image.Point, colour byte) int {
	for at.Y--; s != ""; {
		c := f.firstChar(s)
		on.Stamp(at, c.glyph, colour)
		if c.accent != nil {
			on.Stamp(at, c.accent, colour)
		}
		s, at.X = s[c.size:], at.X+c.cells*f.Cell.X
	}
	return at.X
}

// Width is the width of a line of text, in pixels.
func (f *Face) Width(s string) int {
	cells := 0
	for s != "" {
		c := f.firstChar(s)
		s, cells = s[c.size:], cells+c.cells
	}
	return cells * f.Cell.X
}

func (f *Face) measure(s string) (width, size int) {
	c := f.firstChar(s)
	return c.cells * f.Cell.X, c.size
}

// letterSpacing is the blank column at the right of each cell. That of a line's last cell need not fit.
const letterSpacing = 1

// Fitting is the number of bytes of s that fit in a width. It is at least one character's.
func (f *Face) Fitting(s string, width int) int { return wrap.Fit(s, width+letterSpacing, f.measure) }

// Cut returns s if it fits in a width, and otherwise as much of it as fits with two dots after it.
func (f *Face) Cut(s string, width int) string {
	if f.Fitting(s, width) == len(s) {
		return s
	}
	return s[:f.Fitting(s, width-2*f.Cell.X)] + ".."
}

// Wrap breaks text into lines that fit in a width. It breaks at spaces where it can, and failing that after commas.
func (f *Face) Wrap(s string, width int) []string {
	return wrap.Lines(s, width+letterSpacing, f.measure, ",")
}
