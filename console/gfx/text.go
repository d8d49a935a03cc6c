package gfx

import (
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
)

// LineHeight is the height of the built-in font's cells.
const LineHeight = 6

// CharWidth is the width of a byte's cell in the built-in font.
func CharWidth(c byte) int { return 4 << (c >> 7) }

const (
	charCycles = 16
	// maxTextCycles ends a text that would hold up the host: 131,072 plain characters.
	maxTextCycles = 1 << 21
)

// A purpose says how much a printer may change.
type purpose uint8

const (
	measuring   purpose = iota // nothing
	drawingOnly                // the pixels under the text
	printing                   // also pen, cursor, memory, sound and time
	scrolling                  // also the rest of the screen, to make room
)

// A printer lays out and draws one text. The camera has not yet been applied to its positions.
type printer struct {
	*Device
	purpose purpose
	text    string // what is left of it
	// ended says that the text gets no newline: it had a zero byte, or ended inside a code.
	ended bool
	err   error
	// cost is in cycles.
	cost int

	style
	target textTarget

	x, y, homeX, homeY int
	lastX, lastWidth   int // of the previous character
	lineHeight         int // of the tallest character on this line
	right, bottom      int
}

// Print draws P8SCII text, and returns the largest x and y that it reached.
// It leaves the pen and the cursor alone, and skips the control codes that
// clear, poke, wait or make a sound.
func (d *Device) Print(text string, x, y, c int) (right, bottom int) {
	p := printer{Device: d, purpose: drawingOnly, text: text}
	p.run(x, y, x, c)
	return p.right, p.bottom
}

// Measure returns the size of the cells that Print would fill.
func (d *Device) Measure(text string) (w, h int) {
	p := printer{Device: d, purpose: measuring, text: text}
	p.run(0, 0, 0, 0)
	return p.right, p.bottom
}

// PrintAt is a cart's print with a position. It uses the pen, obeys every
// control code, and leaves the cursor under the text. The error is Wait's.
func (d *Device) PrintAt(text string, x, y int) (right, bottom int, err error) {
	p := printer{Device: d, purpose: printing, text: text}
	p.run(x, y, x, d.Pen())
	return p.right, p.bottom, p.err
}

// PrintAtCursor is like PrintAt, but starts at the cursor, and scrolls the
// screen when it reaches the bottom.
func (d *Device) PrintAtCursor(text string) (right, bottom int, err error) {
	p := printer{Device: d, purpose: scrolling, text: text}
	p.run(int(d.ram[memmap.CursorX]), int(d.ram[memmap.CursorY]), int(d.ram[memmap.CursorHomeX]), d.Pen())
	return p.right, p.bottom, p.err
}

func (p *printer) run(x, y, homeX, c int) {
	p.x, p.y, p.homeX = clampCoord(x), clampCoord(y), clampCoord(homeX)
	p.homeY, p.lastX, p.right, p.bottom = p.y, p.x, p.x, p.y
	p.setDefaults(p.ram)
	p.color = byte(c)
	p.target.load(p.Device)
	for p.text != "" && p.err == nil && p.cost < maxTextCycles {
		p.cost += charCycles
		c := p.next()
		if c >= firstGlyph {
			p.character(c)
		} else {
			p.control(c)
		}
	}
	if !p.ended && !p.option(optionNoNewline) {
		p.newline()
	}
	p.storeRegisters()
	if p.purpose != measuring {
		p.cycles += 4 + p.cost
	}
}

// next takes a byte of the text. Past the end it gives 0, and the text then gets
// no closing newline, as on PICO-8.
func (p *printer) next() byte {
	if p.text == "" {
		p.ended = true
		return 0
	}
	c := p.text[0]
	p.text = p.text[1:]
	return c
}

func (p *printer) storeRegisters() {
	if p.purpose >= printing {
		r := p.ram
		r[memmap.CursorHomeX], r[memmap.Pen], r[memmap.CursorX], r[memmap.CursorY] = byte(p.homeX), p.color, byte(p.x), byte(p.y)
	}
}

// sideEffect runs a control code's action, if the purpose allows it. The action may
// read or change any register, so they are stored before it and loaded after it.
func (p *printer) sideEffect(act func()) {
	if p.purpose < printing {
		return
	}
	p.storeRegisters()
	act()
	reload := func(v *int, register int) {
		if now := p.ram[register]; now != byte(*v) {
			*v = int(now)
		}
	}
	reload(&p.homeX, memmap.CursorHomeX)
	reload(&p.x, memmap.CursorX)
	reload(&p.y, memmap.CursorY)
	p.color = p.ram[memmap.Pen]
	p.target.load(p.Device)
}

func (p *printer) wait(frames int) {
	if p.Wait != nil && frames > 0 {
		p.sideEffect(func() { p.err = p.Wait(frames) })
	}
}

func (p *printer) character(c byte) {
	var g glyph
	p.lookUp(&g, c)
	p.place(&g)
}

// place draws a glyph at the cursor, and moves on.
func (p *printer) place(g *glyph) {
	w, h := p.scaled(g.w, g.h)
	if p.modes&modeWrap != 0 && p.x+w > p.wrapAt && p.x > p.homeX {
		p.nextLine()
	}
	p.scrollToFit(h)
	p.draw(g, p.x, p.y)
	p.lastX, p.lastWidth, p.lineHeight = p.x, w, max(p.lineHeight, h)
	p.x += w
	p.right, p.bottom = max(p.right, p.x), max(p.bottom, p.y+h)
	if p.delay > 0 {
		p.wait(p.delay)
	}
}

// cell is the size of a space in the current style.
func (p *printer) cell() (w, h int) {
	var g glyph
	p.lookUp(&g, ' ')
	return p.scaled(g.w, g.h)
}

// newline makes room for one line of the built-in font, whatever the text's font is, as PICO-8 does.
func (p *printer) newline() {
	p.nextLine()
	if p.y > dims.ScreenSize-LineHeight {
		p.scroll(LineHeight)
	}
}

func (p *printer) nextLine() {
	height := p.lineHeight
	if height == 0 {
		_, height = p.cell()
		p.scrollToFit(height)
	}
	p.x, p.y, p.lineHeight = p.homeX, p.y+height, 0
	p.bottom = max(p.bottom, p.y)
}

func (p *printer) scrollToFit(height int) {
	if p.purpose == scrolling && p.y+height > dims.ScreenSize {
		p.scroll(p.y + height - dims.ScreenSize)
	}
}

func (p *printer) scroll(rows int) {
	if p.purpose != scrolling || p.option(optionNoScroll) {
		return
	}
	p.y -= rows
	screen, gone := p.screen(), min(rows*rowBytes, memmap.PageSize)
	clear(screen[copy(screen[:], screen[gone:]):])
	p.cost += clearCycles
}
