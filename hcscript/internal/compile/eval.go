package compile

import (
	"strings"

	"github.com/fc/fc/hcscript/internal/syntax"
	"github.com/fc/fc/hcscript/internal/vm"
	"github.com/fc/fc/internal/spell"
)

var binaryOps = map[string]vm.Op{
	"+": vm.Add, "-": vm.Subtract, "*": vm.Multiply, "/": vm.Divide, "%": vm.Remainder,
	"<<": vm.ShiftLeft, ">>": vm.ShiftRight, "&": vm.And, "|": vm.Or, "^": vm.Xor,
	"<": vm.Less, ">": vm.Greater, "<=": vm.LessOrEqual, ">=": vm.GreaterOrEqual, "==": vm.Equal, "!=": vm.NotEqual,
}

var typeLetters = map[byte]vm.Type{'R': vm.Reg, 'P': vm.Chr, 'O': vm.Obj, 'C': vm.Const}

// expression compiles one ~Eval or condition.
type expression struct {
	*function
	// letters are the type letters that no operand has taken yet.
	letters string
	// ref is the reference of the next source operand.
	ref uint8
	// temporaries counts the scratch registers that are in use.
	temporaries int32
}

func (f *function) eval(s *syntax.Statement) {
	if s.Broken {
		return
	}
	e := expression{function: f, letters: s.Types.Text}
	if operands := 1 + countOperands(s.Expr); s.Types.Line != nil && len(e.letters) != operands {
		f.errorf(s.Types, "there must be one type letter for each of the %d operands, not %d", operands, len(e.letters))
		return
	}
	dest := withRef(e.leaf(s.Target, vm.Param{Name: "what ~Eval writes", Type: vm.AnyVariable, Written: true}), vm.Destination)
	var in vm.Instruction
	switch {
	case s.Expr == nil:
		in = vm.Instruction{Op: vm.Negate, A: dest}
	case s.Op != "":
		in = e.binary(binaryOps[s.Op], dest, s.Expr)
	default:
		in = e.lastInstruction(s.Expr)
	}
	e.store(in, dest)
}

func countOperands(e *syntax.Expr) (n int) {
	switch {
	case e == nil || e.Implied:
		return 0
	case isLeaf(e):
		return 1
	}
	for _, arg := range e.Args {
		n += countOperands(arg)
	}
	return n
}

func isLeaf(e *syntax.Expr) bool { return !e.Call && len(e.Args) == 0 }

// condition emits a branch that is taken when x is 0. A nil x stands for a faulty condition.
func (f *function) condition(x *syntax.Expr) int {
	if x == nil {
		return f.branch(vm.Instruction{Op: vm.Copy})
	}
	e := expression{function: f}
	return f.branch(e.lastInstruction(x))
}

// parameter compiles a command's parameter that is written in brackets.
func (e *expression) parameter(word syntax.Word, p vm.Param) vm.Operand {
	if p.Type != vm.AnyValue && p.Type != vm.Const && p.Type != vm.TextValue && p.Type != vm.SoundName && e.lists[p.Type] == nil {
		e.errorf(word, "%s cannot be an expression", p.Name)
		return literal(0)
	}
	e.ref = vm.FirstSource
	value := e.operand(word.Bracketed)
	if p.Type == vm.TextValue {
		return literal(e.addText(vm.Text{{HasValue: true, Value: value}}))
	}
	e.checkBounds(word, value, p)
	return value
}

func (e *expression) checkBounds(at syntax.Word, value vm.Operand, p vm.Param) {
	if bounds := e.bounds(p); value.Space == vm.Literal && !bounds.Has(value.N) {
		e.errorf(at, "%s", vm.OutOfRange(p.Name, value.N, bounds))
	}
}

// leaf reads an operand, by its type letter if it has one.
func (e *expression) leaf(word syntax.Word, p vm.Param) vm.Operand {
	if e.letters == "" {
		return e.argument(word, p)
	}
	t := typeLetters[e.letters[0]]
	e.letters = e.letters[1:]
	if t != vm.Const || !p.Written {
		p.Type = t
	}
	if p.Name == "" {
		p.Name = "by its type letter, this operand"
	}
	return e.argument(word, p)
}

func (e *expression) store(in vm.Instruction, dest vm.Operand) {
	in.Then, in.Dest = vm.Store, dest
	e.emit(in)
}

func (e *expression) temporary() vm.Operand {
	e.temporaries++
	if e.calling {
		// The function that is called uses the registers too, and may wait.
		slot := len(e.Locals) + int(e.temporaries) - 1
		e.Slots = max(e.Slots, slot+1)
		return vm.Operand{Space: vm.Local, N: int32(slot)}
	}
	return vm.Operand{Space: vm.UserRegister, N: vm.UserRegisters + e.temporaries - 1}
}

// operand emits what x needs, and gives the operand that holds its value.
func (e *expression) operand(x *syntax.Expr) vm.Operand {
	inUse := e.temporaries
	in := e.lastInstruction(x)
	// A later call could change a variable, so its value is kept.
	if in.Op == vm.Copy && (!e.calling || in.A.Space == vm.Literal || in.A.Space == vm.Local) {
		return in.A
	}
	e.temporaries = inUse
	dest := e.temporary()
	e.store(in, dest)
	return dest
}

// lastInstruction emits all of x but its last instruction, which it returns.
func (e *expression) lastInstruction(x *syntax.Expr) vm.Instruction {
	switch {
	case x.Call:
		return e.call(x)
	case isLeaf(x):
		source := withRef(e.leaf(x.Word, vm.Param{}), e.ref)
		e.ref = vm.SecondSource
		return vm.Instruction{Op: vm.Copy, A: source}
	case x.Text == "&&" || x.Text == "||":
		return e.logical(x)
	case x.Text == "!":
		return fold(vm.Instruction{Op: vm.Equal, A: e.operand(x.Args[0])})
	case len(x.Args) == 1:
		return fold(vm.Instruction{Op: vm.Negate, A: e.operand(x.Args[0])})
	}
	return e.binary(binaryOps[x.Text], e.operand(x.Args[0]), x.Args[1])
}

func (e *expression) binary(op vm.Op, left vm.Operand, right *syntax.Expr) vm.Instruction {
	return fold(vm.Instruction{Op: op, A: left, B: e.operand(right)})
}

// fold works out an operation on constants, unless it would fail.
func fold(in vm.Instruction) vm.Instruction {
	if in.A.Space == vm.Literal && in.B.Space == vm.Literal {
		if n, ok := vm.Compute(in.Op, in.A.N, in.B.N); ok {
			return vm.Instruction{Op: vm.Copy, A: literal(n)}
		}
	}
	return in
}

// logical compiles && and ||, which skip their right side when the left decides.
func (e *expression) logical(x *syntax.Expr) vm.Instruction {
	truth := e.temporary()
	inUse := e.temporaries
	e.store(e.asTruth(x.Args[0]), truth)
	skip := vm.Instruction{Op: vm.Copy, Then: vm.Skip, A: truth}
	if x.Text == "||" {
		skip.Op = vm.Equal
	}
	jump := e.emit(skip)
	e.temporaries = inUse
	e.store(e.asTruth(x.Args[1]), truth)
	e.patchJump(jump)
	e.temporaries = inUse
	return vm.Instruction{Op: vm.Copy, A: truth}
}

// asTruth is lastInstruction with a result of 1 or 0.
func (e *expression) asTruth(x *syntax.Expr) vm.Instruction {
	if op := binaryOps[x.Text]; vm.Less <= op && op <= vm.NotEqual {
		return e.lastInstruction(x)
	}
	return vm.Instruction{Op: vm.NotEqual, A: e.operand(x)}
}

func (e *expression) call(x *syntax.Expr) vm.Instruction {
	if callee := e.ownFunction(x.Text); callee != nil {
		return e.callOwn(x, callee)
	}
	c := commands[x.Text]
	if c == nil || !c.IsFunction() {
		e.errorf(x.Word, "expressions have no function '%s'%s", x.Text, e.functionHint(x.Text))
		return vm.Instruction{Op: vm.Copy}
	}
	if !e.checkParamCount(x.Word, c, len(x.Args)) {
		return vm.Instruction{Op: vm.Copy}
	}
	args := make([]vm.Operand, len(x.Args))
	for i, arg := range x.Args {
		args[i] = e.operand(arg)
		e.checkBounds(arg.Word, args[i], c.Params[i])
	}
	return e.site(c, args)
}

func (c *compiler) functionHint(name string) string {
	bare := strings.TrimPrefix(name, "_")
	if _, isTable := c.lists[vm.TableName].index[bare]; isTable {
		return "; to read the table, write table(_" + bare + ", index)"
	}
	if near := nearestCommand(name, true); near != "" {
		return "; did you mean '" + near + "'?"
	}
	return spell.Hint(bare, c.lists[vm.FunctionName].names)
}
