package vm

import (
	"errors"
	"fmt"
	"slices"
)

const (
	// MaxLocals is the most parameters and local variables that a function has.
	MaxLocals = 64
	// resultRegister holds a function's result from its ~Return until its caller's next instruction.
	resultRegister = UserRegisters + temporaries
)

// Result is where ~Return puts its value.
var Result = Operand{Space: UserRegister, N: resultRegister}

// local is a slot of the running function. They are counted down from the top
// of the stack, so a frame needs no record of where its own begin.
func (m *VM) local(n int32) *int32 { return &m.locals[len(m.locals)-1-int(n)] }

// WrongCount is the message for a call that passes too few or too many values.
func (f *Function) WrongCount(given int) string {
	if f.Params == 0 {
		return fmt.Sprintf("function %s has no parameters, but is given %d", f.Name, given)
	}
	signature := "~Function " + f.Name
	for _, name := range f.Locals[:f.Params] {
		signature += " :" + name[1:]
	}
	return fmt.Sprintf("function %s must be given %d, not %d: %s", f.Name, f.Params, given, signature)
}

// pass evaluates the values that a command passes to f, for the next pushLocals.
func (m *VM) pass(site *Site, f *Function) {
	if len(site.Passed) != f.Params {
		m.failf("%s", f.WrongCount(len(site.Passed)))
	}
	for i := range site.Passed {
		m.passed = append(m.passed, m.get(&site.Passed[i]))
	}
}

// pushLocals adds a function's slots to a stack. They hold what has been passed, and then zeros.
func (m *VM) pushLocals(stack []int32, f *Function) []int32 {
	first := len(stack)
	stack = slices.Grow(stack, f.Slots)[:first+f.Slots]
	clear(stack[first:])
	for i, n := range m.passed {
		stack[len(stack)-1-i] = n
	}
	m.passed = m.passed[:0]
	return stack
}

// popLocals takes the slots of the frames above base off the stack. They are valid until the next push.
func (m *VM) popLocals(base int) []int32 {
	first := len(m.locals)
	for i := base; i < m.depth; i++ {
		first -= m.frames[i].function.Slots
	}
	popped := m.locals[first:]
	m.locals = m.locals[:first]
	return popped
}

// runningSite is the site of the command that is running.
func (m *VM) runningSite() *Site { return m.top.function.Code[m.top.pc-1].Site }

// CallWith is CallFunction for a caller that can pass values and take a result. A function without
// parameters ignores the values, unless they are surely meant for it. There is no result if the function gives none, or waits.
func (m *VM) CallWith(name string, current *object, meant bool, pass func() []int32) (result int32, ok bool, err error) {
	id, err := m.program.Symbols.Function(name)
	if err != nil {
		return 0, false, err
	}
	f := m.program.Functions[id]
	if f.Params > 0 || meant {
		values := pass()
		if len(values) != f.Params {
			return 0, false, errors.New(f.WrongCount(len(values)))
		}
		m.passed = append(m.passed, values...)
	}
	ended, err := m.runNow(f, current)
	return m.registers[resultRegister], ended && f.HasResult, err
}
