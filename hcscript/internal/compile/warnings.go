package compile

import (
	"fmt"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/hcscript/internal/syntax"
	"github.com/fc/fc/hcscript/internal/vm"
)

// maxCalleesWork bounds the instructions that the warnings of this file look at.
const maxCalleesWork = 1 << 22

// callees lists a function and those that it calls by name, however indirectly.
func (c *compiler) callees(root world.Function) []*function {
	if root == world.NoFunction {
		return nil
	}
	list, seen := []*function{c.functions[root]}, map[int32]bool{int32(root): true}
	for i := 0; i < len(list); i++ {
		c.calleesWork += len(list[i].Code) + len(list[i].extraAliases)
		if c.calleesWork > maxCalleesWork {
			return nil
		}
		for _, in := range list[i].Code {
			if in.Op == vm.CallFunc && len(in.Site.Dynamic) == 0 && !seen[in.Site.Args[0]] {
				seen[in.Site.Args[0]], list = true, append(list, c.functions[in.Site.Args[0]])
			}
		}
	}
	return list
}

// checkNoWait warns of a _Wait in a function that may not wait. It is not an error,
// since an If may keep the _Wait from ever running.
func (c *compiler) checkNoWait(root world.Function, role string) {
	for _, f := range c.callees(root) {
		for pc, in := range f.Code {
			if at := f.Places[pc]; in.Op == vm.Wait && !c.warnedOfWait[at] {
				c.warnedOfWait[at] = true
				c.warnf(syntax.Word{Line: at.Line, Col: at.Col}, "%s can get here, but it cannot wait; use #_Start_Func", role)
			}
		}
	}
}

// checkExtraAliases gives the aliases for Extra variables that a definition's functions use.
func (c *compiler) checkExtraAliases(d *cart.Definition, b world.Binding, extra []int32) map[int32]string {
	aliases, seen := map[int32]string{}, map[*syntax.Word]bool{}
	for _, root := range []world.Function{b.Move, b.Draw, b.Collide, b.Projectile} {
		for _, f := range c.callees(root) {
			for _, s := range f.extraAliases {
				if seen[s.declared] {
					continue
				}
				seen[s.declared], aliases[s.N] = true, aliasName(s.declared)
				if user := builtInUser(d, extra, int64(s.N)); user != nil {
					c.warnf(*s.declared, "%s is E%d, which %s uses in '%s'", aliases[s.N], s.N, user, d.Name)
				}
			}
		}
	}
	return aliases
}

// movementExtras is how many Extra variables, from E0, each built-in movement function keeps.
var movementExtras = map[cart.Move]int64{
	cart.MoveNormal: 4, cart.MoveProjectile: 4, cart.MoveFloorNormal: 6, cart.MoveFloorProjectile: 6,
}

// builtInUser is the definition's built-in function that uses an Extra variable, or nil.
func builtInUser(d *cart.Definition, extra []int32, n int64) fmt.Stringer {
	first, end := tileSpan(extra)
	switch {
	case !d.Player && n < movementExtras[d.Move]:
		return d.Move
	case !d.Tiled() || n != 0 && (n < first || n >= end):
		return nil
	case d.Collide == cart.CollideTiled:
		return d.Collide
	}
	return d.Draw
}
