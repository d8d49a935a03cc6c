package work

import (
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware/studio/internal/text"
)

// history is the one undo mechanism. Edits of text are recorded as they are
// made; edits of the ROM, the sprites and the layers are found by comparing it with a copy.
type history struct {
	// committed is that copy, as of the last step.
	committed binaryData
	painted   paintedLayer
	// pending collects the edits since the last step.
	pending              step
	undoStack, redoStack []step
	// lastState is the highest number that has been given to a state.
	lastState int
	// revision changes with every edit, undo and redo.
	revision int
	// structure changes with those that do more than paint.
	structure int
}

func (h *history) restructure() {
	h.revision++
	h.structure++
}

// step is what one undo takes back.
type step struct {
	romEdits  []romEdit
	textEdits []textEdit
	cellEdits []cellEdit
	// addedPages is by how much the next undo or redo shrinks the sheet.
	addedPages int
	// layers, unless it is nil, is swapped with the cart's at each undo and redo.
	layers *Layers
	// recolours is set if the step changed the palette, and no pixel's number.
	recolours bool
	// If changesLabel is set, label is swapped with the cart's at each undo and redo.
	changesLabel bool
	label        *gfx.Picture
	// editor is the name of the editor in which the step was made.
	editor string
	// group, unless it is "", merges consecutive steps that have the same one.
	group string
	// state is the number of the state that the step leads to.
	state int
	// external is set if the step merged what another program saved.
	external bool
}

// romEdit has the bits that changed in a byte of the ROM or of the further sprites, so applying it again undoes it.
type romEdit struct {
	address int32
	bits    byte
}

type textEdit struct {
	target *Text
	text.Edit
}

// Place is where an undo or redo has acted. Text is nil if it changed
// no text, and Address is the first byte that it changed in the ROM, or -1.
type Place struct {
	Editor  string
	Address int
	// Sprite is the first whose pixels or flags it changed, or -1.
	Sprite int
	Text   *Text
	At     text.Pos
	// Map is nil unless it changed a level's own map.
	Map *MapPlace
}

// Revision changes whenever the content does, so it is a key for caching what is
// computed from that. Edits of the ROM count once they are committed.
func (s *Space) Revision() int { return s.revision }

// Join merges the pending step into the previous one, if that was given the same group.
func (s *Space) Join(group string) { s.pending.group = group }

// Commit ends the pending step, which the named editor made. The editors' page does
// this after every event that leaves no mouse button held.
func (s *Space) Commit(editor string) {
	next := s.endStep()
	if next.empty() {
		return
	}
	if n := len(s.undoStack) - 1; n >= 0 && next.group != "" && s.undoStack[n].group == next.group && len(s.redoStack) == 0 {
		next.romEdits, next.textEdits = append(s.undoStack[n].romEdits, next.romEdits...), append(s.undoStack[n].textEdits, next.textEdits...)
		s.undoStack = s.undoStack[:n]
	}
	s.lastState++
	s.revision++
	next.editor, next.state = editor, s.lastState
	s.undoStack, s.redoStack = append(s.undoStack, next), nil
}

// endStep adds the changes of the ROM and the label to the pending step, and returns it.
func (s *Space) endStep() step {
	s.collectCellEdits()
	next := s.pending
	s.pending = step{}
	if s.ROM != s.committed.rom {
		for i, b := range &s.ROM {
			if b != s.committed.rom[i] {
				next.romEdits = append(next.romEdits, romEdit{int32(i), b ^ s.committed.rom[i]})
			}
		}
		s.committed.rom = s.ROM
	}
	edits := spriteEdits(s.committed.sprites, s.Sprites)
	next.romEdits, next.addedPages = append(next.romEdits, edits...), len(s.Sprites)-len(s.committed.sprites)
	if len(edits) > 0 || next.addedPages != 0 {
		s.committed.sprites = slices.Clone(s.Sprites)
	}
	if s.layers != s.committed.layers {
		next.layers, s.committed.layers = s.committed.layers, s.layers
	}
	if next.layers != nil || next.addedPages != 0 || len(next.cellEdits) > 0 {
		next.group = ""
	}
	if s.Label != s.committed.label {
		next.changesLabel, next.label, next.group = true, s.committed.label, ""
		s.committed.label = s.Label
	}
	return next
}

func (s step) empty() bool {
	return len(s.romEdits)+len(s.textEdits)+len(s.cellEdits) == 0 && s.addedPages == 0 && s.layers == nil && !s.changesLabel
}

// UndoIsExternal reports whether the step to undo is another program's save.
func (s *Space) UndoIsExternal() bool {
	return len(s.undoStack) > 0 && s.undoStack[len(s.undoStack)-1].external
}

// KeepExternal makes that step permanent, so that undo goes on to the earlier steps.
// Those lose their edits of any text, byte of the ROM or label that it changed, and of the layers if it changed any.
func (s *Space) KeepExternal() {
	change, modified := s.undoStack[len(s.undoStack)-1], s.Modified()
	s.undoStack = s.undoStack[:len(s.undoStack)-1]
	addresses, texts := map[int32]bool{}, map[*Text]bool{}
	for _, f := range change.romEdits {
		addresses[f.address] = true
	}
	for _, e := range change.textEdits {
		texts[e.target] = true
	}
	for i := range s.undoStack {
		before := &s.undoStack[i]
		before.romEdits = slices.DeleteFunc(before.romEdits, func(f romEdit) bool { return addresses[f.address] })
		before.textEdits = slices.DeleteFunc(before.textEdits, func(e textEdit) bool { return texts[e.target] })
		before.changesLabel = before.changesLabel && !change.changesLabel
		if change.layers != nil {
			before.layers, before.cellEdits = nil, nil
		}
		if change.addedPages != 0 || slices.ContainsFunc(change.romEdits, func(f romEdit) bool { return f.address >= cart.ROMSize }) {
			before.addedPages = 0
		}
	}
	s.undoStack = slices.DeleteFunc(s.undoStack, step.empty)
	if !modified {
		s.savedState = s.state()
	}
}

// Undo takes back the last committed step, and reports whether there was one.
func (s *Space) Undo() (Place, bool) { return s.reverse(&s.undoStack, &s.redoStack) }

// Redo makes the last undone step again, and reports whether there was one.
func (s *Space) Redo() (Place, bool) { return s.reverse(&s.redoStack, &s.undoStack) }

// reverse undoes the top step of one stack, and puts its inverse on the other.
func (s *Space) reverse(from, to *[]step) (Place, bool) {
	if len(*from) == 0 {
		return Place{}, false
	}
	top := (*from)[len(*from)-1]
	place := Place{Editor: top.editor, Address: -1, Sprite: -1}
	if len(top.romEdits) > 0 {
		address := int(top.romEdits[0].address)
		place.Sprite = spriteAt(address)
		if address < cart.ROMSize {
			place.Address = address
		}
	}
	pages := len(s.Sprites) - top.addedPages
	for _, f := range top.romEdits {
		s.flip(f)
	}
	s.Sprites, top.addedPages = resized(s.Sprites, pages), -top.addedPages
	s.reverseCellEdits(top.cellEdits)
	if top.layers != nil {
		s.layers, top.layers = top.layers, s.layers
		place.Map = s.layers.changedMap(top.layers)
	} else if len(top.cellEdits) > 0 {
		place.Map = top.cellEdits[0].place(s.layers)
	}
	slices.Reverse(top.textEdits)
	for i := range top.textEdits {
		e := &top.textEdits[i]
		e.Edit = e.Inverse()
		e.target.Apply(e.Edit)
		place.Text, place.At = e.target, e.At.After(e.New)
	}
	if top.changesLabel {
		s.Label, top.label = top.label, s.Label
	}
	if top.recolours {
		s.keepPixels()
	}
	s.committed = s.data()
	s.revision++
	if top.addedPages != 0 || top.layers != nil || len(top.textEdits) > 0 {
		s.restructure()
	}
	*from, *to = (*from)[:len(*from)-1], append(*to, top)
	return place, true
}

// state is the number of the committed state. Undoing back to a state gives its number again.
func (h *history) state() int {
	if len(h.undoStack) == 0 {
		return 0
	}
	return h.undoStack[len(h.undoStack)-1].state
}

// recordEdits adds every future edit of t to the pending step.
func (h *history) recordEdits(t *Text) {
	t.OnEdit = func(e text.Edit) {
		h.pending.textEdits = append(h.pending.textEdits, textEdit{t, e})
		h.restructure()
	}
}
