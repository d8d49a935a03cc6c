package vm

import "fmt"

// current is what a function's commands and variables refer to.
type current struct {
	object, player, projectile *object
	// fetchedObjects and fetchedPlayers hold a script pointer for each of the
	// references (see FirstSource). 0 stands for the current object or player.
	fetchedObjects, fetchedPlayers [referenceCount]int32
	// nearestLoopCopy makes the player's position read, in a level that loops, as that
	// of its copy nearest to the object.
	nearestLoopCopy bool
}

func (c *current) has() (has Needs) {
	if c.object != nil {
		has |= NeedsObject
	}
	if c.player != nil {
		has |= NeedsPlayer
	}
	if c.projectile != nil {
		has |= NeedsProjectile
	}
	return has
}

func (c *current) mover() *object {
	if c.projectile != nil {
		return c.projectile
	}
	return c.player
}

func (m *VM) failMissing(missing Needs) {
	switch {
	case missing&NeedsObject != 0:
		m.failf("there is no current object; choose one with #_Set_CurrObj(Reg)")
	case missing&NeedsPlayer != 0:
		m.failf("there is no current player; choose one with #_Set_CurrPlayer_Const :0")
	default:
		m.failf("there is no current projectile; choose one with #_Set_CurrProjectile(Reg)")
	}
}

func asPlayer(o *object) *object {
	if o == nil || o.Player == nil {
		return nil
	}
	return o
}

func pointerTo(o *object) int32 {
	if o == nil {
		return 0
	}
	return o.Pointer()
}

// deref gives the object that a script pointer names, or nil after an error. An
// object that is current in a running function can be reached even if destroyed.
func (m *VM) deref(pointer int32) *object {
	if o := m.world.ByPointer(pointer); o != nil {
		return o
	}
	if pointer == 0 {
		m.failf("this pointer is 0, which is no object")
		return nil
	}
	for i := m.depth - 1; i >= 0; i-- {
		c := &m.frames[i].current
		for _, o := range [...]*object{c.object, c.player, c.projectile} {
			if pointerTo(o) == pointer {
				return o
			}
		}
	}
	m.failf("%d is not a pointer to a living object; test it with alive() first", pointer)
	return nil
}

// derefPlayer is deref for a player.
func (m *VM) derefPlayer(pointer int32) *object {
	o := m.deref(pointer)
	if o != nil && o.Player == nil {
		m.failf("this pointer is to %s, which is not a player", describe(o))
	}
	return asPlayer(o)
}

// playerNumber is -1 if there is no current player.
func (m *VM) playerNumber() int32 {
	if m.top.player == nil {
		return -1
	}
	return int32(m.top.player.Player.Number)
}

func describe(o *object) string {
	switch name := o.Definition().Name; {
	case name == "":
		return "an object without a definition"
	case o.Player != nil:
		return fmt.Sprintf("player '%s'", name)
	default:
		return fmt.Sprintf("object '%s'", name)
	}
}

// objectSuffix is the end of an error's message, which names the object that the function ran for.
func objectSuffix(o *object) string {
	if o == nil {
		return ""
	}
	return " (in " + describe(o) + ")"
}
