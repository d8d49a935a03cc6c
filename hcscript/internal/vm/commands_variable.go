package vm

import (
	"fmt"
	"slices"

	"github.com/fc/fc/cart"
)

// operandKind is one of the words that HCGE builds its command names from.
type operandKind struct {
	name string
	Type
	// first and second are variables for examples.
	first, second string
}

var (
	regKind       = operandKind{"Reg", Reg, "U1", "U2"}
	chrKind       = operandKind{"Chr", Chr, "a1", "a2"}
	objKind       = operandKind{"Obj", Obj, "E1", "E2"}
	constKind     = operandKind{"Const", Const, "", ""}
	variableKinds = []operandKind{regKind, chrKind, objKind}
	operandKinds  = []operandKind{regKind, constKind, chrKind, objKind}
)

func (k operandKind) read(name string) Param { return Param{Name: name, Type: k.Type} }
func (k operandKind) written(name string) Param {
	return Param{Name: name, Type: k.Type, Written: true}
}

// exampleOperand gives an operand of this kind with the value n, and the lines that set it up.
func (k operandKind) exampleOperand(n int) (setUp, operand string) {
	if k.Type == Const {
		return "", fmt.Sprint(n)
	}
	return fmt.Sprintf("~Eval %s = %d\n", k.second, n), k.second
}

func variableCommands() []*Command {
	return slices.Concat(copyCommands(), negateCommands(), comparisons(), flagCommands(), arrayCommands(), rangeCommands())
}

func copyCommands() (list []*Command) {
	ids := [3][4]int32{{44, 45, 87, 140}, {86, 85, 327, 141}, {143, 144, 142, 328}}
	for i, to := range variableKinds {
		for j, from := range operandKinds {
			name := fmt.Sprintf("_%s_Equ_%s", to.name, from.name)
			setUp, operand := from.exampleOperand(7)
			list = append(list, &Command{
				Name: name, ID: ids[i][j], Origin: Adapted, Family: "Copying", Op: Copy,
				Params:  []Param{from.read("Source"), to.written("Destination")},
				Help:    "Copies a value. The name has the destination's kind first, but the source is the first parameter.",
				Example: fmt.Sprintf("%s#%s :%s :%s\n#_Log :%[4]s ; prints 7", setUp, name, operand, to.first),
			})
		}
	}
	return list
}

func negateCommands() (list []*Command) {
	for i, k := range variableKinds {
		name := "_Neg_" + k.name
		list = append(list, &Command{
			Name: name, ID: int32(788 + i), Origin: Adapted, Family: "Negating in place", Op: Negate,
			Params:  []Param{k.written("Variable")},
			Help:    "Changes a variable's sign.",
			Example: fmt.Sprintf("~Eval %s = 7\n#%s :%[1]s\n#_Log :%[1]s ; prints -7", k.first, name),
		})
	}
	for i, to := range variableKinds {
		for j, from := range variableKinds {
			name := fmt.Sprintf("_%s_Equ_Neg_%s", to.name, from.name)
			setUp, operand := from.exampleOperand(7)
			list = append(list, &Command{
				Name: name, ID: int32(791 + 3*i + j), Origin: Adapted, Family: "Copying with the sign changed", Op: Negate,
				Params:  []Param{from.read("Source"), to.written("Destination")},
				Help:    "Copies a value with its sign changed.",
				Example: fmt.Sprintf("%s#%s :%s :%s\n#_Log :%[4]s ; prints -7", setUp, name, operand, to.first),
			})
		}
	}
	return list
}

func comparisons() (list []*Command) {
	// In ID order. An example compares holds with 5.
	relations := []struct {
		symbol, word string
		op           Op
		holds        int
	}{
		{"<", "Less", Less, 4}, {">", "Great", Greater, 6}, {"<=", "LessE", LessOrEqual, 5},
		{">=", "GreatE", GreaterOrEqual, 5}, {"==", "Equal", Equal, 5}, {"!=", "NEqual", NotEqual, 4},
	}
	firstID := map[[2]Type]int32{{Reg, Reg}: 66, {Reg, Const}: 72, {Reg, Chr}: 95, {Chr, Const}: 101, {Chr, Chr}: 107}
	for _, a := range variableKinds {
		for _, b := range operandKinds {
			for i, r := range relations {
				c := &Command{
					Name:   fmt.Sprintf("_If(%s%s%s)", a.name, r.symbol, b.name),
					Older:  fmt.Sprintf("_If_%s_%s_%s", a.name, r.word, b.name),
					Origin: Adapted, Family: "Comparing", Op: r.op,
					Params: []Param{a.read("A"), b.read("B")},
					Help:   "Compares A with B, as signed numbers.",
				}
				if id, ok := firstID[[2]Type{a.Type, b.Type}]; ok {
					c.ID, c.Origin = id+int32(i), HCGE
				}
				setUp, operand := b.exampleOperand(5)
				c.Example = fmt.Sprintf("~Eval %s = %d\n%s%s", a.first, r.holds, setUp, logIf(c.Name+" :"+a.first+" :"+operand, "yes"))
				list = append(list, c)
			}
		}
	}
	return list
}

// logIf is an example's block, for an If that is true there.
func logIf(test, text string) string {
	return fmt.Sprintf("#%s\n  #_Log :%q ; prints %[2]s\n#_EndIf", test, text)
}

func flagCommands() (list []*Command) {
	// An example acts on a variable that holds 5 (bits 0 and 2).
	forms := []struct {
		format, older, family, help string
		op                          Op
		id, byRegID, stride         int32
		bit, after                  int
	}{
		{"_Set_%s_Flag%s", "", "Setting a flag", "Turns on one bit (0-31) of a variable.", SetBit, 362, 1415, 2, 1, 7},
		{"_UnSet_%s_Flag%s", "", "Clearing a flag", "Turns off one bit (0-31) of a variable.", ClearBit, 363, 1416, 2, 2, 1},
		{"_Flip_%s_Flag%s", "", "Flipping a flag", "Changes one bit (0-31) of a variable.", FlipBit, 368, 1421, 1, 0, 4},
		{"_If_%s_Flag%s", "_If(%s_Flag%s)", "If a flag is on", "Is one bit (0-31) of a variable on?", BitIsOn, 356, 1409, 2, 2, 0},
		{"_If_Not_%s_Flag%s", "_If(Not_%s_Flag%s)", "If a flag is off", "Is one bit (0-31) of a variable off?", BitIsOff, 357, 1410, 2, 1, 0},
	}
	for _, form := range forms {
		for _, bitKind := range []operandKind{constKind, regKind} {
			suffix, id := "", form.id
			if bitKind.Type == Reg {
				suffix, id = "_ByReg", form.byRegID
			}
			for i, k := range variableKinds {
				c := &Command{
					Name: fmt.Sprintf(form.format, k.name, suffix), ID: id + form.stride*int32(i),
					Origin: Adapted, Family: form.family, Op: form.op,
					Params: []Param{k.written("Variable"), {Name: "Bit", Type: bitKind.Type, Range: Range{0, lastBit}}},
					Help:   form.help + " The _ByReg forms take the bit's number from a register.",
				}
				setUp, bit := bitKind.exampleOperand(form.bit)
				use := fmt.Sprintf("%s :%s :%s", c.Name, k.first, bit)
				c.Example = fmt.Sprintf("~Eval %s = 5\n%s", k.first, setUp)
				if c.IsIf() {
					c.Older, c.Params[0].Written = fmt.Sprintf(form.older, k.name, suffix), false
					c.Example += logIf(use, "yes")
				} else {
					c.Example += fmt.Sprintf("#%s\n#_Log :%s ; prints %d", use, k.first, form.after)
				}
				list = append(list, c)
			}
		}
	}
	return list
}

func arrayCommands() []*Command {
	return []*Command{{
		Name: "_Array_Get", Origin: Adapted,
		Params:  []Param{{Name: "Base", Type: AnyVariable, Indirect: true}, value("Index"), result("Destination")},
		Help:    "Reads the variable that stands Index places after Base.",
		Example: "~Eval U12 = 7\n~Eval U0 = 2\n#_Array_Get :U10 :U0 :U1\n#_Log :U1 ; prints 7",
		Make: func(m *VM, a *Args) int32 {
			element := m.element(a[1])
			return m.get(&element)
		},
	}, {
		Name: "_Array_Set", Origin: Adapted,
		Params:  []Param{value("Source"), {Name: "Base", Type: AnyVariable, Indirect: true, Written: true}, value("Index")},
		Help:    "Writes the variable that stands Index places after Base.",
		Example: "#_Array_Set :7 :E8 :2\n#_Log :E10 ; prints 7",
		Do:      func(m *VM, a *Args) { m.setElement(a[2], a[0]) },
	}}
}

func rangeCommands() (list []*Command) {
	for i, k := range variableKinds {
		name, first := "_"+k.name+"_SetRange", k.written("First")
		first.Indirect = true
		list = append(list, &Command{
			Name: name, ID: int32(1281 + i), Origin: Adapted, Family: "Setting many variables",
			Params:  []Param{value("Source"), first, bounded("Count", 0, cart.MaxExtra)},
			Help:    "Puts one value in Count variables, from First on.",
			Example: fmt.Sprintf("#%s :7 :%s :2\n#_Log :\"{%[2]s} {%s}\" ; prints 7 7", name, k.first, k.second),
			Do: func(m *VM, a *Args) {
				m.spend(instructionFuel * int(a[2]))
				// The last is set first, so that a range that runs off the end changes nothing.
				for index := a[2] - 1; index >= 0 && m.err == nil; index-- {
					m.setElement(index, a[0])
				}
			},
		})
	}
	return list
}

func (m *VM) setElement(index, n int32) {
	element := m.element(index)
	if element.ReadOnly() {
		m.failf("bad index: %s can only be read", element)
		return
	}
	m.set(&element, n)
}

// element is a variable of the running command's array. After an error it is the constant 0.
func (m *VM) element(index int32) Operand {
	base := m.runningSite().Variable
	element := base
	element.N += index
	switch locals := m.top.function.Locals; {
	case base.Space == Local && (index < 0 || int(index) >= len(locals)-int(base.N)):
		m.failf("bad index: there is no local variable %d places after %s", index, locals[base.N])
	case index < 0 || element.Check() != nil:
		m.failf("bad index: there is no variable %d places after %s", index, base)
	default:
		return element
	}
	return Operand{}
}
