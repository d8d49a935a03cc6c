// Package lua runs a cart's Lua: PICO-8's dialect, with float or 16.16 numbers.
//
// Our own parser (internal/syntax) reads the source. internal/compile turns it
// into instructions, which internal/vm and gopher-lua run against the functions that
// internal/api declares.
package lua

import (
	"errors"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/internal/digest"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/lua/internal/api"
	"github.com/fc/fc/lua/internal/compile"
	"github.com/fc/fc/lua/internal/swap"
	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

// ranToEnd is returned by a statement added after the cart's last line. Any other result means that the
// cart returned early.
const ranToEnd = "\x00end of cart"

// Program is a cart's Lua on one machine. It is the machine's console.Lua.
type Program struct {
	vm      *vm.VM
	meta    cart.Meta
	options compile.Options
	version *swap.Version
	started bool
	// ownsLevelStart says that the cart calls _level_start itself, so that it is no callback.
	ownsLevelStart bool
	// names is built when an error first needs a hint.
	names *names
}

// New compiles the Lua of the machine's cart. Nothing runs until the machine has
// the program as its Lua, and steps. The error is a *source.Error.
func New(m *console.Machine) (*Program, error) { return newProgram(m, compile.Options{}) }

func newProgram(m *console.Machine, options compile.Options) (p *Program, err error) {
	p = &Program{vm: vm.New(m, api.Decls()), meta: m.Cart.Meta, options: options}
	api.Predefine(p.vm)
	p.vm.Hint = p.hint
	if err = p.start(); err != nil {
		return nil, err
	}
	if p.version, err = p.compile(m.Cart); err != nil {
		return nil, err
	}
	p.shareNames()
	return p, nil
}

func (p *Program) compile(c *cart.Cart) (*swap.Version, error) {
	chunk, err := parse(c)
	if err != nil {
		return nil, err
	}
	version := &swap.Version{Chunk: chunk, Unit: compile.New(p.vm, chunk, p.options)}
	top := chunk.Main
	end := &syntax.Return{Pos: top.Pos, Values: []syntax.Expr{&syntax.Const{Pos: top.Pos, Value: ranToEnd}}}
	version.Main = version.Unit.Compile(top, &syntax.Do{Pos: top.Pos, Body: top.Body}, end)
	return version, nil
}

// loadHidden compiles Lua of our own, which tracebacks leave out. Its locals
// belong in a block, since top-level ones are shared with the cart.
func (p *Program) loadHidden(code string) (vm.Value, error) {
	chunk, err := syntax.Parse(source.NewText("", code), syntax.Options{Outer: map[string]int{"_ENV": 1}})
	if err != nil {
		return vm.Nil, err
	}
	return compile.New(p.vm, chunk, compile.Options{Hidden: true}).Compile(chunk.Main, chunk.Main.Body...), nil
}

// start runs the part of the library that is written in Lua.
func (p *Program) start() error {
	prelude, err := p.loadHidden(vm.Prelude)
	if err != nil {
		return err
	}
	return p.vm.Start(prelude)
}

// predeclared counts the locals that come ahead of a cart's code.
func predeclared() map[string]int {
	counts := map[string]int{"_ENV": 1}
	for _, name := range api.Locals() {
		counts[name] = 1
	}
	return counts
}

func parse(c *cart.Cart) (*syntax.Chunk, error) {
	return syntax.Parse(c.Lua, syntax.Options{Fixed: c.Meta.Fixed, Outer: predeclared()})
}

// Main runs the top-level code. A top-level return makes loop false.
func (p *Program) Main() (loop bool, err error) {
	p.started = true
	result, err := p.vm.Invoke(p.version.Main)
	return result.Same(vm.String(ranToEnd)), err
}

// Defines reports whether the cart has the callback now.
func (p *Program) Defines(c console.Callback) bool { return p.callback(c).Callable() }

func (p *Program) callback(c console.Callback) vm.Value {
	if c == console.LevelStart && p.ownsLevelStart {
		return vm.Nil
	}
	return p.vm.Global(c.String())
}

// Call calls the callback, if the cart has it.
func (p *Program) Call(c console.Callback) error {
	fn := p.callback(c)
	if !fn.Callable() {
		return nil
	}
	var args []vm.Value
	if w := p.vm.Machine.World; c == console.LevelStart && w.Level() >= 0 {
		args = append(args, vm.String(p8scii.FromUTF8(w.Definitions().Levels[w.Level()].Name)))
	}
	_, err := p.vm.Invoke(fn, args...)
	if failure, ok := errors.AsType[*source.Error](err); ok && failure.Pos == (source.Pos{}) {
		// The callback is itself a built-in, so no line was running.
		return source.Errorf(source.Pos{File: p.vm.Machine.Cart.Name}, "%s: %s", c, failure.Message)
	}
	return err
}

// CallGlobal calls a global function, or a top-level local one, for a script.
func (p *Program) CallGlobal(name string, object, other *world.Object) error {
	fn := p.vm.Global(p8scii.FromUTF8(name))
	if !fn.Callable() {
		return source.Errorf(source.Pos{}, "there is no Lua function '%s'%s", name, p.hint(&vm.Site{Kind: "global", Name: name}))
	}
	_, err := p.vm.Invoke(fn, api.ObjectValue(p.vm, object), api.ObjectValue(p.vm, other))
	return err
}

// WriteDigest adds the state of the cart's Lua to a digest of the game. It runs no Lua and changes nothing.
func (p *Program) WriteDigest(h *digest.Hash) {
	h.Bool(p.started)
	p.vm.WriteDigest(h)
}

// Memory returns the size of the cart's values, in KiB.
func (p *Program) Memory() float64 { return float64(p.vm.Bytes()) / 1024 }
