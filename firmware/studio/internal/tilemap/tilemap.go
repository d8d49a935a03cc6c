// Package tilemap is the editor of the map, and of the levels and objects placed on it.
package tilemap

import (
	"fmt"
	"image"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/defs"
	"github.com/fc/fc/firmware/studio/internal/editors"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/dims"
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
	placer
}

// New makes a map editor that paints with what the picker has picked.
func New(space *work.Space, picker *sheet.Picker) *Editor {
	e := &Editor{space: space, picker: picker, plane: noPlane}
	e.board = paint.NewBoard(tiles{e})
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
		e.reveal(cell)
	}
}

// Frame acts on the event, and draws.
func (e *Editor) Frame(c *ui.Context) {
	b := e.board
	b.Grid = readMap(&e.space.ROM)
	paint.FullViewToggle(c, &e.fullView)
	paint.GridToggle(c, &e.grid)
	e.planeButton(c)
	e.levelButton(c)
	e.tiledButton(c)

	l := sheet.NewLayout(c.Area, !e.fullView)
	b.Rect = l.Above
	if !e.opened {
		e.opened = true
		e.scrollToPlayer()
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
	writeMap(&e.space.ROM, b.Grid)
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
				e.reveal(image.Pt(p.X, p.Y).Div(dims.SpriteSize))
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
		b.Scroll = b.Scroll.Add(step.Mul(2 * dims.SpriteSize))
	}
	if step, ok := paint.Arrow(c, "ctrl-"); ok {
		b.Scroll = b.Scroll.Add(step.Mul(screenTiles * b.Scale))
	}
	if c.Pressed("home") {
		b.Scroll = image.Point{}
	}
	b.ClampScroll(wholeMap, dims.SpriteSize)
}

func (e *Editor) draw(c *ui.Context) {
	b := e.board
	objects, _ := defs.Read(e.space)
	c.Clip(b.Rect)
	paint.Hatch(c, b.Rect)
	levels := e.shownLevels(objects)
	e.drawBackground(c, levels)
	shown := b.Grid
	if part, at, ok := b.Preview(c); ok {
		shown = shown.Clone()
		shown.Put(at, part)
	}
	defs.DrawTiles(c, b.View, shown)
	e.markBlankTiles(c, shown)
	if e.plane != noPlane {
		e.drawPlane(c, shown)
	}
	if e.grid {
		b.DrawGrid(c, wholeMap, 1, ui.Navy)
		b.DrawGrid(c, wholeMap, screenTiles, ui.Lavender)
	}
	paint.DashedOutline(c, ui.Box(b.OnScreen(ownRows).Min.X, b.OnScreen(ownRows).Max.Y, b.OnScreen(ownRows).Dx(), 1), ui.Red)
	for _, level := range levels {
		c.Outline(b.OnScreen(area(level)).Inset(-1), ui.Choose(level == e.currentLevel(objects), ui.Orange, ui.Brown))
	}
	e.status(c)
	e.drawPlacements(c, objects)
	b.DrawOverlay(c)
	c.Clip(c.Screen)
}

// drawBackground draws what is behind the tiles. Faint lines and dots show the zoom and scrolling of an empty map.
func (e *Editor) drawBackground(c *ui.Context, levels []*cart.Level) {
	b := e.board
	c.Fill(b.OnScreen(wholeMap), ui.Black)
	b.DrawGrid(c, wholeMap, screenTiles, ui.Navy)
	if b.Scale >= dims.SpriteSize {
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

// markBlankTiles puts a dot on each tile whose sprite is blank, which would otherwise look like no tile.
func (e *Editor) markBlankTiles(c *ui.Context, shown paint.Grid) {
	nonBlank := sheet.NonBlank(&e.space.ROM)
	for p := range paint.Points(e.board.Visible()) {
		if tile, r := shown.At(p), e.board.OnScreen(paint.Span(p, p)); tile != 0 && !nonBlank[tile] {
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
