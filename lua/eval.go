package lua

import (
	"slices"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/lua/internal/api"
	"github.com/fc/fc/lua/internal/compile"
	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

// load compiles more code, which sees the cart's globals and top-level locals as if it followed the last line.
func (p *Program) load(text source.Text, expression bool) (vm.Value, error) {
	chunk, err := syntax.Parse(text, syntax.Options{Fixed: p.vm.Fixed, Outer: p.vm.Locals(), Expression: expression})
	if err != nil {
		return vm.Nil, err
	}
	unit := compile.New(p.vm, chunk, p.options)
	unit.Follows(p.version.Unit)
	return unit.Compile(chunk.Main, chunk.Main.Body...), nil
}

// Eval runs a line typed at a prompt, between two steps of a cart that is running,
// paused or stopped. For expressions, it gives their values. Both texts are UTF-8.
func (p *Program) Eval(line string) (shown string, err error) {
	text := source.NewText("prompt", line)
	fn, err := p.load(text, true)
	if err != nil {
		var notStatement error
		fn, notStatement = p.load(text, false)
		if notStatement != nil {
			return "", laterError(notStatement, err)
		}
	}
	start := strings.TrimSpace(line)
	prints := strings.HasPrefix(start, "?") || strings.HasPrefix(start, "print(") || strings.HasPrefix(start, `print"`)
	show := p.vm.NewFunction(func(c *vm.Call) {
		var values []string
		for _, v := range c.CallbackAll(fn) {
			values = append(values, vm.Show(v))
		}
		if !prints {
			shown = p8scii.ToUTF8(strings.Join(values, ", "))
		}
	})
	err = p.invoke(show)
	return shown, err
}

// invoke calls fn from the host's side.
func (p *Program) invoke(fn vm.Value) error {
	return p.vm.Machine.Do(func() error {
		_, err := p.vm.Invoke(fn)
		return err
	})
}

// laterError picks the syntax error that is further into the line, since that parse is more likely the
// intended one.
func laterError(a, b error) error {
	if source.List(b)[0].Pos.Col > source.List(a)[0].Pos.Col {
		return b
	}
	return a
}

// Field is a name and its value, as UTF-8 text.
type Field struct{ Name, Value string }

// Fields lists by name what the game has put on an object. It runs no Lua.
func (p *Program) Fields(o *world.Object) []Field {
	var fields []Field
	if o != nil {
		for key, v := range api.OwnFields(p.vm, o).All {
			fields = append(fields, Field{p8scii.ToUTF8(vm.ShowKey(key)), p8scii.ToUTF8(vm.Show(v))})
		}
	}
	slices.SortStableFunc(fields, func(a, b Field) int { return strings.Compare(a.Name, b.Name) })
	return fields
}
