package gfx

import "github.com/fc/fc/console/mem"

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
	measuring purpose = iota // nothing
	labelling                // the pixels under the text
	printing                 // also pen, cursor, memory, sound and time
	scrolling                // also the rest of the screen, to make room
)

// A printer sets one text. Its positions are before the camera.
type printer struct {
	*Device
	purpose purpose
	text    string // what is left of it
	// ended says that the text gets no newline: it had a zero byte, or ended inside a code.
	ended bool
	err   error
	spent int

	style
	view view

	x, y, homeX, homeY int
	lastX, lastWidth   int // of the previous character
	lineHeight         int // of the tallest character on this line
	right, bottom      int
}

// Print draws P8SCII text, and returns the largest x and y that it reached.
// It leaves the pen and the cursor alone, and skips the control codes that
// clear, poke, wait or make a sound.
func (d *Device) Print(text string, x, y, c int) (right, bottom int) {
	p := printer{Device: d, purpose: labelling, text: text}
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
	p.run(int(d.ram[regCursorX]), int(d.ram[regCursorY]), int(d.ram[regHomeX]), d.Pen())
	return p.right, p.bottom, p.err
}

func (p *printer) run(x, y, homeX, c int) {
	p.x, p.y, p.homeX = bound(x), bound(y), bound(homeX)
	p.homeY, p.lastX, p.right, p.bottom = p.y, p.x, p.x, p.y
	p.setDefaults(p.ram)
	p.color = byte(c)
	p.view.load(p.Device)
	for p.text != "" && p.err == nil && p.spent < maxTextCycles {
		p.spent += charCycles
		if c := p.next(); c >= firstGlyph {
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
		p.cycles += 4 + p.spent
	}
}

// next takes a byte of the text. Past the end it takes the closing newline's
// place, as on PICO-8, and gives 0.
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
		r[regHomeX], r[regPen], r[regCursorX], r[regCursorY] = byte(p.homeX), p.color, byte(p.x), byte(p.y)
	}
}

// outside runs something that may read or change any register.
func (p *printer) outside(act func()) {
	if p.purpose < printing {
		return
	}
	p.storeRegisters()
	act()
	follow := func(v *int, register int) {
		if now := p.ram[register]; now != byte(*v) {
			*v = int(now)
		}
	}
	follow(&p.homeX, regHomeX)
	follow(&p.x, regCursorX)
	follow(&p.y, regCursorY)
	p.color = p.ram[regPen]
	p.view.load(p.Device)
}

func (p *printer) wait(frames int) {
	if p.Wait != nil && frames > 0 {
		p.outside(func() { p.err = p.Wait(frames) })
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
		p.newline()
	}
	p.makeRoom(h)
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

func (p *printer) newline() {
	height := p.lineHeight
	if height == 0 {
		_, height = p.cell()
		p.makeRoom(height)
	}
	p.x, p.y, p.lineHeight = p.homeX, p.y+height, 0
	p.bottom = max(p.bottom, p.y)
	if p.y > Size-LineHeight {
		p.scroll(height)
	}
}

func (p *printer) makeRoom(height int) {
	if p.purpose == scrolling && p.y+height > Size {
		p.scroll(p.y + height - Size)
	}
}

func (p *printer) scroll(rows int) {
	if p.purpose != scrolling || p.option(optionNoScroll) {
		return
	}
	p.y -= rows
	screen, gone := p.screen(), min(rows*rowBytes, mem.PageSize)
	clear(screen[copy(screen[:], screen[gone:]):])
	p.spent += clearCycles
}
