// Package sprites is the editor of the sprite sheet and the sprites' flags.
package sprites

import (
	"fmt"
	"image"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/editors"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/dims"
)

const (
	// Name is the editor's tab.
	Name = "Sprites"

	smallViewSize = 64
)

var tabIcon = canvas.NewBitmap(".###.", "#####", "#.#.#", "#####", "#.#.#")

// Editor is the sprite editor.
type Editor struct {
	space  *work.Space
	picker *sheet.Picker
	board  *paint.Board
	colour byte
	mixer
	// fitted is the block of sprites that the view was last fitted to.
	fitted         image.Rectangle
	fullView, grid bool
}

// New makes a sprite editor that draws on what the picker has picked.
func New(space *work.Space, picker *sheet.Picker) *Editor {
	e := &Editor{space: space, picker: picker, colour: ui.White}
	e.board = paint.NewBoard(pixels{e})
	return e
}

// Tab names the editor.
func (e *Editor) Tab() editors.Tab { return editors.Tab{Name: Name, Icon: tabIcon} }

// Leave forgets a stroke under way.
func (e *Editor) Leave() {
	e.board.CancelStroke()
	e.mixed = nil
}

// RevealSprite picks the sprite whose pixels or flags were undone, unless it is in view.
func (e *Editor) RevealSprite(n int) {
	block := sheet.Block(n, 1, 1)
	if shown := ui.Choose(e.fullView, sheet.Covering(e.board.Visible()), e.picker.Block()); !block.In(shown) {
		e.picker.Pick(image.Rectangle{Max: e.picker.Block().Size()}.Add(block.Min))
	}
}

// Frame acts on the event, and draws.
func (e *Editor) Frame(c *ui.Context) {
	b := e.board
	s := sheet.Of(e.space)
	b.Grid = s.Read()
	c.UsePalette(ui.Choose(e.mixed != nil, e.mixed, s.Palette()))
	if paint.FullViewToggle(c, &e.fullView) {
		e.fitted = image.Rectangle{}
	}
	paint.GridToggle(c, &e.grid)
	b.TransformButtons(c)
	e.mixerButton(c)

	l := sheet.NewLayout(c.Area, !e.fullView)
	row := l.Row
	row.Min.X++
	b.Tools(c, &row)
	if e.fullView {
		b.Rect = l.Above
		e.palette(c, ui.Box(row.Min.X+3, row.Min.Y+1, 48, 10), 8)
		e.penKeys(c)
	} else {
		b.Rect = ui.Box(3, l.Above.Min.Y+3, smallViewSize, smallViewSize)
		e.panel(c, ui.Box(b.Rect.Max.X+5, b.Rect.Min.Y, 53, smallViewSize))
		c.Label(fmt.Sprintf("#%03d", e.picker.Sprite()), row.Min.X+ui.Choose(e.picker.Sprite() < 1000, 6, 2), c.TextY(row), ui.Silver)
	}
	if e.picker.Frame(c, l, e.clickSize()) {
		b.Deselect()
	}
	e.navigate(c)
	pasted := c.Event.Kind == device.Pasted
	b.Keys(c)
	if pasted && !e.fullView && !b.Selection.In(b.Visible()) {
		e.picker.Pick(sheet.Covering(b.Selection))
	}
	if c.Painting {
		e.draw(c)
	} else if err := s.Write(b.Grid); err != nil {
		c.Fail(err)
	}
}

// navigate runs the view and the tool in it. The small view always frames the picked sprites.
func (e *Editor) navigate(c *ui.Context) {
	b := e.board
	if c.Pressed("ctrl-a") {
		b.Selection = ui.Choose(e.fullView, b.Grid.Bounds(), sheet.Pixels(e.picker.Block()))
	}
	if e.fullView {
		b.Zoom(c, 1, 2, 3, 4, 6, 8, 12, 16)
	} else if step := b.ZoomStep(c); step != 0 {
		e.resize(ui.Choose(step < 0, 2*e.side(), e.side()/2))
	}
	e.fitView()
	b.MoveBounds = ui.Choose(e.fullView, b.Grid.Bounds(), b.Visible().Intersect(b.Grid.Bounds()))
	if panned := b.Mouse(c); panned && !e.fullView {
		moved := b.Cell(b.Rect.Min.Add(b.Rect.Size().Div(2))).Sub(sheet.Pixels(e.fitted).Size().Div(2))
		nearest := paint.Snap(moved.Add(image.Pt(dims.SpriteSize/2, dims.SpriteSize/2)), image.Pt(dims.SpriteSize, dims.SpriteSize))
		e.picker.Pick(image.Rectangle{Max: e.fitted.Size()}.Add(nearest.Div(dims.SpriteSize)))
		e.fitted = image.Rectangle{}
		e.fitView()
	}
	b.ClampScroll(b.Grid.Bounds(), ui.Choose(e.fullView, dims.SpriteSize, smallViewSize/2))
}

// side is the longer side of the picked block, in sprites.
func (e *Editor) side() int { return max(e.picker.Block().Dx(), e.picker.Block().Dy()) }

// clickSize is what a click in the strip picks: the present size if it is one that the panel offers, and otherwise one sprite.
func (e *Editor) clickSize() image.Point {
	if size := e.picker.Block().Size(); size.X == size.Y && smallViewSize/dims.SpriteSize%size.X == 0 {
		return size
	}
	return image.Pt(1, 1)
}

// resize picks a square of sprites at the same place.
func (e *Editor) resize(side int) {
	side = min(max(side, 1), smallViewSize/dims.SpriteSize)
	e.picker.Pick(sheet.Block(e.picker.Sprite(), side, side))
}

// fitView fits the view to the picked sprites, if they have changed.
func (e *Editor) fitView() {
	b, block := e.board, e.picker.Block()
	if block == e.fitted {
		return
	}
	area := sheet.Pixels(block)
	if !e.fullView || block.Size() != e.fitted.Size() {
		b.Scale = max(min(smallViewSize/area.Dx(), smallViewSize/area.Dy()), 1)
	}
	if !e.fullView && !b.Selection.In(area) {
		b.Selection = image.Rectangle{}
	}
	b.Centre(area)
	e.fitted = block
}

func (e *Editor) draw(c *ui.Context) {
	b := e.board
	if !e.fullView {
		c.Outline(b.Rect.Inset(-1), ui.Black)
	}
	c.Clip(b.Rect)
	paint.Hatch(c, b.Rect)
	whole := b.OnScreen(b.Grid.Bounds())
	c.FillArt(whole, 0)
	sheet.Of(e.space).Draw(c, sheet.Covering(b.Grid.Bounds()), whole, false, false)
	if part, at, ok := b.Preview(c); ok && b.Tool == paint.Stamp {
		for p := range paint.Points(part.Bounds().Add(at).Intersect(b.Visible())) {
			c.FillArt(b.OnScreen(paint.Span(p, p)), byte(part.At(p.Sub(at))))
		}
	}
	if e.grid {
		b.DrawGrid(c, b.Grid.Bounds(), 1, ui.Navy)
		b.DrawGrid(c, b.Grid.Bounds(), dims.SpriteSize, ui.Slate)
	}
	c.Outline(b.OnScreen(sheet.Pixels(e.picker.Block())).Inset(-1), ui.Lavender)
	b.DrawOverlay(c)
	c.Clip(c.Screen)
	e.status(c)
}

func (e *Editor) status(c *ui.Context) {
	b := e.board
	size := sheet.Pixels(e.picker.Block()).Size()
	text := fmt.Sprintf("Sprite %d  %dx%d", e.picker.Sprite(), size.X, size.Y)
	if file := sheet.Of(e.space).Source(e.picker.Sprite()); file != "" {
		text = "From " + file
	} else if at := b.Cell(c.Mouse); c.Hover(b.Rect) && at.In(b.Grid.Bounds()) {
		text = fmt.Sprintf("x %d y %d  colour %d", at.X, at.Y, b.Grid.At(at))
	}
	if !b.Selection.Empty() {
		text += fmt.Sprintf("  [%dx%d]", b.Selection.Dx(), b.Selection.Dy())
	}
	c.Status("%s", text)
}
