package vm

const lastBit = 31

func truth(b bool) int32 {
	if b {
		return 1
	}
	return 0
}

func (m *VM) compute(in *Instruction) int32 {
	a, b := m.get(&in.A), m.get(&in.B)
	n, ok := Compute(in.Op, a, b)
	switch {
	case ok:
	case in.Op == Divide || in.Op == Remainder:
		m.failf("division by zero")
	default:
		m.failf("%s", OutOfRange("Bit", b, Range{0, lastBit}))
	}
	return n
}

// Compute works out an operation after Copy. Values wrap at 32 bits.
func Compute(op Op, a, b int32) (n int32, ok bool) {
	switch op {
	case Negate:
		n = -a
	case Add:
		n = a + b
	case Subtract:
		n = a - b
	case Multiply:
		n = a * b
	case ShiftLeft:
		n = shift(a, int64(b))
	case ShiftRight:
		n = shift(a, -int64(b))
	case And:
		n = a & b
	case Or:
		n = a | b
	case Xor:
		n = a ^ b
	case Less:
		n = truth(a < b)
	case Greater:
		n = truth(a > b)
	case LessOrEqual:
		n = truth(a <= b)
	case GreaterOrEqual:
		n = truth(a >= b)
	case Equal:
		n = truth(a == b)
	case NotEqual:
		n = truth(a != b)
	case Divide, Remainder:
		return divide(op, a, b)
	default:
		return onBit(op, a, b)
	}
	return n, true
}

// shift goes left by a positive count and right, keeping the sign, by a negative one.
func shift(n int32, count int64) int32 {
	if count < 0 {
		return n >> -count
	}
	return n << count
}

func divide(op Op, a, b int32) (int32, bool) {
	switch {
	case b == 0:
		return 0, false
	case op == Divide:
		return a / b, true
	}
	return a % b, true
}

func onBit(op Op, a, bit int32) (int32, bool) {
	if bit < 0 || bit > lastBit {
		return 0, false
	}
	switch mask := int32(1) << bit; op {
	case SetBit:
		return a | mask, true
	case ClearBit:
		return a &^ mask, true
	case FlipBit:
		return a ^ mask, true
	default:
		return truth((a&mask != 0) == (op == BitIsOn)), true
	}
}
