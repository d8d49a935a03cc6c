package sfx

import (
	"image"
	"strconv"

	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/firmware/studio/internal/editors"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/tracker"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

const (
	columnRows  = 8
	columnWidth = tracker.RowWidth + 1
	rowHeight   = 8
)

// tracker shows the notes in four columns, over the filters and a strip of all the effects.
func (e *Editor) tracker(c *ui.Context, r image.Rectangle) {
	fx, k := e.effect(), &e.cursor
	page := ui.Box(r.Min.X, r.Min.Y, r.Dx(), columnRows*rowHeight)
	if d, ok := c.Drag(page); ok && !c.Painting {
		at := paint.Clamp(d.At, page).Sub(page.Min)
		k.Drag(c, d, fx, at.X/columnWidth*columnRows+at.Y/rowHeight, at.X%columnWidth)
	}
	if step := k.Move(c); step != 0 {
		k.MoveTo((k.Row()+step*columnRows+audio.Rows)%audio.Rows, false)
	}
	k.Edit(c, fx)
	k.Clipboard(c, fx)
	for row := range audio.Rows {
		at := page.Min.Add(image.Pt(row/columnRows*columnWidth, row%columnRows*rowHeight))
		k.DrawRow(c, ui.Box(at.X, at.Y, tracker.RowWidth, rowHeight), e.number, row, true)
	}
	k.Status(c, fx)
	e.filters(c, ui.Box(r.Min.X+1, page.Max.Y+2, r.Dx(), 8))
	e.overview(c, image.Rect(r.Min.X, page.Max.Y+12, r.Max.X, r.Max.Y))
}

func (e *Editor) filters(c *ui.Context, row image.Rectangle) {
	const levels = 3
	f := e.effect().Filters()
	before := f
	button := func(width int, text, name, key string, on bool) bool {
		r := editors.CutLeft(&row, width)
		row.Min.X++
		return c.Button(r, ui.Button{Text: text, Name: name, Key: key, On: on})
	}
	f.Noiz = f.Noiz != button(21, "noiz", "Whiter noise", "ctrl-w", f.Noiz)
	f.Buzz = f.Buzz != button(21, "buzz", "Buzzier waves", "ctrl-b", f.Buzz)
	for _, filter := range []struct {
		text, name, key string
		level           *int
	}{{"det", "Detune", "ctrl-t", &f.Detune}, {"rev", "Reverb", "ctrl-e", &f.Reverb}, {"dam", "Dampen", "ctrl-l", &f.Dampen}} {
		if level := *filter.level; button(26, filter.text+" "+strconv.Itoa(level), filter.name, filter.key, level > 0) {
			*filter.level = (level + 1) % levels
		}
	}
	if f != before {
		e.effect().SetFilters(f)
		note := e.effect().Note(e.cursor.Row())
		e.playback.Audition(ui.Choose(note.Volume > 0, note, e.cursor.Pen.Note(2*tracker.Octave)), f)
	}
}

// overview has a mark for each effect, tall if it has notes, so that a free one is easy to find.
func (e *Editor) overview(c *ui.Context, r image.Rectangle) {
	marks := plot{Rectangle: r, cell: image.Pt(r.Dx()/audio.Effects, 1)}
	if d, ok := marks.dragged(c); ok {
		e.goTo(marks.column(d.At.X))
	}
	c.Hint(r, "Go to sound "+strconv.Itoa(marks.column(c.Mouse.X)), "- =")
	c.Fill(r, ui.Black)
	for n := range audio.Effects {
		mark := marks.columnRect(n)
		height := ui.Choose(n == e.number, r.Dy()-2, ui.Choose(tracker.IsSilent(tracker.EffectAt(&e.space.ROM, n)), 1, 3))
		c.Fill(ui.Box(mark.Min.X, mark.Max.Y-1-height, 1, height), ui.Choose(n == e.number, ui.White, ui.Choose(height > 1, ui.Pink, ui.Slate)))
	}
}
