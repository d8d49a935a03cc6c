// Package sfx is the editor of sound effects, as a graph and as a tracker.
package sfx

import (
	"errors"
	"fmt"
	"image"

	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/editors"
	"github.com/fc/fc/firmware/studio/internal/tracker"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/memmap"
)

const (
	// Name is the editor's tab.
	Name = "Sounds"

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
	space    *work.Space
	playback *tracker.Playback
	cursor   tracker.Cursor
	number   int
	// showTracker shows the tracker in place of the graph.
	showTracker bool
}

// New makes an editor that shows effect 0 as a graph.
func New(space *work.Space, playback *tracker.Playback) *Editor {
	return &Editor{space: space, playback: playback, cursor: tracker.Cursor{Pen: tracker.NewPen(), Playback: playback}}
}

// Tab names the editor.
func (e *Editor) Tab() editors.Tab { return editors.Tab{Name: Name, Icon: tabIcon} }

// Tick renders the frame's sound.
func (e *Editor) Tick(c *ui.Context) { e.playback.Tick(c, Name) }

// Leave stops the sound, unless the music editor shows next.
func (e *Editor) Leave() { e.playback.Leave(Name) }

// Open shows effect n in the tracker.
func (e *Editor) Open(n int) { e.number, e.showTracker = n, true }

// Effect is the number of the effect that shows.
func (e *Editor) Effect() int { return e.number }

// RevealROM shows the effect in which an edit was undone.
func (e *Editor) RevealROM(address int) {
	if address >= memmap.Sfx {
		e.number = (address - memmap.Sfx) / memmap.SfxSize
	}
}

func (e *Editor) effect() *audio.Effect { return tracker.EffectAt(&e.space.ROM, e.number) }

func (e *Editor) isWave() bool { return e.number < tracker.Instruments && e.effect().IsWavetable() }

// Frame acts on the event, and draws.
func (e *Editor) Frame(c *ui.Context) {
	tracker.UseKeyPositions(c)
	e.modes(c)
	header := ui.Box(c.Area.Min.X+1, c.Area.Min.Y+2, c.Area.Dx()-2, 8)
	e.effectSelector(c, &header)
	body := c.Area
	body.Min.Y = header.Max.Y + 2
	if e.isWave() {
		e.wave(c, header, body)
	} else {
		e.timing(c, header)
		e.cursor.PenButtons(c, body, e.effect())
		body.Min.Y += tracker.PenHeight + 2
		ui.Choose(e.showTracker, e.tracker, e.graph)(c, body)
	}
	e.clipboard(c)
}

func (e *Editor) modes(c *ui.Context) {
	const width = 11
	if c.Pressed("tab") {
		e.showTracker = !e.showTracker
	}
	for i, b := range []ui.Button{{Icon: graphIcon, Name: "Graph", Key: "tab"}, {Icon: trackerIcon, Name: "Tracker", Key: "tab"}} {
		b.On = e.showTracker == (i == 1) && !e.isWave()
		if editors.BarButton(c, editors.CutLeft(&c.Toolbar, width), b) {
			e.showTracker = i == 1
		}
	}
	wave := ui.Button{Icon: waveIcon, Name: "Make it a drawn wave", Key: "ctrl-d", On: e.isWave()}
	if e.number < tracker.Instruments && editors.BarButton(c, editors.CutLeft(&c.Toolbar, width), wave) {
		e.toggleWave(c)
	}
}

func (e *Editor) effectSelector(c *ui.Context, row *image.Rectangle) {
	n := e.number
	if c.ToolButton(editors.CutLeft(row, 6), ui.Button{Icon: ui.LeftIcon, Name: "Previous sound", Key: "-"}) {
		n--
	}
	number := ui.Number{Name: "Sound", Max: audio.Effects - 1, Text: fmt.Sprintf("%02d", e.number)}
	n += c.Number(editors.CutLeft(row, 11), number, e.number) - e.number
	if c.ToolButton(editors.CutLeft(row, 6), ui.Button{Icon: ui.RightIcon, Name: "Next sound", Key: "="}) || c.Pressed("shift-=") {
		n++
	}
	e.goTo((n + audio.Effects) % audio.Effects)
}

func (e *Editor) goTo(n int) {
	if n != e.number && e.playback.Pattern() < 0 {
		e.playback.Stop()
	}
	e.number = n
}

// labelled takes room from a row for a label and the number after it.
func labelled(c *ui.Context, row *image.Rectangle, label string, width int) image.Rectangle {
	row.Min.X = c.Label(label, row.Min.X+3, c.TextY(*row), ui.Silver) + 1
	return editors.CutLeft(row, width)
}

// timing runs the controls for the speed and the loop, and the play button.
func (e *Editor) timing(c *ui.Context, row image.Rectangle) {
	const maxSpeed, quarter = 255, audio.Rows / 4
	fx := e.effect()
	speed := ui.Number{Name: "Ticks a note lasts", Min: 1, Max: maxSpeed, Less: ",", More: "."}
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
	case e.playback.PlayButton(c, row):
		e.playback.PlayEffect(e.number, 0)
	case c.Pressed("shift-space"):
		e.playback.PlayEffect(e.number, e.cursor.Row()/quarter*quarter)
	case c.Pressed("a"):
		e.playback.Release()
	}
}

// clipboard copies, cuts and pastes the whole effect. If rows are selected, the tracker has already consumed the event.
func (e *Editor) clipboard(c *ui.Context) {
	fx := e.effect()
	if cut := c.Pressed("ctrl-x"); cut || c.Pressed("ctrl-c") {
		c.Copy(tracker.Clip{Effects: []tracker.NumberedEffect{{Number: e.number, Effect: *fx}}}.String())
		c.Say("Copied sound %d", e.number)
		if cut {
			e.clearEffect()
		}
	}
	if text, ok := c.Text(device.Pasted); ok {
		e.paste(c, tracker.ParseClip(text))
	}
}

// paste writes the effects of a clip over this one and those after it.
func (e *Editor) paste(c *ui.Context, clip tracker.Clip) {
	switch n := len(clip.Effects); {
	case n == 0:
		c.Fail(tracker.ErrNoSound)
	case len(clip.Patterns) > 0:
		c.Fail(errors.New("the clipboard has patterns; paste them in the music editor (" + c.KeyName("f6") + ")"))
	case e.number+n > audio.Effects:
		c.Fail(fmt.Errorf("there is no room for %d sounds from here on", n))
	default:
		for i, pasted := range clip.Effects {
			*tracker.EffectAt(&e.space.ROM, e.number+i) = pasted.Effect
		}
		if n > 1 {
			c.Say("Pasted sounds %d-%d", e.number, e.number+n-1)
		}
	}
}

func (e *Editor) clearEffect() {
	*e.effect() = audio.Effect{}
	e.effect().SetSpeed(defaultSpeed)
}
