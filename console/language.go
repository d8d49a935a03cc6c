package console

import "github.com/fc/fc/console/world"

// Callback is a function of the cart's that the machine calls.
type Callback uint8

// The callbacks.
const (
	Init Callback = iota
	Update
	Update60
	LateUpdate
	Draw
	DrawHud
	// LevelStart follows the loading of a level. In Lua it gets the level's name.
	LevelStart
)

// String is the callback's name in Lua.
func (c Callback) String() string {
	return [...]string{"_init", "_update", "_update60", "_late_update", "_draw", "_draw_hud", "_level_start"}[c]
}

// Lua is a cart's Lua, as the machine and scripts see it. All of it is called
// on the cart's side.
type Lua interface {
	// Main runs the top-level code. A top-level return makes loop false.
	Main() (loop bool, err error)
	// Defines looks the callback up afresh, since carts reassign them.
	Defines(Callback) bool
	// Call calls the callback, if it is defined.
	Call(Callback) error
	// CallGlobal calls a global function for a script. A nil object is passed as nil.
	CallGlobal(name string, object, other *world.Object) error
	// Memory is the KiB that the cart's values take, the same on every platform.
	Memory() float64
}

// Script is a cart's Headcannon script, as the machine and Lua see it. All of
// it is called on the cart's side.
type Script interface {
	// Defines and Call take Init, Update, DrawHud and LevelStart.
	Defines(Callback) bool
	Call(Callback) error
	// CallFunction runs the named function with the current object, which may be nil.
	CallFunction(name string, current *world.Object) error
	// Get and Set reach a variable of the object, or a register if it is nil.
	Get(object *world.Object, name string) (int32, error)
	Set(object *world.Object, name string, value int32) error
}
