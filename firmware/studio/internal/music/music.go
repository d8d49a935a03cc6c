// Package music is the editor of patterns: which effects play together, and in what order.
package music

import (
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
	name = "Music"
	// shownPatterns is how many patterns the list shows at once.
	shownPatterns = 8
	patternWidth  = 12
)

var (
	tabIcon = canvas.NewBitmap("..###", "..#..", "..#..", "###..", "###..")

	flagButtons = [...]ui.Button{
		audio.LoopStart: {Name: "Loop starts here", Key: "ctrl-[", Icon: canvas.NewBitmap("....#..", ".#####.", "#...#..", "#......", ".#.....")},
		audio.LoopBack:  {Name: "Loop back after this", Key: "ctrl-]", Icon: canvas.NewBitmap(".....#.", "......#", "..#...#", ".#####.", "..#....")},
		audio.Stop:      {Name: "Stop after this", Key: "ctrl-.", Icon: ui.StopIcon},
	}
)

// Editor is the music editor.
type Editor struct {
	song
	playback *tracker.Playback
	cursor   tracker.Cursor
	open     func(effect int)
	// current is the pattern that shows, and anchor the other end of the selected ones.
	current, anchor int
	channel         int
	// first is the first pattern in the list, and top the first row in the channels.
	first, top int
	// lastPlaying is the pattern that was playing at the last tick, or -1.
	lastPlaying int
}

// New makes a music editor. It calls open to have an effect shown in the sound editor.
func New(space *work.Space, playback *tracker.Playback, open func(effect int)) *Editor {
	cursor := tracker.Cursor{Pen: tracker.NewPen(), Playback: playback}
	return &Editor{song: song{&space.ROM}, playback: playback, cursor: cursor, open: open, lastPlaying: -1}
}

// Tab names the editor.
func (e *Editor) Tab() editors.Tab { return editors.Tab{Name: name, Icon: tabIcon} }

// Pattern is the number of the pattern that shows.
func (e *Editor) Pattern() int { return e.current }

// Leave stops the sound, unless the sound editor shows next.
func (e *Editor) Leave() { e.playback.Leave(name) }

// Tick renders the frame's sound. The view follows the music until the user goes to another pattern.
func (e *Editor) Tick(c *ui.Context) {
	e.playback.Tick(c, name)
	playing := e.playback.Pattern()
	if playing >= 0 && playing != e.lastPlaying && e.current == e.lastPlaying {
		e.goTo(playing, false)
	}
	e.lastPlaying = playing
	for channel := range audio.Channels {
		if n, used := e.pattern(e.current).Channel(channel); used && playing == e.current && e.playback.Row(n) >= 0 {
			e.scroll(e.playback.Row(n) - shownRows/2)
			break
		}
	}
}

// RevealROM shows the pattern that an undo changed, or one that plays the effect that it changed.
func (e *Editor) RevealROM(address int) {
	if address < memmap.Sfx {
		e.goTo((address-memmap.Music)/memmap.MusicPatternSize, false)
		return
	}
	effect := (address - memmap.Sfx) / memmap.SfxSize
	for i := range audio.Patterns {
		if n := (e.current + i) % audio.Patterns; plays(e.pattern(n), effect) {
			e.goTo(n, false)
			return
		}
	}
}

func (e *Editor) goTo(n int, extend bool) {
	e.current = min(max(n, 0), audio.Patterns-1)
	if !extend {
		e.anchor = e.current
	}
	e.first = min(max(e.first, e.current-shownPatterns+1), e.current)
}

// selected is the selected patterns; end is the first after them.
func (e *Editor) selected() (start, end int) {
	return min(e.current, e.anchor), max(e.current, e.anchor) + 1
}

// Frame acts on the event, and draws.
func (e *Editor) Frame(c *ui.Context) {
	tracker.UseKeyPositions(c)
	for flag, b := range flagButtons {
		p := e.pattern(e.current)
		b.On = p.Has(audio.Flag(flag))
		if editors.BarButton(c, editors.CutLeft(&c.Toolbar, 11), b) {
			p.Set(audio.Flag(flag), !b.On)
		}
	}
	strip := ui.Box(c.Area.Min.X+1, c.Area.Min.Y+1, c.Area.Dx()-2, 13)
	e.patternList(c, strip)
	body := image.Rect(c.Area.Min.X, strip.Max.Y+1, c.Area.Max.X, c.Area.Max.Y-tracker.PenHeight-1)
	e.cursor.PenButtons(c, ui.Box(body.Min.X, body.Max.Y, body.Dx(), tracker.PenHeight), e.effectAtCursor())
	e.channels(c, body)
	e.patternKeys(c)
}

func (e *Editor) patternList(c *ui.Context, row image.Rectangle) {
	e.first = min(max(e.first-c.Wheel(row).Y, 0), audio.Patterns-shownPatterns)
	if c.ToolButton(editors.CutLeft(&row, 6), ui.Button{Icon: ui.LeftIcon, Name: "Previous pattern", Key: "-"}) {
		e.goTo(e.current-1, false)
	}
	for i, first := 0, e.first; i < shownPatterns; i++ {
		r := editors.CutLeft(&row, patternWidth)
		c.Hint(r, fmt.Sprintf("Pattern %d", first+i), "- =")
		if c.Click(r) != 0 {
			e.goTo(first+i, c.Mods&device.Shift != 0)
			e.cursor.MoveTo(e.cursor.Row(), false)
		}
		e.drawPattern(c, r, first+i)
	}
	if c.ToolButton(editors.CutLeft(&row, 6), ui.Button{Icon: ui.RightIcon, Name: "Next pattern", Key: "="}) {
		e.goTo(e.current+1, false)
	}
	switch {
	case c.Pressed("shift--"):
		e.goTo(e.current-1, true)
	case c.Pressed("shift-="):
		e.goTo(e.current+1, true)
	case e.playback.PlayButton(c, ui.Box(row.Min.X+2, row.Min.Y+2, row.Dx()-2, 9)):
		if e.pattern(e.current).IsEmpty() {
			c.Say("Turn a channel on first")
		}
		e.playback.PlayMusic(e.current)
	}
}

// drawPattern draws a pattern's number, over a dot for each channel in use, between marks for its flags.
func (e *Editor) drawPattern(c *ui.Context, r image.Rectangle, n int) {
	p := e.pattern(n)
	start, end := e.selected()
	r.Max.X--
	background := ui.Choose(n >= start && n < end, ui.Lavender, ui.Navy)
	c.FillRounded(r, ui.Choose(e.playback.Pattern() == n, ui.Forest, background))
	colour := ui.Choose(n == e.current, ui.White, ui.Choose(p.IsEmpty(), ui.Slate, ui.Silver))
	c.Label(fmt.Sprintf("%02d", n), r.Min.X+2, r.Min.Y+3, colour)
	for channel := range audio.Channels {
		if _, used := p.Channel(channel); used {
			c.Fill(ui.Box(r.Min.X+2+2*channel, r.Min.Y+9, 1, 2), ui.Choose(n == e.current, ui.Peach, ui.Pink))
		}
	}
	bracket := func(edge, arm int, colour byte) {
		c.Fill(ui.Box(edge, r.Min.Y, 1, r.Dy()), colour)
		c.Fill(ui.Box(arm, r.Min.Y, 3, 1), colour)
		c.Fill(ui.Box(arm, r.Max.Y-1, 3, 1), colour)
	}
	if p.Has(audio.LoopStart) {
		bracket(r.Min.X, r.Min.X, ui.Yellow)
	}
	if p.Has(audio.LoopBack) || p.Has(audio.Stop) {
		bracket(r.Max.X-1, r.Max.X-3, ui.Choose(p.Has(audio.Stop), ui.Red, ui.Yellow))
	}
}

// patternKeys acts on the keys for whole patterns. If rows are selected, the cursor has already consumed the event.
func (e *Editor) patternKeys(c *ui.Context) {
	start, end := e.selected()
	if cut := c.Pressed("ctrl-x"); cut || c.Pressed("ctrl-c") {
		c.Copy(e.encode(start, end))
		c.Say("Copied %d pattern%s", end-start, ui.Choose(end-start > 1, "s", ""))
		if cut {
			e.clearPatterns(start, end)
		}
	}
	var err error
	switch text, pasted := c.Text(device.Pasted); {
	case pasted:
		err = e.paste(text, start)
	case c.Pressed("ctrl-d"):
		if err = e.duplicate(start, end); err == nil {
			e.goTo(end, false)
		}
	case c.Pressed("ctrl-del", "ctrl-backspace"):
		e.remove(start, end)
		e.goTo(start, false)
	}
	if err != nil {
		c.Fail(err)
	}
}
