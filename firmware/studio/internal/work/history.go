package work

import (
	"slices"

	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware/studio/internal/text"
)

// history is the one undo mechanism. Edits of text are recorded as they are
// made; edits of the ROM are found by comparing it with a copy.
type history struct {
	committed    data
	open         step
	done, undone []step
	// states counts the states there have been, to give each a number.
	states int
	// revision changes with every edit, undo and redo.
	revision int
}

// step is what one undo takes back.
type step struct {
	flips []flip
	edits []edit
	// relabels is set if the step exchanged label for the cart's.
	relabels bool
	label    *gfx.Picture
	// editor is where it was made, run what joins it to its neighbours, and state the number of its result.
	editor, run string
	state       int
}

// flip is the bits that changed in a byte of the ROM, and so is its own inverse.
type flip struct {
	address uint16
	bits    byte
}

type edit struct {
	in *Text
	text.Edit
}

// Place is where an undo or redo has acted. Text is nil if it changed
// no text, and Address is the first byte that it changed in the ROM, or -1.
type Place struct {
	Editor  string
	Address int
	Text    *Text
	At      text.Pos
}

// Revision changes whenever the work does, so that what is worked out from it
// can be kept until then. Edits of the ROM count once they are committed.
func (s *Space) Revision() int { return s.revision }

// Join makes the step under way one with the step before, if that was given the same name.
func (s *Space) Join(run string) { s.open.run = run }

// Commit ends the step under way, which the named editor made. The desk does
// this after every event that leaves no mouse button held.
func (s *Space) Commit(editor string) {
	next := s.open
	s.open = step{}
	if s.ROM != s.committed.rom {
		for i, b := range &s.ROM {
			if b != s.committed.rom[i] {
				next.flips = append(next.flips, flip{uint16(i), b ^ s.committed.rom[i]})
			}
		}
		s.committed.rom = s.ROM
	}
	if s.Label != s.committed.label {
		next.relabels, next.label, next.run = true, s.committed.label, ""
		s.committed.label = s.Label
	}
	if len(next.flips) == 0 && len(next.edits) == 0 && !next.relabels {
		return
	}
	if n := len(s.done) - 1; n >= 0 && next.run != "" && s.done[n].run == next.run && len(s.undone) == 0 {
		next.flips, next.edits = append(s.done[n].flips, next.flips...), append(s.done[n].edits, next.edits...)
		s.done = s.done[:n]
	}
	s.states++
	s.revision++
	next.editor, next.state = editor, s.states
	s.done, s.undone = append(s.done, next), nil
}

// Undo takes back the last committed step, and reports whether there was one.
func (s *Space) Undo() (Place, bool) { return s.travel(&s.done, &s.undone) }

// Redo makes the last undone step again, and reports whether there was one.
func (s *Space) Redo() (Place, bool) { return s.travel(&s.undone, &s.done) }

// travel reverses the top step of one stack, and puts its inverse on the other.
func (s *Space) travel(from, to *[]step) (Place, bool) {
	if len(*from) == 0 {
		return Place{}, false
	}
	top := (*from)[len(*from)-1]
	place := Place{Editor: top.editor, Address: -1}
	if len(top.flips) > 0 {
		place.Address = int(top.flips[0].address)
	}
	for _, f := range top.flips {
		s.ROM[f.address] ^= f.bits
	}
	slices.Reverse(top.edits)
	for i := range top.edits {
		e := &top.edits[i]
		e.Edit = e.Inverse()
		e.in.Apply(e.Edit)
		place.Text, place.At = e.in, e.At.After(e.New)
	}
	if top.relabels {
		s.Label, top.label = top.label, s.Label
	}
	s.committed = data{s.ROM, s.Label}
	s.revision++
	*from, *to = (*from)[:len(*from)-1], append(*to, top)
	return place, true
}

// state numbers the committed state: undoing back to one gives its number again.
func (h *history) state() int {
	if len(h.done) == 0 {
		return 0
	}
	return h.done[len(h.done)-1].state
}

// watch records the edits of t.
func (h *history) watch(t *Text) {
	t.Watch = func(e text.Edit) {
		h.open.edits = append(h.open.edits, edit{t, e})
		h.revision++
	}
}
