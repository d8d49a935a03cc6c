// Package compile checks a cart's script, and the script's side of its
// definitions, and turns the script into flat instructions.
package compile

import (
	"cmp"
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/hcscript/internal/syntax"
	"github.com/fc/fc/hcscript/internal/vm"
)

type compiler struct {
	cart    *cart.Cart
	program *vm.Program
	names   *names
	// lists has the names that each type of parameter takes.
	lists           map[vm.Type]*nameList
	samples, groups *nameList
	functions       []*function
	warnedOfWait    map[vm.Place]bool
	calleesWork     int
	// objectLines finds the lines of __objects__. It is made at the first error there.
	objectLines map[source.Pos]string
	errs        source.Errors
	errorCount  int
}

// Compile gives the program, and every error and warning in the
// order of their positions. The program is of no use if there is an error.
func Compile(c *cart.Cart) (*vm.Program, source.Errors) {
	file, errs := syntax.Parse(c.Script)
	known := &names{byName: map[string]symbol{}}
	program := &vm.Program{ByName: map[string]*vm.Function{}, Values: map[string]int32{}, Symbols: known}
	comp := &compiler{cart: c, program: program, names: known, warnedOfWait: map[vm.Place]bool{}, errs: errs, errorCount: len(errs)}
	comp.declareFunctions(file.Functions)
	comp.declareTables(file.Tables)
	for i := range file.Aliases {
		comp.declareAlias(&file.Aliases[i])
	}
	comp.fillTables(file.Tables)
	comp.listNames()
	for i, f := range comp.functions {
		f.compile(file.Functions[i])
	}
	known.locals = nil
	comp.linkDefinitions()
	return program, comp.sorted()
}

func (c *compiler) declareFunctions(functions []*syntax.Function) {
	for i, f := range functions {
		compiled := &vm.Function{Name: f.Name.Text, ID: int32(i), Pos: f.Name.Pos()}
		c.program.Functions = append(c.program.Functions, compiled)
		c.program.ByName[compiled.Name] = compiled
		c.functions = append(c.functions, &function{compiler: c, Function: compiled, labels: map[string]int32{}})
		c.functions[i].declareLocals(f)
		c.declare(&f.Name, symbol{Operand: literal(compiled.ID), isFunction: true})
		if i == vm.NoFunction {
			c.errorf(f.Name, "a script can have at most %d functions", vm.NoFunction)
		}
	}
}

func namesOf[T any](items []T, name func(T) string) []string {
	names := make([]string, len(items))
	for i, item := range items {
		names[i] = name(item)
	}
	return names
}

func (c *compiler) listNames() {
	objects := &c.cart.Objects
	kinds := namesOf(objects.Definitions, func(d cart.Definition) string { return d.Name })
	c.lists = map[vm.Type]*nameList{
		vm.FunctionName:  newList("function", namesOf(c.program.Functions, func(f *vm.Function) string { return f.Name })),
		vm.AnimationName: newList("animation", namesOf(objects.Animations, func(a cart.Animation) string { return a.Name })),
		vm.LevelName:     newList("level", namesOf(objects.Levels, func(l cart.Level) string { return l.Name })),
		vm.TableName:     newList("table", namesOf(c.program.Tables, func(t vm.Table) string { return t.Name })),
		vm.KindName:      newList("definition", kinds),
	}
	c.samples = newList("sample", namesOf(c.cart.Samples, func(s cart.Sample) string { return s.Name }))
	groups := slices.Clone(kinds)
	for _, d := range objects.Definitions {
		groups = append(groups, d.Tags...)
	}
	for _, level := range objects.Levels {
		for _, p := range level.Placements {
			groups = append(groups, p.Tags...)
		}
	}
	c.groups = newList("definition or tag", groups)
	for _, l := range []*nameList{c.lists[vm.AnimationName], c.lists[vm.LevelName], c.lists[vm.KindName], c.groups} {
		l.unknown = objects.Unreadable
	}
}

// tooManyErrors reports whether there are so many errors that more would only cost time.
func (c *compiler) tooManyErrors() bool { return c.errorCount >= syntax.MaxErrors }

func (c *compiler) report(e *source.Error) {
	if e.Warning && len(c.errs) >= syntax.MaxErrors || c.tooManyErrors() {
		return
	}
	c.errs = append(c.errs, e)
	if !e.Warning {
		c.errorCount++
	}
}

func (c *compiler) errorf(at syntax.Word, format string, args ...any) {
	if !c.tooManyErrors() {
		c.report(at.Errorf(format, args...))
	}
}

func (c *compiler) warnf(at syntax.Word, format string, args ...any) {
	if len(c.errs) < syntax.MaxErrors {
		e := at.Errorf(format, args...)
		e.Warning = true
		c.report(e)
	}
}

func (c *compiler) sorted() source.Errors {
	slices.SortStableFunc(c.errs, func(a, b *source.Error) int {
		return cmp.Or(cmp.Compare(a.Pos.File, b.Pos.File), cmp.Compare(a.Pos.Line, b.Pos.Line), cmp.Compare(a.Pos.Col, b.Pos.Col))
	})
	if c.tooManyErrors() {
		c.errs = append(c.errs, source.Errorf(source.Pos{File: c.cart.Name}, "too many errors; the rest of the script was not checked"))
	}
	return slices.CompactFunc(c.errs, func(a, b *source.Error) bool { return a.Pos == b.Pos && a.Message == b.Message })
}
