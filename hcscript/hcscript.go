// Package hcscript compiles and runs Headcannon script, the language in which
// a cart's objects say how they move, draw and collide.
package hcscript

import (
	"time"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/hcscript/internal/compile"
	"github.com/fc/fc/hcscript/internal/vm"
)

// Program is a cart's compiled script. Any number of machines can run it at once.
type Program struct{ code *vm.Program }

// Compile checks a cart's script, and the names that its object definitions take from it.
// It gives every error and warning; the program is nil if there is an error.
// A cart without a script still has a program, which holds its registers.
func Compile(c *cart.Cart) (*Program, source.Errors) {
	code, errs := compile.Compile(c)
	if errs.Err() != nil {
		return nil, errs
	}
	return &Program{code}, errs
}

// Attach makes the program the script of a machine that was made for the same
// cart and has not been stepped.
func (p *Program) Attach(m *console.Machine) *Script {
	s := &Script{vm.New(p.code, m)}
	m.Script = s.vm
	return s
}

// Script is a program running in one machine. Its methods are for tools, and
// may be called between the machine's steps.
type Script struct{ vm *vm.VM }

// Swap puts a new program in the running game. Call it just before the world is
// given that program's definitions. Every variable is kept. A waiting function goes on
// in the new code if only its values have changed, and is otherwise ended.
// Swap fails, and changes nothing, if a frame has ended inside a script function.
func (s *Script) Swap(p *Program) error { return s.vm.Swap(p.code) }

// CanSwap reports whether Swap would succeed now.
func (s *Script) CanSwap() bool { return s.vm.CanSwap() }

// If is one test that a script made.
type If = vm.If

// Trace has report called for each If from now on; nil ends that. A collision
// function that acts only on contact is not run, and so reports nothing, while
// the player or projectile is far from the object.
func (s *Script) Trace(report func(If)) { s.vm.Trace(report) }

// Profile starts timing functions afresh by the given clock; nil ends that.
func (s *Script) Profile(now func() time.Duration) { s.vm.Profile(now) }

// Costs is what Profile has timed so far, the slowest first.
func (s *Script) Costs() []source.Cost { return s.vm.Costs() }

// Value is a variable with its names.
type Value = vm.Value

// Variables lists the variables that have an alias or are not 0: an object's
// player and Extra variables or, for nil, the user registers.
func (s *Script) Variables(o *world.Object) []Value { return s.vm.Values(o) }
