package vm

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strconv"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/debuggee"
)

// SnippetCompiler makes a function of an expression or an assignment. Its parameters are the given locals.
type SnippetCompiler func(c *cart.Cart, p *Program, locals []string, code string, allowStatement bool) (*Function, error)

// Debug gives the VM a debugger.
func Debug(m *VM, listener debuggee.Listener, compile SnippetCompiler) debuggee.Language {
	m.debug = &debugState{listener: listener}
	m.updateWatched()
	return &language{m, compile}
}

type language struct {
	m       *VM
	compile SnippetCompiler
}

func (l *language) Watch(on bool) {
	l.m.debug.watching = on
	l.m.updateWatched()
}

func (l *language) Detach() {
	l.m.debug = nil
	l.m.updateWatched()
}

func (l *language) Depth() int { return l.m.depth }

func (l *language) Stack(copied bool) (stack []debuggee.Frame) {
	m, locals := l.m, &l.m.locals
	if copied {
		locals = new(slices.Clone(m.locals))
	}
	end := len(m.locals)
	for i := m.depth - 1; i >= 0; i-- {
		stack = append(stack, &debugFrame{language: l, frame: m.frames[i], luaDepth: m.debug.luaDepths[i], locals: locals, end: end})
		end -= m.frames[i].function.Slots
	}
	return stack
}

func (l *language) Outside() debuggee.Frame { return l.frameFor(nil) }

func (l *language) frameFor(o *object) *debugFrame {
	return &debugFrame{language: l, frame: frame{function: &Function{}, current: current{object: o, player: asPlayer(o)}}}
}

// Members gives the Extra and player variables that have an alias or are not 0, and a group of the built-in ones.
func (l *language) Members(o *object) iter.Seq[debuggee.Variable] {
	f := l.frameFor(o)
	return func(yield func(debuggee.Variable) bool) {
		for v := range f.named(o) {
			if !yield(v) {
				return
			}
		}
		if len(l.m.program.Functions) > 0 {
			yield(debuggee.Variable{Name: "(script)", Children: f.builtIns(ObjectVariable, PlayerVariable, PlayerConstant)})
		}
	}
}

// debugFrame is a copy of a frame, whose slots are those of locals that come before end.
type debugFrame struct {
	*language
	frame
	luaDepth int
	locals   *[]int32
	end      int
}

func (f *debugFrame) Call() source.Call {
	return source.Call{Name: f.function.Name, Pos: f.place().Pos()}
}

func (f *debugFrame) LuaDepth() int { return f.luaDepth }

func (f *debugFrame) local(i int) *int32 { return &(*f.locals)[f.end-1-i] }

func (f *debugFrame) Scopes() []debuggee.Variable {
	registers := debuggee.Variable{Name: "Registers", Children: f.named(nil)}
	if f.locals == nil {
		return []debuggee.Variable{registers}
	}
	var locals, objects []debuggee.Variable
	for i, name := range f.function.Locals {
		locals = append(locals, f.variable(name, *f.local(i), func(n int32) error {
			*f.local(i) = n
			return nil
		}))
	}
	for i, o := range []*object{f.object, f.player, f.projectile} {
		if o != nil {
			objects = append(objects, debuggee.Variable{Name: []string{"object", "player", "projectile"}[i], Object: o})
		}
	}
	return []debuggee.Variable{
		{Name: "Locals", Children: slices.Values(locals)}, {Name: "Current", Children: slices.Values(objects)},
		registers, {Name: "Built-in registers", Children: f.builtIns(Register)},
	}
}

// named yields what Values lists.
func (f *debugFrame) named(o *object) iter.Seq[debuggee.Variable] {
	return func(yield func(debuggee.Variable) bool) {
		for _, v := range f.m.Values(o) {
			if !yield(f.variable(cmp.Or(v.Alias, v.Name), v.N, func(n int32) error { return f.m.Set(o, v.Name, n) })) {
				return
			}
		}
	}
}

func (f *debugFrame) builtIns(spaces ...Space) iter.Seq[debuggee.Variable] {
	return func(yield func(debuggee.Variable) bool) {
		for _, v := range variables {
			operand := &Operand{Space: v.Space, N: v.ID}
			if !slices.Contains(spaces, v.Space) || v.Space.Kind() == Chr && f.player == nil {
				continue
			}
			var n int32
			_ = f.within(func() { n = f.m.get(operand) }) // A built-in variable of an owner that is there cannot fail.
			shown := f.variable(v.Name, n, func(n int32) error { return f.within(func() { f.m.set(operand, n) }) })
			if operand.ReadOnly() {
				shown.Set = nil
			}
			if !yield(shown) {
				return
			}
		}
	}
}

// within runs use with the frame's objects as the current ones.
func (f *debugFrame) within(use func()) error {
	m := f.m
	top, err := m.top, m.err
	m.top, m.err = &f.frame, nil
	m.world.Uncharged(use)
	failure := m.err
	m.top, m.err = top, err
	return failure
}

func (f *debugFrame) variable(name string, n int32, set func(int32) error) debuggee.Variable {
	v := numberValue(name, n)
	v.Set = func(in debuggee.Frame, expression string) error {
		own, ok := in.(*debugFrame)
		if !ok {
			own = f
		}
		_, n, err := own.run(expression, false)
		if err != nil {
			return err
		}
		return set(n)
	}
	return v
}

func numberValue(name string, n int32) debuggee.Variable {
	return debuggee.Variable{Name: name, Text: strconv.Itoa(int(n)), Type: "number", True: n != 0}
}

func (f *debugFrame) Evaluate(code string, allowStatement bool) (result debuggee.Variable, effects bool, err error) {
	snippet, n, err := f.run(code, allowStatement)
	if snippet == nil {
		return result, false, err
	}
	if snippet.HasResult {
		result = numberValue(code, n)
	}
	calls := func(in Instruction) bool { return in.Site != nil }
	return result, !snippet.HasResult || slices.ContainsFunc(snippet.Code, calls), err
}

// run compiles code as a function that has the frame's locals and current objects, and runs that on top of the stack.
func (f *debugFrame) run(code string, allowStatement bool) (snippet *Function, result int32, err error) {
	m := f.m
	snippet, err = f.compile(m.machine.Cart, m.program, f.function.Locals, code, allowStatement)
	if err != nil {
		return nil, 0, err
	}
	if m.depth == MaxDepth {
		return nil, 0, fmt.Errorf("there is no room for an expression: %w", errTooDeep)
	}
	scratch, fuelUsed, trace := m.scratch, m.fuelUsed, m.trace
	temporaries := slices.Clone(m.registers[UserRegisters:])
	m.err, m.passed, m.fuelUsed, m.trace = nil, nil, 0, nil
	for i := range f.function.Locals {
		m.passed = append(m.passed, *f.local(i))
	}
	end := len(m.locals) + snippet.Slots
	m.locals = m.pushLocals(m.locals, snippet)
	m.frames[m.depth] = frame{function: snippet, current: f.current}
	err = m.run(1, nil)
	// The slots have been popped, but not overwritten.
	for i := range f.function.Locals {
		*f.local(i) = m.locals[:end][end-1-i]
	}
	result = m.registers[resultRegister]
	copy(m.registers[UserRegisters:], temporaries)
	m.scratch, m.fuelUsed, m.trace = scratch, fuelUsed, trace
	return snippet, result, err
}
