package vm

// Proto is the compiled code of a Lua function. It does not change once it has an Entry.
type Proto struct {
	// Entry is the first instruction. It is nil until the first call, which runs Compile.
	Entry *Op
	// Size is the number of slots in a frame. The first hold the parameters.
	Size, Params int
	Vararg       bool
	// Compile sets Entry and Size.
	Compile func()
	// Site is the function's place and name. It is nil for the console's own code.
	Site *Site
	// Upvalues are the names of the variables that its closures hold, in order.
	Upvalues []string
}

// The compiled forms of expressions that call no Lua function, other than through a metamethod.
type (
	// Eval gives the first value of an expression.
	Eval func(*Frame) Value
	// Test gives its truth.
	Test func(*Frame) bool
)

// Operand is an expression, in a form that needs no call to read a variable or a constant.
type Operand struct {
	// Eval computes the value. If it is nil, the value is in Ref, and if that is nil too, in Slot.
	Eval Eval
	Ref  *Value
	Slot int
}

// Get evaluates the operand.
func (o *Operand) Get(f *Frame) Value { return get(o.Eval, o, f) }

// get takes eval as a parameter because Go then rates the call as cheap enough to inline.
func get(eval Eval, o *Operand, f *Frame) Value {
	if eval != nil {
		return eval(f)
	}
	if o.Ref != nil {
		return *o.Ref
	}
	return *f.Slot(o.Slot)
}

// List is a list of arguments or results, which is gathered in a row of slots.
type List struct {
	// Base is the first slot. Earlier instructions have filled those below First.
	Base, First int
	// Values go in the slots from First on.
	Values []Operand
	// Spreads says that the last of Values is a direct call of a built-in, and that all its results count.
	Spreads bool
	// Open says that the instruction before has filled the rest, with any number of values.
	Open bool
}

// Fill evaluates the list and returns its length.
func (l *List) Fill(f *Frame) int {
	slot := l.First
	for i := range l.Values {
		v := l.Values[i].Get(f)
		*f.Slot(slot) = v
		slot++
	}
	if l.Spreads && f.Results != 1 {
		f.spread(slot-1, f.thread.vm.call.results)
	} else if !l.Open {
		return slot - l.Base
	}
	return f.top - l.Base
}

// OpKind says what an instruction does.
type OpKind uint8

// The instructions. Each goes on to Next, unless it says otherwise.
const (
	// OpSet puts Value in Slot.
	OpSet OpKind = iota
	// OpDo evaluates Value for its effect.
	OpDo
	// OpBranch goes to Else unless Test holds.
	OpBranch
	// OpJump does nothing else.
	OpJump
	// OpTick spends Cycles.
	OpTick
	// OpLoop steps a numeric for, whose counter, limit, step and variable are in the slots from Slot on. It
	// goes to Else at the end, and otherwise spends Cycles.
	OpLoop
	// OpIterate is OpCall for the iterator of a generic for.
	OpIterate
	// OpAdvance follows OpIterate. It goes to Else if Slot is nil, and otherwise copies it to the slot before
	// and spends Cycles.
	OpAdvance
	// OpCall calls Value with List, and puts Want results in the slots from Slot on.
	OpCall
	// OpTailCall is OpCall, except that a Lua function takes over the frame.
	OpTailCall
	// OpVararg puts Want values of "..." in the slots from Slot on.
	OpVararg
	// OpReturn returns List, and OpReturnOne returns Value.
	OpReturn
	OpReturnOne
	// OpHost has gopher-lua make a call for the frame at once, whether or not the function calls another.
	OpHost

	// opLeave returns to the Go code that called Lua, and opFinish ends a coroutine.
	opLeave
	opFinish
)

// All is the Want of an instruction whose values all count. They make the end of an open List.
const All = -1

// Op is an instruction.
type Op struct {
	Kind OpKind
	// Statement marks the first instruction of a statement, of a condition or of a loop's pass.
	Statement          bool
	Slot, Want, Cycles int
	Next, Else         *Op
	Value              Operand
	Test               Test
	List               List
	// Site is the place of the callee, or where fuel is spent.
	Site *Site
	// Point is the statement that the instruction is part of.
	Point *Point
	// Live is how many slots are in use when it starts, apart from a call's own callee and arguments. The others
	// hold leftovers.
	Live int
	// Locals is the innermost local variable in scope, or nil.
	Locals *Local
}

// Local is a local variable that lives in a frame.
type Local struct {
	// Name is P8SCII.
	Name string
	Slot int
	// Outer is the variable that was declared before it and is still in scope, or nil.
	Outer *Local
}
