package vm

import (
	"errors"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/p8scii"
)

const (
	maxCoroutineCalls = 4096
	maxIdleThreads    = 256
	// threadBytes is what a small thread takes.
	threadBytes = 8 << 10
	// Making a thread and making a traceback are slow, so each costs fuel in proportion.
	threadCycles, errorCycles = 256, 1024
)

// Prelude is the part of the library that has to be written in Lua, so that it can yield. Compile it and
// pass it to Start.
//
// Values pass between coroutines through Go, because gopher-lua leaves a yield's missing results unset and
// crashes on a yield in tail position.
const Prelude = `do
local suspend,finish,passed,handler,install=...
local all=all
local function start(f,...) return f(...) end
install(
 function() while true do finish(start(passed())) end end,
 function(t,...) return handler(t)(t,...) end,
 function(...) suspend(...) return passed() end,
 function(t,f) for v in all(t) do f(v) end end
)
end`

// Start runs the compiled Prelude.
func (vm *VM) Start(prelude Value) error {
	install := func(c *Call) {
		vm.coroutines.threadMain = c.Arg(0).ref.(*glua.LFunction)
		vm.installCalls(c.Arg(1))
		vm.Define("yield", c.Arg(2))
		vm.funcs["yield"] = suspend
		vm.Define("foreach", c.Arg(3))
	}
	passed := func(c *Call) { c.results = append(c.results, vm.coroutines.passed...) }
	handler := func(c *Call) { c.Return(c.Table(0).metamethod("__call")) }
	var helpers []Value
	for _, helper := range []Func{suspend, finish, passed, handler, install} {
		helpers = append(helpers, vm.NewFunction(helper))
	}
	_, err := vm.Invoke(prelude, helpers...)
	return err
}

type coroutines struct {
	// running is nil while the main thread runs.
	running *Coroutine
	// active are those that have been resumed and have not yet yielded, outermost first.
	active []*Coroutine
	// passed are the values on their way into or out of a coroutine.
	passed []Value
	// suspending asks the Go function that is returning to yield.
	suspending bool
	// threadMain runs one coroutine after another, so that a thread can be used again.
	threadMain *glua.LFunction
	// idle is a pool of threads. Nothing that the cart can see depends on it.
	idle []*glua.LState
	// lastError is the error that coresume caught last, for FailAssert.
	lastError *runtimeError
}

// Coroutine is a Lua coroutine. It has a thread from its first resume until it ends.
type Coroutine struct {
	body   Value
	vm     *VM
	thread *glua.LState
	// resumer is set while it is running or has itself resumed another.
	resumer *glua.LState
	// depth is that of the Frame in which it runs. It can yield only from there.
	depth int
	// peakStack is the most slots that its stack has been seen to have, and
	// stackGrowth bounds how many it has gained since it was measured.
	peakStack, stackGrowth int
	dead                   bool
	mark                   uint32
	// lastCalls is the traceback of the error that ended it.
	lastCalls []source.Call
}

// NewCoroutine is cocreate.
func NewCoroutine(body Value) Value { return Value{ref: &Coroutine{body: body}} }

// AsCoroutine returns v if it is a coroutine, and otherwise nil.
func (v Value) AsCoroutine() *Coroutine {
	co, _ := v.ref.(*Coroutine)
	return co
}

// String implements glua.LValue.
func (co *Coroutine) String() string { return "thread" }

// Type implements glua.LValue.
func (co *Coroutine) Type() glua.LValueType { return glua.LTThread }

// Status is costatus.
func (vm *VM) Status(co *Coroutine) Value {
	switch {
	case co.dead:
		return String("dead")
	case co == vm.coroutines.running:
		return String("running")
	case co.resumer != nil:
		return String("normal")
	}
	return String("suspended")
}

// Resume is coresume: it returns true and what co yielded or returned, or false and a message.
func (c *Call) Resume(co *Coroutine, args []Value) {
	refusal := ""
	switch {
	case co.dead:
		refusal = "corolib: cannot resume dead coroutine"
	case co.resumer != nil:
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

func (vm *VM) resume(co *Coroutine, args []Value) (f *runtimeError) {
	vm.checkDepth()
	all := &vm.coroutines
	all.passed = all.passed[:0]
	if co.thread == nil {
		co.vm, co.thread = vm, vm.takeThread()
		all.passed = append(all.passed, co.body)
	}
	all.passed = append(all.passed, args...)

	frame, outer := vm.frame, all.running
	vm.enter()
	co.resumer, co.depth = vm.thread, vm.frame.depth
	vm.thread, all.running = co.thread, co
	all.active = append(all.active, co)
	if _, err, _ := co.resumer.Resume(co.thread, all.threadMain); err != nil {
		f = vm.takeError(co.thread, err)
		co.dead, co.lastCalls = true, f.err.Calls
	}
	vm.frame, vm.thread, all.running = frame, co.resumer, outer
	co.resumer = nil
	all.active = slices.Delete(all.active, len(all.active)-1, len(all.active))

	if co.dead {
		if f == nil && co.peakStack <= smallStack && len(all.idle) < maxIdleThreads {
			all.idle = append(all.idle, co.thread)
		}
		co.thread, co.body = nil, Nil
	}
	return f
}

func (vm *VM) takeThread() *glua.LState {
	if idle := vm.coroutines.idle; len(idle) > 0 {
		vm.coroutines.idle = idle[:len(idle)-1]
		return idle[len(idle)-1]
	}
	thread := newThread(glua.Options{
		CallStackSize: maxCoroutineCalls, MinimizeStackMemory: true,
		RegistrySize: 128, RegistryGrowStep: 512, RegistryMaxSize: 1 << 17,
	})
	thread.G, thread.Env = vm.main.G, vm.main.Env
	return thread
}

// suspend is the first half of yield. Outside a coroutine, it ends the frame.
func suspend(c *Call) {
	all := &c.coroutines
	if all.running == nil {
		c.Machine.Flip()
		all.passed = all.passed[:0]
		return
	}
	if all.running.depth != c.frame.depth {
		c.raise(errors.New("attempt to yield from inside a metamethod"))
	}
	all.passed = append(all.passed[:0], c.Args...)
	all.suspending = true
}

// Yield returns what a Go function returns after it has applied BuiltinFunc("yield").
func (vm *VM) Yield(thread *glua.LState) int {
	if !vm.coroutines.suspending {
		return 0
	}
	vm.coroutines.suspending = false
	return thread.Yield()
}

func finish(c *Call) {
	c.coroutines.running.dead = true
	suspend(c)
}
