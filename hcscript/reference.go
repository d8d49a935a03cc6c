package hcscript

import (
	"fmt"

	"github.com/fc/fc/hcscript/internal/vm"
)

// Origin says where a name comes from.
type Origin = vm.Origin

// The origins.
const (
	// FC marks what is our own.
	FC = vm.FC
	// HCGE marks what the Headcannon Game Engine's manual gives under this name.
	HCGE = vm.HCGE
	// Adapted marks what HCGE has too, though its spelling, parameters or details are ours.
	Adapted = vm.Adapted
)

// Entry describes one keyword, command, expression function, variable or constant.
type Entry struct {
	// Name is as a script writes it, without a command's '#'.
	Name, Signature, Help string
	// Example is a function or the body of one; a variable or constant has none. A
	// comment "; prints X" gives what its line logs.
	Example string
	// Topic is the reference's heading, and Family names a set of commands that
	// differ only in their kinds of variable.
	Topic, Family string
	Origin        Origin
	// ID is HCGE's number for a command, or 0 if none is known.
	ID int
	// Also has other spellings that work.
	Also []string
}

// Reference lists the whole language, topic by topic.
func Reference() []Entry {
	entries := keywords()
	for _, topic := range vm.Topics() {
		for _, c := range topic.Commands {
			e := Entry{
				Name: c.Name, Signature: c.Signature(), Help: c.Help, Example: c.Example,
				Topic: topic.Title, Family: c.Family, Origin: c.Origin, ID: int(c.ID),
			}
			if c.Older != "" {
				e.Also = []string{c.Older}
			}
			entries = append(entries, e)
		}
	}
	for _, v := range vm.Variables() {
		entries = append(entries, variableEntry(v))
	}
	for _, c := range vm.Constants() {
		entries = append(entries, Entry{
			Name: c.Name, Signature: fmt.Sprintf("%s = %d", c.Name, c.Value), Help: "A constant of the set: " + c.Group + ".",
			Topic: "Constants", Family: c.Group, Origin: c.Origin,
		})
	}
	return entries
}

func variableEntry(v *vm.Variable) Entry {
	e := Entry{Name: v.Name, Help: v.Help, Origin: v.Origin, Also: v.Also}
	e.Topic = map[vm.Type]string{vm.Reg: "Registers", vm.Obj: "Object variables", vm.Chr: "Player variables"}[v.Space.Kind()]
	e.Signature = fmt.Sprintf("%s (%s%d)", v.Name, v.Space.Tag(), v.ID)
	if v.Paired {
		e.Also = []string{v.Name + "[0]", v.Name + "[1]"}
	}
	if (vm.Operand{Space: v.Space, N: v.ID}).ReadOnly() {
		e.Help += " It can only be read."
	}
	return e
}

func keywords() []Entry {
	entries := []Entry{{
		Name: "~Function", Signature: "~Function Name [:Parameter ...] ... ~EndFunction", Origin: Adapted,
		Help: "Declares a function, and makes _Name its number. Parameters are ours: they are local variables that the caller fills. " +
			"Init runs once; Update, Backdrop and Hud run every frame; __objects__ names the others.",
		Example: "~Function Hud\n  #_Log :\"drawn\" ; prints drawn\n  #_Stop_Cart\n~EndFunction",
	}, {
		Name: "~Local", Signature: "~Local :Name [= Expression] ...",
		Help:    "Makes _Name a variable of each run of this function. It starts at 0, lasts through a _Wait, and goes wherever a register does.",
		Example: "~Local :Speed = 3 :Sum\n#_Wait :1\n~Eval _Sum += _Speed * 2\n#_Log :_Sum ; prints 6",
	}, {
		Name: "~Return", Signature: "~Return [Expression]",
		Help:    "Ends this run of the function. With a value, the function can be called in an expression; if it ends in any other way, its result is 0.",
		Example: "~Function Double :N\n  ~Return _N * 2\n~EndFunction\n~Function Hud\n  #_Log :(Double(4) + 1) ; prints 9\n  #_Stop_Cart\n~EndFunction",
	}, {
		Name: "~Table", Signature: "~Table Name :Value ...", Origin: Adapted,
		Help:    "Declares a list of constants, which may go on over several lines, and makes _Name its number.",
		Example: "~Table Scores :100 :200 :500\n#_Log :(table(_Scores, 2)) ; prints 500",
	}, {
		Name: "~Alias", Signature: "~Alias :Name :Value", Origin: Adapted,
		Help:    "Makes _Name stand for a number, a variable or a command, in the whole script and in __objects__.",
		Example: "~Alias :Score :U3\n~Eval _Score = 5\n#_Log :U3 ; prints 5",
	}, {
		Name: "~Eval", Signature: "~Eval Variable = Expression", Origin: HCGE,
		Help: "Works out a value. There are also += and the like, ++, -- and -Variable, which changes the sign in place. " +
			"Letters, as in ~Eval(OOC), give each operand's kind: Register, Player, Object or Constant. Expressions of more than one operator are ours.",
		Example: "~Eval E1 = (3 + 7) * 8\n~Eval(OOC) E2 = E1 >> 3\n#_Log :E2 ; prints 10",
	}, {
		Name: "~Label", Signature: "~Label Name", Origin: Adapted,
		Help:    "Marks a place in a function for _Goto, with a number or a word.",
		Example: "#_Goto :end\n#_Log :1\n~Label end\n#_Log :2 ; prints 2",
	}, {
		Name: "~If", Signature: "~If Expression ... #_EndIf",
		Help:    "Opens an If whose test is that the expression is not 0.",
		Example: "~If U0 < 3 && !U1\n  #_Log :\"low\" ; prints low\n#_EndIf",
	}, {
		Name: "~ElseIf", Signature: "~ElseIf Expression",
		Help:    "Goes on with another test inside any If.",
		Example: "~If U0 > 0\n  #_Log :\"up\"\n~ElseIf U0 == 0\n  #_Log :\"still\" ; prints still\n#_EndIf",
	}, {
		Name: "~While", Signature: "~While Expression ... #_EndWhile",
		Help:    "Repeats a block for as long as the expression is not 0.",
		Example: "~Eval U0 = 1\n~While U0 < 100\n  ~Eval U0 *= 2\n#_EndWhile\n#_Log :U0 ; prints 128",
	}}
	for i := range entries {
		entries[i].Topic = "Keywords"
	}
	return entries
}
