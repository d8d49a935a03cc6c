package vm

import (
	"errors"
	"fmt"
	"unsafe"

	glua "github.com/yuin/gopher-lua"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/p8scii"
)

const (
	maxIdleThreads = 256
	// threadBytes is what a small thread takes.
	threadBytes = 8 << 10
	// maxIdleBytes is how much a thread may have grown and still be used again.
	maxIdleBytes = 16 << 10
	// Making a thread and making a traceback are slow, so each costs fuel in proportion.
	threadCycles, errorCycles = 256, 1024
)

// Prelude is the part of the library that has to be written in Lua, so that it can yield. Compile it and
// pass it to Start.
const Prelude = `do
local all=all
return function(t,f) for v in all(t) do f(v) end end
end`

// Start runs the compiled Prelude.
func (vm *VM) Start(prelude Value) error {
	foreach, err := vm.Invoke(prelude)
	vm.Define("yield", vm.NewFunction(suspend))
	vm.Define("foreach", foreach)
	return err
}

type coroutines struct {
	// running is nil while the main thread runs.
	running *Coroutine
	// active are those that have been resumed and have not yet yielded, outermost first.
	active []*Coroutine
	// passed are the values on their way out of a coroutine.
	passed []Value
	// suspending asks the Go function that is returning to yield.
	suspending bool
	// idle is a pool of threads. Nothing that the cart can see depends on it.
	idle []*thread
	// lastError is the error that coresume caught last, for FailAssert.
	lastError *runtimeError
}

// Coroutine is a Lua coroutine. It has a thread from its first resume until it ends.
type Coroutine struct {
	body   Value
	thread *thread
	// depth is that of the Call with which it runs. It can yield only from there.
	depth int
	// resumed is set while it is running or has itself resumed another.
	resumed, dead bool
	mark          uint32
	// lastCalls is the traceback of the error that ended it.
	lastCalls []source.Call
}

// NewCoroutine is cocreate.
func NewCoroutine(body Value) Value { return (&Coroutine{body: body}).value() }

func (co *Coroutine) value() Value { return tagged(coroutineTag, unsafe.Pointer(co)) }

// AsCoroutine returns v if it is a coroutine, and otherwise nil.
func (v Value) AsCoroutine() *Coroutine {
	if v.bits() == coroutineTag {
		return (*Coroutine)(v.ptr)
	}
	return nil
}

var deadStatus, runningStatus, normalStatus, suspendedStatus = String("dead"), String("running"), String("normal"), String("suspended")

// Status is costatus.
func (vm *VM) Status(co *Coroutine) Value {
	switch {
	case co.dead:
		return deadStatus
	case co == vm.coroutines.running:
		return runningStatus
	case co.resumed:
		return normalStatus
	}
	return suspendedStatus
}

// Resume is coresume: it returns true and what co yielded or returned, or false and a message.
func (c *Call) Resume(co *Coroutine, args []Value) {
	refusal := ""
	switch {
	case co.dead:
		refusal = "corolib: cannot resume dead coroutine"
	case co.resumed:
		refusal = "cannot resume non-suspended coroutine"
	}
	if refusal != "" {
		c.ReturnBool(false)
		c.ReturnString(refusal)
		return
	}
	first := co.thread == nil
	switch f := c.resume(co, args); {
	case f == nil:
		c.ReturnBool(true)
		c.results = append(c.results, c.coroutines.passed...)
		// A coroutine that ends in its first resume has only borrowed a thread, so it is not charged for one.
		if first && !co.dead {
			c.Alloc(threadBytes)
			c.spend(threadCycles)
		}
	case f.fatal:
		c.raiseFatal(f.err)
	default:
		if f.value.IsNil() {
			f.value = String(p8scii.FromUTF8(f.err.Error()))
		}
		c.spend(errorCycles)
		c.coroutines.lastError = f
		c.ReturnBool(false)
		c.Return(f.value)
	}
}

func (vm *VM) resume(co *Coroutine, args []Value) (failure *runtimeError) {
	vm.checkDepth()
	all, resumer, c := &vm.coroutines, vm.frame, vm.call
	outer := all.running
	resumer.thread.frame = resumer
	all.running, all.active, co.resumed = co, append(all.active, co), true
	vm.nest()
	co.depth = vm.call.depth
	if err := vm.switchTo(co, resumer.thread.host, args); err != nil {
		failure = vm.takeError(err)
		co.dead, co.lastCalls = true, failure.err.Calls
	}
	t := co.thread
	t.frame = vm.frame
	vm.frame, vm.call, all.running, co.resumed = resumer, c, outer, false
	all.active[len(all.active)-1] = nil
	all.active = all.active[:len(all.active)-1]

	if co.dead {
		if failure == nil && t.bytes <= maxIdleBytes && len(all.idle) < maxIdleThreads {
			t.frame = t.bottom
			t.dropLeftovers()
			all.idle = append(all.idle, t)
		}
		co.thread, co.body = nil, Nil
	}
	return failure
}

// switchTo passes args to co, and has gopher-lua run it until it yields or ends.
func (vm *VM) switchTo(co *Coroutine, resumer *glua.LState, args []Value) (err error) {
	// Only a stack that cannot take the arguments panics outside gopher-lua.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("%v", cause)
		}
	}()
	if co.thread == nil {
		co.thread = vm.takeThread()
		vm.frame = co.thread.bottom
		vm.pushGoCall(coroutineOp, co.body, args)
	} else {
		vm.frame = co.thread.frame
		vm.frame.receive(args)
		vm.frame.op = vm.frame.op.Next
	}
	if co.thread.host == nil {
		co.thread.host = vm.newCoroutineHost()
	}
	_, err, _ = resumer.Resume(co.thread.host, vm.hostCall, glua.LFalse, glua.LTrue)
	return err
}

func (vm *VM) takeThread() *thread {
	if idle := vm.coroutines.idle; len(idle) > 0 {
		vm.coroutines.idle = idle[:len(idle)-1]
		return idle[len(idle)-1]
	}
	return vm.newThread(nil, maxCoroutineCalls, maxCoroutineSlots)
}

// suspend is yield. Outside a coroutine, it ends the frame.
func suspend(c *Call) {
	all := &c.coroutines
	if all.running == nil {
		c.Flip()
		return
	}
	if all.running.depth != c.depth {
		c.raise(errors.New("attempt to yield from inside a metamethod"))
	}
	all.passed = append(all.passed[:0], c.Args...)
	all.suspending = true
}

// finish ends the running coroutine. Its host only yields, so that the next one can use it.
func (vm *VM) finish(results []Value) {
	all := &vm.coroutines
	all.running.dead, all.passed = true, append(all.passed[:0], results...)
}
