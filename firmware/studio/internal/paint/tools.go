package paint

import (
	"image"

	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/editors"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

// Tool is what the left button does.
type Tool int

// The tools. None means that a tool of the editor's own is active.
const (
	Pencil Tool = iota
	Stamp
	Select
	Pan
	Fill
	Line
	Rectangle
	Oval
	None
)

func (t Tool) isShape() bool { return t == Line || t == Rectangle || t == Oval }

var toolButtons = [None]ui.Button{
	Pencil: {Name: "Pencil", Key: "d", Icon: canvas.NewBitmap(
		"....#..", "...###.", "..###.#", ".###.#.", "#.#.#..", "#..#...", "###....")},
	Stamp: {Name: "Stamp what was copied", Key: "t", Icon: canvas.NewBitmap(
		"..###..", "..###..", "...#...", "#######", "#######", ".......", ".#####.")},
	Select: {Name: "Select and move", Key: "s", Icon: canvas.NewBitmap(
		"##.#.##", "#.....#", ".......", "#.....#", ".......", "#.....#", "##.#.##")},
	Pan: {Name: "Pan, or hold space", Key: "h", Icon: canvas.NewBitmap(
		"..#.#..", "..#.#.#", "..#.#.#", "#.#####", "#######", ".######", "..####.")},
	Fill: {Name: "Fill", Key: "g", Icon: canvas.NewBitmap(
		"...#...", "....#..", ".....#.", ".######", "#.####.", "#..##..", "#......")},
	Line: {Name: "Line", Key: "l", Icon: canvas.NewBitmap(
		"......#", ".....#.", "....#..", "...#...", "..#....", ".#.....", "#......")},
	Rectangle: {Name: "Rectangle; ctrl fills", Key: "b", Icon: canvas.NewBitmap(
		"#######", "#.....#", "#.....#", "#.....#", "#.....#", "#.....#", "#######")},
	Oval: {Name: "Oval; ctrl fills", Key: "o", Icon: canvas.NewBitmap(
		"..###..", ".#...#.", "#.....#", "#.....#", "#.....#", ".#...#.", "..###..")},
}

const toolSize = 9

// NextTool takes a tool's square from the left of a row.
func NextTool(row *image.Rectangle) image.Rectangle {
	return ui.Box(editors.CutLeft(row, toolSize).Min.X, row.Min.Y+(row.Dy()-toolSize)/2, toolSize, toolSize)
}

// Tools draws the row of tools, and takes its room from the left of row.
func (b *Board) Tools(c *ui.Context, row *image.Rectangle) {
	for tool, button := range toolButtons {
		button.On = b.Tool == Tool(tool)
		if c.ToolButton(NextTool(row), button) {
			b.Tool, b.toolBeforePaste = Tool(tool), nil
		}
	}
}

var (
	fullViewIcon = canvas.NewBitmap("##.##", "#...#", ".....", "#...#", "##.##")
	gridIcon     = canvas.NewBitmap(".#.#.", "#####", ".#.#.", "#####", ".#.#.")
)

// toggle adds an on/off button to the top bar, and reports whether it was pressed.
func toggle(c *ui.Context, button ui.Button, on *bool) bool {
	button.On = *on
	pressed := BarButton(c, button)
	*on = *on != pressed
	return pressed
}

// BarButton adds a button to the top bar, and reports whether it was pressed.
func BarButton(c *ui.Context, button ui.Button) bool {
	return editors.BarButton(c, editors.CutLeft(&c.Toolbar, toolSize), button)
}

// FullViewToggle is the button that gives a view the whole screen.
func FullViewToggle(c *ui.Context, on *bool) bool {
	return toggle(c, ui.Button{Icon: fullViewIcon, Name: "Full view", Key: "tab"}, on)
}

// GridToggle is the button that shows lines between cells.
func GridToggle(c *ui.Context, on *bool) {
	toggle(c, ui.Button{Icon: gridIcon, Name: "Grid", Key: "ctrl-g"}, on)
}
