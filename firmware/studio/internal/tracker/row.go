package tracker

import (
	"image"
	"strconv"

	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

// Length is the rows of an effect that are played.
func Length(e *audio.Effect) int {
	if start, end := e.Loop(); end == 0 && start > 0 {
		return min(start, audio.Rows)
	}
	return audio.Rows
}

// DrawRow draws a row of effect n in r. The cursor shows only in the effect that has it.
func (k *Cursor) DrawRow(c *ui.Context, r image.Rectangle, n, row int, hasCursor bool) {
	if !c.Painting {
		return
	}
	e := EffectAt(k.Playback.rom, n)
	start, end := k.selection()
	background := ui.Choose(row%RowsPerBeat == 0, ui.Navy, ui.Black)
	switch {
	case k.Playback.Row(n) == row:
		background = ui.Forest
	case hasCursor && k.Selecting() && row >= start && row < end:
		background = ui.Plum
	}
	c.Fill(r, background)
	if from, to := e.Loop(); row >= from && row < to {
		c.Fill(ui.Box(r.Max.X-1, r.Min.Y, 1, r.Dy()), ui.Blue)
	}
	note := e.Note(row)
	texts := rowTexts(note)
	colours := [fieldCount]byte{ui.White, ui.Silver, ui.Choose(note.Custom, ui.Green, ui.Pink), ui.Blue, ui.Orange}
	for f, text := range texts {
		x, textColour := r.Min.X+fieldX[f], colours[f]
		if text[0] == '.' || row >= Length(e) {
			textColour = ui.Slate
		}
		if hasCursor && row == k.row && field(f) == k.field {
			c.Fill(ui.Box(x-1, r.Min.Y, c.Face.Width(text)+1, r.Dy()), ui.Yellow)
			textColour = ui.Black
		}
		c.Label(text, x, c.TextY(r), textColour)
	}
}

func rowTexts(note audio.Note) [fieldCount]string {
	if note.Volume == 0 {
		return [fieldCount]string{"..", ".", ".", ".", "."}
	}
	pitch := PitchName(note.Pitch)
	command := ui.Choose(note.Command == audio.Plain, ".", strconv.Itoa(int(note.Command)))
	return [fieldCount]string{pitch[:2], pitch[2:], strconv.Itoa(int(note.Wave)), strconv.Itoa(note.Volume), command}
}

// Status describes the cursor's field in the status bar: what it holds, and which keys change it.
func (k *Cursor) Status(c *ui.Context, e *audio.Effect) {
	note := e.Note(k.row)
	texts := [fieldCount]string{
		"note: keys z-m and q-p", "octave: 0-5",
		"wave 0-7: " + ui.Choose(note.Custom, "own", waves[note.Wave].name),
		"volume: 0-7", "effect 0-7: " + commands[note.Command].name,
	}
	c.Status("%02d %s", k.row, texts[k.field])
}
