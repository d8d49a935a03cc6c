// Package tilemap is the editor of the shared map and the levels' own, and of the objects placed on them.
package tilemap

import (
	"fmt"
	"image"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/defs"
	"github.com/fc/fc/firmware/studio/internal/editors"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/tiles"
)

// screenTiles is the width and height of the game's screen, in tiles.
const screenTiles = dims.ScreenSize / dims.SpriteSize

var (
	tabIcon    = canvas.NewBitmap("##.##", "##.##", ".....", "##.##", "##.##")
	objectIcon = canvas.NewBitmap("..###..", "..###..", "...#...", "#######", "..###..", "..#.#..", ".##.##.")
)

// Editor is the map editor.
type Editor struct {
	space          *work.Space
	picker         *sheet.Picker
	board          *paint.Board
	fullView, grid bool
	// plane is the tile plane on view, or noPlane.
	plane int
	// opened is set once the editor has been seen.
	opened bool
	// layerName is the layer that was chosen, and solo hides the others.
	layerName string
	solo      bool
	// flips mirrors the brush on a level's own map.
	flips tiles.Cell
	// frames has what each animated sprite now shows.
	frames map[int]tiles.Cell
	// overview is nil unless it shows.
	overview *overview
	shownMap
	placer
	mover
}

// New makes a map editor that paints with what the picker has picked.
func New(space *work.Space, picker *sheet.Picker) *Editor {
	e := &Editor{space: space, picker: picker, plane: noPlane}
	e.board = paint.NewBoard(content{e})
	e.board.Scale = dims.SpriteSize
	return e
}

// Tab names the editor.
func (e *Editor) Tab() editors.Tab { return editors.Tab{Name: "Map", Icon: tabIcon} }

// Leave forgets a stroke under way.
func (e *Editor) Leave() {
	e.board.CancelStroke()
	e.drag = nil
}

// RevealROM scrolls to the cell in which an edit was undone, unless it shows.
func (e *Editor) RevealROM(address int) {
	if cell, ok := cellAt(address); ok {
		e.showSharedMap()
		e.load()
		e.reveal(cell)
	}
}

// Frame acts on the event, and draws.
func (e *Editor) Frame(c *ui.Context) {
	b := e.board
	c.UsePalette(sheet.Of(e.space).Palette())
	e.load()
	paint.FullViewToggle(c, &e.fullView)
	paint.GridToggle(c, &e.grid)
	e.planeButton(c)
	e.levelButton(c)
	e.tiledButton(c)
	e.overviewButton(c)

	l := sheet.NewLayout(c.Area, !e.fullView)
	b.Rect = l.Above
	if !e.opened {
		e.opened = true
		e.scrollToPlayer()
	}
	if e.overview != nil {
		e.runOverview(c)
		return
	}
	if e.own {
		b.Rect.Min.Y += layerBarHeight
		e.layerBar(c, image.Rect(b.Rect.Min.X, l.Above.Min.Y, b.Rect.Max.X, b.Rect.Min.Y))
	}
	row := l.Row
	row.Min.X++
	b.Tools(c, &row)
	if c.ToolButton(paint.NextTool(&row), ui.Button{Icon: objectIcon, Name: "Place objects", Key: "e", On: b.Tool == paint.None}) {
		b.Tool, b.Selection = paint.None, image.Rectangle{}
	}
	if b.Tool == paint.None {
		e.objectPalette(c, row, l.Strip)
		e.runPlaceTool(c)
	} else {
		e.paintTiles(c, row, l)
	}
	e.navigate(c)
	e.store()
	if c.Painting {
		e.draw(c)
	}
}

// scrollToPlayer scrolls to the first placement of a player, since the map's corner is often empty sky.
func (e *Editor) scrollToPlayer() {
	objects, _ := defs.Read(e.space)
	for _, level := range objects.Levels {
		for _, p := range level.Placements {
			if objects.Definitions[p.Definition].Player {
				e.level = level.Name
				e.load()
				e.reveal(position(p).Sub(e.board.Offset).Div(dims.SpriteSize))
				return
			}
		}
	}
}

// reveal scrolls to a cell, unless it shows.
func (e *Editor) reveal(at image.Point) {
	if !at.In(e.board.Visible()) {
		e.board.Centre(paint.Span(at, at))
	}
}

func (e *Editor) paintTiles(c *ui.Context, row image.Rectangle, l sheet.Layout) {
	b := e.board
	brush := ui.Box(row.Min.X+4, row.Min.Y+1, dims.SpriteSize+2, dims.SpriteSize+2)
	c.FillArt(brush, 0)
	s, flips := sheet.Of(e.space), e.brushFlips()
	if flips == 0 {
		s.Thumbnail(c, e.picker.Block(), brush.Inset(1))
	} else {
		s.Draw(c, e.picker.Block(), brush.Inset(1), flips&tiles.FlipX != 0, flips&tiles.FlipY != 0)
	}
	c.Hint(brush, fmt.Sprintf("Brush: sprite %d%s", e.picker.Sprite(), flipLetters(flips)), ui.Choose(e.own, "q w f v", "q w"))
	picked := e.picker.Frame(c, l, image.Pt(1, 1))
	if picked {
		e.selectionAtPick = b.Selection
	}
	e.moveKeys(c)
	if picked && (b.Tool == paint.Select || b.Tool == paint.Stamp || b.Tool == paint.Pan) && b.Selection.Empty() {
		b.Tool = paint.Pencil
	}
	if e.own && b.Selection.Empty() {
		e.flips ^= ui.Choose(c.Pressed("f"), tiles.FlipX, 0) | ui.Choose(c.Pressed("v"), tiles.FlipY, 0)
	}
	b.BadBrush = e.cannotHold(ui.Choose(b.Tool == paint.Stamp, b.Copied(), content{e}.Brush()))
	if !c.Painting && (c.Event.Kind != device.MouseMove || c.Held != 0) {
		e.willPaint()
	}
	b.Mouse(c)
	b.Keys(c)
	if c.Pressed("ctrl-a") {
		b.Selection = ui.Choose(e.own || b.Selection == ownRows, b.Grid.Bounds(), ownRows)
	}
}

func (e *Editor) willPaint() {
	if e.own && e.board.ReadOnly == nil {
		e.space.WillPaint(e.layer)
	}
}

func (e *Editor) navigate(c *ui.Context) {
	b := e.board
	b.Zoom(c, 1, 2, 4, 8, 16)
	if step, ok := paint.Arrow(c, ""); ok {
		b.Scroll = b.Scroll.Add(step.Mul(2 * dims.SpriteSize))
	}
	if step, ok := paint.Arrow(c, "ctrl-"); ok {
		b.Scroll = b.Scroll.Add(step.Mul(screenTiles * b.Scale))
	}
	if c.Pressed("home") {
		b.Scroll = image.Point{}
	}
	reach := e.bounds()
	if l := e.layer; l != nil {
		b.Offset = e.offsetOf(l)
		reach = reach.Union(sheet.Covering(sheet.Pixels(b.Grid.Bounds()).Add(image.Pt(l.OffsetX, l.OffsetY))))
	}
	view := e.levelView()
	view.ClampScroll(reach, dims.SpriteSize)
	b.Scroll = view.Scroll
}
