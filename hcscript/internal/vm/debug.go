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

func (m *VM) updateWatched() { m.watched = m.profile != nil || m.debug != nil && m.debug.watching }

// watch is called before a frame runs the instruction that it has fetched.
func (m *VM) watch(f *frame, in *Instruction) {
	if m.profile != nil {
		m.profile.step(f)
	}
	if in.Statement && m.debug != nil && m.debug.watching {
		at := f.place()
		m.debug.listener.Statement(at.Line, at.Col)
	}
}

func (m *VM) breakpoint() {
	if m.debug != nil {
		m.debug.listener.Breakpoint()
	}
}
