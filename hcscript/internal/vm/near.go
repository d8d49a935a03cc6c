package vm

import "github.com/fc/fc/console/world"

// ActsOnlyNear reports whether a collision or projectile function is sure to do
// nothing, and not to fail, while the mover is nowhere near the object. The
// world can then leave it out for most pairs. has is what is current in it.
func ActsOnlyNear(f *Function, has Needs) bool {
	reached := make([]bool, len(f.Code)+1)
	reached[0] = true
	for pc := range f.Code {
		in := &f.Code[pc]
		if !reached[pc] || in.Op == Return {
			continue
		}
		answer, harmless := farAnswer(in, has)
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
