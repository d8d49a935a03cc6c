package music

import (
	"fmt"
	"image"

	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/editors"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/tracker"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

const (
	channelWidth = tracker.RowWidth + 1
	rowHeight    = 7
	shownRows    = 10
	headerHeight = 8
)

var (
	offIcon  = canvas.NewBitmap("#...#", ".#.#.", "..#..", ".#.#.", "#...#")
	openIcon = canvas.NewBitmap("...#.", "..###", ".###.", "#.#..", "##...")
)

// effectAtCursor is the notes of the cursor's channel, or nil if it is off or holds a drawn wave.
func (e *Editor) effectAtCursor() *audio.Effect {
	if n, used := e.pattern(e.current).Channel(e.channel); used && !e.effect(n).IsWavetable() {
		return e.effect(n)
	}
	return nil
}

func (e *Editor) scroll(top int) { e.top = min(max(top, 0), audio.Rows-shownRows) }

// channels shows the pattern's effects side by side, to be edited in place.
func (e *Editor) channels(c *ui.Context, r image.Rectangle) {
	page := ui.Box(r.Min.X, r.Min.Y+headerHeight+1, r.Dx(), shownRows*rowHeight)
	for channel := range audio.Channels {
		e.channelHeader(c, ui.Box(r.Min.X+channel*channelWidth, r.Min.Y, tracker.RowWidth, headerHeight), channel)
	}
	e.scroll(e.top - c.Scroll(page, image.Pt(0, rowHeight), 2).Y)
	k := &e.cursor
	row := k.Row()
	e.dragCursor(c, page)
	if step := k.Move(c); step != 0 {
		e.channel = (e.channel + step + audio.Channels) % audio.Channels
	}
	if fx := e.effectAtCursor(); fx != nil {
		k.Edit(c, fx)
		k.Clipboard(c, fx)
		k.Status(c, fx)
	} else {
		c.Status("Turn the channel on (%s)", c.KeyName("ctrl-t"))
	}
	if k.Row() != row {
		e.scroll(min(max(e.top, k.Row()-shownRows+2), k.Row()-1))
	}
	for channel := range audio.Channels {
		e.drawChannel(c, ui.Box(page.Min.X+channel*channelWidth, page.Min.Y, tracker.RowWidth, page.Dy()), channel)
	}
	c.Fill(ui.Box(page.Max.X-1, page.Min.Y+e.top*page.Dy()/audio.Rows, 1, shownRows*page.Dy()/audio.Rows+1), ui.Silver)
}

func (e *Editor) dragCursor(c *ui.Context, page image.Rectangle) {
	d, ok := c.Drag(page)
	if !ok || c.Painting || !d.Began && d.At == d.Last {
		return
	}
	at := paint.Clamp(d.At, page).Sub(page.Min)
	if d.Began {
		e.channel = at.X / channelWidth
	}
	if fx := e.effectAtCursor(); fx != nil {
		e.cursor.Drag(c, d, fx, e.top+at.Y/rowHeight, at.X%channelWidth)
	}
}

// channelHeader is a channel's switch and its effect's number. The keys are for the cursor's channel.
func (e *Editor) channelHeader(c *ui.Context, row image.Rectangle, channel int) {
	p := e.pattern(e.current)
	n, used := p.Channel(channel)
	// Every channel's widgets have the same shortcuts, so only the cursor's channel may see a key.
	if channel != e.channel && c.Event.Kind == device.KeyDown {
		return
	}
	r, verb := row, "on"
	if used {
		r, verb = editors.CutLeft(&row, 9), "off"
	}
	b := ui.Button{Icon: ui.Choose(used, offIcon, nil), Text: "add", Name: fmt.Sprintf("Turn channel %d %s", channel, verb), Key: "ctrl-t"}
	if ui.Choose(used, c.ToolButton, c.Button)(r, b) {
		e.channel = channel
		e.toggle(e.current, channel)
	}
	if !used {
		return
	}
	number := ui.Number{Name: "Sound", Max: audio.Effects - 1, Less: ",", More: ".", Text: fmt.Sprintf("%02d", n)}
	if chosen := c.Number(editors.CutLeft(&row, 13), number, n); chosen != n {
		p.SetChannel(channel, chosen, true)
	}
	if c.ToolButton(row, ui.Button{Icon: openIcon, Name: "Open the sound", Key: "tab"}) {
		e.open(n)
	}
}

func (e *Editor) drawChannel(c *ui.Context, r image.Rectangle, channel int) {
	n, used := e.pattern(e.current).Channel(channel)
	if !used || e.effect(n).IsWavetable() {
		c.Fill(r, ui.Black)
		c.CentredLabel(r, ui.Choose(used, "wave", "off"), ui.Slate)
		if channel == e.channel {
			c.Outline(r, ui.Yellow)
		}
		return
	}
	for i := range shownRows {
		e.cursor.DrawRow(c, ui.Box(r.Min.X, r.Min.Y+i*rowHeight, r.Dx(), rowHeight), n, e.top+i, channel == e.channel)
	}
}
