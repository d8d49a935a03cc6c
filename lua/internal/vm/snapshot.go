package vm

// This file has what package snapshot needs to save a VM and put it back: see "Copying a paused thread".

// Referent gives the table, function, coroutine, cell or text that the value refers to.
func (v *Value) Referent() (pointer any, text string) {
	if v.isString() {
		return nil, v.text()
	}
	return v.object(), ""
}

// SharedBySnapshots says that compiled code holds only caches that check themselves.
func (*Proto) SharedBySnapshots() {}

// SharedBySnapshots says the same of an instruction.
func (*Op) SharedBySnapshots() {}

// SharedBySnapshots says that a site never changes.
func (*Site) SharedBySnapshots() {}

// AfterRestore parts the thread from gopher-lua's record of its calls, which is of another time.
func (t *thread) AfterRestore() {
	for f := t.innermost(); f != t.bottom; f = f.caller {
		f.hosted = false
	}
	if t != t.vm.main {
		t.host = nil
	} else if t.host.GetTop() != 1 {
		// Its goroutine was ended in the middle of a call.
		t.host = t.vm.newMainHost()
	}
}

// Flip is the machine's Flip, for a built-in that has no results and does nothing after it.
func (vm *VM) Flip() {
	outer := vm.flipping
	vm.flipping = vm.frame
	vm.Machine.Flip()
	vm.flipping = outer
}

// CanResume reports whether the frame has ended at the end of an instruction of the outermost Invoke,
// with no built-in, metamethod or coroutine under way but Flip.
func (vm *VM) CanResume(flipped bool) bool {
	if vm.call.depth != 1 {
		return false
	}
	switch vm.frame.op.Kind {
	case OpTick, OpLoop, OpAdvance:
		return !flipped
	case OpCall, OpTailCall:
		return flipped && vm.flipping == vm.frame
	default:
		return false
	}
}

// FinishInvoke goes on from a place where CanResume held, and gives what the Invoke would have.
func (vm *VM) FinishInvoke() (Value, error) {
	f, bottom := vm.frame, vm.main.bottom
	if vm.flipping != nil {
		f.receive(nil)
	}
	f.op, vm.flipping = f.op.Next, nil
	result, err := vm.finishCall(bottom.callee)
	vm.main.frame, vm.frame, vm.call, vm.coroutines.running = bottom, bottom, vm.outermostCall, nil
	return result, err
}
