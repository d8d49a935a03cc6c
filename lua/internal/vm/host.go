package vm

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"

	glua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"

	"github.com/fc/fc/cart/source"
)

// This file has gopher-lua make the calls, and lets Go call Lua.

// maxNesting bounds Go calling Lua calling Go, which uses Go's own stack.
const maxNesting = 200

// hostSource is the function that gopher-lua calls where there may be a yield. step runs the frame's code, and
// returns true for a call, nothing for a return, and false and true when a coroutine is resumed.
const hostSource = `local step=...
local function call()
 while true do
  local calls,resumed=step()
  if calls then call() elseif not resumed then return end
 end
end
return call`

var hostChunk = sync.OnceValue(func() *glua.FunctionProto {
	chunk, err := parse.Parse(strings.NewReader(hostSource), "host")
	if err != nil {
		panic(err)
	}
	proto, err := glua.Compile(chunk, "host")
	if err != nil {
		panic(err)
	}
	return proto
})

// hostSlack is room in gopher-lua's stack for the calls of step, and of Go calling Lua.
const hostSlack = 3*maxNesting + 8

func (vm *VM) startHost() {
	vm.main = vm.newThread(vm.newMainHost(), maxCalls, maxSlots)
	vm.outermostCall = &Call{VM: vm}
	vm.frame, vm.call = vm.main.bottom, vm.outermostCall
}

// newMainHost leaves hostCall, and nothing else, on the new state's stack.
func (vm *VM) newMainHost() *glua.LState {
	// gopher-lua's growing call stack cannot be used here, because a protected call corrupts it at every eighth
	// depth. Coroutines do use it, so all protected calls are made on this thread.
	host := glua.NewState(glua.Options{
		SkipOpenLibs: true, CallStackSize: maxCalls + hostSlack,
		RegistrySize: 1 << 8, RegistryGrowStep: 1 << 13, RegistryMaxSize: maxSlots,
	})
	host.Push(host.NewFunctionFromProto(hostChunk()))
	host.Push(host.NewFunction(vm.step))
	host.Call(1, 1)
	vm.hostCall, vm.goHostCall = host.CheckFunction(1), host.NewFunction(vm.runCall)
	return host
}

func (vm *VM) newCoroutineHost() *glua.LState {
	host := glua.NewState(glua.Options{
		SkipOpenLibs: true, CallStackSize: maxCoroutineCalls + hostSlack, MinimizeStackMemory: true,
		RegistrySize: 128, RegistryGrowStep: 512, RegistryMaxSize: maxCoroutineSlots,
	})
	host.G, host.Env = vm.main.host.G, vm.main.host.Env
	return host
}

func (vm *VM) step(host *glua.LState) int {
	switch vm.run() {
	case entering:
		host.Push(glua.LTrue)
		return 1
	case leaving:
		return 0
	default:
		return host.Yield()
	}
}

// runCall does what hostSource does, in Go. It is quicker, but cannot yield and takes room on Go's stack, of
// which a browser has little.
func (vm *VM) runCall(host *glua.LState) int {
	const maxLevels = 2
	maxDepth := 4096
	if runtime.GOARCH == "wasm" {
		maxDepth = 64
	}
	for vm.run() == entering {
		if vm.frame.depth < maxDepth && vm.call.depth <= maxLevels {
			host.Push(vm.goHostCall)
		} else {
			host.Push(vm.hostCall)
		}
		host.Call(0, 0)
	}
	return 0
}

// goCaller is the function of the frame from which Go calls Lua. Its slots hold the callee and the arguments,
// and then the results.
var goCaller = &Function{Proto: &Proto{Size: 1}}

// The code of such a frame.
var callbackOp, invokeOp, coroutineOp = goCall(opLeave), goCall(opLeave), goCall(opFinish)

func goCall(then OpKind) *Op {
	return &Op{Kind: OpCall, List: List{Base: 1, First: 1, Open: true}, Want: All, Live: 1, Next: &Op{Kind: then}}
}

// pushGoCall makes the running frame one that is about to call fn.
func (vm *VM) pushGoCall(op *Op, fn Value, args []Value) *Frame {
	outer := vm.frame
	base := outer.extent()
	outer.reserve(base + 1 + len(args))
	f := outer.push(goCaller, base, 0)
	f.op, f.hosted = op, true
	*f.Slot(0) = fn
	f.spread(1, args)
	vm.frame = f
	return f
}

// nest gives the Go functions that are called from now on a Call of their own.
func (vm *VM) nest() {
	c := vm.call
	if c.inner == nil {
		c.inner = &Call{VM: vm, depth: c.depth + 1}
	}
	vm.call = c.inner
}

func (vm *VM) checkDepth() {
	if vm.call.depth >= maxNesting {
		vm.raise(fmt.Errorf("stack overflow: more than %d metamethods, coroutines and callbacks inside each other", maxNesting))
	}
}

// reenter calls fn from Go. The results last until more code runs.
func (vm *VM) reenter(fn Value, args []Value) []Value {
	vm.checkDepth()
	outer, c := vm.frame, vm.call
	f := vm.pushGoCall(callbackOp, fn, args)
	vm.nest()
	vm.runCall(f.thread.host)
	vm.frame, vm.call = outer, c
	return f.Slots(0, f.top)
}

// Callback calls fn from inside a Go function that Lua called, and gives its
// first result. An error unwinds through the caller, and fn cannot yield.
func (vm *VM) Callback(fn Value, args ...Value) Value { return first(vm.reenter(fn, args)) }

// CallbackAll is Callback with all the results.
func (vm *VM) CallbackAll(fn Value, args ...Value) []Value { return slices.Clone(vm.reenter(fn, args)) }

func first(values []Value) Value {
	if len(values) == 0 {
		return Nil
	}
	return values[0]
}

// Replacement returns a Func that calls fn, for a built-in that the cart has replaced.
func Replacement(fn Value) Func {
	return func(c *Call) {
		if !fn.Callable() {
			c.failOn("call", fn, c.frame.site)
		}
		c.ReturnAll(c.reenter(fn, c.Args))
	}
}

// Invoke calls a Lua function from anywhere on the cart's side, and gives its
// first result or its error, a *source.Error.
func (vm *VM) Invoke(fn Value, args ...Value) (result Value, err error) {
	if vm.call.depth >= maxNesting {
		return Nil, source.Errorf(source.Pos{}, "stack overflow: more than %d callbacks inside each other", maxNesting)
	}
	if vm.profile != nil {
		defer vm.timeInvoke()()
	}
	outer, c, running := vm.frame, vm.call, vm.coroutines.running
	outer.thread.frame = outer
	below := vm.main.frame
	vm.frame, vm.coroutines.running = below, nil
	if below.depth >= maxCalls || below.base+below.extent()+len(args)+2 >= maxSlots {
		err = source.Errorf(source.Pos{}, "stack overflow: there is no room for a callback; is there an endless recursion?")
	} else {
		result, err = vm.protectedCall(fn, args)
	}
	vm.main.frame, vm.frame, vm.call, vm.coroutines.running = below, outer, c, running
	return result, err
}

func (vm *VM) protectedCall(fn Value, args []Value) (Value, error) {
	f := vm.pushGoCall(invokeOp, fn, args)
	vm.nest()
	return vm.finishCall(f)
}

// finishCall runs the main thread until it is back at f, the frame from which Go called Lua.
func (vm *VM) finishCall(f *Frame) (Value, error) {
	vm.main.host.Push(vm.goHostCall)
	if failure := vm.main.host.PCall(0, 0, nil); failure != nil {
		return Nil, vm.takeError(failure).err
	}
	return first(f.Slots(0, f.top)), nil
}
