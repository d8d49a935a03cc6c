package vm

import (
	"fmt"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/hcscript/internal/syntax"
)

const (
	// UserRegisters is the number of user registers.
	UserRegisters = 256
	// temporaries is enough for any expression: an operator holds at most two.
	temporaries = 2 * syntax.MaxTerms
)

// Space is a class of numbered variables, such as the user registers.
type Space uint8

// The spaces, with the tag that a script writes for each.
const (
	Literal        Space = iota
	UserRegister         // U
	Extra                // E
	UserVariable         // a
	ObjectVariable       // no tag
	PlayerVariable       // A
	Register             // r
	PlayerConstant       // C
	UserConstant         // c
	Local                // no tag: it is known by its name
	spaceCount
)

var spaces = [spaceCount]struct {
	tag, noun string
	kind      Type
	size      int32
}{
	Literal:        {"", "a constant", Const, 0},
	UserRegister:   {"U", "a user register", Reg, UserRegisters},
	Register:       {"r", "a built-in register", Reg, 128},
	Extra:          {"E", "an Extra variable", Obj, cart.MaxExtra},
	ObjectVariable: {"", "a built-in object variable", Obj, 128},
	PlayerConstant: {"C", "a built-in player constant", Chr, 9},
	UserConstant:   {"c", "a user player constant", Chr, 64},
	PlayerVariable: {"A", "a built-in player variable", Chr, 32},
	UserVariable:   {"a", "a user player variable", Chr, world.PlayerVariables},
	Local:          {"", "a local variable", Reg, MaxLocals},
}

// playerSpaces is the order in which a player ID without a tag counts through the spaces.
var playerSpaces = [...]Space{PlayerConstant, UserConstant, PlayerVariable, UserVariable}

// Kind is Reg, Chr, Obj or Const.
func (s Space) Kind() Type { return spaces[s].kind }

// Tag is the letter before a variable's number.
func (s Space) Tag() string { return spaces[s].tag }

// Noun names one of the space's variables in a message.
func (s Space) Noun() string { return spaces[s].noun }

func (s Space) isBuiltIn() bool {
	return s == Register || s == ObjectVariable || s == PlayerVariable || s == PlayerConstant
}

// The references. An operand's role in its command picks one, which says whose
// variable it is: the current object's or player's, unless the script has fetched another.
const (
	FirstSource = iota
	SecondSource
	Destination
	referenceCount
)

// Operand is a constant or a variable.
type Operand struct {
	Space Space
	// Ref is the reference that gives an object or player variable its owner.
	Ref uint8
	// N is the constant, or the variable's number in its space.
	N int32
	// Via, if set, is a variable that holds a pointer to the owner. Ref is then ignored.
	Via *Operand
}

// ByID is what a plain number stands for in a parameter of the given type.
func ByID(t Type, id int32) Operand {
	switch t {
	case Reg:
		return Operand{Space: Register, N: id}
	case Obj:
		return Operand{Space: ObjectVariable, N: id}
	case Chr:
		for _, space := range playerSpaces {
			if id < spaces[space].size || space == UserVariable {
				return Operand{Space: space, N: id}
			}
			id -= spaces[space].size
		}
	}
	return Operand{N: id}
}

// PlayerID is the plain number of a player variable.
func (o Operand) PlayerID() int32 {
	id := o.N
	for i := 0; playerSpaces[i] != o.Space; i++ {
		id += spaces[playerSpaces[i]].size
	}
	return id
}

// String is the operand as a script may write it.
func (o Operand) String() string {
	if v := o.builtIn(); v != nil {
		return v.Name
	}
	return fmt.Sprint(spaces[o.Space].tag, o.N)
}

// builtIn is nil unless the operand is a built-in variable that exists.
func (o *Operand) builtIn() *Variable {
	if list := builtInVariables[o.Space]; o.N >= 0 && int(o.N) < len(list) {
		return list[o.N]
	}
	return nil
}

// Check says why there is no such variable, if there is none.
func (o Operand) Check() error {
	switch space := &spaces[o.Space]; {
	case o.Space == Literal:
	case o.Space.isBuiltIn() && o.builtIn() == nil:
		return fmt.Errorf("there is no %s %d", space.noun[len("a "):], o.N)
	case o.N < 0 || o.N >= space.size:
		return fmt.Errorf("there is no %s; they run from %s0 to %[2]s%d", o, space.tag, space.size-1)
	}
	return nil
}

// ReadOnly reports whether the operand is a variable that scripts cannot write.
func (o Operand) ReadOnly() bool {
	v := o.builtIn()
	return o.Space == UserConstant || v != nil && v.set == nil
}

func (m *VM) get(o *Operand) int32 {
	if o.Space == Literal {
		return o.N
	}
	return m.getVariable(o)
}

func (m *VM) getVariable(o *Operand) int32 {
	switch o.Space {
	case UserRegister:
		return m.registers[o.N]
	case Local:
		return *m.local(o.N)
	case Register:
		return builtInVariables[Register][o.N].get(m, nil)
	}
	if owner := m.owner(o); owner != nil {
		return m.read(owner, o)
	}
	return 0
}

func (m *VM) set(o *Operand, n int32) {
	switch o.Space {
	case Literal: // A literal replaces an operand that was in error.
	case UserRegister:
		m.registers[o.N] = n
	case Local:
		*m.local(o.N) = n
	case Register:
		m.write(nil, o, n)
	default:
		if owner := m.owner(o); owner != nil {
			m.write(owner, o, n)
		}
	}
}

// owner is the object or player that the variable belongs to, or nil after an error.
func (m *VM) owner(o *Operand) *object {
	if o.Space == Extra || o.Space == ObjectVariable {
		switch pointer := m.top.fetchedObjects[o.Ref]; {
		case o.Via != nil:
			return m.deref(m.get(o.Via))
		case pointer != 0:
			return m.deref(pointer)
		case m.top.object == nil:
			m.failMissing(NeedsObject)
		}
		return m.top.object
	}
	switch pointer := m.top.fetchedPlayers[o.Ref]; {
	case o.Via != nil:
		return m.derefPlayer(m.get(o.Via))
	case pointer != 0:
		return m.derefPlayer(pointer)
	case m.top.player == nil:
		m.failMissing(NeedsPlayer)
	}
	return m.top.player
}

func (m *VM) read(owner *object, o *Operand) int32 {
	switch o.Space {
	case Extra:
		if m.hasExtra(owner, o.N) {
			return owner.Extra[o.N]
		}
		return 0
	case UserVariable:
		return owner.Player.Variables[o.N]
	case UserConstant:
		if list := m.constants(owner); len(list) > 0 && int(o.N) < len(list[0]) {
			return list[0][o.N] + owner.Player.Gained[o.N]
		}
		return owner.Player.Gained[o.N]
	}
	return builtInVariables[o.Space][o.N].get(m, owner)
}

func (m *VM) write(owner *object, o *Operand, n int32) {
	switch o.Space {
	case Extra:
		if m.hasExtra(owner, o.N) {
			owner.Extra[o.N] = n
		}
	case UserVariable:
		owner.Player.Variables[o.N] = n
	case UserConstant: // Only an item writes one.
		owner.Player.Gained[o.N] += n - m.read(owner, o)
	default:
		builtInVariables[o.Space][o.N].set(m, owner, n)
	}
}

func (m *VM) hasExtra(owner *object, n int32) bool {
	if int(n) >= len(owner.Extra) {
		m.noExtra(owner, n)
		return false
	}
	return true
}

func (m *VM) noExtra(owner *object, n int32) {
	m.failf("bad index: %s has no E%d, only E0 to E%d; a longer 'extra' list gives it more", describe(owner), n, len(owner.Extra)-1)
}

// definitionOf is nil for an object without a definition.
func (m *VM) definitionOf(o *object) *Definition {
	if n := o.Type(); n >= 0 && n < len(m.program.Definitions) {
		return &m.program.Definitions[n]
	}
	return nil
}

func (m *VM) constants(o *object) [][]int32 {
	if d := m.definitionOf(o); d != nil {
		return d.Constants
	}
	return nil
}
