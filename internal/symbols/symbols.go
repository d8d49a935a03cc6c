// Package symbols is how each language reports the names in a cart, so that a
// name can be followed from one language into another.
package symbols

import "github.com/fc/fc/cart/source"

// Space is a set of names. One name in two spaces is two symbols.
type Space uint8

// The spaces.
const (
	// Global, Local and Field are Lua's. All fields of one name are one symbol, whatever their tables.
	Global Space = iota
	Local
	Field
	// Script has the script's functions, aliases and tables, and the built-in names that it uses.
	// Its names, and those of ScriptLocal, are without their underscore.
	Script
	ScriptLocal
	ScriptLabel
	// Kind has the definitions of objects and players, and tags.
	Kind
	Animation
	Level
	Sample
)

// Symbol is a named thing. Its name is UTF-8.
type Symbol struct {
	Name  string
	Space Space
	// Scope tells apart the locals or labels of one name.
	Scope int32
}

// Mention is a place where a symbol's name is written.
type Mention struct {
	Symbol
	Line *source.Line
	// Col counts characters from 1, and Length is in characters.
	Col, Length int32
	// Defines is set where the name is declared or assigned.
	Defines bool
}

// Pos is where the name starts.
func (m Mention) Pos() source.Pos { return m.Line.At(int(m.Col)) }

// Declaration is a mention that gives a symbol its meaning, with what an outline or a hint shows of it.
type Declaration struct {
	Mention
	// Title is the name in full, such as "hero:jump" or "object.bat".
	Title    string
	Function bool
	Params   []string
	// End is the last place of its text, if that is more than the name.
	End source.Pos
	// Until is where a local's scope ends. It is zero for a name that is seen everywhere.
	Until source.Pos
	// Outline says that an outline lists it.
	Outline bool
}

// Index is the names of a text.
type Index struct {
	Mentions     []Mention
	Declarations []Declaration
}

// Declare adds a declaration and its mention.
func (x *Index) Declare(d Declaration) {
	d.Defines = true
	x.Mentions, x.Declarations = append(x.Mentions, d.Mention), append(x.Declarations, d)
}
