package world

import "github.com/fc/fc/cart"

// Function is a script function's number.
type Function int32

// NoFunction is an empty script slot.
const NoFunction Function = -1

// Binding is a definition's script slots.
type Binding struct {
	Move, Draw, Collide, Projectile Function
	// CollideNear and ProjectileNear promise that the function does nothing
	// unless the mover overlaps the object or is next to it, by any of their boxes
	// or positions. The world then leaves the other calls out.
	CollideNear, ProjectileNear bool
}

// Script is Headcannon script, as the world sees it.
type Script interface {
	// Bind and Number turn a definition's names into numbers.
	Bind(*cart.Definition) Binding
	Number(cart.Value) int32
	// Move runs the movement function of an object or player.
	Move(f Function, o *Object) error
	// Draw runs a drawing function.
	Draw(f Function, o *Object) error
	// Collide runs o's collision function for a player's step.
	Collide(f Function, o, player *Object) error
	// Projectile runs o's projectile function for a projectile's step.
	Projectile(f Function, o, projectile *Object) error
	// PlayerVariable and SetPlayerVariable serve _OCol_Item. The id is what
	// Number gave for the first of the item's constants.
	PlayerVariable(player *Object, id int32) int32
	SetPlayerVariable(player *Object, id, value int32)
}

// Link gives the world its script, before anything is spawned or just before a Swap.
func (w *World) Link(script Script) {
	w.wiring.script = script
	if w.Count() == 0 {
		w.define(w.wiring.defs)
	}
}

// noScript stands in until there is a script. It binds no function, so none is ever run.
type noScript struct{ Script }

var unbound = Binding{Move: NoFunction, Draw: NoFunction, Collide: NoFunction, Projectile: NoFunction}

func (noScript) Bind(*cart.Definition) Binding           { return unbound }
func (noScript) Number(v cart.Value) int32               { return v.Number }
func (noScript) PlayerVariable(*Object, int32) int32     { return 0 }
func (noScript) SetPlayerVariable(*Object, int32, int32) {}
