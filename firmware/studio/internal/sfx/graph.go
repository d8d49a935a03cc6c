package sfx

import (
	"image"
	"slices"

	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/tracker"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

const (
	barWidth = 4
	// volumeStep is the height of one level of volume.
	volumeStep = 2
)

// plot is the area of a bar chart, with a column for each value.
type plot struct {
	image.Rectangle
	// cell is the size of a column and of a level, and maxLevel is the highest level.
	cell     image.Point
	maxLevel int
}

func (p plot) column(x int) int { return min(max(x-p.Min.X, 0), p.Dx()-1) / p.cell.X }
func (p plot) level(y int) int  { return min(max(p.Max.Y-1-y, 0)/p.cell.Y, p.maxLevel) }

// y is the bottom edge of a level.
func (p plot) y(level int) int { return p.Max.Y - level*p.cell.Y }

func (p plot) columnRect(column int) image.Rectangle {
	return ui.Box(p.Min.X+column*p.cell.X, p.Min.Y, p.cell.X, p.Dy())
}

// interpolate calls set for each column that a drag has crossed on this pass, so that a quick one leaves no gaps.
func (p plot) interpolate(d ui.Drag, set func(column, level int)) {
	from, to := p.column(d.Last.X), p.column(d.At.X)
	steps := max(to-from, from-to)
	for i := 1; i < steps; i++ {
		set(from+(to-from)*i/steps, p.level(d.Last.Y+(d.At.Y-d.Last.Y)*i/steps))
	}
	set(to, p.level(d.At.Y))
}

// dragged reports a drag in the plot, on the passes on which it begins or moves.
func (p plot) dragged(c *ui.Context) (ui.Drag, bool) {
	d, ok := c.Drag(p.Rectangle)
	return d, ok && (d.Began || c.Event.Kind == device.MouseMove)
}

func (e *Editor) graph(c *ui.Context, r image.Rectangle) {
	volumes := plot{r, image.Pt(barWidth, volumeStep), tracker.MaxVolume}
	volumes.Min.Y = r.Max.Y - (tracker.MaxVolume+1)*volumeStep
	pitches := plot{r, image.Pt(barWidth, 1), tracker.MaxPitch}
	pitches.Max.Y = volumes.Min.Y - 1

	// The graph shows no selection, so it must have none.
	e.cursor.MoveTo(e.cursor.Row(), false)
	fx := e.effect()
	before := *fx
	if d, ok := pitches.dragged(c); ok {
		pitches.interpolate(d, func(row, pitch int) { e.drawPitch(c, d, row, pitch) })
	}
	if d, ok := volumes.dragged(c); ok {
		volumes.interpolate(d, func(row, volume int) {
			note := fx.Note(row)
			note.Volume = ui.Choose(d.Button == device.MouseRight, 0, volume)
			fx.SetNote(row, note)
		})
	}
	hovered := pitches.column(c.Mouse.X)
	if *fx != before {
		e.cursor.MoveTo(hovered, false)
		e.playback.Audition(fx.Note(hovered), fx.Filters())
	}
	if note, ok := e.cursor.Pen.Piano(c); ok {
		e.playback.Audition(note, fx.Filters())
	}
	if c.Pressed("del", "backspace") {
		e.clearEffect()
	}
	tracker.Transpose(c, fx, 0, audio.Rows)

	if c.Painting {
		e.drawGraph(c, pitches, volumes)
		c.Status("Drag to draw; space plays")
		if c.Hover(pitches.Rectangle) || c.Hover(volumes.Rectangle) {
			c.Status("%02d %s", hovered, tracker.Describe(fx.Note(hovered)))
		}
	}
}

func (e *Editor) drawPitch(c *ui.Context, d ui.Drag, row, pitch int) {
	fx, pen := e.effect(), e.cursor.Pen
	note := fx.Note(row)
	switch {
	case d.Button == device.MouseRight:
		pen.Style.Wave, pen.Style.Custom = note.Wave, note.Custom
		return
	case c.Mods&device.Shift != 0:
		note.Wave, note.Custom = pen.Style.Wave, pen.Style.Custom
	default:
		volume := note.Volume
		note = pen.Note(ui.Choose(c.Mods&device.Ctrl != 0, pentatonic(pitch), pitch))
		if volume > 0 {
			note.Volume = volume
		}
	}
	fx.SetNote(row, note)
}

// pentatonic is the highest pitch of the C minor pentatonic scale that is not above the given one.
func pentatonic(pitch int) int {
	for !slices.Contains([]int{0, 3, 5, 7, 10}, pitch%tracker.Octave) {
		pitch--
	}
	return pitch
}

func (e *Editor) drawGraph(c *ui.Context, pitches, volumes plot) {
	fx := e.effect()
	c.Fill(pitches.Rectangle, ui.Black)
	c.Fill(volumes.Rectangle, ui.Black)
	for pitch := tracker.Octave; pitch <= tracker.MaxPitch; pitch += tracker.Octave {
		for x := pitches.Min.X; x < pitches.Max.X; x += barWidth {
			c.Fill(ui.Box(x+barWidth-1, pitches.y(pitch)-1, 1, 1), ui.Navy)
		}
	}
	if tracker.IsSilent(fx) {
		c.Label("pitch", pitches.Min.X+2, pitches.Min.Y+2, ui.Slate)
		c.Label("volume", volumes.Min.X+2, volumes.Min.Y+2, ui.Slate)
	}
	for row := range audio.Rows {
		note, x, playing := fx.Note(row), pitches.columnRect(row).Min.X, e.playback.Row(e.number) == row
		if playing {
			c.Fill(pitches.columnRect(row).Union(volumes.columnRect(row)), ui.Forest)
		}
		played := row < tracker.Length(fx)
		stem := ui.Choose(playing, ui.White, ui.Navy)
		top := pitches.y(note.Pitch)
		if note.Volume > 0 {
			c.Fill(image.Rect(x, top, x+barWidth-1, pitches.Max.Y), stem)
			c.Fill(ui.Box(x, top-2, barWidth-1, 2), ui.Choose(played, tracker.WaveColour(note), ui.Slate))
		}
		y := volumes.y(note.Volume)
		c.Fill(image.Rect(x, y, x+barWidth-1, volumes.Max.Y), stem)
		c.Fill(ui.Box(x, y-volumeStep, barWidth-1, volumeStep), ui.Choose(played && note.Volume > 0, ui.Blue, ui.Slate))
	}
	if start, end := fx.Loop(); start < end {
		loop := pitches.columnRect(start).Union(pitches.columnRect(end - 1))
		c.Fill(ui.Box(loop.Min.X, pitches.Max.Y, loop.Dx()-1, 1), ui.Yellow)
	}
}
