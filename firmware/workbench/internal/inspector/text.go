package inspector

import (
	"fmt"
	"image"

	"github.com/fc/fc/firmware/internal/canvas"
)

const (
	black     = 0
	navy      = 1
	plum      = 2
	lightGrey = 6
	white     = 7
	red       = 8
	orange    = 9
	yellow    = 10
	green     = 11
	blue      = 12
	lavender  = 13
	pink      = 14
	peach     = 15
	midnight  = 129
)

// textCursor writes words and lines inside a rectangle.
type textCursor struct {
	canvas *canvas.Canvas
	area   image.Rectangle
	at     image.Point
}

func (in *Inspector) cursorIn(area image.Rectangle) *textCursor {
	in.canvas.Clip(area)
	return &textCursor{canvas: in.canvas, area: area, at: area.Min.Add(image.Pt(0, 1))}
}

func (p *textCursor) write(text string, color byte) *textCursor {
	if width := p.area.Max.X - p.at.X; width > 0 {
		p.at.X = canvas.Large.Print(p.canvas, canvas.Large.Cut(text, width), p.at, color)
	}
	return p
}

// column moves right to character column n, and by one space at least.
func (p *textCursor) column(n int) *textCursor {
	p.at.X = max(p.at.X+canvas.Large.Cell.X, p.area.Min.X+n*canvas.Large.Cell.X)
	return p
}

func (p *textCursor) down(pixels int) { p.at = image.Pt(p.area.Min.X, p.at.Y+pixels) }

func (p *textCursor) linesLeft() int { return max(p.area.Max.Y-p.at.Y+2, 0) / lineHeight }

// list writes as many lines as fit, and then says how many did not.
func (p *textCursor) list(lines int, line func(i int)) {
	for i := range lines {
		if p.linesLeft() <= 1 && i < lines-1 {
			p.write(fmt.Sprintf("and %d more", lines-i), lavender)
			return
		}
		line(i)
		p.down(lineHeight)
	}
}
