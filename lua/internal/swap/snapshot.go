package swap

// SharedBySnapshots says that a version is code, and holds no state.
func (*Version) SharedBySnapshots() {}
