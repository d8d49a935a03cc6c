package console

// resumableLua is a Lua that can go on, on a new goroutine, with a call of Main or Call in which a frame ended.
type resumableLua interface {
	// CanResume says that all of that call's progress is in memory. Flipped says that Flip ended the frame.
	CanResume(flipped bool) bool
	// Resume finishes the call, and gives what Main would.
	Resume() (loop bool, err error)
}

// CanSnapshot says that the machine's whole state is in memory, and none of it on the stack of the
// cart's goroutine. That is so between the frames of the game loop, and at most places where a
// cart's Lua can end a frame. It is not so once the cart has stopped or failed, since tools read that stack.
func (m *Machine) CanSnapshot() bool {
	t := &m.thread
	switch {
	case t.closed || m.suspended || m.status != Running && m.status != Ended:
		return false
	case !t.resumed || m.status == Ended:
		return true
	case m.flippedInStep && t.flips != 1 || !m.flippedInStep && t.flips != 0:
		// The frame has ended in code that Flip itself runs.
		return false
	case m.inLua:
		lua, ok := m.Lua.(resumableLua)
		return ok && lua.CanResume(m.flippedInStep)
	}
	// startLoopStage leads to the same stage, and may end frames of its own.
	return m.stage == beginFrameStage && m.clock.inGameLoop
}

// Reopen undoes Close for a machine whose memory has since been put back as it was when
// CanSnapshot held. The cart goes on from there, on a new goroutine.
func (m *Machine) Reopen() {
	m.thread.close()
	m.thread = thread{interrupt: m.thread.interrupt}
}

// resumeLua finishes any call of Lua that an earlier goroutine began.
func (m *Machine) resumeLua() error {
	lua, ok := m.Lua.(resumableLua)
	if !m.inLua || !ok {
		return nil
	}
	loop, err := lua.Resume()
	return m.afterLua(loop || m.stage != mainStage+1, err)
}
