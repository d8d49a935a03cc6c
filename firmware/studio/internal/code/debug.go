package code

import (
	"fmt"
	"image"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/internal/debugger"
	"github.com/fc/fc/firmware/studio/internal/editors"
	"github.com/fc/fc/firmware/studio/internal/text"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
)

// Game is the cart's game, as the editor debugs it.
type Game interface {
	// Debugger is nil while there is no game.
	Debugger() *debugger.Debugger
	// Forward makes a move that lets the game run, and Backward one that takes it back.
	Forward(move func(*debugger.Debugger))
	Backward(move func(*debugger.Debugger) error)
	// Place turns a place in the game's code into one in the cart as it is now named.
	Place(source.Pos) source.Pos
}

// debugPanel is the state of the panel under the code, which shows a stopped game's calls and variables.
type debugPanel struct {
	game Game
	// stop is the one that shows, or nil, and frame the chosen one of its calls.
	stop  *debugger.Stop
	frame int
	// text and line are where that call is. text is nil if that is not in this cart.
	text *work.Text
	line int
	// toggled has the paths of the variables that the user has opened, or closed if they start open.
	toggled                      map[string]bool
	callsScroll, variablesScroll int
}

// Debug connects the editor to the cart's game.
func (e *Editor) Debug(game Game) { e.debug = debugPanel{game: game, toggled: map[string]bool{}} }

// followStop goes to the line at which the game has stopped, if that is new.
func (e *Editor) followStop(c *ui.Context) {
	d := &e.debug
	var stop *debugger.Stop
	if d.game != nil && d.game.Debugger() != nil {
		stop = d.game.Debugger().Stopped()
	}
	if stop != nil && len(stop.Calls) == 0 {
		stop = nil
	}
	if stop == d.stop {
		return
	}
	d.stop, d.text, d.callsScroll, d.variablesScroll = stop, nil, 0, 0
	if stop == nil {
		return
	}
	e.chooseFrame(0)
	if stop.Err != nil && stop.Reason != debugger.Crashed {
		c.Fail(e.numbering().Error(source.List(stop.Err)[0]))
	}
}

func (e *Editor) chooseFrame(frame int) {
	d := &e.debug
	d.frame = min(max(frame, 0), len(d.stop.Calls)-1)
	var at text.Pos
	d.text, at, _ = e.space.Locate(d.game.Place(d.stop.Calls[d.frame].Pos))
	if d.text != nil {
		d.line = at.Line
		e.Reveal(d.text, at)
		e.centre = e.centre || d.line < e.scroll.Y || d.line > e.scroll.Y+e.rows-3
	}
}

// stoppedLine is the line to mark as the one that the chosen call has reached, or -1.
func (e *Editor) stoppedLine() int { return ui.Choose(e.debug.text == e.text, e.debug.line, -1) }

// move is a way to move a stopped game.
type move struct {
	name, key string
	icon      canvas.Bitmap
	forward   func(*debugger.Debugger)
	backward  func(*debugger.Debugger) error
}

var moves = []move{
	{"Reverse continue", "shift-f8", canvas.NewBitmap("..#..#.", ".##.##.", "######.", ".##.##.", "..#..#."), nil, (*debugger.Debugger).ReverseContinue},
	{"Step back", "f7", canvas.NewBitmap("..#....", ".##....", "######.", ".##....", "..#...."), nil, (*debugger.Debugger).StepBack},
	{"Step over", "f10", canvas.NewBitmap("....#..", "....##.", ".######", "....##.", "....#.."), (*debugger.Debugger).StepOver, nil},
	{"Step in", "shift-f10", canvas.NewBitmap("..#..", "..#..", "#####", ".###.", "..#.."), (*debugger.Debugger).StepIn, nil},
	{"Step out", "ctrl-f10", canvas.NewBitmap("..#..", ".###.", "#####", "..#..", "..#.."), (*debugger.Debugger).StepOut, nil},
	{"Continue", "f8", canvas.NewBitmap(".#..#..", ".##.##.", ".######", ".##.##.", ".#..#.."), (*debugger.Debugger).Continue, nil},
}

func (e *Editor) makeMove(c *ui.Context, m move) {
	switch game := e.debug.game; {
	case game == nil || game.Debugger() == nil:
		c.Say("No game is under way; ctrl-r runs the cart")
	case m.forward != nil:
		game.Forward(m.forward)
	default:
		game.Backward(m.backward)
	}
	e.followStop(c)
}

// debugCommands are what the debugger's menu offers.
func (e *Editor) debugCommands(c *ui.Context) []ui.Choice {
	choices := []ui.Choice{
		{Text: "Breakpoint", Key: "f9", Do: func() { e.toggleBreakpoint(c, e.At.Line) }},
		{Text: "Condition", Key: "shift-f9", Do: func() { e.askCondition(c, e.At.Line) }},
		{Text: "Clear breakpoints", Key: "ctrl-f9", Do: e.clearBreakpoints},
	}
	for _, m := range moves {
		choices = append(choices, ui.Choice{Text: m.name, Key: m.key, Do: func() { e.makeMove(c, m) }})
	}
	return append(choices, ui.Choice{Text: "Evaluate", Key: "ctrl-enter", Do: func() { e.askExpression(c) }})
}

func (e *Editor) askExpression(c *ui.Context) {
	d := &e.debug
	if d.stop == nil {
		c.Say("The game has not stopped at a line")
		return
	}
	word := e.Selected()
	if word == "" {
		word = e.Buffer.Slice(e.Buffer.Word(e.At, e.language.InName))
	}
	c.AskText("Evaluate in "+d.stop.Calls[d.frame].Name, word, func(code string) error {
		value, err := d.game.Debugger().Execute(d.frame, code)
		if err == nil && value.Text != "" {
			c.Explain(code + " = " + value.Text)
		}
		return err
	})
}

// debugPanel takes the foot of the editor's area while the game is stopped at a line.
func (e *Editor) debugPanel(c *ui.Context) {
	e.followStop(c)
	d := &e.debug
	if d.stop == nil {
		return
	}
	line := c.Face.Cell.Y
	panel := c.Area
	panel.Min.Y = panel.Max.Y - (line + 2) - c.Area.Dy()*2/5/line*line - 1
	bar := ui.Box(panel.Min.X, panel.Min.Y, panel.Dx(), line+2)
	c.Fill(panel, ui.Black)
	c.Fill(bar, ui.Plum)
	c.Area.Max.Y, panel.Min.Y = panel.Min.Y, bar.Max.Y+1
	for _, m := range moves {
		if editors.BarButton(c, editors.CutLeft(&bar, bar.Dy()+2), ui.Button{Icon: m.icon, Name: m.name, Key: m.key}) {
			e.makeMove(c, m)
		}
	}
	if d.stop == nil {
		return
	}
	reason := map[debugger.Reason]string{debugger.Crashed: "Error", debugger.HitBreakpoint: "Breakpoint", debugger.Entry: "Start"}[d.stop.Reason]
	if e.wide {
		// A move may cross frames, most of all backwards, and the code alone does not show that.
		reason += fmt.Sprintf("  frame %d", d.game.Debugger().Frames())
	}
	c.Label(reason, bar.Max.X-c.Face.Width(reason)-1, c.TextY(bar), ui.Peach)
	e.calls(c, editors.CutLeft(&panel, panel.Dx()*3/10))
	c.Fill(editors.CutLeft(&panel, 1), ui.Navy)
	e.variables(c, panel)
	c.Clip(c.Screen)
}

func (e *Editor) calls(c *ui.Context, area image.Rectangle) {
	d := &e.debug
	for i, row := range listRows(c, area, &d.callsScroll, len(d.stop.Calls), c.Face.Cell.Y) {
		call := d.stop.Calls[i]
		if i == d.frame {
			c.Fill(row.Sub(image.Pt(0, 1)), ui.Navy)
		}
		c.Label(c.Face.Cut(call.Name, row.Dx()-2), row.Min.X+1, row.Min.Y, ui.Choose(i == d.frame, ui.White, ui.Lavender))
		if c.InvisibleButton(row, ui.Button{Name: call.Name}) {
			e.chooseFrame(i)
		}
	}
}

// variableRow is a line of the tree of variables.
type variableRow struct {
	debugger.Value
	path  string
	depth int
	open  bool
}

// maxChildren is how much of a table the tree shows.
const maxChildren = 500

func (d *debugPanel) appendRows(rows []variableRow, v debugger.Value, parent string, depth int) []variableRow {
	row := variableRow{Value: v, path: parent + "\n" + v.Name, depth: depth}
	startsOpen := depth == 0 && (v.Name == "Locals" || v.Name == "Upvalues" || v.Name == "Current")
	row.open = v.CanOpen() && d.toggled[row.path] != startsOpen
	rows = append(rows, row)
	if !row.open {
		return rows
	}
	count := 0
	for child := range v.Children {
		if count == maxChildren {
			return append(rows, variableRow{Value: debugger.Value{Name: "..."}, depth: depth + 1})
		}
		rows, count = d.appendRows(rows, child, row.path, depth+1), count+1
	}
	if count == 0 && startsOpen {
		return rows[:len(rows)-1]
	}
	return rows
}

// variables shows the tree. A click opens a table, and sets any other variable, as the right button does for both.
func (e *Editor) variables(c *ui.Context, area image.Rectangle) {
	d := &e.debug
	var rows []variableRow
	for _, scope := range d.game.Debugger().Scopes(d.frame) {
		rows = d.appendRows(rows, scope, "", 0)
	}
	for i, place := range listRows(c, area, &d.variablesScroll, len(rows), c.Face.Cell.Y) {
		row := rows[i]
		row.draw(c, place)
		if row.Text != "" {
			c.Hint(place, row.Name+" = "+oneLine(row.Text), "")
		}
		switch button := c.Click(place); {
		case button == device.MouseLeft && row.CanOpen():
			d.toggled[row.path] = !d.toggled[row.path]
		case button != 0 && row.CanSet():
			c.AskText("Set "+row.Name+" to", ui.Choose(row.CanOpen(), "", row.Text), row.Set)
		}
	}
}

func oneLine(s string) string { return source.Printable(strings.ReplaceAll(s, "\n", `\n`)) }

func (r variableRow) draw(c *ui.Context, place image.Rectangle) {
	x, y := place.Min.X+1+r.depth*c.Face.Cell.X, place.Min.Y
	if r.CanOpen() {
		c.Print(ui.Choose(r.open, "-", "+"), x, y, ui.Lavender)
	}
	x += c.Face.Cell.X
	if r.depth == 0 {
		c.Label(r.Name, x, y, ui.Lavender)
		return
	}
	x = c.Print(oneLine(r.Name), x, y, ui.Choose(c.Hover(place), ui.Peach, ui.White)) + c.Face.Cell.X
	colour := ui.Choose(r.Type == "string", ui.Orange, ui.Choose(r.CanOpen(), ui.Silver, ui.Blue))
	c.Print(c.Face.Cut(oneLine(r.Text), place.Max.X-x-1), x, y, colour)
}
