package cart

import (
	"github.com/fc/fc/cart/source"
)

// Trigger is a rectangle of a level that calls a function when an object enters it.
type Trigger struct {
	Pos source.Pos
	// Box is in map pixels.
	Box Box
	// Script and Lua name the functions to call. At least one has a Name.
	Script, Lua Value
	// Kind is the definition or tag that sets it off. If it is empty, every player does.
	Kind string
	// Once lets each object set it off only once, until the level is loaded again.
	Once bool
}
