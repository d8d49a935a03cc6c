// Package compile lowers a syntax tree to gopher-lua's, and has gopher-lua compile it.
//
// gopher-lua runs the control flow, the locals, and every call of a Lua
// function. Its operators and tables are not PICO-8's, so the rest of each
// expression, and the store of an assignment, becomes one call of a helper: a Go
// function that takes the locals which the expression reads. Stores and calls of
// built-ins that come in a row share one. With f a Lua function,
//
//	local d=f(e.x+1)*2
//
// becomes
//
//	local d
//	do
//	 local callee,arg=helper1(e)
//	 local result=callee(arg)
//	 d=helper2(result)
//	end
//
// The files lower_*.go split code in this way, and helper*.go build the helpers.
package compile

import (
	"errors"
	"maps"
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

// Optimisation is a set of optimisations. None changes a result or the fuel spent.
type Optimisation uint8

// The optimisations.
const (
	// WholeExpressions makes one helper of an expression, not one of each operator.
	WholeExpressions Optimisation = 1 << iota
	// DirectBuiltins calls the built-ins that the cart never assigns from inside helpers.
	DirectBuiltins
	// SharedTicks spends fuel in the first helper of a loop or function, not in one of its own.
	SharedTicks
	// FastPaths handles numbers, and fields that are where they were last time, in line.
	FastPaths
	// SharedHelpers has a statement that needs no register of its own done by the next one's helper.
	SharedHelpers
)

// Options say how to compile.
type Options struct {
	// Without switches optimisations off, for tests.
	Without Optimisation
	// Hidden code is the console's own: it has no places and spends no fuel.
	Hidden bool
}

// Unit is a compiled chunk.
type Unit struct {
	vm      *vm.VM
	options Options
	writes  *Writes
	// Code has the compiled form of each function that has been compiled.
	Code map[*syntax.Function]*Code

	// calls remembers callsIn.
	calls map[syntax.Expr]int
	// origins says what each temporary stands for.
	origins map[*syntax.Var]syntax.Expr
}

// Code is a compiled function.
type Code struct {
	Proto *glua.FunctionProto
	// Upvalues are the variables that its closures hold, in order.
	Upvalues []*syntax.Var
}

// New prepares to compile the functions of a chunk.
func New(v *vm.VM, chunk *syntax.Chunk, options Options) *Unit {
	return &Unit{
		vm: v, options: options, writes: FindWrites(chunk), Code: map[*syntax.Function]*Code{},
		calls: map[syntax.Expr]int{}, origins: map[*syntax.Var]syntax.Expr{},
	}
}

// Follows says that the chunk runs after another, whose assignments count too.
func (u *Unit) Follows(earlier *Unit) {
	maps.Copy(u.writes.Globals, earlier.writes.Globals)
	maps.Copy(u.writes.Fields, earlier.writes.Fields)
}

// Compile gives a function that runs statements as the top level. Its error is a *source.Error.
func (u *Unit) Compile(main *syntax.Function, body ...syntax.Stmt) (fn vm.Value, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case tooLarge:
			err = cause.Errorf("%s", cause.why)
		default:
			panic(cause)
		}
		clear(u.calls)
		clear(u.origins)
	}()
	return vm.NewClosure(u.compile(main, body).Proto, nil), nil
}

// tooLarge unwinds from code that is past one of gopher-lua's limits.
type tooLarge struct {
	syntax.Pos
	why string
}

const tooManyValues = "this function holds too many local variables and values at once; split it, or keep some in a table"

func (u *Unit) uses(o Optimisation) bool { return u.options.Without&o == 0 }

func (u *Unit) code(f *syntax.Function) *Code {
	if u.Code[f] == nil {
		u.Code[f] = u.compile(f, f.Body)
	}
	return u.Code[f]
}

// compile compiles each function by itself, inside a chunk that declares its upvalues.
func (u *Unit) compile(f *syntax.Function, body []syntax.Stmt) *Code {
	l := newLowerer(u, f)
	function := l.function(body)
	chunk := []ast.Stmt{&ast.ReturnStmt{Exprs: []ast.Expr{function}}}
	// Two levels, since one has fewer registers than a function may have upvalues.
	for names := range slices.Chunk(l.names(f.Captures), 128) {
		wrapper := &ast.FunctionExpr{ParList: &ast.ParList{Names: names}, Stmts: chunk}
		chunk = []ast.Stmt{&ast.ReturnStmt{Exprs: []ast.Expr{wrapper}}}
	}
	proto, err := glua.Compile(chunk, "")
	if failure, ok := errors.AsType[*glua.CompileError](err); ok {
		if strings.Contains(failure.Message, "jump") {
			panic(tooLarge{f.Pos, "this function is too long; split it"})
		}
		panic(tooLarge{f.Pos, tooManyValues})
	}
	for len(proto.FunctionPrototypes) > 0 {
		proto = proto.FunctionPrototypes[0]
	}
	return l.finish(proto)
}

// Boxed reports whether v's register holds a cell, because closures share it and it changes.
func Boxed(v *syntax.Var) bool { return v.Captured && v.Assigned && !v.Top }

func (u *Unit) place(at syntax.Pos) *vm.Site {
	if u.options.Hidden {
		return nil
	}
	return &vm.Site{Line: at.Line, Col: int32(at.Col)}
}

func (u *Unit) named(at syntax.Pos, kind, name string) *vm.Site {
	site := u.place(at)
	if site != nil {
		site.Kind, site.Name = kind, p8scii.ToUTF8(name)
	}
	return site
}

// site is e's place, and the name of the variable or field that it is.
func (u *Unit) site(e syntax.Expr) *vm.Site {
	switch e := e.(type) {
	case *syntax.Paren:
		return u.site(e.X)
	case *syntax.Local:
		if origin := u.origins[e.Var]; origin != nil {
			return u.site(origin)
		}
		return u.named(e.Pos, "local", e.Var.Name)
	case *syntax.Index:
		if name, ok := e.Name(); ok {
			return u.named(e.Pos, [...]string{syntax.Field: "field", syntax.Global: "global", syntax.Method: "method"}[e.Form], name)
		}
		return u.elementSite(e)
	}
	return u.place(e.Position())
}

// elementSite names t[i] as it was written, as far as that is short.
func (u *Unit) elementSite(e *syntax.Index) *vm.Site {
	spell := func(part syntax.Expr) string {
		if local, ok := part.(*syntax.Local); ok && u.origins[local.Var] != nil {
			part = u.origins[local.Var]
		}
		if constant, ok := part.(*syntax.Const); ok {
			if n, ok := constant.Value.(float64); ok {
				return vm.NumberText(n)
			}
			text, _ := constant.Value.(string)
			return text
		}
		return syntax.DottedName(part)
	}
	object, key := spell(e.Object), spell(e.Key)
	if key == "" {
		key = "..."
	}
	return u.named(e.Pos, "element", object+"["+key+"]")
}

func constValue(c *syntax.Const) vm.Value {
	switch v := c.Value.(type) {
	case bool:
		return vm.Bool(v)
	case float64:
		return vm.Unbox(glua.LNumber(v))
	case string:
		return vm.String(v)
	}
	return vm.Nil
}
