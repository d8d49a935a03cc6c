package vm

import "fmt"

// current is what a function's commands and variables refer to.
type current struct {
	object, player, projectile *object
	// fetchedObjects and fetchedPlayers are the references, as pointers. 0 is the current one.
	fetchedObjects, fetchedPlayers [referenceCount]int32
	// acrossSeam makes the player's position that of its looped copy nearest to the object.
	acrossSeam bool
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

func (m *VM) lack(missing Needs) {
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

// pointee is the object that a pointer names; after a fault, nil. What is
// current can still be reached once it is destroyed.
func (m *VM) pointee(pointer int32) *object {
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

// playerPointee is pointee for a player.
func (m *VM) playerPointee(pointer int32) *object {
	o := m.pointee(pointer)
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

// whose ends a fault's message with the object that the function ran for.
func whose(o *object) string {
	if o == nil {
		return ""
	}
	return " (in " + describe(o) + ")"
}
