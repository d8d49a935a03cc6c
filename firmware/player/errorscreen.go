package player

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/internal/dims"
)

const (
	errorLineHeight = 7
	footerTop       = dims.ScreenSize - 9
)

// page writes lines downwards, as far as the footer.
type page struct {
	gfx *gfx.Device
	y   int
}

func (p *page) write(text string, color int) {
	for _, line := range wrapText(text) {
		if p.y+gfx.LineHeight <= footerTop {
			p.gfx.Print(line, 2, p.y, color)
		}
		p.y += errorLineHeight
	}
}

// drawErrorScreen shows the first error. Options.Report is given them all.
func drawErrorScreen(d *gfx.Device, c *cart.Cart, err error, locals []string, topHint, hint string) {
	errs := slices.DeleteFunc(slices.Clone(source.List(err)), func(e *source.Error) bool { return e.Warning })
	first, heading := errs[0], "error"
	if len(errs) > 1 {
		heading = fmt.Sprintf("error 1 of %d", len(errs))
	}
	d.Cls(navy)
	d.RectFill(0, 0, dims.ScreenSize, 8, red)
	d.Print(heading, 2, 2, white)
	d.Print(topHint, dims.ScreenSize-1-len(topHint)*gfx.CharWidth(' '), 2, peach)

	p := page{gfx: d, y: 12}
	lines := c.Numbering()
	p.write(placeInCart(c, first.Pos), yellow)
	p.y += 2
	p.write(lines.Message(first), white)
	p.y += 3
	p.writeSource(first)
	for i, call := range first.Calls[:min(len(first.Calls), 16)] {
		p.write(fmt.Sprintf("in %s, %s", call.Name, lines.Place(call.Pos)), lavender)
		if i == 0 {
			p.writeLocals(locals)
		}
	}

	d.RectFill(0, footerTop, dims.ScreenSize, dims.ScreenSize, plum)
	d.Print(hint, 2, footerTop+2, peach)
}

// errorLocals gives few enough to leave room for the calls.
func (p *Player) errorLocals() (locals []string) {
	const most = 6
	if p.options.ErrorLocals == nil {
		return nil
	}
	for local := range p.options.ErrorLocals() {
		if len(locals) == most {
			locals[most-1] = "..."
			break
		}
		locals = append(locals, local)
	}
	return locals
}

func (p *page) writeLocals(locals []string) {
	for _, local := range locals {
		line := []rune("  " + source.Printable(local))
		if len(line) > columns {
			line = append(line[:columns-2], '.', '.')
		}
		p.write(string(line), lightGrey)
	}
}

func (p *page) writeSource(err *source.Error) {
	line, col := err.Excerpt(columns)
	if line == "" || p.y+12 > footerTop {
		return
	}
	p.gfx.RectFill(0, p.y, dims.ScreenSize, p.y+10, black)
	p.gfx.Print(glyphs(line), 2, p.y+2, lightGrey)
	if col > 0 {
		x, _ := p.gfx.Measure(glyphs(string([]rune(line)[:min(col-1, len([]rune(line)))])))
		p.gfx.RectFill(2+x, p.y+8, 4+x, p.y+9, red)
	}
	p.y += 14
}

// placeInCart always names a file, since a game may be made of several carts.
func placeInCart(c *cart.Cart, pos source.Pos) string {
	place, file := c.Numbering().Place(pos), filepath.Base(pos.File)
	if place == "" || strings.HasPrefix(place, file) {
		return place
	}
	return file + ", " + place
}

// failedCart is the cart that the error is in. After a load, that is not the one that was started.
func (p *Player) failedCart() *cart.Cart {
	if game := p.Game(); game != nil {
		return game.Machine().Cart
	}
	return p.cart
}
