package inspector

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"github.com/fc/fc/console/world"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/hcscript"
)

func (in *Inspector) draw(picture *image.RGBA, view image.Point) {
	in.layout, in.targets = newLayout(view, in.touchScreen), in.targets[:0]
	if in.canvas == nil || in.canvas.Image.Rect.Max != in.layout.size {
		in.canvas = canvas.New(in.layout.size)
	}
	c := in.canvas
	c.Clip(c.Image.Rect)
	c.Fill(c.Image.Rect, midnight)
	c.Picture(in.layout.game, picture)
	if game := in.runner.Game(); game != nil {
		selected := objectBySerial(game, in.selected)
		if !in.player.InMenu() {
			in.drawGame(game, selected)
		}
		values := in.values()
		roots := values.roots(in.selected)
		in.changes.compare(game, roots)
		in.drawStatus(game)
		in.drawTree(&in.variables, in.layout.variables, slices.Concat(
			in.variables.rows(path{callsHeading}, values.calls()), in.variables.rows(nil, roots)))
		in.drawFrame(game, selected)
		in.drawTimeline(game)
	}
	in.drawPrompt()
	in.drawKeys()
}

func (in *Inspector) drawGame(game *firmware.Game, selected *world.Object) {
	c := in.canvas
	c.Clip(in.layout.game)
	if game.Err() != nil {
		// The panel has the error, so the error screen need not hide the game.
		c.Picture(in.layout.game, game.Image())
	}
	if !game.Machine().World.InUse() {
		return
	}
	v := overlay{newScene(game.Machine()), in.layout, c}
	v.draw(selected)
	v.drawTrajectory(in.trajectory.former, lavender)
	v.drawTrajectory(in.trajectory.points, trajectoryColor)
	p := in.cursorIn(in.layout.legend)
	p.write("main ", mainColor).write("attack ", attackColor).write("hurt ", hurtColor).write("hitbox ", hitboxColor)
	p.write("solid ", solidColor).write("switch ", switchColor).write("path", trajectoryColor)
}

func (in *Inspector) drawStatus(game *firmware.Game) {
	p, budget := in.cursorIn(in.layout.status), time.Second/time.Duration(game.Machine().FPS())
	in.graph.draw(in.canvas, image.Rectangle{Max: image.Pt(p.area.Dx(), graphHeight)}.Add(p.area.Min), budget)
	p.down(graphHeight + 3)
	p.write(in.graph.caption(budget), lavender)
}

// drawFrame shows what happened in the last frame: its error, the line that it is held at, or else its Ifs and what it changed.
func (in *Inspector) drawFrame(game *firmware.Game, selected *world.Object) {
	area := in.layout.frame
	if area.Min.X == 0 && !game.Machine().World.InUse() {
		area.Min.Y = in.layout.game.Max.Y // There is no legend.
	}
	if game.Err() != nil {
		in.drawCrash(game, area)
		return
	}
	if stop := in.atLine(); stop != nil {
		at := stop.Calls[0].Pos
		in.drawSource(game, in.drawHeading(area, "Held at "+in.numbering().Place(at), navy), at)
		return
	}
	if heading := in.trace.heading(selected); heading != "" {
		lines := 1 + max(len(in.trace.ifs), 1)
		if in.trace.mover == nil {
			lines = min(lines, max(area.Dy()/lineHeight-4, 2))
		}
		ifs := area
		ifs.Max.Y = min(area.Min.Y+lines*lineHeight+2, area.Max.Y)
		in.drawIfs(in.drawHeading(ifs, heading, navy))
		area.Min.Y = ifs.Max.Y
	}
	if area.Dy() < 2*lineHeight {
		return
	}
	heading, rows := in.changes.list(game)
	in.drawTree(&in.happened, in.drawHeading(area, heading, navy), rows)
}

// drawHeading draws a bar at the top of an area, and returns the rest of it.
func (in *Inspector) drawHeading(area image.Rectangle, text string, background byte) image.Rectangle {
	in.canvas.Clip(area)
	in.canvas.Fill(image.Rect(area.Min.X, area.Min.Y+1, area.Max.X, area.Min.Y+lineHeight), background)
	in.cursorIn(inMargins(area).Add(image.Pt(0, 1))).write(text, white)
	area.Min.Y = min(area.Min.Y+lineHeight+1, area.Max.Y)
	return area
}

func inMargins(area image.Rectangle) image.Rectangle {
	return image.Rect(area.Min.X+margin, area.Min.Y, area.Max.X-margin, area.Max.Y)
}

func (in *Inspector) drawIfs(area image.Rectangle) {
	p, ifs := in.cursorIn(inMargins(area)), in.trace.ifs
	if len(ifs) == 0 {
		p.write("no object near it made a test", lavender)
	}
	if len(ifs) > p.linesLeft() {
		ifs = slices.Concat(withOutcome(ifs, true), withOutcome(ifs, false))
	}
	p.list(len(ifs), func(i int) {
		test, color := ifs[i], byte(lavender)
		if test.True {
			color = green
		}
		p.write(fmt.Sprint(test.True), color).column(6).write(fmt.Sprintf("%s:%d", test.Function, in.numbering().Line(test.Pos)), lavender)
		p.column(16).write(strings.Join(strings.Fields(test.Source), " "), lightGrey)
	})
}

func withOutcome(ifs []hcscript.If, outcome bool) []hcscript.If {
	return slices.DeleteFunc(slices.Clone(ifs), func(test hcscript.If) bool { return test.True != outcome })
}

func (in *Inspector) drawPrompt() {
	in.canvas.Clip(in.layout.prompt)
	in.canvas.Fill(in.layout.prompt, black)
	area := in.layout.prompt.Inset(2)
	area.Min.X = margin
	p, line := in.cursorIn(area), &in.prompt
	if last := line.history.Last(); last != "" {
		color := byte(white)
		if line.failed {
			color = pink
		}
		p.write("> "+last, lavender).down(lineHeight)
		p.write(line.answer, color).down(lineHeight)
	}
	if !line.focused {
		p.write("> click here to type Lua", lavender)
		return
	}
	typed := []rune(line.typed)
	fitting := area.Dx()/canvas.Large.Cell.X - 4
	p.write("> "+string(typed[max(len(typed)-fitting, 0):]), white)
	in.canvas.Fill(image.Rect(0, -1, 2, lineHeight-2).Add(p.at), red)
}

func (in *Inspector) drawKeys() {
	in.canvas.Clip(in.layout.keys)
	in.canvas.Fill(in.layout.keys, navy)
	p := in.cursorIn(in.layout.keys.Inset(2))
	p.at.X = margin
	keys := []string{"F1", "close", "F2", "hold", "F3", "frame", "Shift-F3", "back", "F4", "pixel", "F5", "replay"}
	if in.runner.Held() {
		keys[3] = "go on"
		keys = append(keys, "Enter", "Lua")
	}
	if in.atLine() != nil {
		keys = []string{"F2", "go on", "F10", "next line", "Shift-F10", "into", "Ctrl-F10", "out", "F3", "frame", "Enter", "Lua"}
	}
	if in.picked != nil {
		keys = append(keys, "Shift-F4", "when?")
	}
	if in.search != nil {
		keys = []string{"Esc", "give up"}
	}
	if in.prompt.focused {
		keys = []string{"Enter", "run", "Up", "earlier line", "Esc", "back to the game"}
	}
	for key := range slices.Chunk(keys, 2) {
		name := in.keymap.Name(key[0])
		if p.at.X+canvas.Large.Width(name+" "+key[1]) > p.area.Max.X {
			break
		}
		p.write(name+" ", white).write(key[1], lavender).write("  ", lavender)
	}
}
