package vm

import (
	"errors"
	"fmt"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/p8scii"
)

// maxTracedCalls bounds a traceback. gopher-lua searches for each level from the top, which takes quadratic
// time.
const maxTracedCalls = 1000

// Site is a place in the cart's source, with the name of the variable or function there. The console's own
// Lua code has nil sites.
type Site struct {
	Line *source.Line
	Col  int32
	// Registers is the number of stack slots that a function needs. It is 0 at other sites.
	Registers uint8
	// Kind is "global", "local", "field", "method", "element", "function" or
	// "iterator", and is empty where there is no Name. Name is UTF-8.
	Kind, Name string
}

// Pos returns the site's place.
func (s *Site) Pos() source.Pos { return s.Line.At(int(s.Col)) }

// AddSite registers a site and returns its number, which is given to gopher-lua as a line number.
func (vm *VM) AddSite(site *Site) int {
	if site == nil {
		return 0
	}
	vm.sites = append(vm.sites, site)
	return len(vm.sites) - 1
}

// runtimeError is an error on its way up the stack.
type runtimeError struct {
	err *source.Error
	// value is what coresume returns for it, if that is not the error's text.
	value Value
	// A fatal error is not caught by coresume.
	fatal bool
}

func (vm *VM) raise(err error) { vm.throw(vm.describe(vm.thread, err)) }

func (vm *VM) raiseFatal(err error) {
	f := vm.describe(vm.thread, err)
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
	f := vm.describe(vm.thread, errors.New(text))
	f.value = message
	vm.throw(f)
}

// throw unwinds the stack. The dummy StackTrace stops gopher-lua from spending time on a real one.
func (vm *VM) throw(f *runtimeError) {
	vm.thrown = f
	panic(&glua.ApiError{Type: glua.ApiErrorRun, Object: glua.LString(f.err.Message), StackTrace: "-"})
}

// takeError returns and clears the error that ended a thread's run. If we did not raise it, either one of
// gopher-lua's stacks has overflowed or we have a bug.
func (vm *VM) takeError(thread *glua.LState, cause any) *runtimeError {
	if f := vm.thrown; f != nil {
		vm.thrown = nil
		return f
	}
	vm.frame.site = nil
	if strings.Contains(fmt.Sprint(cause), "overflow") {
		return vm.describe(thread, errors.New("stack overflow: too many calls inside each other; is there an endless recursion?"))
	}
	f := vm.describe(thread, fmt.Errorf("internal error in the console: %v", cause))
	f.fatal = true
	return f
}

// describe adds the thread's traceback to err. An error that has no place gets that of the innermost call.
func (vm *VM) describe(thread *glua.LState, err error) *runtimeError {
	described := source.Error{Message: err.Error()}
	if known, ok := errors.AsType[*source.Error](err); ok {
		described = *known
		described.Calls = described.Calls[:len(known.Calls):len(known.Calls)]
	}
	vm.walkCalls(thread, vm.frame, func(function, at *Site) bool {
		if described.Pos.Line == 0 {
			described.Pos, described.Source = at.Pos(), at.Line.Text
		}
		described.Calls = append(described.Calls, source.Call{Name: function.Name, Pos: at.Pos()})
		return true
	})
	return &runtimeError{err: &described}
}

// callerSite returns the site of the call to the running Go function.
func (vm *VM) callerSite() *Site {
	for level := range stackLevels(vm.thread, 2) {
		if !level.function.IsG {
			return vm.sites[level.line]
		}
	}
	return nil
}

// walkCalls visits the cart's running functions, innermost first, down to the nearest Invoke. The Frame of
// a Go function on the way gives its caller's place more exactly than gopher-lua's line number does.
func (vm *VM) walkCalls(thread *glua.LState, frame *Frame, visit func(function, at *Site) bool) {
	var exact *Site
	for level := range stackLevels(thread, maxTracedCalls) {
		if level.function == vm.guard {
			return
		}
		if level.function.IsG {
			if frame != nil && !level.top {
				frame = frame.outer
			}
			if frame != nil {
				exact = frame.site
			}
			continue
		}
		if exact == nil {
			exact = vm.sites[level.line]
		}
		function := vm.sites[level.function.Proto.LineDefined]
		if function != nil && exact != nil && !visit(function, exact) {
			return
		}
		exact = nil
	}
}

// Trace lists the calls of a coroutine, or of the running code if co is nil.
func (vm *VM) Trace(co *Coroutine) []source.Call {
	thread, frame := vm.thread, vm.frame
	if co != nil && co != vm.coroutines.running {
		if co.thread == nil {
			return co.lastCalls
		}
		thread, frame = co.thread, nil
	}
	var calls []source.Call
	vm.walkCalls(thread, frame, func(function, at *Site) bool {
		calls = append(calls, source.Call{Name: function.Name, Pos: at.Pos()})
		return true
	})
	return calls
}
