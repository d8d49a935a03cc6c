package vm

import (
	"fmt"
	"unsafe"

	glua "github.com/yuin/gopher-lua"
)

// Limits on the stack of a thread.
const (
	// maxCalls is enough to flood-fill the screen by recursion.
	maxCalls, maxCoroutineCalls = 20000, 4096
	maxSlots, maxCoroutineSlots = 1 << 20, 1 << 18
	// MaxResults is the most values that one call may return.
	MaxResults = 1 << 16
)

// What a thread's stack takes.
const (
	slotBytes = 16
	// frameBytes includes gopher-lua's record of the call.
	frameBytes = 224
	firstSlots = 32
)

// thread is a stack of calls: that of a coroutine, or that of all other code.
type thread struct {
	vm *VM
	// stack holds the slots of all its frames. A callee's begin at its arguments, among the caller's.
	stack []Value
	// bottom stands for no call. frame is the innermost one, while another thread runs.
	bottom, frame *Frame
	// host has a call for each frame that is hosted, and nothing else.
	host *glua.LState `digest:"-" snapshot:"-"`
	// bytes is how much its stack and frames have grown, and varargs the room that its frames have for "...".
	bytes, varargs     int
	maxCalls, maxSlots int
}

func (vm *VM) newThread(host *glua.LState, maxCalls, maxSlots int) *thread {
	t := &thread{vm: vm, host: host, stack: make([]Value, firstSlots), maxCalls: maxCalls, maxSlots: maxSlots}
	t.bottom = &Frame{thread: t, function: goCaller, op: &Op{}, slots: unsafe.Pointer(&t.stack[0])}
	t.frame = t.bottom
	return t
}

// Frame is a call that is under way. Frames are used again, so none may be kept after its call returns.
type Frame struct {
	// slots points at thread.stack[base].
	slots unsafe.Pointer
	// op is the instruction that is running or about to, or the call that it waits for.
	op       *Op
	function *Function
	// site is the place that an error would name. Code sets it before anything that may fail.
	site *Site
	// Results is how many results the last direct call of a built-in had.
	Results int
	// top is the slot after the last open List.
	base, top int
	// hosted says that gopher-lua has made a call for this frame, from which it must return.
	hosted bool
	// callee is the frame for the calls that this one makes, once there has been one.
	caller, callee *Frame
	thread         *thread
	depth          int
	// varargs is "...", if the function has it.
	varargs []Value
}

// Slot returns one of the function's slots. The stack may move, so the pointer lasts only until more code runs.
func (f *Frame) Slot(i int) *Value { return (*Value)(unsafe.Add(f.slots, i*slotBytes)) }

// Slots returns a row of slots. They can still be read after the stack has moved.
func (f *Frame) Slots(first, count int) []Value {
	first += f.base
	return f.thread.stack[first : first+count : first+count]
}

// Upvalue returns one of the function's upvalues.
func (f *Frame) Upvalue(i int) Value { return f.function.Upvalues[i] }

// extent is the number of slots that the frame may be using.
func (f *Frame) extent() int { return max(f.function.Proto.Size, f.top) }

// push starts a call of fn, whose arguments are in the slots from base on.
func (f *Frame) push(fn *Function, base, count int) *Frame {
	callee := f.callee
	if callee == nil {
		callee = f.newCallee()
	}
	proto := fn.Proto
	f.reserve(base + proto.Size)
	if proto.Vararg {
		callee.reserveVarargs(f, count)
	}
	callee.base, callee.slots = f.base+base, unsafe.Pointer(f.Slot(base))
	callee.function, callee.top, callee.hosted = fn, 0, false
	if count < proto.Params || proto.Vararg {
		callee.adjust(count)
	}
	return callee
}

// replace is push for a tail call.
func (f *Frame) replace(fn *Function, base, count int) {
	f.reserve(fn.Proto.Size)
	if fn.Proto.Vararg {
		f.reserveVarargs(f, count)
	}
	copy(f.Slots(0, count), f.Slots(base, count))
	f.function, f.top = fn, 0
	f.adjust(count)
}

// adjust fits so many arguments to the parameters.
func (f *Frame) adjust(count int) {
	proto := f.function.Proto
	for ; count < proto.Params; count++ {
		*f.Slot(count) = Nil
	}
	if proto.Vararg {
		f.varargs = append(f.varargs[:0], f.Slots(proto.Params, count-proto.Params)...)
	}
}

// reserveVarargs makes room for the "..." of a call that from is about to make in this frame.
func (f *Frame) reserveVarargs(from *Frame, count int) {
	t, more := f.thread, count-cap(f.varargs)
	if more <= 0 {
		return
	}
	if t.varargs+more > t.maxSlots {
		// Most of that room may be left from calls that have returned.
		for spare := f.callee; spare != nil; spare = spare.callee {
			t.varargs, t.bytes, spare.varargs = t.varargs-cap(spare.varargs), t.bytes-cap(spare.varargs)*slotBytes, nil
		}
	}
	if t.varargs+more > t.maxSlots {
		from.overflow(t.errFull())
	}
	t.varargs += more
	t.grew(more * slotBytes)
	f.varargs = make([]Value, 0, count)
}

func (f *Frame) newCallee() *Frame {
	t := f.thread
	if f.depth > t.maxCalls {
		where := ""
		if t != t.vm.main {
			where = " in a coroutine"
		}
		f.overflow(fmt.Errorf("stack overflow: more than %d calls inside each other%s; is there an endless recursion?", t.maxCalls, where))
	}
	t.grew(frameBytes)
	f.callee = &Frame{thread: t, caller: f, depth: f.depth + 1}
	return f.callee
}

// reserve makes sure that the frame has so many slots, and one more for an empty row at the end to point at.
func (f *Frame) reserve(slots int) {
	if f.base+slots >= len(f.thread.stack) {
		f.growStack(slots)
	}
}

func (f *Frame) growStack(slots int) {
	t, need := f.thread, f.base+slots+1
	if need > t.maxSlots {
		f.overflow(t.errFull())
	}
	old := t.stack
	t.stack = make([]Value, min(max(need, 2*len(old)), t.maxSlots))
	copy(t.stack, old)
	for ; f != nil; f = f.caller {
		f.slots = unsafe.Pointer(&t.stack[f.base])
	}
	t.grew((len(t.stack) - len(old)) * slotBytes)
}

func (t *thread) errFull() error {
	return fmt.Errorf("stack overflow: the calls under way hold more than %d arguments, variables and results", t.maxSlots)
}

func (f *Frame) overflow(err error) {
	if f.op.Site != nil {
		f.site = f.op.Site
	}
	f.thread.vm.raise(err)
}

func (t *thread) grew(bytes int) {
	t.bytes += bytes
	t.vm.AllocOverhead(bytes)
}

// receive takes the results of the instruction that the frame is at.
func (f *Frame) receive(values []Value) {
	op := f.op
	if op.Want == All {
		f.spread(op.Slot, values)
		return
	}
	for i := range op.Want {
		if i < len(values) {
			*f.Slot(op.Slot + i) = values[i]
		} else {
			*f.Slot(op.Slot + i) = Nil
		}
	}
}

// spread ends an open List with values, from that slot on.
func (f *Frame) spread(slot int, values []Value) {
	f.reserve(slot + len(values))
	for i, v := range values {
		*f.Slot(slot + i) = v
	}
	f.top = slot + len(values)
}

// innermost returns the thread's running or paused frame.
func (t *thread) innermost() *Frame {
	if t.vm.frame.thread == t {
		return t.vm.frame
	}
	return t.frame
}

// frames yields the thread's frames, innermost first, each with its slots that are in use.
func (t *thread) frames(yield func(*Frame, []Value) bool) {
	end := len(t.stack)
	for f := t.innermost(); f != t.bottom; f = f.caller {
		if !yield(f, t.stack[f.base:min(f.base+f.op.Live, end)]) {
			return
		}
		end = f.base
	}
}

// arguments returns the values of "...".
func (f *Frame) arguments() []Value {
	if f.function.Proto.Vararg {
		return f.varargs
	}
	return nil
}

// dropLeftovers lets go of the values that finished calls have left behind, which no count of memory sees.
func (t *thread) dropLeftovers() {
	f := t.innermost()
	clear(t.stack[f.base+f.extent():])
	for f = f.callee; f != nil; f = f.callee {
		f.function = nil
		clear(f.varargs[:cap(f.varargs)])
	}
}
