// Package syntax reads PICO-8's dialect of Lua into a tree whose names are
// resolved and whose nodes know their places.
package syntax

import "github.com/fc/fc/cart/source"

// Pos is a place in the source. Col counts characters from 1.
type Pos struct {
	Line *source.Line
	Col  int
}

// Position makes every node that embeds a Pos a Node.
func (p Pos) Position() Pos { return p }

// Errorf makes an error that points here.
func (p Pos) Errorf(format string, args ...any) *source.Error {
	return p.Line.Errorf(p.Col, format, args...)
}

// Node is an expression or a statement.
type Node interface{ Position() Pos }

// Expr is an expression: *Const, *Vararg, *Local, *Index, *Call, *Function,
// *Unary, *Binary, *Logic, *Concat, *Table or *Paren.
type Expr = Node

// Stmt is a statement: *Declare, *Assign, *CompoundAssign, *Call, *Do, *If, *While,
// *Repeat, *NumericFor, *GenericFor, *Return, *Break, *Goto or *Label.
type Stmt = Node

// Chunk is a whole source.
type Chunk struct {
	Main *Function
	// Locals are the variables that it declares, in order.
	Locals []*Var
}

// Var is a local variable.
type Var struct {
	Pos
	// Name is P8SCII, as are all names and strings in the tree.
	Name  string
	Owner *Function
	// Top marks a top-level local, of which there is only ever one instance, since it is declared ahead of the
	// chunk or once in its outermost block. Nth counts the earlier ones of the same name.
	Top bool
	Nth int
	// Assigned says that it is written after its declaration, and Captured that an inner function uses it.
	Assigned, Captured bool
	// End is where its block ends.
	End Pos
}

type (
	// Const is nil, a bool, a float64 or a string.
	Const struct {
		Pos
		Value any
	}

	// Vararg is "...".
	Vararg struct{ Pos }

	// Local is a use of a local variable.
	Local struct {
		Pos
		Var *Var
	}

	// Index is Object[Key]. A global is a field of _ENV.
	Index struct {
		Pos
		Object, Key Expr
		Form        Form
	}

	// Call is a call. For a method, Func is an *Index whose Object is also the first argument.
	Call struct {
		Pos
		Func Expr
		Args []Expr
	}

	// Function is a function literal.
	Function struct {
		Pos
		// Name is what a traceback calls it.
		Name   string
		Params []*Var
		Vararg bool
		Body   []Stmt
		// Captures are the variables of outer functions that it uses, apart from Top ones.
		Captures []*Var
		// Self is the variable of a "local function".
		Self *Var
		// End is the place of its "end".
		End Pos
	}

	// Unary is an operator with one operand.
	Unary struct {
		Pos
		Op string
		X  Expr
	}

	// Binary is arithmetic, a bit operator or a comparison. "!=" appears as "~=", and "~" as "^^".
	Binary struct {
		Pos
		Op   string
		X, Y Expr
	}

	// Logic is "and" or "or".
	Logic struct {
		Pos
		And  bool
		X, Y Expr
	}

	// Concat is a chain of "..".
	Concat struct {
		Pos
		Parts []Expr
	}

	// Table is a constructor.
	Table struct {
		Pos
		Items []Item
	}

	// Paren cuts a call or "..." to one value.
	Paren struct {
		Pos
		X Expr
	}
)

// Form is how an Index was written.
type Form uint8

// The forms.
const (
	Field Form = iota
	Global
	Method
)

// Item is an entry of a constructor. Key is nil in the list part.
type Item struct {
	Key, Value Expr
	// Named says that the key is written as a name, without brackets.
	Named bool
}

// Name returns the key, if that is a constant string.
func (e *Index) Name() (string, bool) { return StringOf(e.Key) }

// StringOf returns e if it is a constant string.
func StringOf(e Expr) (s string, ok bool) {
	if c, isConst := e.(*Const); isConst {
		s, ok = c.Value.(string)
	}
	return s, ok
}

// Method returns the callee if the call was written with a colon, and otherwise nil.
func (e *Call) Method() *Index {
	if index, ok := e.Func.(*Index); ok && index.Form == Method {
		return index
	}
	return nil
}

type (
	// Declare is "local", of variables or of a function.
	Declare struct {
		Pos
		Vars   []*Var
		Values []Expr
	}

	// Assign is an assignment, or a function statement. A target is a *Local or an *Index.
	Assign struct {
		Pos
		Targets, Values []Expr
	}

	// CompoundAssign is a statement such as "a+=1". Op has no "=".
	CompoundAssign struct {
		Pos
		Op            string
		Target, Value Expr
	}

	// Do is a block.
	Do struct {
		Pos
		Body []Stmt
	}

	// If is a chain of conditions.
	If struct {
		Pos
		Clauses []Clause
		Else    []Stmt
	}

	// While is a while loop.
	While struct {
		Pos
		Clause
	}

	// Repeat is a repeat loop, which ends when Cond holds.
	Repeat struct {
		Pos
		Clause
	}

	// NumericFor is "for i=first,last,step do".
	NumericFor struct {
		Pos
		Var               *Var
		Start, Stop, Step Expr
		Body              []Stmt
	}

	// GenericFor is "for k,v in iterator do".
	GenericFor struct {
		Pos
		Vars   []*Var
		Values []Expr
		Body   []Stmt
	}

	// Return ends a function.
	Return struct {
		Pos
		Values []Expr
	}

	// Break ends a loop.
	Break struct{ Pos }

	// Goto jumps to a label.
	Goto struct {
		Pos
		Label *Label
	}

	// Label is "::name::".
	Label struct {
		Pos
		Name string
		// Loops says that a later goto jumps back to it.
		Loops bool
	}
)

// Clause is a condition and the block that goes with it.
type Clause struct {
	Cond Expr
	Body []Stmt
}
