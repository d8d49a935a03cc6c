package vm

import "github.com/fc/fc/internal/debuggee"

// debugState is what a VM keeps while it has a debugger.
type debugState struct {
	listener debuggee.Listener
	watching bool
	// luaDepths has, for each frame, the number of Lua calls outside it.
	luaDepths [MaxDepth]int
}

func (d *debugState) enter(first, end int) {
	luaDepth := d.listener.LuaDepth()
	for i := first; i < end; i++ {
		d.luaDepths[i] = luaDepth
	}
	if d.watching {
		d.listener.Enter(false)
	}
}

func (m *VM) updateWatched() {
	m.followed = m.profile != nil || m.debug != nil
	m.watched = m.profile != nil || m.debug != nil && m.debug.watching
	m.alert = true
}

func (m *VM) noteCall(first int) {
	if m.debug != nil {
		m.debug.enter(first, m.depth)
	}
	if m.profile != nil {
		m.profile.stats(m.top.function).calls++
	}
}

// watch is called before a frame fetches an instruction. The tools see it as fetched, as an error does.
func (m *VM) watch(f *frame) {
	if !m.watched {
		m.alert = false
		return
	}
	starts := f.function.Code[f.pc].Statement
	f.pc++
	if m.profile != nil {
		m.profile.step(f)
	}
	if starts && m.debug != nil && m.debug.watching {
		at := f.place()
		m.debug.listener.Statement(at.Line, at.Col)
	}
	f.pc--
}

func (m *VM) breakpoint() {
	if m.debug != nil {
		m.debug.listener.Breakpoint()
	}
}
