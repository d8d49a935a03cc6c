package cart

import (
	"cmp"

	"github.com/fc/fc/internal/cartkeys"
)

const (
	// DefaultReach is the Reach of a plane switch that does not give one.
	DefaultReach = 32
	// DefaultTurnStep is the TurnStep of a player that does not give one.
	DefaultTurnStep = 32
	// NoTurning is the TurnStep of a player whose picture the cart turns itself.
	NoTurning = -1
)

const (
	maxReach    = 4096
	maxTurnStep = 64
)

// pathKeys reads the keys of players on paths and of plane switches.
func (p *objectsParser) pathKeys(n *node, d *Definition) {
	d.Reach = p.number(n.Get(cartkeys.Reach), cartkeys.Reach, 1, maxReach, 0)
	if key := n.Get(cartkeys.Reach); key != nil && d.Collide != CollidePlaneSwitchH && d.Collide != CollidePlaneSwitchV {
		p.errorf(key.KeyPlace, "'%s' is for a plane switch; give '%s' collide = \"%s\" or \"%s\"", key.Key, d.Name, CollidePlaneSwitchH, CollidePlaneSwitchV)
	}
	d.Paths = p.boolean(n.Get(cartkeys.Paths), false)
	if key := n.Get(cartkeys.TurnStep); key != nil {
		d.TurnStep = cmp.Or(p.number(key, cartkeys.TurnStep, 0, maxTurnStep, DefaultTurnStep), NoTurning)
	}
	for _, name := range []string{cartkeys.Paths, cartkeys.TurnStep} {
		if key := n.Get(name); key != nil && !d.Player {
			p.errorf(key.KeyPlace, "only a player can have '%s'; write [player.%s] in place of [object.%[2]s]", name, d.Name)
		}
	}
}
