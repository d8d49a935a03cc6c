package vm

import glua "github.com/yuin/gopher-lua"

// This file reads the stacks of gopher-lua's threads, through its debug functions.

// stackBottom is the first value on every thread's stack.
type stackBottom struct{}

func (stackBottom) String() string        { return "bottom of the stack" }
func (stackBottom) Type() glua.LValueType { return glua.LTUserData }

func newThread(options glua.Options) *glua.LState {
	options.SkipOpenLibs = true
	thread := glua.NewState(options)
	thread.Push(stackBottom{})
	return thread
}

// visitStack visits every slot of a thread's stack, and returns their number. The slots
// hold the functions, varargs, locals and temporaries of all the calls under way.
//
// GetLocal counts from the innermost call's first register and has no lower bound, so
// numbers below 1 reach the rest of the stack, which ends at stackBottom.
func visitStack(thread *glua.LState, visit func(Value)) (slots int) {
	innermost, ok := thread.GetStack(0)
	if !ok {
		return 0
	}
	for n := 1; ; n++ {
		name, v := thread.GetLocal(innermost, n)
		if name == "" {
			break
		}
		visit(Unbox(v))
		slots++
	}
	for n := 0; ; n-- {
		_, v := thread.GetLocal(innermost, n)
		if _, isBottom := v.(stackBottom); isBottom {
			return slots
		}
		visit(Unbox(v))
		slots++
	}
}

const (
	// stackSlotBytes is the size of a slot, with its share of the record of a call.
	stackSlotBytes = 48
	// smallStack is a number of slots that is too few to be worth measuring.
	smallStack = 1024
)

// growStack notes that the running thread's stack may have grown by so many slots.
//
// gopher-lua never shrinks a stack and does not tell its size, so a coroutine's peak
// has to be caught as it happens. The stack is measured whenever it could have grown
// by half, which keeps the cost of measuring in proportion to the calls made.
func (vm *VM) growStack(slots int) {
	if co := vm.coroutines.running; co != nil {
		co.stackGrowth += slots
		if co.stackGrowth > max(smallStack, co.peakStack/2) {
			vm.measureStack(co)
		}
	}
}

func (vm *VM) measureStack(co *Coroutine) {
	growth := visitStack(co.thread, func(Value) {}) - co.peakStack
	co.stackGrowth = 0
	if growth > 0 {
		co.peakStack += growth
		vm.AllocOverhead(growth * stackSlotBytes)
	}
}

// PushResults puts the results of a Go function on the running thread's stack.
func (vm *VM) PushResults(thread *glua.LState, results []Value) {
	for _, v := range results {
		thread.Push(v.Box())
	}
	const few = 8
	if len(results) > few {
		vm.growStack(len(results))
	}
}

// stackLevel is one of a thread's running functions.
type stackLevel struct {
	debug    *glua.Debug
	function *glua.LFunction
	line     int
	top      bool
	// truncated is set if stackLevels skips some of the functions that come next.
	truncated bool
}

// stackLevels yields a thread's running functions, innermost first. gopher-lua counts
// each tail call as a level, and answers with the outermost function for it.
func stackLevels(thread *glua.LState, limit int) func(yield func(stackLevel) bool) {
	return func(yield func(stackLevel) bool) {
		outermost, _ := thread.GetStack(-1)
		for depth, count := 0, 0; count < limit; count++ {
			debug, ok := thread.GetStack(depth)
			if !ok {
				return
			}
			last := *debug == *outermost
			function, _ := thread.GetInfo("fl", debug, nil)
			truncated := false
			if !last {
				depth, truncated = nextLevel(thread, depth, outermost)
			}
			if !yield(stackLevel{debug, function.(*glua.LFunction), debug.CurrentLine, count == 0, truncated || count == limit-1}) || last {
				return
			}
		}
	}
}

// nextLevel steps over the tail calls of the function at depth. There may be
// millions, so past a few thousand it goes straight to the outermost function, -1.
func nextLevel(thread *glua.LState, depth int, outermost *glua.Debug) (next int, truncated bool) {
	const maxTailCalls = 1 << 12
	for next := depth + 1; next < depth+maxTailCalls; next++ {
		debug, ok := thread.GetStack(next)
		if !ok {
			return -1, false
		}
		if *debug != *outermost {
			return next, false
		}
	}
	return -1, true
}
