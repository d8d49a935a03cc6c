package compile

import (
	"slices"
	"strings"

	"github.com/fc/fc/hcscript/internal/syntax"
	"github.com/fc/fc/hcscript/internal/vm"
)

// declareLocals gives the function's parameters, and then its local variables, their slots.
func (f *function) declareLocals(source *syntax.Function) {
	f.HasResult = source.HasResult
	for i, word := range slices.Concat(source.Params, source.Locals) {
		switch name := aliasName(&word); {
		case slices.Contains(f.Locals, name):
			f.errorf(word, "function %s has a %s already", f.Name, name)
		case len(f.Locals) == vm.MaxLocals:
			f.errorf(word, "a function can have at most %d parameters and local variables", vm.MaxLocals)
			return
		default:
			f.Locals = append(f.Locals, name)
		}
		f.Slots = len(f.Locals)
		if i < len(source.Params) {
			f.Params = len(f.Locals)
		}
	}
}

// finish ends this run of the function. A nil value is a result of 0, if it has one.
func (f *function) finish(value *syntax.Expr) {
	e := expression{function: f}
	switch {
	case value != nil:
		e.store(e.lastInstruction(value), vm.Result)
	case f.HasResult:
		e.store(vm.Instruction{Op: vm.Copy}, vm.Result)
	}
	f.emit(vm.Instruction{Op: vm.Return})
}

// ownFunction is the script's function that a call in an expression names, or nil. One
// without a result does not hide a built-in function, since it could not be meant.
func (c *compiler) ownFunction(name string) *vm.Function {
	s := c.names.byName["_"+strings.TrimPrefix(name, "_")]
	if !s.isFunction {
		return nil
	}
	f := c.program.Functions[s.N]
	if builtIn := commands[name]; !f.HasResult && builtIn != nil && builtIn.IsFunction() {
		return nil
	}
	return f
}

// callsOwn reports whether an expression calls one of the script's functions.
func (c *compiler) callsOwn(x *syntax.Expr) bool {
	return x != nil && (x.Call && c.ownFunction(x.Text) != nil || slices.ContainsFunc(x.Args, c.callsOwn))
}

// callOwn emits a call of one of the script's functions, and gives the instruction that reads its result.
func (e *expression) callOwn(x *syntax.Expr, callee *vm.Function) vm.Instruction {
	if !callee.HasResult {
		e.errorf(x.Word, "function %s has no result; give it one with ~Return, or run it with #_CallFunc", callee.Name)
	}
	site := &vm.Site{Command: commands["_CallFunc"], Args: vm.Args{callee.ID}}
	for _, arg := range x.Args {
		site.Passed = append(site.Passed, e.operand(arg))
	}
	e.checkPassed(x.Word, callee, len(x.Args))
	e.emit(vm.Instruction{Op: vm.CallFunc, Site: site})
	return vm.Instruction{Op: vm.Copy, A: vm.Result}
}

func (c *compiler) checkPassed(at syntax.Word, callee *vm.Function, given int) {
	if given != callee.Params {
		c.errorf(at, "%s", callee.WrongCount(given))
	}
}
