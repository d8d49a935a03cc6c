package player

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/gfx"
)

const (
	faultLineHeight = 7
	footerTop       = gfx.Size - 9
)

// page writes lines downwards, as far as the footer.
type page struct {
	gfx *gfx.Device
	y   int
}

func (p *page) write(text string, ink int) {
	for _, line := range wrap(text) {
		if p.y+gfx.LineHeight <= footerTop {
			p.gfx.Print(line, 2, p.y, ink)
		}
		p.y += faultLineHeight
	}
}

// drawFault is the error screen. It has the first fault; the terminal has them all.
func drawFault(d *gfx.Device, err error, leave string) {
	faults := slices.DeleteFunc(slices.Clone(source.List(err)), func(e *source.Error) bool { return e.Warning })
	fault, heading := faults[0], "error"
	if len(faults) > 1 {
		heading = fmt.Sprintf("error 1 of %d", len(faults))
	}
	d.Cls(navy)
	d.RectFill(0, 0, gfx.Size, 8, red)
	d.Print(heading, 2, 2, white)

	p := page{gfx: d, y: 12}
	p.write(shortPlace(fault.Pos), yellow)
	p.y += 2
	p.write(fault.Message, white)
	p.y += 3
	p.writeSource(fault)
	for _, call := range fault.Calls[:min(len(fault.Calls), 16)] {
		p.write(fmt.Sprintf("in %s, line %d", call.Name, call.Pos.Line), lavender)
	}

	d.RectFill(0, footerTop, gfx.Size, gfx.Size, plum)
	keys := "ctrl-r restart   enter menu"
	if leave != "" {
		keys = "ctrl-r restart   esc " + leave
	}
	d.Print(keys, 2, footerTop+2, peach)
}

func (p *page) writeSource(fault *source.Error) {
	line, col := fault.Excerpt(columns)
	if line == "" || p.y+12 > footerTop {
		return
	}
	p.gfx.RectFill(0, p.y, gfx.Size, p.y+10, black)
	p.gfx.Print(glyphs(line), 2, p.y+2, lightGrey)
	if col > 0 {
		x, _ := p.gfx.Measure(glyphs(string([]rune(line)[:min(col-1, len([]rune(line)))])))
		p.gfx.RectFill(2+x, p.y+8, 4+x, p.y+9, red)
	}
	p.y += 14
}

func shortPlace(pos source.Pos) string {
	if pos.File != "" {
		pos.File = filepath.Base(pos.File)
	}
	return pos.String()
}
