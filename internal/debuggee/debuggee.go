// Package debuggee is what a language shows a debugger, and what it tells one.
// Lua and Headcannon script both implement it. All text is UTF-8.
package debuggee

import (
	"iter"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/world"
)

// MaxFrames is the most frames that a language's Stack gives.
const MaxFrames = 200

// Listener is a debugger, as a language sees it. It is called on the cart's side.
type Listener interface {
	// Enter is called when a function starts, and Statement before each statement, while the language is watched.
	Enter(tailCall bool)
	Statement(line *source.Line, col int)
	// Breakpoint is called by breakpoint() and #_Breakpoint.
	Breakpoint()
	// Error is called before an error unwinds any calls, and again whenever it is passed on.
	Error(*source.Error)
	// LuaDepth is the Depth of the cart's Lua.
	LuaDepth() int
}

// Language is one language of a running game. Only Frame.Evaluate and Variable.Set run
// code, so they must be called on the cart's side. The rest changes nothing in the game.
type Language interface {
	// Watch turns the calls of Enter and Statement on or off.
	Watch(on bool)
	// Depth is the number of calls that are under way.
	Depth() int
	// Stack gives those calls, innermost first. They last until the game runs on, unless they are copied.
	Stack(copied bool) []Frame
	// Outside is a frame in no function, which sees the global variables.
	Outside() Frame
	// Members are the variables that an object has in this language.
	Members(*world.Object) iter.Seq[Variable]
	// Detach ends all calls of the Listener.
	Detach()
}

// Frame is a call that is under way.
type Frame interface {
	Call() source.Call
	// LuaDepth counts the Lua calls that are this one or lie outside it. It orders the frames of both languages.
	LuaDepth() int
	// Scopes are groups of variables, the locals first.
	Scopes() []Variable
	// Evaluate gives the value of an expression, or runs a statement if that is allowed.
	// It reports whether the code is of a kind that may change the game.
	Evaluate(code string, allowStatement bool) (result Variable, effects bool, err error)
}

// Variable is a named value, or a group of them.
type Variable struct {
	Name, Text, Type string
	// True says that a condition with this value holds.
	True bool
	// Children is nil for a value that cannot be opened. Count is their number, if it may be large.
	Children iter.Seq[Variable]
	Count    int
	// ID is the same for all variables that hold one table, and nil for other values.
	ID any
	// Object is set for an object, whose children are its Members in each language.
	Object *world.Object
	// Set assigns the value of an expression, which sees the frame if that is of the variable's own
	// language. It is nil for a variable that can only be read.
	Set func(in Frame, expression string) error
}
