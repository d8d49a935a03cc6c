package lua

import (
	"maps"
	"slices"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/debuggee"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/lua/internal/compile"
	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

// Debug attaches the console's debugger. It is no method, so that a program without a debugger links none of it.
func Debug(p *Program, listener debuggee.Listener) debuggee.Language {
	p.vm.Listener = listener
	return &language{p}
}

// Statements lists the places in some Lua at which a debugger can stop. Code with a syntax error has none.
func Statements(code source.Text) (places []source.Pos) {
	chunk, err := syntax.Parse(code, syntax.Options{Outer: predeclared()})
	if err != nil {
		return nil
	}
	for _, at := range compile.Statements(chunk) {
		places = append(places, at.Line.At(at.Col))
	}
	return places
}

type language struct{ *Program }

func (l *language) Watch(on bool) {
	if !on {
		l.vm.Watch(nil)
		return
	}
	listener := l.vm.Listener
	l.vm.Watch(func(f *vm.Frame) { listener.Statement(f.Point().At.Line, int(f.Point().At.Col)) })
}

func (l *language) Detach() {
	l.vm.Watch(nil)
	l.vm.Listener = nil
}

func (l *language) Depth() int { return l.vm.Depth() }

func (l *language) Stack(copied bool) (stack []debuggee.Frame) {
	for i, f := range slices.Backward(vm.Stack(l.vm)) {
		if len(stack) == debuggee.MaxFrames {
			break
		}
		if f.Function().Proto.Site == nil {
			continue
		}
		call := source.Call{Name: f.Function().Proto.Site.Name, Pos: f.Site().Pos()}
		if copied {
			f = vm.CopyFrame(f)
		}
		stack = append(stack, &frame{language: l, frame: f, call: call, depth: i + 1})
	}
	return stack
}

func (l *language) Outside() debuggee.Frame { return &frame{language: l} }

// frame is a call as a debugger sees it.
type frame struct {
	*language
	// frame is nil outside any function.
	frame *vm.Frame
	call  source.Call
	depth int
}

func (f *frame) Call() source.Call { return f.call }
func (f *frame) LuaDepth() int     { return f.depth }

// binding is a variable that a frame can see. Its place may move whenever code runs.
type binding struct {
	name  string
	place func() *vm.Value
}

// bindings lists the variables of vm.Frame.Locals or Upvalues, in their order.
func bindings(all func(yield func(string, *vm.Value) bool)) (list []binding) {
	for name := range all {
		if !slices.ContainsFunc(list, func(b binding) bool { return b.name == name }) {
			list = append(list, binding{name, func() *vm.Value { return find(all, name) }})
		}
	}
	return list
}

func find(all func(yield func(string, *vm.Value) bool), wanted string) *vm.Value {
	for name, v := range all {
		if name == wanted {
			return v
		}
	}
	return nil
}

// own gives the frame's locals in the order of their declarations, and its upvalues.
func (f *frame) own() (locals, upvalues []binding) {
	if f.frame == nil {
		return nil, nil
	}
	locals = bindings(f.frame.Locals)
	slices.Reverse(locals)
	return locals, bindings(f.frame.Upvalues)
}

// topLevel gives the top-level locals that are declared ahead of the frame's statement.
func (f *frame) topLevel() vm.Scope {
	scope := f.vm.Scope()
	if f.frame == nil {
		return scope
	}
	// The chunk's own lines give the order, since includes make it differ from that of line numbers.
	counts, at, text := f.vm.Locals(), f.frame.Point().At, f.vm.Machine.Cart.Lua
	place := func(line *source.Line, col int) []int {
		return []int{slices.IndexFunc(text, func(l source.Line) bool { return l.Number == line.Number && l.File == line.File }), col}
	}
	here := place(at.Line, int(at.Col))
	for _, v := range slices.Backward(f.version.Chunk.Locals) {
		if !v.Top {
			continue
		}
		if here[0] < 0 || slices.Compare(place(v.Line, v.Col), here) < 0 {
			break
		}
		counts[v.Name] = v.Nth
	}
	scope.Trim(counts)
	return scope
}

func (f *frame) Scopes() []debuggee.Variable {
	locals, upvalues := f.own()
	var top []binding
	scope, builtIn := f.topLevel(), predeclared()
	for _, name := range slices.Sorted(maps.Keys(scope)) {
		if cells := scope[name]; len(cells) > builtIn[name] {
			top = append(top, binding{name, func() *vm.Value { return &cells[len(cells)-1].Value }})
		}
	}
	globals := debuggee.Variable{Name: "Globals", Children: f.globals}
	switch {
	case f.frame == nil:
		return []debuggee.Variable{globals, f.group("Top-level locals", top)}
	case f.call.Name == f.version.Chunk.Main.Name:
		return []debuggee.Variable{f.group("Locals", append(unhidden(top, locals), locals...)), globals}
	}
	upvalues = append(upvalues, unhidden(top, upvalues)...)
	return []debuggee.Variable{f.group("Locals", locals, f.varargs()...), f.group("Upvalues", upvalues), globals}
}

// unhidden drops the outer variables that have the name of an inner one.
func unhidden(outer, inner []binding) []binding {
	return slices.DeleteFunc(outer, func(o binding) bool {
		return slices.ContainsFunc(inner, func(i binding) bool { return i.name == o.name })
	})
}

func (f *frame) varargs() []debuggee.Variable {
	if values := f.frame.Varargs(); len(values) > 0 {
		return []debuggee.Variable{f.list("...", values)}
	}
	return nil
}

func (f *frame) group(name string, list []binding, more ...debuggee.Variable) debuggee.Variable {
	return debuggee.Variable{Name: name, Children: func(yield func(debuggee.Variable) bool) {
		var variables []debuggee.Variable
		for _, b := range list {
			variables = append(variables, f.variable(p8scii.ToUTF8(b.name), *b.place(), func(_ *vm.Call, v vm.Value) { *b.place() = v }))
		}
		slices.Values(append(variables, more...))(yield)
	}}
}
