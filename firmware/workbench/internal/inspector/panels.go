package inspector

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/hcscript"
)

const (
	black     = 0
	navy      = 1
	lightGrey = 6
	white     = 7
	red       = 8
	orange    = 9
	yellow    = 10
	green     = 11
	blue      = 12
	lavender  = 13
	pink      = 14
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

func (in *Inspector) draw(picture *image.RGBA, view image.Point) {
	in.layout = newLayout(view)
	if in.canvas == nil || in.canvas.Image.Rect.Max != in.layout.size {
		in.canvas = canvas.New(in.layout.size)
	}
	c := in.canvas
	c.Clip(c.Image.Rect)
	c.Fill(c.Image.Rect, midnight)
	c.Picture(in.layout.game, picture)
	if game := in.runner.Game(); game != nil {
		w := game.Machine().World
		if in.selected != nil && in.selected.Alive() && w.ByPointer(in.selected.Pointer()) != in.selected {
			in.selected = nil // It belongs to an earlier run.
		}
		if in.player.Err() == nil && !in.player.InMenu() {
			c.Clip(in.layout.game)
			overlay{newScene(game.Machine()), in.layout, c}.draw(in.selected)
		}
		in.drawSide(game)
		in.drawIfs()
	}
	in.drawPrompt()
	in.drawKeys()
}

func (in *Inspector) drawSide(game *firmware.Game) {
	const graphHeight = 28
	m, p := game.Machine(), in.cursorIn(in.layout.side)
	p.write(fmt.Sprintf("frame %d", game.Frames()), white).column(0)
	if m.Suspended() {
		p.write("held in mid-frame", yellow)
	} else if in.runner.Held() {
		p.write("held", yellow)
	}
	p.down(lineHeight)
	budget := time.Second / time.Duration(m.FPS())
	in.graph.draw(in.canvas, image.Rectangle{Max: image.Pt(min(graphFrames*barWidth, p.area.Dx()), graphHeight)}.Add(p.at), budget)
	p.down(graphHeight + 3)
	p.write(in.graph.caption(budget), lightGrey).down(lineHeight + margin)
	p.write("main ", mainColor).write("attack ", attackColor).write("hurt ", hurtColor).write("hitbox", hitboxColor).down(lineHeight)
	p.write("solid ", solidColor).write("plane switch", switchColor).down(lineHeight + margin)

	if in.selected != nil {
		p.write(nameOf(in.selected), white)
	} else {
		p.write(fmt.Sprintf("objects: %d", m.World.Count()), white).write("  click one", lavender)
	}
	p.down(lineHeight)
	fields := fieldsOf(game, in.selected)
	in.scrolled = max(min(in.scrolled, len(fields)-p.linesLeft()), 0)
	fields = fields[in.scrolled:]
	p.list(len(fields), func(i int) { p.write(fields[i].name, lavender).column(16).write(fields[i].value, lightGrey) })
}

func (in *Inspector) drawIfs() {
	p, ifs := in.cursorIn(in.layout.ifs), in.trace.ifs
	p.write(in.trace.heading(in.selected), white).down(lineHeight)
	if len(ifs) == 0 && in.trace.mover != nil {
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
		p.write(fmt.Sprint(test.True), color).column(6).write(fmt.Sprintf("%s:%d", test.Function, test.Pos.Line), lavender)
		p.column(28).write(strings.Join(strings.Fields(test.Source), " "), lightGrey)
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
	keys := []string{"F1", "close", "F2", "hold", "F3", "frame", "F4", "pixel", "F5", "replay"}
	if in.runner.Held() {
		keys[3] = "go on"
		keys = append(keys, "Enter", "Lua")
	}
	if in.prompt.focused {
		keys = []string{"Enter", "run", "Up", "earlier line", "Esc", "back to the game"}
	}
	for key := range slices.Chunk(keys, 2) {
		p.write(key[0]+" ", white).write(key[1]+"   ", lavender)
	}
}
