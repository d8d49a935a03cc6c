package vm

// SharedBySnapshots says that a program never changes.
func (*Program) SharedBySnapshots() {}

// SharedBySnapshots says that a function never changes.
func (*Function) SharedBySnapshots() {}
