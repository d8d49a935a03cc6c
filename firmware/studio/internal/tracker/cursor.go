package tracker

import (
	"errors"
	"image"
	"strconv"

	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/clipboard"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

// field is one of the parts of a row.
type field int

const (
	pitchField field = iota
	octaveField
	waveField
	volumeField
	commandField
	fieldCount
)

const (
	// RowWidth is the width of a row of the tracker.
	RowWidth = 31
	// RowsPerBeat is the distance between the rows that are shaded.
	RowsPerBeat = 4
	noteBytes   = 2
	notesTag    = "notes"
)

// fieldX is where each field's text starts in a row, followed by where the row ends.
var fieldX = [fieldCount + 1]int{1, 9, 15, 20, 26, RowWidth}

// Cursor is a place in an effect's rows, with the rows selected from there.
type Cursor struct {
	Pen      *Pen
	Playback *Playback

	row, anchor int
	field       field
}

// Row is the cursor's row.
func (k *Cursor) Row() int { return k.row }

// MoveTo puts the cursor on a row, clamped to the effect. It extends the selection if extend is set, and otherwise clears it.
func (k *Cursor) MoveTo(row int, extend bool) {
	k.row = min(max(row, 0), audio.Rows-1)
	if !extend {
		k.anchor = k.row
	}
}

// Selecting reports whether more than the cursor's row is selected.
func (k *Cursor) Selecting() bool { return k.row != k.anchor }

// selection is the selected rows; end is the first row after them.
func (k *Cursor) selection() (start, end int) { return min(k.row, k.anchor), max(k.row, k.anchor) + 1 }

// Drag moves the cursor to a mouse drag that is over a row, x pixels from the row's left.
// The right button takes the note's style for the pen.
func (k *Cursor) Drag(c *ui.Context, d ui.Drag, e *audio.Effect, row, x int) {
	k.MoveTo(row, !d.Began || c.Mods&device.Shift != 0)
	if !d.Began {
		return
	}
	for k.field = commandField; k.field > pitchField && x < fieldX[k.field]-1; {
		k.field--
	}
	if note := e.Note(k.row); note.Volume > 0 && d.Button == device.MouseRight {
		k.Pen.Style = note
	}
}

// Move acts on the keys that move the cursor. It gives -1 or 1 if that goes to the column on the left or right.
func (k *Cursor) Move(c *ui.Context) (column int) {
	for _, move := range []struct {
		key  string
		rows int
	}{{"up", -1}, {"down", 1}, {"pgup", -RowsPerBeat}, {"pgdn", RowsPerBeat}, {"home", -audio.Rows}, {"end", audio.Rows}} {
		if extend := c.Pressed("shift-" + move.key); extend || c.Pressed(move.key) {
			k.MoveTo(k.row+move.rows, extend)
		}
	}
	switch {
	case c.Pressed("ctrl-up"):
		k.MoveTo(k.row-RowsPerBeat, false)
	case c.Pressed("ctrl-down"):
		k.MoveTo(k.row+RowsPerBeat, false)
	case c.Pressed("ctrl-a"):
		k.anchor, k.row = audio.Rows-1, 0
	case c.Pressed("ctrl-left"):
		return -1
	case c.Pressed("ctrl-right"):
		return 1
	case c.Pressed("left"):
		k.field = (k.field + fieldCount - 1) % fieldCount
		return ui.Choose(k.field == commandField, -1, 0)
	case c.Pressed("right"):
		k.field = (k.field + 1) % fieldCount
		return ui.Choose(k.field == pitchField, 1, 0)
	}
	return 0
}

// Edit acts on the keys that change notes.
func (k *Cursor) Edit(c *ui.Context, e *audio.Effect) {
	notes := e[:audio.Rows*noteBytes]
	start, end := k.selection()
	switch {
	case k.write(c, e):
		k.Playback.Audition(e.Note(k.row), e.Filters())
		k.MoveTo((k.row+1)%audio.Rows, false)
	case c.Pressed("backspace", "del"):
		clear(notes[start*noteBytes : end*noteBytes])
		k.MoveTo(ui.Choose(k.Selecting(), start, end), false)
	case c.Pressed("enter"):
		copy(notes[end*noteBytes:], notes[start*noteBytes:])
		clear(notes[start*noteBytes : end*noteBytes])
	case c.Pressed("shift-backspace", "shift-del"):
		moved := copy(notes[start*noteBytes:], notes[end*noteBytes:])
		clear(notes[start*noteBytes+moved:])
		k.MoveTo(start, false)
	default:
		Transpose(c, e, start, end)
	}
}

// write acts on a piano key, or a digit for the cursor's field.
func (k *Cursor) write(c *ui.Context, e *audio.Effect) bool {
	if k.field == pitchField {
		note, ok := k.Pen.Piano(c)
		if ok {
			e.SetNote(k.row, note)
		}
		return ok
	}
	for digit := range 8 {
		if !c.Pressed(strconv.Itoa(digit)) {
			continue
		}
		start, end := k.selection()
		for row := start; row < end; row++ {
			// Rests in a selection are skipped, so that setting its volume does not turn them into notes.
			if note := e.Note(row); note.Volume > 0 || !k.Selecting() {
				e.SetNote(row, k.withDigit(note, digit))
			}
		}
		return true
	}
	return false
}

func (k *Cursor) withDigit(note audio.Note, digit int) audio.Note {
	switch k.field {
	case octaveField:
		note.Pitch = min(digit*Octave+note.Pitch%Octave, MaxPitch)
	case waveField:
		note.Wave, note.Custom = audio.Wave(digit), k.Pen.Style.Custom
	case volumeField:
		note.Volume = digit
	case commandField:
		note.Command = audio.Command(digit)
	}
	return note
}

// restyleRows changes the notes that sound, from row start to before row end.
func restyleRows(e *audio.Effect, start, end int, change Restyle) {
	for row := start; row < end; row++ {
		if note := e.Note(row); note.Volume > 0 {
			change(&note)
			e.SetNote(row, note)
		}
	}
}

// Transpose acts on the keys that raise and lower rows. If any note would leave the range, none is moved.
func Transpose(c *ui.Context, e *audio.Effect, start, end int) {
	by := 0
	switch {
	case c.Pressed("alt-up"):
		by = 1
	case c.Pressed("alt-down"):
		by = -1
	case c.Pressed("alt-shift-up"):
		by = Octave
	case c.Pressed("alt-shift-down"):
		by = -Octave
	default:
		return
	}
	moved, fits := *e, true
	restyleRows(&moved, start, end, func(n *audio.Note) {
		n.Pitch += by
		fits = fits && n.Pitch >= 0 && n.Pitch <= MaxPitch
	})
	if !fits {
		c.Say("Notes go from c0 to d#5")
		return
	}
	*e = moved
}

// PenButtons draws the pen, and plays a note in each style that is chosen. A Shift-click restyles
// the selected notes of e, or all of them. The effect may be nil.
func (k *Cursor) PenButtons(c *ui.Context, r image.Rectangle, e *audio.Effect) {
	const middleC = 2 * Octave
	change, all := k.Pen.Frame(c, r)
	if change == nil {
		return
	}
	var filters audio.Filters
	if e != nil {
		filters = e.Filters()
	}
	k.Playback.Audition(k.Pen.Note(middleC), filters)
	start, end := k.selection()
	if all && e != nil {
		restyleRows(e, ui.Choose(k.Selecting(), start, 0), ui.Choose(k.Selecting(), end, audio.Rows), change)
	}
}

// Clipboard copies and cuts a selection of rows, and pastes rows at the cursor. It does not consume a paste of anything else.
func (k *Cursor) Clipboard(c *ui.Context, e *audio.Effect) {
	start, end := k.selection()
	selected := e[start*noteBytes : end*noteBytes]
	if c.Event.Kind == device.Pasted {
		if data, ok := clipboard.Decode(notesTag, c.Event.Text); ok && len(data)%noteBytes == 0 {
			c.Consume()
			copy(e[start*noteBytes:audio.Rows*noteBytes], data)
		}
	}
	if !k.Selecting() {
		return
	}
	if cut := c.Pressed("ctrl-x"); cut || c.Pressed("ctrl-c") {
		c.Copy(clipboard.Encode(notesTag, selected))
		c.Say("Copied %d notes", end-start)
		if cut {
			clear(selected)
		}
	}
}

// ErrNoSound reports a paste of something that is not notes, an effect or patterns.
var ErrNoSound = errors.New("the clipboard has no sound to paste here")
