package vm

import (
	"strings"

	glua "github.com/yuin/gopher-lua"

	"github.com/fc/fc/console"
	"github.com/fc/fc/internal/debuggee"
)

// VM is the Lua state of one cart.
type VM struct {
	Machine *console.Machine
	// Fixed says that numbers are 16.16. Either kind is held as a float64.
	Fixed bool
	// Globals is what _ENV starts as.
	Globals *Table
	// Hint returns advice, starting with "; ", for an error about a variable or field that is nil.
	Hint func(*Site) string

	// main is the thread of all code outside coroutines.
	main *thread
	// frame is the one that is running, and call what the next Go function is given.
	frame *Frame
	call  *Call
	// outermostCall is the call while no Lua runs.
	outermostCall *Call
	// flipping is the frame that waits in Flip, or nil.
	flipping *Frame
	// hostCall is the function of hostSource, and goHostCall is runCall.
	hostCall, goHostCall *glua.LFunction `digest:"-" snapshot:"-"`
	// next is the built-in of that name.
	next *Function
	// picoOrder says that pairs takes numbers in PICO-8's order.
	picoOrder bool
	// watched says that there is a hook or a profile.
	watched bool         `digest:"-" snapshot:"-"`
	hook    func(*Frame) `digest:"-" snapshot:"-"`
	// tailCaller is the frame whose instruction was watched last, if that was a tail call.
	tailCaller *Frame `digest:"-" snapshot:"-"`
	// Listener is the debugger, if there is one.
	Listener debuggee.Listener `digest:"-" snapshot:"-"`
	// thrown is the error that is unwinding the stack.
	thrown *runtimeError

	// These are as much a part of the code as of the state, and only ever grow.
	interned map[string]Value                         `digest:"-" snapshot:"-"`
	builtins map[string]Value                         `digest:"-" snapshot:"-"`
	funcs    map[string]Func                          `digest:"-" snapshot:"-"`
	formulas map[string]func(a, b, c float64) float64 `digest:"-" snapshot:"-"`

	indexName Name
	locals    Scope
	states    []any
	text      []byte

	coroutines coroutines
	memory     memory
	addresses  addresses
	profile    *profile `digest:"-" snapshot:"-"`
	// lastMark numbers the heap walks.
	lastMark uint32 `digest:"-" snapshot:"-"`
}

// New makes a VM with the declared functions as its globals. Call Start before running any code.
func New(m *console.Machine, decls []Decl) *VM {
	vm := &VM{
		Machine: m, Fixed: m.Cart.Meta.Fixed, Globals: NewTable(0, 0),
		interned: map[string]Value{}, locals: Scope{},
		builtins: map[string]Value{}, funcs: map[string]Func{}, formulas: map[string]func(a, b, c float64) float64{},
	}
	vm.picoOrder = vm.Fixed && !m.Cart.Meta.Extensions
	vm.startHost()
	vm.memory.reset(0)
	vm.memory.overheadAllowance = maxTotalBytes - maxBytes
	vm.indexName = vm.Name("__index")
	for _, decl := range decls {
		if m.Cart.Meta.Extensions || !decl.Extension {
			vm.bind(decl)
		}
	}
	vm.next = vm.Builtin("next").AsFunction()
	vm.Local("_ENV", 0).Value = vm.Globals.Value()
	return vm
}

func (vm *VM) bind(decl Decl) {
	if decl.Formula != nil {
		formula := decl.Formula.Float
		if vm.Fixed {
			formula = decl.Formula.Fixed
		}
		vm.formulas[decl.Name] = formula
		decl.Func = func(c *Call) { c.Return(Exact(formula(c.Float(0), c.Float(1), c.Float(2)))) }
	}
	if decl.Func != nil {
		vm.funcs[decl.Name] = decl.Func
		vm.Define(decl.Name, vm.NewFunction(decl.Func))
	}
}

// BuiltinFormula returns the formula behind Builtin(name), or nil.
func (vm *VM) BuiltinFormula(name string) func(a, b, c float64) float64 { return vm.formulas[name] }

// Define makes v a built-in, and a global too unless its name is a method's.
func (vm *VM) Define(name string, v Value) {
	vm.builtins[name] = v
	if !strings.ContainsAny(name, ".:") {
		vm.Globals.SetField(name, v)
	}
}

// Builtin returns the function that was declared under name, such as "o:move".
func (vm *VM) Builtin(name string) Value { return vm.builtins[name] }

// BuiltinFunc returns the Go function behind Builtin(name), or nil.
func (vm *VM) BuiltinFunc(name string) Func { return vm.funcs[name] }

// State returns the VM's one value of type T, which is zero at first. The API keeps its state there. It is
// part of the digest, and must be a Container if it holds Lua values.
func State[T any](vm *VM) *T {
	for _, state := range vm.states {
		if own, ok := state.(*T); ok {
			return own
		}
	}
	own := new(T)
	vm.states = append(vm.states, own)
	return own
}

// Local returns the nth top-level local of that name, from 0. Code that is compiled
// later finds the same cell, which is how such variables survive a reload.
func (vm *VM) Local(name string, nth int) *Cell {
	for len(vm.locals[name]) <= nth {
		vm.locals[name] = append(vm.locals[name], &Cell{})
	}
	return vm.locals[name][nth]
}

// Locals counts the top-level locals of each name.
func (vm *VM) Locals() map[string]int {
	counts := make(map[string]int, len(vm.locals))
	for name, cells := range vm.locals {
		counts[name] = len(cells)
	}
	return counts
}

// Global returns the value that the name would have after the cart's last line: that of a top-level local,
// or else of a global. It runs no Lua code.
func (vm *VM) Global(name string) Value {
	if cells := vm.locals[name]; len(cells) > 0 {
		return cells[len(cells)-1].Value
	}
	env := vm.Global("_ENV").AsTable()
	for range maxIndexChain {
		if env == nil {
			break
		}
		if v := env.Field(name); !v.IsNil() {
			return v
		}
		env = env.Value().Metamethod("__index").AsTable()
	}
	return Nil
}
