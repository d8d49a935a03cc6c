package gfx

import (
	"strings"

	"github.com/fc/fc/internal/memmap"
)

// parameter takes a one-character number: 0-9, then a for 10 and so on upwards.
func (p *printer) parameter() int { return digit(p.next()) }

func digit(c byte) int {
	switch {
	case c >= '0' && c <= '9':
		return int(c - '0')
	case c >= 'a':
		return int(c-'a') + 10
	}
	return 0
}

// hex takes a number of n hexadecimal digits, in either case.
func (p *printer) hex(n int) (v int) {
	for range n {
		v = v<<4 | digit(p.next()|0x20)&15
	}
	return v
}

// shift takes a parameter that counts from 16.
func (p *printer) shift() int { return p.parameter() - 16 }

// control acts on one of the bytes 0-15.
func (p *printer) control(c byte) {
	switch c {
	case 0:
		p.text, p.ended = "", true
	case 1:
		p.repeat()
	case 2:
		p.background = byte(p.parameter())
		p.modes |= modeSolid
	case 3:
		p.x += p.shift()
	case 4:
		p.y += p.shift()
	case 5:
		p.x += p.shift()
		p.y += p.shift()
	case 6:
		p.command(p.next())
	case '\a':
		p.sound()
	case '\b':
		if p.lastWidth == 0 {
			p.lastWidth, _ = p.cell()
		}
		p.x -= p.lastWidth
	case '\t':
		p.nextTab()
	case '\n':
		p.newline()
	case '\v':
		p.decorate()
	case '\f':
		p.color = byte(p.parameter())
	case '\r':
		p.x = p.homeX
	case 14:
		p.modes |= modeCustom
	case 15:
		p.modes &^= modeCustom
	}
}

func (p *printer) repeat() {
	n, c := p.parameter(), p.next()
	for ; n > 0 && p.err == nil; n-- {
		p.cost += charCycles
		switch {
		case c >= firstGlyph:
			p.character(c)
		case c == '\b' || c == '\t' || c == '\n':
			p.control(c)
		}
	}
}

// decorate draws a character near the previous one.
func (p *printer) decorate() {
	where, c := p.parameter(), p.next()
	if c >= firstGlyph {
		var g glyph
		p.lookUp(&g, c)
		p.draw(&g, p.lastX+where%4-2, p.y+where/4-8)
	}
	p.lastX = p.x
}

// sound plays the notes up to the next space.
func (p *printer) sound() {
	notes, rest, spaced := strings.Cut(p.text, " ")
	p.text = rest
	if !spaced && awaitsParameter(notes) {
		p.ended = true
	}
	p.cost += 2 * len(notes)
	if p.Sound != nil && p.purpose >= printing {
		p.Sound(notes)
	}
}

// awaitsParameter reports whether a sound's description stops inside a command.
func awaitsParameter(notes string) bool {
	i, header := 0, true
	for ; i < len(notes); i++ {
		switch c := notes[i]; {
		case header && (c == 's' || c == 'z'):
			i++
		case header && c == 'l':
			i += 2
		case c == 'i' || c == 'v' || c == 'x':
			i, header = i+1, false
		case c < '0' || c > '9':
			header = false
		}
	}
	return i > len(notes)
}

// modesOf gives the modes that a command letter turns on, or, after "-", off.
func modesOf(letter byte) int {
	switch letter {
	case 'w':
		return modeWide
	case 't':
		return modeTall
	case '=':
		return modeStripey
	case 'p':
		return modeWide | modeTall | modeStripey
	case 'i':
		return modeInvert
	case 'b':
		return modePadding
	case '#':
		return modeSolid
	case '$':
		return modeWrap
	case 'u':
		return modeUnderline
	case 'o':
		return modeOutline | modeHollow
	}
	return 0
}

// command acts on what follows "\^".
func (p *printer) command(c byte) {
	switch c {
	case '1', '2', '3', '4', '5', '6', '7', '8', '9':
		p.wait(1 << (c - '1'))
	case 'd':
		p.delay = p.parameter()
	case 'c':
		color := p.parameter()
		p.sideEffect(func() { p.Cls(color) })
		p.x, p.y, p.homeX, p.homeY, p.lineHeight = 0, 0, 0, 0, 0
		p.cost += charCycles * 8
	case 'g':
		p.x, p.y = p.homeX, p.homeY
	case 'h':
		p.homeX, p.homeY = p.x, p.y
	case 'j':
		p.x = 4 * p.parameter()
		p.y = 4 * p.parameter()
	case 'r':
		p.wrapAt = 4 * p.parameter()
		p.modes |= modeWrap
	case 's':
		p.tab = p.parameter()
	case 'x':
		p.width = p.parameter()
	case 'y':
		p.height = p.parameter()
	case '@':
		addr := p.hex(4)
		p.poke(addr, p.hex(4))
	case '!':
		addr := p.hex(4)
		p.poke(addr, len(p.text))
		p.ended = true
	case '.', ':', ',', ';':
		p.inlineGlyph(c == ':' || c == ';', c == '.' || c == ':')
	case 'o':
		p.setOutline()
	case '-':
		p.modes &^= modesOf(p.next())
	default:
		p.modes |= modesOf(c)
	}
}

// poke takes n bytes of the text and stores them.
func (p *printer) poke(addr, n int) {
	n = min(n, len(p.text))
	data := p.text[:min(n, memmap.Size)]
	p.text = p.text[n:]
	p.cost += 2 * len(data)
	p.sideEffect(func() {
		for i := range len(data) {
			p.ram.Poke(addr+i, data[i])
		}
	})
}

func (p *printer) inlineGlyph(inHex, unpadded bool) {
	g := glyph{w: 8, h: 8, unpadded: unpadded}
	for i := range g.rows {
		if inHex {
			g.rows[i] = byte(p.hex(2))
		} else {
			g.rows[i] = p.next()
		}
	}
	p.place(&g)
}

func (p *printer) setOutline() {
	p.modes = p.modes&^modeHollow | modeOutline
	switch c := p.next(); c {
	case '!':
		p.modes |= modeHollow
		p.outline = p.color
	case '$':
		p.outline = p.color
	default:
		p.outline = byte(digit(c))
	}
	p.neighbours = byte(p.hex(2))
}
