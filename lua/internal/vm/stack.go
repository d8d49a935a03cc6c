package vm

import (
	"slices"
	"unsafe"
)

// Depth is the number of Lua calls that are under way, in all threads.
func (vm *VM) Depth() int {
	// Each level of Go calling Lua has a frame that is no Lua call.
	depth := vm.main.innermost().depth - vm.call.depth
	for _, co := range vm.coroutines.active {
		depth += co.thread.innermost().depth
	}
	return depth
}

// Stack returns those calls, outermost first. A coroutine's follow the call that resumed it. A callback
// runs on the main thread even if a coroutine has caused it, so the threads may alternate.
func Stack(vm *VM) (stack []*Frame) {
	main, active := vm.main.levels(), vm.coroutines.active
	for level := 1; len(main) > 0 || len(active) > 0; {
		var next [][]*Frame
		if len(active) > 0 && (active[0].depth <= level || len(main) == 0) {
			next, active = active[0].thread.levels(), active[1:]
		} else {
			next, main = main[:1], main[1:]
		}
		stack, level = append(stack, slices.Concat(next...)...), level+len(next)
	}
	return stack
}

// levels splits the thread's calls, outermost first, wherever Go has called Lua.
func (t *thread) levels() (levels [][]*Frame) {
	var level []*Frame
	for f := range t.frames {
		if f.function == goCaller {
			slices.Reverse(level)
			levels, level = append(levels, level), nil
		} else {
			level = append(level, f)
		}
	}
	slices.Reverse(levels)
	return levels
}

// CopyFrame returns a frame that can be read after the call has ended. It shares the variables that are in cells.
func CopyFrame(f *Frame) *Frame {
	copied := *f
	copied.thread = &thread{stack: slices.Clone(f.thread.stack[f.base : f.base+f.op.Live+1])}
	copied.base, copied.caller, copied.callee, copied.varargs = 0, nil, nil, slices.Clone(f.arguments())
	copied.slots = unsafe.Pointer(&copied.thread.stack[0])
	return &copied
}
