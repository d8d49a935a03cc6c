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
	// outside is set if the step took up what another program saved.
	outside bool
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
	next := s.takeStep()
	if next.empty() {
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

// takeStep ends the step under way, and gives it.
func (s *Space) takeStep() step {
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
	return next
}

func (s step) empty() bool { return len(s.flips) == 0 && len(s.edits) == 0 && !s.relabels }

// AtOutside reports whether the step to undo is another program's save.
func (s *Space) AtOutside() bool { return len(s.done) > 0 && s.done[len(s.done)-1].outside }

// KeepOutside makes that step permanent, so that undo goes on to those before it.
// They lose the texts, the bytes of the ROM and the label that it overwrote.
func (s *Space) KeepOutside() {
	change, modified := s.done[len(s.done)-1], s.Modified()
	s.done = s.done[:len(s.done)-1]
	addresses, texts := map[uint16]bool{}, map[*Text]bool{}
	for _, f := range change.flips {
		addresses[f.address] = true
	}
	for _, e := range change.edits {
		texts[e.in] = true
	}
	for i := range s.done {
		before := &s.done[i]
		before.flips = slices.DeleteFunc(before.flips, func(f flip) bool { return addresses[f.address] })
		before.edits = slices.DeleteFunc(before.edits, func(e edit) bool { return texts[e.in] })
		before.relabels = before.relabels && !change.relabels
	}
	if s.done = slices.DeleteFunc(s.done, step.empty); !modified {
		s.saved = s.state()
	}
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
