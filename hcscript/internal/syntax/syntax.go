// Package syntax parses Headcannon script. It knows the marks ('#', ':' and '~') and
// the keywords; what a name means is for the compiler to say.
package syntax

import "github.com/fc/fc/cart/source"

// Word is a name, a number or a text, with its position.
type Word struct {
	Text string
	// Quoted marks a text; Text is then what stood between the quotes.
	Quoted bool
	// Bracketed is the expression of a parameter that is written in brackets.
	Bracketed *Expr
	Line      *source.Line
	Col       int
}

// Pos is where the word starts.
func (w Word) Pos() source.Pos { return w.Line.At(w.Col) }

// Errorf makes an error that points at the word.
func (w Word) Errorf(format string, args ...any) *source.Error {
	return w.Line.Errorf(w.Col, format, args...)
}

// File is a whole script.
type File struct {
	Aliases   []Alias
	Functions []*Function
	Tables    []Table
}

// Table is "~Table Name :1 :2".
type Table struct {
	Name   Word
	Values []Word
}

// Alias is "~Alias :Name :Value".
type Alias struct{ Name, Value Word }

// Function is what is written between ~Function and ~EndFunction.
type Function struct {
	Name Word
	// Params and Locals are the names of its own variables.
	Params, Locals []Word
	// HasResult is set if a ~Return in it has a value.
	HasResult bool
	Body      []Statement
	End       Word
}

// Kind tells statements apart.
type Kind int

// The kinds of statement.
const (
	Command Kind = iota
	Eval
	If
	ElseIf
	While
	Label
	Return
	// table is a ~Table that is still gathering its values. No body has one.
	table
)

// Statement is a command or a keyword inside a function. Blocks are not
// nested here, because a command may be written as a number or an alias.
type Statement struct {
	Kind Kind
	// Name is the command or the keyword; its column is that of the mark.
	Name Word
	// Params are a command's parameters, or a label's name.
	Params []Word
	// Types are the letters of "~Eval(OOC)", if any.
	Types Word
	// Target is the variable that an ~Eval writes.
	Target Word
	// Op is the operator of a compound assignment: "+" for "+=" and "++". It
	// is "" for a plain one.
	Op string
	// Expr is the value or the condition. It is nil for "-d", which negates
	// the target, in a bare ~Return, and in a Broken statement.
	Expr *Expr
	// Broken marks a statement whose error has been reported. It stays in
	// the body so that its block still balances.
	Broken bool
}

// Expr is an operand, an operator with one or two arguments, or a call.
type Expr struct {
	Word
	Args []*Expr
	Call bool
	// Implied marks the 1 of "++" and "--", which has no type letter.
	Implied bool
}
