package vm

import (
	"slices"

	"github.com/fc/fc/console/world"
)

// NearAnalysis finds the collision and projectile functions that act only near
// their object: they are sure to do nothing, and not to fail, while the mover
// (the player or projectile) is far from it. The world can then skip them for
// most pairs of objects.
type NearAnalysis struct {
	program *Program
	// has says which of the object, player and projectile are current in the functions.
	has   Needs
	known map[*Function]bool
	depth int
}

// maxNearDepth is how many calls deep NearAnalysis looks.
const maxNearDepth = 8

// NewNearAnalysis is for functions in which the object and the given mover are current.
func NewNearAnalysis(program *Program, mover Needs) *NearAnalysis {
	return &NearAnalysis{program: program, has: NeedsObject | mover, known: map[*Function]bool{}}
}

// ActsOnlyNear reports whether the function can be skipped for a far mover.
func (n *NearAnalysis) ActsOnlyNear(f *Function) bool {
	if _, seen := n.known[f]; !seen && n.depth < maxNearDepth {
		n.known[f] = false // This is the answer for a recursive call.
		n.depth++
		n.known[f] = n.hasNoEffectWhenFar(f)
		n.depth--
	}
	return n.known[f]
}

// hasNoEffectWhenFar follows every path that a far mover can take through the
// function. It gives up at a loop.
func (n *NearAnalysis) hasNoEffectWhenFar(f *Function) bool {
	reached := make([]bool, len(f.Code)+1)
	reached[0] = true
	for pc := range f.Code {
		in := &f.Code[pc]
		if !reached[pc] || in.Op == Return {
			continue
		}
		if in.Op == CallFunc && len(in.Site.Dynamic) == 0 && allReadable(in.Site.Passed, n.has) && n.ActsOnlyNear(n.program.Functions[in.Site.Args[0]]) {
			reached[pc+1] = true
			continue
		}
		answer, noEffect := resultWhenFar(in, n.has)
		if !noEffect || in.Then != Store && int(in.Target) <= pc {
			return false
		}
		reached[pc+1] = reached[pc+1] || answer != No
		reached[in.Target] = reached[in.Target] || answer != Yes
	}
	return true
}

// resultWhenFar says where an instruction goes for a far mover (Yes for the next
// instruction, No for its target), and whether that is all that it does.
func resultWhenFar(in *Instruction, has Needs) (answer Answer, noEffect bool) {
	switch {
	case in.Op == Jump:
		return No, true
	case in.Op == Test:
		c := in.Site.Command
		if c.Apart == nil || c.Needs&^has != 0 || len(in.Site.Dynamic) > 0 {
			return Either, false
		}
		return c.Apart(&in.Site.Args), true
	case in.Op < Copy || in.Op >= Divide || !in.A.alwaysReadable(has) || !in.B.alwaysReadable(has):
		return Either, false
	case in.Then == Store:
		return Yes, in.Dest.Space == Local || in.Dest.Space == UserRegister && in.Dest.N >= UserRegisters
	}
	return Either, true
}

// alwaysReadable reports whether reading the operand cannot fail.
func (o *Operand) alwaysReadable(has Needs) bool {
	switch {
	case o.Via != nil:
		return false
	case o.Space == Extra:
		return o.N < world.LeastExtra
	case o.Space == UserVariable, o.Space == PlayerVariable:
		return has&NeedsPlayer != 0
	}
	return o.Space == Literal || o.Space == UserRegister || o.Space == ObjectVariable || o.Space == Local
}

func allReadable(operands []Operand, has Needs) bool {
	return !slices.ContainsFunc(operands, func(o Operand) bool { return !o.alwaysReadable(has) })
}
