// Package tilemap is the editor of the map, and of the levels and objects placed on it.
package tilemap

import (
	"fmt"
	"image"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/defs"
	"github.com/fc/fc/firmware/studio/internal/editors"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
)

// screenTiles is the width and height of the game's screen.
const screenTiles = 16

var (
	tabIcon    = canvas.NewBitmap("##.##", "##.##", ".....", "##.##", "##.##")
	objectIcon = canvas.NewBitmap("..###..", "..###..", "...#...", "#######", "..###..", "..#.#..", ".##.##.")
)

// Editor is the map editor.
type Editor struct {
	space      *work.Space
	picker     *sheet.Picker
	board      *paint.Board
	wide, grid bool
	// plane is the tile plane on view, or noPlane.
	plane int
	// shown is set once the editor has been seen.
	shown bool
	placer
}

// New makes a map editor that paints with what the picker has picked.
func New(space *work.Space, picker *sheet.Picker) *Editor {
	e := &Editor{space: space, picker: picker, plane: noPlane}
	e.board = paint.NewBoard(tiles{e})
	e.board.Scale = sheet.Side
	return e
}

// Tab names the editor.
func (e *Editor) Tab() editors.Tab { return editors.Tab{Name: "Map", Icon: tabIcon} }

// Leave forgets a stroke under way.
func (e *Editor) Leave() {
	e.board.Leave()
	e.held = nil
}

// RevealROM scrolls to the cell in which an edit was undone, unless it shows.
func (e *Editor) RevealROM(address int) {
	index := ui.Choose(address >= mem.Map, address-mem.Map, address)
	e.reveal(image.Pt(index%wholeMap.Dx(), index/wholeMap.Dx()))
}

// Frame acts on the event, and draws.
func (e *Editor) Frame(c *ui.Context) {
	b := e.board
	b.Grid = read(&e.space.ROM)
	paint.WideToggle(c, &e.wide)
	paint.GridToggle(c, &e.grid)
	e.planeButton(c)
	e.levelButton(c)
	e.tiledButton(c)

	l := sheet.Divide(c.Area, !e.wide)
	if b.Rect = l.Above; !e.shown {
		e.shown = true
		e.findPlayer()
	}
	row := l.Row
	row.Min.X++
	b.Tools(c, &row)
	if c.Tool(paint.NextTool(&row), ui.Button{Icon: objectIcon, Name: "Place objects", Key: "e", On: b.Tool == paint.None}) {
		b.Tool, b.Selection = paint.None, image.Rectangle{}
	}
	if b.Tool == paint.None {
		e.shelf(c, row, l.Strip)
		e.place(c)
	} else {
		e.paintTiles(c, row, l)
	}
	e.navigate(c)
	write(&e.space.ROM, b.Grid)
	if c.Painting {
		e.draw(c)
	}
}

// findPlayer turns to where a player is first placed, since the map's corner is often empty sky.
func (e *Editor) findPlayer() {
	objects, _ := defs.Read(e.space)
	for _, level := range objects.Levels {
		for _, p := range level.Placements {
			if objects.Definitions[p.Definition].Player {
				e.level = level.Name
				e.reveal(image.Pt(p.X, p.Y).Div(sheet.Side))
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
	brush := ui.Box(row.Min.X+4, row.Min.Y+1, sheet.Side+2, sheet.Side+2)
	c.Fill(brush, ui.Black)
	sheet.Thumbnail(c, e.picker.Block(), brush.Inset(1))
	c.Hint(brush, fmt.Sprintf("Brush: sprite %d", e.picker.Sprite()), "q w")
	if e.picker.Frame(c, l, image.Pt(1, 1)) && (b.Tool == paint.Select || b.Tool == paint.Stamp || b.Tool == paint.Pan) && b.Selection.Empty() {
		b.Tool = paint.Pencil
	}
	b.Mouse(c)
	b.Keys(c)
	if c.Pressed("ctrl-a") {
		b.Selection = ui.Choose(b.Selection == ownRows, wholeMap, ownRows)
	}
}

func (e *Editor) navigate(c *ui.Context) {
	b := e.board
	b.Zoom(c, 1, 2, 4, 8, 16)
	if step, ok := paint.Arrow(c, ""); ok {
		b.Scroll = b.Scroll.Add(step.Mul(2 * sheet.Side))
	}
	if step, ok := paint.Arrow(c, "ctrl-"); ok {
		b.Scroll = b.Scroll.Add(step.Mul(screenTiles * b.Scale))
	}
	if c.Pressed("home") {
		b.Scroll = image.Point{}
	}
	b.Confine(wholeMap, sheet.Side)
}

func (e *Editor) draw(c *ui.Context) {
	b := e.board
	objects, _ := defs.Read(e.space)
	c.Clip(b.Rect)
	paint.Backdrop(c, b.Rect)
	levels := e.shownLevels(objects)
	e.drawGround(c, levels)
	shown := b.Grid
	if part, at, ok := b.Preview(c); ok {
		shown = shown.Clone()
		shown.Put(at, part)
	}
	defs.DrawTiles(c, b.View, shown)
	e.markHidden(c, shown)
	if e.plane != noPlane {
		e.drawPlane(c, shown)
	}
	if e.grid {
		b.Rule(c, wholeMap, 1, ui.Navy)
		b.Rule(c, wholeMap, screenTiles, ui.Lavender)
	}
	paint.Dashed(c, ui.Box(b.OnScreen(ownRows).Min.X, b.OnScreen(ownRows).Max.Y, b.OnScreen(ownRows).Dx(), 1), ui.Red)
	for _, level := range levels {
		c.Outline(b.OnScreen(area(level)).Inset(-1), ui.Choose(level == e.currentLevel(objects), ui.Orange, ui.Brown))
	}
	e.status(c)
	e.drawPlacements(c, objects)
	b.Marks(c)
	c.Clip(c.Screen)
}

// drawGround draws what is behind the tiles. Faint marks give an empty map a scale, and show it move.
func (e *Editor) drawGround(c *ui.Context, levels []*cart.Level) {
	b := e.board
	c.Fill(b.OnScreen(wholeMap), ui.Black)
	b.Rule(c, wholeMap, screenTiles, ui.Navy)
	if b.Scale >= sheet.Side {
		for p := range paint.Points(b.Visible().Intersect(wholeMap)) {
			corner := b.OnScreen(paint.Span(p, p)).Min
			c.Fill(paint.Span(corner, corner), ui.Navy)
		}
	}
	for _, level := range levels {
		if level.Background != int(ui.Black) {
			c.Fill(b.OnScreen(area(level).Intersect(wholeMap)), byte(level.Background))
		}
	}
}

// markHidden puts a dot on each tile whose sprite is blank, which would otherwise look like no tile.
func (e *Editor) markHidden(c *ui.Context, shown paint.Grid) {
	drawn := sheet.Drawn(&e.space.ROM)
	for p := range paint.Points(e.board.Visible()) {
		if tile, r := shown.At(p), e.board.OnScreen(paint.Span(p, p)); tile != 0 && !drawn[tile] {
			c.Fill(ui.Box(r.Min.X+r.Dx()/2, r.Min.Y+r.Dy()/2, 1, 1), ui.Blue)
		}
	}
}

func (e *Editor) status(c *ui.Context) {
	b := e.board
	at := b.Cell(c.Mouse)
	switch {
	case !b.Selection.Empty():
		c.Status("x %d y %d  [%dx%d]", b.Selection.Min.X, b.Selection.Min.Y, b.Selection.Dx(), b.Selection.Dy())
	case !c.Hover(b.Rect) || !at.In(wholeMap):
		c.Status("%s", ui.Choose(b.Tool == paint.None, "Click to place; del removes", "Hold space to pan; wheel zooms"))
	case at.In(ownRows):
		c.Status("x %d y %d  sprite %d", at.X, at.Y, b.Grid.At(at))
	default:
		c.Status("x %d y %d  over sprites 128+", at.X, at.Y)
	}
}
