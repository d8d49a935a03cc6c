package gfx

import (
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
)

// A Font has a glyph for each byte: eight rows, top first, with bit 0 leftmost.
type Font [256][8]byte

// firstGlyph is the first byte that is not a control code.
const firstGlyph = 16

// The header of the custom font.
const (
	fontWidth = memmap.Font + iota
	_         // the width of bytes 128-255
	fontHeight
	fontOffsetX
	fontOffsetY
	fontFlags
	fontTabWidth
)

// The bits of fontFlags.
const (
	fontAdjusted     = 1
	fontTabsFromHome = 2
)

// The modes of text. Those up to modeCustom are the bits of memmap.PrintAttributes.
const (
	modesApply = 1 << iota
	modePadding
	modeWide
	modeTall
	modeSolid
	modeInvert
	modeStripey
	modeCustom
	modeWrap
	modeUnderline
	modeOutline
	modeHollow
)

// A style is what control codes change. It lasts for one text.
type style struct {
	modes                                  int
	color, background, outline, neighbours byte // neighbours has a bit for each direction of the outline
	// Where these are 0, the font decides.
	width, wideWidth, height, tab int
	offsetX, offsetY              int
	wrapAt, delay                 int
}

func (s *style) setDefaults(r *mem.RAM) {
	s.modes, s.wrapAt = modePadding, dims.ScreenSize
	if r[memmap.PrintAttributes]&modesApply != 0 {
		s.modes = int(r[memmap.PrintAttributes])
	}
	if r[memmap.MiscFlags]&optionWrap != 0 {
		s.modes |= modeWrap
	}
	if r[memmap.MiscFlags]&optionOutOfBounds == 0 {
		s.width, s.height = nibbles(r[memmap.PrintCharSize])
		s.wideWidth, s.tab = nibbles(r[memmap.PrintWideChar])
		s.tab *= 4
		s.offsetX, s.offsetY = nibbles(r[memmap.PrintOffset])
	}
}

func nibbles(b byte) (low, high int) { return int(b & 15), int(b >> 4) }

func (s *style) scaled(w, h int) (int, int) {
	if s.modes&modeWide != 0 {
		w *= 2
	}
	if s.modes&modeTall != 0 {
		h *= 2
	}
	return w, h
}

// A glyph is a character's picture and its cell, before any doubling.
type glyph struct {
	rows     [8]byte
	w, h     int
	dx, dy   int  // from the cursor to the picture
	unpadded bool // it is never padded
}

func (p *printer) lookUp(g *glyph, c byte) {
	adjustment := 0
	if p.modes&modeCustom == 0 {
		g.rows, g.w, g.h = p.font[c], CharWidth(c), LineHeight
	} else {
		adjustment = p.lookUpCustom(g, c)
	}
	switch {
	case c >= 128 && p.wideWidth != 0:
		g.w = p.wideWidth
	case c >= 128 && p.width != 0:
		g.w = p.width + 4
	case p.width != 0:
		g.w = p.width
	}
	if p.height != 0 {
		g.h = p.height
	}
	g.w = max(g.w+adjustment, 0)
	g.dx += p.offsetX
	g.dy += p.offsetY
}

// lookUpCustom reads the font in RAM, and returns what it adds to the width.
func (p *printer) lookUpCustom(g *glyph, c byte) int {
	r := p.ram
	g.rows = [8]byte(r[memmap.Font+8*int(c):])
	g.w, g.h = int(r[fontWidth+int(c>>7)]), int(r[fontHeight])
	g.dx, g.dy = int(int8(r[fontOffsetX])), int(int8(r[fontOffsetY]))
	if r[fontFlags]&fontAdjusted == 0 {
		return 0
	}
	nibble := r[memmap.Font+int(c)/2] >> (c & 1 * 4)
	g.dy -= int(nibble >> 3 & 1)
	return int(int8(nibble<<5) >> 5)
}

// nextTab moves to the next tab stop.
func (p *printer) nextTab() {
	width, origin := p.tab, 0
	if p.modes&modeCustom != 0 {
		if width == 0 {
			width = int(p.ram[fontTabWidth])
		}
		if p.ram[fontFlags]&fontTabsFromHome != 0 {
			origin = p.homeX
		}
	}
	if width == 0 {
		width = 16
	}
	p.x += width - ((p.x-origin)%width+width)%width
	p.right = max(p.right, p.x)
}
