package inspector

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/internal/debugger"
	"github.com/fc/fc/internal/numbering"
)

// ShareDebugger gives another tool the line debugger that follows the player's games. The inspector opens at the stops that the tool does not show.
func (in *Inspector) ShareDebugger(shows func(*debugger.Stop) bool) *debugger.Debugger {
	in.shownElsewhere = shows
	return in.debugger
}

// atLine gives the stop if the game is held at a line from which it can go on, or else nil.
func (in *Inspector) atLine() *debugger.Stop {
	if stop := in.debugger.Stopped(); stop != nil && stop.Reason != debugger.Crashed && len(stop.Calls) > 0 {
		return stop
	}
	return nil
}

// noteStop opens the inspector at a breakpoint, and brings the calls into view at any new stop.
func (in *Inspector) noteStop() {
	stop := in.debugger.Stopped()
	if stop != nil && stop != in.lastStop {
		in.variables.scrolled = 0
		elsewhere := in.shownElsewhere != nil && in.shownElsewhere(stop)
		in.setOpen(in.open || in.atLine() != nil && !elsewhere)
	}
	in.lastStop = stop
}

// CrashLocals yields the locals of the call in which the game has failed, each with its value.
func (in *Inspector) CrashLocals(yield func(string) bool) {
	stop := in.debugger.Stopped()
	if stop == nil || stop.Reason != debugger.Crashed || len(stop.Calls) == 0 {
		return
	}
	for local := range in.debugger.Scopes(0)[0].Children {
		if local.Type != "function" && !yield(local.Name+"="+in.values().node(local).value) {
			return
		}
	}
}

// stepLine runs on to another line of code.
func (in *Inspector) stepLine(mods device.Mods) {
	in.Hold()
	if in.runner.Game() == nil || in.player.Err() != nil {
		return
	}
	switch {
	case mods&device.Shift != 0:
		in.debugger.StepIn()
	case mods&device.Ctrl != 0:
		in.debugger.StepOut()
	default:
		in.debugger.StepOver()
	}
}

func (in *Inspector) drawCrash(game *firmware.Game, area image.Rectangle) {
	const messageLines = 3
	err := source.List(game.Err())[0]
	area = in.drawHeading(area, "Error at "+in.numbering().Place(err.Pos), red)
	p := in.cursorIn(inMargins(area))
	p.down(2)
	lines := canvas.Large.Wrap(in.numbering().Message(err), p.area.Dx())
	for _, line := range lines[:min(len(lines), messageLines)] {
		p.write(line, white).down(lineHeight)
	}
	area.Min.Y = min(p.at.Y, area.Max.Y)
	in.drawSource(game, area, err.Pos)
}

// drawSource shows the code around a place.
func (in *Inspector) drawSource(game *firmware.Game, area image.Rectangle, pos source.Pos) {
	c := game.Machine().Cart
	code := slices.Concat(c.Lua, c.Script)
	at := slices.IndexFunc(code, func(line source.Line) bool { return line.File == pos.File && line.Number == pos.Line })
	if at < 0 {
		return
	}
	in.canvas.Clip(area)
	in.canvas.Fill(area, black)
	p := in.cursorIn(area)
	p.down(2)
	shown := p.linesLeft()
	for i := max(at-shown/2, 0); i < len(code) && p.linesLeft() > 0; i++ {
		line, color := code[i], byte(lightGrey)
		if line.File != pos.File || line.Number-pos.Line != i-at {
			continue
		}
		if i == at {
			in.canvas.Fill(image.Rect(area.Min.X, p.at.Y-2, area.Max.X, p.at.Y+lineHeight-2), plum)
			color = white
		}
		p.write(fmt.Sprintf("%4d ", in.numbering().Line(line.At(0))), lavender).write(source.Printable(strings.ReplaceAll(line.Text, "\t", " ")), color).down(lineHeight)
	}
}

// numbering numbers the game's lines as the code editor does.
func (in *Inspector) numbering() numbering.Table { return in.runner.Game().Machine().Cart.Numbering() }
