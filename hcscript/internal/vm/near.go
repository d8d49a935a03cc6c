package vm

import "github.com/fc/fc/console/world"

// Nearness finds the collision and projectile functions that are sure to do
// nothing, and not to fail, while the mover is nowhere near the object. The
// world can then leave them out for most pairs.
type Nearness struct {
	program *Program
	// has is what is current in the functions.
	has   Needs
	known map[*Function]bool
	depth int
}

// maxNearDepth is how many calls deep Nearness looks.
const maxNearDepth = 8

// NewNearness is for functions in which the mover, and the object, are current.
func NewNearness(program *Program, mover Needs) *Nearness {
	return &Nearness{program: program, has: NeedsObject | mover, known: map[*Function]bool{}}
}

// ActsOnlyNear reports whether the function is such a one.
func (n *Nearness) ActsOnlyNear(f *Function) bool {
	if _, seen := n.known[f]; !seen && n.depth < maxNearDepth {
		n.known[f] = false // for a call back to itself
		n.depth++
		n.known[f] = n.harmless(f)
		n.depth--
	}
	return n.known[f]
}

func (n *Nearness) harmless(f *Function) bool {
	reached := make([]bool, len(f.Code)+1)
	reached[0] = true
	for pc := range f.Code {
		in := &f.Code[pc]
		if !reached[pc] || in.Op == Return {
			continue
		}
		if in.Op == CallFunc && len(in.Site.Live) == 0 && n.ActsOnlyNear(n.program.Functions[in.Site.Args[0]]) {
			reached[pc+1] = true
			continue
		}
		answer, harmless := farAnswer(in, n.has)
		if !harmless || in.Then != Store && int(in.Target) <= pc {
			return false
		}
		reached[pc+1] = reached[pc+1] || answer != No
		reached[in.Target] = reached[in.Target] || answer != Yes
	}
	return true
}

// farAnswer says which way an instruction goes for a far mover, where Yes is
// on to the next, and whether it has no effect beyond that.
func farAnswer(in *Instruction, has Needs) (answer Answer, harmless bool) {
	switch {
	case in.Op == Jump:
		return No, true
	case in.Op == Test:
		c := in.Site.Command
		if c.Apart == nil || c.Needs&^has != 0 || len(in.Site.Live) > 0 {
			return Either, false
		}
		return c.Apart(&in.Site.Args), true
	case in.Op < Copy || in.Op >= Divide || !in.A.alwaysThere(has) || !in.B.alwaysThere(has):
		return Either, false
	case in.Then == Store:
		return Yes, in.Dest.Space == UserRegister && in.Dest.N >= UserRegisters
	}
	return Either, true
}

// alwaysThere reports whether reading the operand cannot fail.
func (o *Operand) alwaysThere(has Needs) bool {
	switch {
	case o.Via != nil:
		return false
	case o.Space == Extra:
		return o.N < world.LeastExtra
	case o.Space == UserVariable, o.Space == PlayerVariable:
		return has&NeedsPlayer != 0
	}
	return o.Space == Literal || o.Space == UserRegister || o.Space == ObjectVariable
}
