// Package compile turns a syntax tree into the instructions that package vm describes.
//
// An expression is pure if it calls no Lua function. A pure expression, built-ins included, becomes one tree of
// Go closures. Any other is split: each call becomes an instruction that leaves its result in a temporary slot,
// and what remains is pure. With f a Lua function,
//
//	local d=f(e.x+1)*2
//
// becomes
//
//	OpCall  slot1 = f(slot0.x+1)
//	OpSet   slot1 = slot1*2
//
// The files lower*.go make the instructions, and eval*.go the closures.
package compile

import (
	"maps"

	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

// Optimisation is a set of optimisations. None changes a result or the fuel spent.
type Optimisation uint8

// The optimisations.
const (
	// WholeExpressions makes one instruction of a pure expression, not one of each operator.
	WholeExpressions Optimisation = 1 << iota
	// DirectBuiltins calls the built-ins that the cart never assigns from inside expressions.
	DirectBuiltins
	// FastPaths handles numbers, list items, and fields that are where they were last time, in line.
	FastPaths
	// LeafCalls runs a function without gopher-lua for as long as it calls no other.
	LeafCalls
	// LazyFunctions compiles a function when it is first called.
	LazyFunctions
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
	// scope has the top-level locals as they were for this chunk, since a function may be compiled after a reload.
	scope vm.Scope
	// Code has the compiled form of each function inside the chunk.
	Code map[*syntax.Function]*Code
}

// Code is a compiled function.
type Code struct {
	Proto *vm.Proto
	// Upvalues are the variables that its closures hold, in order.
	Upvalues []*syntax.Var
}

// New prepares to compile the functions of a chunk, and declares its top-level locals.
func New(v *vm.VM, chunk *syntax.Chunk, options Options) *Unit {
	for _, local := range chunk.Locals {
		if local.Top {
			v.Local(local.Name, local.Nth)
		}
	}
	u := &Unit{vm: v, options: options, writes: FindWrites(chunk), scope: v.Scope(), Code: map[*syntax.Function]*Code{}}
	syntax.Walk(chunk.Main, func(n syntax.Node) bool {
		if f, ok := n.(*syntax.Function); ok && f != chunk.Main {
			u.Code[f] = &Code{Proto: u.proto(f, f.Body), Upvalues: f.Captures}
		}
		return true
	})
	return u
}

// Follows says that the chunk runs after another, whose assignments count too.
func (u *Unit) Follows(earlier *Unit) {
	maps.Copy(u.writes.Globals, earlier.writes.Globals)
	maps.Copy(u.writes.Fields, earlier.writes.Fields)
}

// Compile gives a function that runs statements as the top level.
func (u *Unit) Compile(main *syntax.Function, body ...syntax.Stmt) vm.Value {
	proto := u.proto(main, body)
	proto.Compile()
	return vm.NewClosure(proto).Value()
}

func (u *Unit) proto(f *syntax.Function, body []syntax.Stmt) *vm.Proto {
	proto := &vm.Proto{Params: len(f.Params), Vararg: f.Vararg, Site: u.named(f.Pos, "function", f.Name)}
	for _, v := range f.Captures {
		proto.Upvalues = append(proto.Upvalues, v.Name)
	}
	proto.Compile = func() { lower(u, f, body, proto) }
	return proto
}

func (u *Unit) uses(o Optimisation) bool { return u.options.Without&o == 0 }

// Boxed reports whether v's slot holds a cell, because closures share it and it changes.
func Boxed(v *syntax.Var) bool { return v.Captured && v.Assigned && !v.Top }
