// Package sfx is the editor of sound effects, as a graph and as a tracker.
package sfx

import (
	"fmt"
	"image"

	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/clipboard"
	"github.com/fc/fc/firmware/studio/internal/editors"
	"github.com/fc/fc/firmware/studio/internal/tracker"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
)

const (
	// Name is the editor's tab.
	Name = "Sounds"

	effectTag    = "effect"
	defaultSpeed = 16
)

var (
	tabIcon     = canvas.NewBitmap("..#..", "###.#", "###.#", "###.#", "..#..")
	graphIcon   = canvas.NewBitmap("....#..", "..#.#..", "..#.#.#", "#.#.#.#", "#.#.#.#")
	trackerIcon = canvas.NewBitmap("###.#.#", ".......", "###.#.#", ".......", "###.#.#")
	waveIcon    = canvas.NewBitmap(".##....", "#..#...", "#..#..#", "...#..#", "....##.")
)

// Editor is the sound effect editor.
type Editor struct {
	space   *work.Space
	speaker *tracker.Speaker
	cursor  tracker.Cursor
	number  int
	// rows shows the tracker in place of the graph.
	rows bool
}

// New makes an editor that shows effect 0 as a graph.
func New(space *work.Space, speaker *tracker.Speaker) *Editor {
	return &Editor{space: space, speaker: speaker, cursor: tracker.Cursor{Pen: tracker.NewPen(), Speaker: speaker}}
}

// Tab names the editor.
func (e *Editor) Tab() editors.Tab { return editors.Tab{Name: Name, Icon: tabIcon} }

// Tick sounds what is playing.
func (e *Editor) Tick(c *ui.Context) { e.speaker.Tick(c, Name) }

// Leave gives up the speaker.
func (e *Editor) Leave() { e.speaker.Leave(Name) }

// Open shows effect n in the tracker.
func (e *Editor) Open(n int) { e.number, e.rows = n, true }

// RevealROM turns to the effect in which an edit was undone.
func (e *Editor) RevealROM(address int) {
	if address >= mem.Sfx {
		e.number = (address - mem.Sfx) / len(audio.Effect{})
	}
}

func (e *Editor) effect() *audio.Effect { return tracker.EffectAt(&e.space.ROM, e.number) }

func (e *Editor) isWave() bool { return e.number < tracker.Instruments && e.effect().IsWavetable() }

// Frame acts on the event, and draws.
func (e *Editor) Frame(c *ui.Context) {
	tracker.ByPosition(c)
	e.modes(c)
	header := ui.Box(c.Area.Min.X+1, c.Area.Min.Y+2, c.Area.Dx()-2, 8)
	e.chooser(c, &header)
	body := c.Area
	body.Min.Y = header.Max.Y + 2
	if e.isWave() {
		e.wave(c, header, body)
	} else {
		e.timing(c, header)
		e.cursor.PenButtons(c, body, e.effect())
		body.Min.Y += tracker.PenHeight + 2
		ui.Choose(e.rows, e.tracker, e.graph)(c, body)
	}
	e.clipboard(c)
}

func (e *Editor) modes(c *ui.Context) {
	const width = 11
	if c.Pressed("tab") {
		e.rows = !e.rows
	}
	for i, b := range []ui.Button{{Icon: graphIcon, Name: "Graph", Key: "tab"}, {Icon: trackerIcon, Name: "Tracker", Key: "tab"}} {
		b.On = e.rows == (i == 1) && !e.isWave()
		if editors.BarButton(c, editors.CutLeft(&c.Toolbar, width), b) {
			e.rows = i == 1
		}
	}
	wave := ui.Button{Icon: waveIcon, Name: "Make it a drawn wave", Key: "ctrl-d", On: e.isWave()}
	if e.number < tracker.Instruments && editors.BarButton(c, editors.CutLeft(&c.Toolbar, width), wave) {
		e.toggleWave(c)
	}
}

func (e *Editor) chooser(c *ui.Context, row *image.Rectangle) {
	n := e.number
	if c.Tool(editors.CutLeft(row, 6), ui.Button{Icon: ui.LeftIcon, Name: "Previous sound", Key: "-"}) {
		n--
	}
	number := ui.Number{Name: "Sound", Max: audio.Effects - 1, Text: fmt.Sprintf("%02d", e.number)}
	n += c.Number(editors.CutLeft(row, 11), number, e.number) - e.number
	if c.Tool(editors.CutLeft(row, 6), ui.Button{Icon: ui.RightIcon, Name: "Next sound", Key: "="}) || c.Pressed("shift-=") {
		n++
	}
	e.turnTo((n + audio.Effects) % audio.Effects)
}

func (e *Editor) turnTo(n int) {
	if n != e.number && e.speaker.Pattern() < 0 {
		e.speaker.Stop()
	}
	e.number = n
}

// labelled takes room from a row for a label and the number after it.
func labelled(c *ui.Context, row *image.Rectangle, label string, width int) image.Rectangle {
	row.Min.X = c.Label(label, row.Min.X+3, c.TextY(*row), ui.Silver) + 1
	return editors.CutLeft(row, width)
}

// timing is the speed, the loop and the play button.
func (e *Editor) timing(c *ui.Context, row image.Rectangle) {
	const slowest, quarter = 255, audio.Rows / 4
	fx := e.effect()
	speed := ui.Number{Name: "Ticks a note lasts", Min: 1, Max: slowest, Less: ",", More: "."}
	if ticks := c.Number(labelled(c, &row, "spd", 15), speed, fx.Speed()); ticks != fx.Speed() {
		fx.SetSpeed(ticks)
	}
	start, end := fx.Loop()
	label := ui.Choose(start > 0 && end == 0, " len", "loop")
	start = c.Number(labelled(c, &row, label, 11), ui.Number{Name: "Loop start", Max: audio.Rows, Less: "ctrl-[", More: "ctrl-]"}, start)
	row.Min.X++
	end = c.Number(editors.CutLeft(&row, 11), ui.Number{Name: "Loop end", Max: audio.Rows, Less: "alt-[", More: "alt-]"}, end)
	fx.SetLoop(start, end)

	row.Min.X += 4
	switch {
	case e.speaker.PlayButton(c, row):
		e.speaker.PlayEffect(e.number, 0)
	case c.Pressed("shift-space"):
		e.speaker.PlayEffect(e.number, e.cursor.Row()/quarter*quarter)
	case c.Pressed("a"):
		e.speaker.Release()
	}
}

// clipboard copies, cuts and pastes the whole effect. The tracker has had its chance at selected rows.
func (e *Editor) clipboard(c *ui.Context) {
	fx := e.effect()
	if cut := c.Pressed("ctrl-x"); cut || c.Pressed("ctrl-c") {
		c.Copy(clipboard.Encode(effectTag, fx[:]))
		c.Say("Copied sound %d", e.number)
		if cut {
			e.blank()
		}
	}
	if text, ok := c.Text(device.Pasted); ok {
		if data, _ := clipboard.Decode(effectTag, text); len(data) == len(fx) {
			*fx = audio.Effect(data)
		} else {
			c.Fail(tracker.ErrNoSound)
		}
	}
}

func (e *Editor) blank() {
	*e.effect() = audio.Effect{}
	e.effect().SetSpeed(defaultSpeed)
}
