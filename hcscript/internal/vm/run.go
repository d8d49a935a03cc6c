package vm

import (
	"errors"
	"fmt"

	"github.com/fc/fc/cart/source"
)

const (
	// MaxDepth is the most functions that can be running inside one another.
	MaxDepth = 200
	// instructionFuel is an instruction's cost in the machine's fuel.
	instructionFuel = 2
	// maxRunFuel is the fuel that one run may use before it counts as endless.
	maxRunFuel = 1 << 24
)

// frame is a function that is running or waiting.
type frame struct {
	function *Function
	// pc is the index of the next instruction.
	pc int32
	current
}

// start runs a function from its beginning. If it waits, its frames are kept in
// t. With a nil t it may not wait.
func (m *VM) start(f *Function, object, player, projectile *object, t *thread) error {
	if m.depth == MaxDepth {
		m.passed = m.passed[:0]
		return m.errorAtTop(errTooDeep, object)
	}
	if f.Slots > 0 {
		m.locals = m.pushLocals(m.locals, f)
	}
	top := &m.frames[m.depth]
	top.function, top.pc = f, 0
	top.current = current{object: object, player: player, projectile: projectile}
	return m.run(1, t)
}

var errTooDeep = fmt.Errorf("functions call one another more than %d deep; is there an endless recursion?", MaxDepth)

// run pushes the count frames that the caller has written above the top of the
// stack, and runs until they have all returned, or one of them waits.
func (m *VM) run(count int, t *thread) error {
	base := m.depth
	if base == 0 {
		m.fuelUsed = 0
	}
	m.setDepth(base + count)
	m.enter(base)
	for m.err == nil && m.depth > base {
		switch in := m.execute(m.top); {
		case in == nil:
		case in.Op == Return:
			if slots := m.top.function.Slots; slots > 0 {
				m.locals = m.locals[:len(m.locals)-slots]
			}
			m.setDepth(m.depth - 1)
		case in.Op == CallFunc:
			m.call(in.Site)
		default:
			m.wait(in.Site, t, base)
		}
	}
	if m.profile != nil {
		m.profile.stop()
	}
	if m.err != nil {
		return m.unwind(base)
	}
	return nil
}

func (m *VM) setDepth(depth int) {
	m.depth, m.top = depth, nil
	if depth > 0 {
		m.top = &m.frames[depth-1]
	}
}

// enter charges fuel for running the top function once through. A backward
// jump charges for the instructions that it repeats. The frames from first on are new.
func (m *VM) enter(first int) {
	if m.followed {
		m.noteCall(first)
	}
	m.spend(instructionFuel * len(m.top.function.Code))
}

// execute runs a frame's instructions up to one that changes the stack, which
// it gives, or up to an error.
func (m *VM) execute(f *frame) *Instruction {
	code := f.function.Code
	for {
		if m.alert {
			if m.err != nil {
				return nil
			}
			m.watch(f)
		}
		in := &code[f.pc]
		f.pc++
		var n int32
		switch in.Op {
		case Return, CallFunc, Wait:
			return in
		case Jump:
			m.jump(f, in.Target)
			continue
		case Do, Test, Make:
			n = m.command(in)
		case Copy:
			n = m.get(&in.A)
		default:
			n = m.compute(in)
		}
		switch {
		case in.Then == Drop || m.err != nil:
		case in.Then == Store:
			m.set(&in.Dest, n)
		default:
			if m.trace != nil && in.Then == Branch {
				m.traceIf(n != 0)
			}
			if n == 0 {
				f.pc = in.Target
			}
		}
	}
}

func (m *VM) jump(f *frame, target int32) {
	if target < f.pc {
		m.spend(instructionFuel * int(f.pc-target))
	}
	if m.err == nil {
		f.pc = target
	}
}

func (m *VM) spend(fuel int) {
	fuel += m.world.Cycles()
	m.fuelUsed += fuel
	if m.fuelUsed > maxRunFuel {
		m.fail(errEndless)
	} else if err := m.machine.Spend(fuel); err != nil {
		m.fail(err)
	}
}

var errEndless = errors.New("this has run for too long without ending or waiting; is there an endless loop?")

func (m *VM) command(in *Instruction) int32 {
	c, args := in.Site.Command, m.arguments(in.Site)
	if missing := c.Needs &^ m.top.has(); missing != 0 {
		m.failMissing(missing)
	}
	if c.Fuel != 0 {
		m.spend(c.Fuel)
	}
	switch {
	case m.err != nil:
	case in.Op == Test:
		return truth(c.Test(m, args))
	case in.Op == Make:
		return c.Make(m, args)
	default:
		c.Do(m, args)
	}
	return 0
}

// arguments evaluates a command's arguments. The result is valid until the next command runs.
func (m *VM) arguments(site *Site) *Args {
	if len(site.Dynamic) == 0 {
		return &site.Args
	}
	m.args = site.Args
	for i := range site.Dynamic {
		arg := &site.Dynamic[i]
		n := m.get(&arg.Operand)
		if !arg.Range.Has(n) {
			m.failf("%s", OutOfRange(site.Command.Params[arg.Index].Name, n, arg.Range))
		}
		m.args[arg.Index] = n
	}
	return &m.args
}

// OutOfRange is the message for a parameter whose value is out of range.
func OutOfRange(name string, n int32, r Range) string {
	if r.Max < r.Min {
		return fmt.Sprintf("%s is %d, but the cart has none", name, n)
	}
	return fmt.Sprintf("%s is %d, but must be from %d to %d", name, n, r.Min, r.Max)
}

func (m *VM) call(site *Site) {
	id := m.arguments(site)[0]
	if m.depth == MaxDepth {
		m.fail(errTooDeep)
	}
	if m.err != nil {
		return
	}
	f := m.program.Functions[id]
	if f.Slots > 0 || len(site.Passed) > 0 {
		m.pass(site, f)
		if m.err != nil {
			return
		}
		m.locals = m.pushLocals(m.locals, f)
	}
	m.frames[m.depth] = frame{function: f, current: m.top.current}
	m.setDepth(m.depth + 1)
	m.enter(m.depth - 1)
}

// fail keeps the first error; the current instruction then has no further effect.
func (m *VM) fail(err error) {
	if m.err == nil {
		m.err, m.alert = err, true
	}
}

func (m *VM) failf(format string, args ...any) { m.fail(fmt.Errorf(format, args...)) }

func (f *frame) place() Place { return f.function.Places[max(f.pc-1, 0)] }

// errorAtTop gives err the position of the current instruction, and names the
// object that the function is running for.
func (m *VM) errorAtTop(err error, o *object) *source.Error {
	at := m.top.place()
	return at.Line.Errorf(at.Col, "%v%s", err, objectSuffix(o))
}

// unwind pops the frames above base, and adds them to the error's traceback.
// It gives the error a position unless a deeper call has done so.
func (m *VM) unwind(base int) error {
	positioned, ok := errors.AsType[*source.Error](m.err)
	if !ok || positioned.Pos == (source.Pos{}) {
		positioned = m.errorAtTop(m.err, m.frames[base].object)
	}
	for i := m.depth - 1; i >= base; i-- {
		f := &m.frames[i]
		positioned.Calls = append(positioned.Calls, source.Call{Name: f.function.Name, Pos: f.place().Pos()})
	}
	if m.debug != nil {
		m.debug.listener.Error(positioned)
	}
	m.err, m.passed = nil, m.passed[:0]
	m.popLocals(base)
	m.setDepth(base)
	return positioned
}
