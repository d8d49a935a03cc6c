package lua

import (
	"slices"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/debuggee"
	"github.com/fc/fc/lua/internal/compile"
	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

func (f *frame) Evaluate(code string, allowStatement bool) (result debuggee.Variable, effects bool, err error) {
	var values []vm.Value
	effects, err = f.run(code, allowStatement, func(_ *vm.Call, results []vm.Value) { values = results })
	switch {
	case len(values) == 1:
		result = f.variable(code, values[0], nil)
	case len(values) > 1:
		result = f.list(code, values)
	}
	return result, effects, err
}

// run runs code that sees the frame's variables, and passes its results to use.
//
// The compiler knows only top-level locals, so each of the frame's variables is lent to it as one
// more of those, and takes back any value that the code assigns.
func (f *frame) run(code string, allowStatement bool, use func(*vm.Call, []vm.Value)) (effects bool, err error) {
	locals, upvalues := f.own()
	lent, scope := append(upvalues, locals...), f.topLevel()
	cells, before := make([]vm.Cell, len(lent)), make([]vm.Value, len(lent))
	for i, b := range lent {
		before[i] = *b.place()
		cells[i].Value, scope[b.name] = before[i], append(scope[b.name], &cells[i])
	}
	fn, effects, err := f.compileIn(scope, code, allowStatement)
	if err != nil {
		return false, err
	}
	var args []vm.Value
	if f.frame != nil {
		args = slices.Clone(f.frame.Varargs())
	}
	call := f.vm.NewFunction(func(c *vm.Call) { use(c, c.CallbackAll(fn, args...)) })
	f.vm.Uncounted(func() { _, err = f.vm.Invoke(call) })
	for i, b := range lent {
		if now := cells[i].Value; !now.Same(before[i]) && (!now.IsNaN() || !before[i].IsNaN()) {
			*b.place() = now
		}
	}
	return effects, err
}

// compileIn is load with other top-level locals than the cart's.
func (l *language) compileIn(scope vm.Scope, code string, allowStatement bool) (fn vm.Value, effects bool, err error) {
	defer l.vm.SetScope(l.vm.Scope())
	l.vm.SetScope(scope)
	text := source.NewText("", strings.TrimSpace(code)+"\n")
	options := syntax.Options{Fixed: l.vm.Fixed, Outer: l.vm.Locals(), Expression: true}
	chunk, err := syntax.Parse(text, options)
	if err != nil && allowStatement {
		notExpression := err
		options.Expression = false
		if chunk, err = syntax.Parse(text, options); err != nil {
			err = laterError(err, notExpression)
		}
	}
	if err != nil {
		return vm.Nil, false, err
	}
	effects = !options.Expression
	syntax.Walk(chunk.Main, func(n syntax.Node) bool {
		_, isCall := n.(*syntax.Call)
		effects = effects || isCall
		return !effects
	})
	unit := compile.New(l.vm, chunk, l.options)
	unit.Follows(l.version.Unit)
	return unit.Compile(chunk.Main, chunk.Main.Body...), effects, nil
}
