package vm

import (
	"fmt"

	glua "github.com/yuin/gopher-lua"

	"github.com/fc/fc/cart/source"
)

// Limits on calls.
const (
	// maxCalls is enough to flood-fill the screen by recursion.
	maxCalls = 20000
	// maxNesting bounds Go calling Lua calling Go, which uses Go's own stack.
	maxNesting = 200
	// MaxResults is the most values that one call may return.
	MaxResults = 1 << 16
)

func newMainThread() *glua.LState {
	// gopher-lua's growing call stack cannot be used here, because a protected call corrupts it at every eighth
	// depth. Coroutines do use it, so all protected calls are made on this thread.
	return newThread(glua.Options{
		CallStackSize: maxCalls,
		RegistrySize:  1 << 10, RegistryGrowStep: 1 << 14, RegistryMaxSize: 1 << 19,
	})
}

// Frame is the scratch space of a Go function that Lua has called. Such a function never yields, so there
// is one Frame for each level of Go calling Lua, shared by all threads.
type Frame struct {
	// Slots hold the variables of a compiled helper.
	Slots [256]Value
	// call.results is the stack on which arguments and results are gathered.
	call Call
	// site is the place in the source that is running. If it is nil, the place of the Lua caller applies.
	site         *Site
	depth        int
	outer, inner *Frame
}

// Frame returns the frame for a Go function that Lua has just called.
func (vm *VM) Frame() *Frame { return vm.frame }

// Top returns the height of the frame's stack.
func (f *Frame) Top() int { return len(f.call.results) }

// Push puts v on the stack.
func (f *Frame) Push(v Value) { f.call.results = append(f.call.results, v) }

// PushAll puts values, which may be the results of the last Apply, on the stack.
func (f *Frame) PushAll(values []Value) { f.call.results = append(f.call.results, values...) }

// Pop removes and returns the values above base. They are valid until the next Push.
func (f *Frame) Pop(base int) []Value {
	values := f.call.results[base:]
	f.call.results = f.call.results[:base]
	return values
}

// Apply calls fn with the values above base, and takes them off the stack.
// The results last until the next Push.
func (f *Frame) Apply(fn Func, base int, site *Site) []Value {
	c := &f.call
	top := len(c.results)
	c.Args, f.site = c.results[base:top:top], site
	fn(c)
	results := c.results[top:]
	c.results = c.results[:base]
	return results
}

// enter switches to the next Frame, before Go calls Lua code.
func (vm *VM) enter() {
	f := vm.frame
	if f.inner == nil {
		f.inner = &Frame{call: Call{VM: vm}, depth: f.depth + 1, outer: f}
	}
	vm.frame = f.inner
	vm.frame.call.results = vm.frame.call.results[:0]
}

func (vm *VM) checkDepth() {
	if vm.frame.depth >= maxNesting {
		vm.raise(fmt.Errorf("stack overflow: more than %d metamethods, coroutines and callbacks inside each other", maxNesting))
	}
}

// Callback calls fn from inside a Go function that Lua called, and gives its
// first result. An error unwinds through the caller, and fn cannot yield.
func (vm *VM) Callback(fn Value, args ...Value) Value {
	vm.reenter(fn, args, 1)
	result := vm.thread.Get(-1)
	vm.thread.Pop(1)
	return Unbox(result)
}

// CallbackAll is Callback with all the results.
func (vm *VM) CallbackAll(fn Value, args ...Value) []Value {
	base := vm.thread.GetTop()
	vm.reenter(fn, args, glua.MultRet)
	results := make([]Value, vm.thread.GetTop()-base)
	for i := range results {
		results[i] = Unbox(vm.thread.Get(base + i + 1))
	}
	vm.thread.SetTop(base)
	return results
}

// Replacement returns a Func that calls fn, for a built-in that the cart has replaced.
func Replacement(fn Value) Func {
	return func(c *Call) {
		if !fn.Callable() {
			c.failOn("call", fn, c.frame.site)
		}
		c.results = append(c.results, c.CallbackAll(fn, c.Args...)...)
	}
}

func (vm *VM) reenter(fn Value, args []Value, results int) {
	vm.checkDepth()
	thread := vm.thread
	thread.Push(fn.Box())
	for _, arg := range args {
		thread.Push(arg.Box())
	}
	vm.enter()
	thread.Call(len(args), results)
	vm.frame = vm.frame.outer
}

// Invoke calls a Lua function from anywhere on the cart's side, and gives its
// first result or its error, a *source.Error.
func (vm *VM) Invoke(fn Value, args ...Value) (Value, error) {
	if vm.frame.depth >= maxNesting {
		return Nil, source.Errorf(source.Pos{}, "stack overflow: more than %d callbacks inside each other", maxNesting)
	}
	if vm.profile != nil {
		defer vm.timeInvoke()()
	}
	frame, thread, running := vm.frame, vm.thread, vm.coroutines.running
	vm.thread, vm.coroutines.running = vm.main, nil
	vm.enter()
	vm.main.Push(vm.guard)
	vm.main.Push(fn.Box())
	for _, arg := range args {
		vm.main.Push(arg.Box())
	}
	failure := vm.main.PCall(1+len(args), 1, nil)
	vm.frame, vm.thread, vm.coroutines.running = frame, thread, running
	if failure != nil {
		return Nil, vm.takeError(vm.main, failure).err
	}
	result := vm.main.Get(-1)
	vm.main.Pop(1)
	return Unbox(result), nil
}

// guarded returns the outermost function of every Invoke. It turns gopher-lua's own errors into ours before the
// stack unwinds, while a traceback can still be made.
func (vm *VM) guarded(thread *glua.LState) int {
	defer func() {
		if cause := recover(); cause != nil {
			vm.throw(vm.takeError(thread, cause))
		}
	}()
	thread.Call(thread.GetTop()-1, 1)
	return 1
}

// Tick spends fuel at a loop, a backward goto or the start of a function.
func (vm *VM) Tick(cycles int, site *Site) {
	vm.frame.site = site
	vm.spend(cycles)
	if site.Registers > 0 {
		vm.growStack(int(site.Registers))
	}
}

// TickVarargs spends fuel for a use of "..." that has so many values.
func (vm *VM) TickVarargs(count int, site *Site) {
	vm.Tick(count, site)
	vm.growStack(count)
}

func (vm *VM) spend(cycles int) {
	if err := vm.Machine.Spend(cycles); err != nil {
		vm.raiseFatal(err)
	}
}

// Callable reports whether v is a function, or a table with __call.
func (v Value) Callable() bool {
	t := v.AsTable()
	return v.IsFunction() || t != nil && !t.metamethod("__call").IsNil()
}

// installCalls sets the handlers for calling a value that is not a function. gopher-lua picks the handler
// by the value's Type, so a table with __call reports itself as a channel. Its handler is written in Lua,
// so that the call may yield.
func (vm *VM) installCalls(callTable Value) {
	install := func(handler Value, samples ...glua.LValue) {
		events := vm.main.CreateTable(0, 1)
		events.RawSetString("__call", handler.Box())
		for _, sample := range samples {
			vm.main.SetMetatable(sample, events)
		}
	}
	install(callTable, glua.LChannel(nil))
	install(vm.NewFunction(func(c *Call) { c.failOn("call", c.Arg(0), c.callerSite()) }),
		glua.LNil, glua.LTrue, glua.LNumber(0), glua.LString(""), &Table{}, &Coroutine{})
}
