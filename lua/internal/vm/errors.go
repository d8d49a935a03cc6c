package vm

import (
	"errors"
	"fmt"

	glua "github.com/yuin/gopher-lua"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/p8scii"
)

// maxTracedCalls bounds a traceback.
const maxTracedCalls = 1000

// Site is a place in the cart's source, with the name of the variable or function there. The console's own
// Lua code has nil sites.
type Site struct {
	Line *source.Line
	Col  int32
	// Kind is "global", "local", "field", "method", "element", "function" or
	// "iterator", and is empty where there is no Name. Name is UTF-8.
	Kind, Name string
}

// Pos returns the site's place.
func (s *Site) Pos() source.Pos { return s.Line.At(int(s.Col)) }

// runtimeError is an error on its way up the stack.
type runtimeError struct {
	err *source.Error
	// value is what coresume returns for it, if that is not the error's text.
	value Value
	// A fatal error is not caught by coresume.
	fatal bool
}

func (vm *VM) raise(err error) { vm.throw(vm.describe(err)) }

func (vm *VM) raiseFatal(err error) {
	f := vm.describe(err)
	f.fatal = true
	vm.throw(f)
}

func (vm *VM) failAt(site *Site, format string, args ...any) {
	vm.frame.site = site
	vm.raise(fmt.Errorf(format, args...))
}

// failOn raises "attempt to <action> ...", and names the variable that held v.
func (vm *VM) failOn(action string, v Value, site *Site) {
	if site == nil || site.Kind == "" {
		vm.failAt(site, "attempt to %s a %s value", action, v.TypeName())
		return
	}
	if site.Kind == "iterator" {
		vm.failAt(site, "attempt to loop over a %s value; 'for' needs an iterator, such as all(t) or pairs(t)", v.TypeName())
	}
	vm.failAt(site, "attempt to %s %s '%s' (a %s value)%s", action, site.Kind, site.Name, v.TypeName(), vm.advice(v, site))
}

func (vm *VM) advice(v Value, site *Site) string {
	if !v.IsNil() || vm.Hint == nil {
		return ""
	}
	return vm.Hint(site)
}

// FailAssert raises the error of a failed assert. If the message is that of the
// coroutine that has just died, the error is that one, with its place and calls.
func (vm *VM) FailAssert(message Value) {
	if last := vm.coroutines.lastError; last != nil && last.value.Same(message) {
		vm.raise(last.err)
	}
	text := "assertion failed"
	if message.IsNil() {
		message = String("assertion failed!")
	} else {
		text += ": " + p8scii.ToUTF8(vm.Tostr(message))
	}
	f := vm.describe(errors.New(text))
	f.value = message
	vm.throw(f)
}

// throw unwinds the stack. The dummy StackTrace stops gopher-lua from spending time on a real one.
func (vm *VM) throw(f *runtimeError) {
	if vm.Listener != nil {
		vm.Listener.Error(f.err)
	}
	vm.thrown = f
	panic(&glua.ApiError{Type: glua.ApiErrorRun, Object: glua.LString(f.err.Message), StackTrace: "-"})
}

// takeError returns and clears the error that ended a thread's run. If we did not raise it, we have a bug.
func (vm *VM) takeError(cause error) *runtimeError {
	if f := vm.thrown; f != nil {
		vm.thrown = nil
		return f
	}
	f := vm.describe(fmt.Errorf("internal error in the console: %w", cause))
	f.fatal = true
	return f
}

// describe adds the running thread's traceback to err. An error that has no place gets that of the innermost call.
func (vm *VM) describe(err error) *runtimeError {
	described := source.Error{Message: err.Error()}
	if known, ok := errors.AsType[*source.Error](err); ok {
		described = *known
		described.Calls = described.Calls[:len(known.Calls):len(known.Calls)]
	}
	for function, at := range vm.frame.traceback {
		if described.Pos.Line == 0 {
			described.Pos, described.Source = at.Pos(), at.Line.Text
		}
		described.Calls = append(described.Calls, source.Call{Name: function.Name, Pos: at.Pos()})
	}
	return &runtimeError{err: &described}
}

// traceback yields the cart's running functions and their places, from f outwards to the nearest Invoke.
func (f *Frame) traceback(yield func(function, at *Site) bool) {
	inLuaCall := false
	for count := 0; f != nil && f.op != invokeOp && count < maxTracedCalls; f, count = f.caller, count+1 {
		at := f.site
		if inLuaCall {
			at = f.op.Site
		}
		if function := f.function.Proto.Site; function != nil && at != nil && !yield(function, at) {
			return
		}
		inLuaCall = f.function != goCaller
	}
}

// Trace lists the calls of a coroutine, or of the running code if co is nil.
func (vm *VM) Trace(co *Coroutine) []source.Call {
	frame := vm.frame
	if co != nil {
		if co.thread == nil {
			return co.lastCalls
		}
		frame = co.thread.innermost()
	}
	var calls []source.Call
	for function, at := range frame.traceback {
		calls = append(calls, source.Call{Name: function.Name, Pos: at.Pos()})
	}
	return calls
}
