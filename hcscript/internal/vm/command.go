package vm

import (
	"math"
	"slices"
	"strings"
)

// Origin says where a name comes from.
type Origin uint8

// The origins.
const (
	// FC marks what is our own.
	FC Origin = iota
	// HCGE marks what the manual of the Headcannon Game Engine gives under this name.
	HCGE
	// Adapted marks what HCGE has too, though its spelling or its parameters are ours.
	Adapted
)

// Needs is a set of the things that must be current for a command to run.
type Needs uint8

// The things that can be current.
const (
	NeedsObject Needs = 1 << iota
	NeedsPlayer
	NeedsProjectile
)

// Command declares a command or, if its name has no leading underscore, a
// function for expressions.
type Command struct {
	Name string
	// ID is HCGE's number for the command, or 0 if none is known.
	ID int32
	// Older is HCGE's older spelling, which works too.
	Older  string
	Origin Origin
	Params []Param
	// Passes says that the last parameter is a function, and that the values for its parameters follow.
	Passes bool
	Help   string
	// Example is the body of a function, which a test runs in testdata/stage.cart.
	// A comment "; prints X" gives what its line logs.
	Example string
	// Family names a set of commands that differ only in their kinds of variable.
	Family string
	Needs  Needs
	// Fuel is the cost of a command that does far more work than an instruction.
	Fuel int

	// A command has one of Do, Test and Make, or else it is the instruction Op
	// or the flow command Flow. Make's result goes to the last parameter, or to
	// the expression.
	Do   func(m *VM, a *Args)
	Test func(m *VM, a *Args) bool
	Make func(m *VM, a *Args) int32
	Op   Op
	Flow Flow

	// Apart is set on a Test that has no effects. It gives the test's answer for
	// when the player or projectile is far from the object. See NearAnalysis.
	Apart func(a *Args) Answer
}

// Answer is what is known of a test before it runs.
type Answer uint8

// The answers.
const (
	Either Answer = iota
	No
	Yes
)

// Flow marks a command that the compiler turns into jumps.
type Flow uint8

// The flow commands.
const (
	NoFlow Flow = iota
	Else
	EndIf
	EndWhile
	Goto
)

// IsIf reports whether the command opens a block.
func (c *Command) IsIf() bool { return strings.HasPrefix(c.Name, "_If") }

// IsFunction reports whether the command is written inside expressions.
func (c *Command) IsFunction() bool { return !strings.HasPrefix(c.Name, "_") }

// Required is the number of parameters that cannot be left out.
func (c *Command) Required() int {
	if i := slices.IndexFunc(c.Params, func(p Param) bool { return p.Optional }); i >= 0 {
		return i
	}
	return len(c.Params)
}

// Signature is the command as it is written, with its parameters' names.
func (c *Command) Signature() string {
	mark := ":"
	if c.IsFunction() {
		mark = ""
	}
	names := make([]string, len(c.Params))
	for i, p := range c.Params {
		names[i] = mark + p.Name
		if p.Optional {
			names[i] = "[" + names[i] + "]"
		}
	}
	if c.Passes {
		names = append(names, "[:Value ...]")
	}
	if c.IsFunction() {
		return c.Name + "(" + strings.Join(names, ", ") + ")"
	}
	return strings.Join(append([]string{"#" + c.Name}, names...), " ")
}

// Type is what may be written for a parameter.
type Type uint8

// The types of parameter.
const (
	AnyValue    Type = iota // a constant or any variable
	AnyVariable             // any variable
	Reg                     // a register
	Chr                     // a player variable
	Obj                     // an object variable
	Const                   // a constant, or a register tagged r or R
	KeyCode                 // M0H2 and the like
	LabelName
	FunctionName
	AnimationName
	LevelName
	TableName
	KindName  // a definition
	GroupName // a definition or a tag
	SoundName // a sound effect's number, or a sample
	PlainName // a word that the compiler does not check
	TextValue // a text, or a value to show as a number
)

// Noun names what a parameter of a variable's type must be.
func (t Type) Noun() string {
	switch t {
	case Reg:
		return "a register"
	case Chr:
		return "a player variable"
	case Obj:
		return "an object variable"
	case Const:
		return "a constant"
	}
	return "a variable"
}

// Param declares a parameter.
type Param struct {
	Name string
	Type Type
	// Written marks a variable that the command changes.
	Written bool
	// Indirect marks a variable that the command is given itself, in Site.Variable, rather than its value.
	Indirect bool
	// Range, unless it is zero, bounds the value.
	Range Range
	// Group is the set of named constants that suits the parameter, if one does.
	Group string
	// An Optional parameter that is left out has the value Default; a written one is dropped.
	Optional bool
	Default  int32
}

// Range is the values from Min to Max.
type Range struct{ Min, Max int32 }

// Everything is the range of all values.
var Everything = Range{math.MinInt32, math.MaxInt32}

// Has reports whether n is in the range.
func (r Range) Has(n int32) bool { return r.Min <= n && n <= r.Max }

func value(name string) Param { return Param{Name: name} }

func values(names ...string) []Param {
	params := make([]Param, len(names))
	for i, name := range names {
		params[i] = value(name)
	}
	return params
}

func bounded(name string, low, high int32) Param { return Param{Name: name, Range: Range{low, high}} }

func result(name string) Param { return Param{Name: name, Type: AnyVariable, Written: true} }

func choice(name, group string, last int32) Param {
	return Param{Name: name, Type: Const, Group: group, Range: Range{0, last}}
}

func (p Param) or(fallback int32) Param {
	p.Optional, p.Default = true, fallback
	return p
}

// Topic is a chapter of the reference.
type Topic struct {
	Title    string
	Commands []*Command
}

// Topics has every command.
func Topics() []Topic { return topics }

var topics = []Topic{
	{"Collision", collisionCommands()},
	{"Paths", pathCommands()},
	{"Flow", flowCommands()},
	{"Copying, comparing and flags", variableCommands()},
	{"Tables", tableCommands()},
	{"Current object, player and projectile", selectorCommands()},
	{"Objects and levels", objectCommands()},
	{"Animation", animationCommands()},
	{"Boxes and hotspots", hotspotCommands()},
	{"Input", inputCommands()},
	{"Sound", soundCommands()},
	{"Drawing and text", drawCommands()},
	{"Fading the screen", fadeCommands()},
	{"Saving", saveCommands()},
	{"Functions in expressions", expressionFunctions()},
}
