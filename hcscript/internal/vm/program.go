// Package vm runs compiled Headcannon script. It also declares the language's
// commands, variables and constants, each beside what it does.
package vm

import (
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/world"
)

// NoFunction is the function ID that names none.
const NoFunction = 65535

// Program is a compiled script. Running it does not change it.
type Program struct {
	// Functions are in written order; an index is a function ID.
	Functions []*Function
	// Texts and Names are what commands' text and name parameters index.
	Texts  []Text
	Names  []string
	Tables []Table
	// Definitions are in the cart's order, and Values has the number for each name that they use.
	Definitions []Definition
	Values      map[string]int32
	// ByName and Symbols serve loading and Lua; instructions never look a name up.
	ByName  map[string]*Function
	Symbols Symbols
}

// FunctionID is the named function as the world refers to it, or world.NoFunction.
func (p *Program) FunctionID(name string) world.Function {
	if f := p.ByName[name]; f != nil {
		return world.Function(f.ID)
	}
	return world.NoFunction
}

// Definition is an object definition with its script names resolved.
type Definition struct {
	Name string
	world.Binding
	Constants [][]int32
	// Aliases names the Extra variables that the definition's functions use by an alias.
	Aliases map[int32]string
}

// Symbols looks up the variables and functions that Lua asks for by name.
type Symbols interface {
	Variable(name string) (Operand, error)
	Function(name string) (id int32, err error)
	// Aliases gives the first alias of each variable of a space that has one.
	Aliases(Space) map[int32]string
}

// Function is a run of flat instructions that ends with Return.
type Function struct {
	Name string
	ID   int32
	Pos  source.Pos
	// Locals names its parameters, of which there are Params, and then its local variables.
	Locals []string
	Params int
	// Slots counts those, and the temporaries that must outlast a call.
	Slots int
	// HasResult says that it sets Result before each Return.
	HasResult bool
	Code      []Instruction
	// Places has the statement that each instruction came from.
	Places []Place
}

// Place is a position in the source, with the text of its line.
type Place struct {
	Line *source.Line
	Col  int
}

// Pos is the place as messages give it.
func (p Place) Pos() source.Pos { return p.Line.At(p.Col) }

// Op is how an instruction gets its result.
type Op uint8

// The operations. Those from Copy on work on the operands A and B alone.
const (
	Return   Op = iota
	Jump        // to Target
	CallFunc    // the function in Site's argument
	Wait        // for as many frames as Site's argument says
	Do          // Site's command, which has no result
	Test        // Site's command, as 1 or 0
	Make        // Site's command, which has a result
	Copy
	Negate
	Add
	Subtract
	Multiply
	ShiftLeft
	ShiftRight
	And
	Or
	Xor
	Less
	Greater
	LessOrEqual
	GreaterOrEqual
	Equal
	NotEqual
	// The rest fail on some values of B.
	Divide
	Remainder
	SetBit
	ClearBit
	FlipBit
	BitIsOn
	BitIsOff
)

// Then is what an instruction does with its result.
type Then uint8

// The uses of a result.
const (
	Drop   Then = iota
	Store       // in Dest
	Branch      // to Target if it is 0; this is an If, which a trace shows
	Skip        // the same, inside && and ||
)

// Instruction is one step of a function.
type Instruction struct {
	Op   Op
	Then Then
	// Statement marks the first instruction of a statement, where a debugger can stop.
	Statement  bool
	Target     int32
	A, B, Dest Operand
	Site       *Site
}

// MaxParams is the most parameters that a command has.
const MaxParams = 6

// Args are the values of a command's parameters.
type Args [MaxParams]int32

// Site is a call site: one use of a command, with its arguments.
type Site struct {
	Command *Command
	// Args has the constant arguments, and Dynamic lists the others.
	Args    Args
	Dynamic []DynamicArg
	// Variable is the one that the command reaches by itself, such as the first of an array.
	Variable Operand
	// Passed are the values for the parameters of the function that the command runs.
	Passed []Operand
}

// DynamicArg is an argument that is read, and checked, when the command runs.
type DynamicArg struct {
	Index   int
	Operand Operand
	Range   Range
}

// Text is fixed pieces in P8SCII, each followed by an optional number.
type Text []TextPart

// TextPart is a fixed piece of text and, if HasValue, a number of at least Digits digits.
type TextPart struct {
	Fixed    string
	HasValue bool
	Value    Operand
	Digits   int
}
