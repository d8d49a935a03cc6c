package work

// Checkpoint is a state of the cart to which UndoTo can return.
type Checkpoint int

// Checkpoint names the committed state. Later edits start an undo step of their own.
func (s *Space) Checkpoint() Checkpoint {
	if n := len(s.undoStack); n > 0 {
		s.undoStack[n-1].group = ""
	}
	return Checkpoint(s.state())
}

// UndoTo undoes the steps that were made since a checkpoint. It stops at another program's save.
func (s *Space) UndoTo(c Checkpoint) {
	for s.state() > int(c) && !s.UndoIsExternal() {
		s.Undo()
	}
}
