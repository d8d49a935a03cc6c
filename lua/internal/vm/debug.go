package vm

// Watch has hook called before each statement of the cart's code, with the frame that is about to run it; nil
// ends that. The hook may suspend the machine or Invoke other code, for which it is called too.
func (vm *VM) Watch(hook func(*Frame)) {
	vm.hook = hook
	vm.watched = vm.hook != nil || vm.profile != nil
}

func (vm *VM) watch(f *Frame) {
	point := f.op.Point
	if point == nil {
		return
	}
	if vm.profile != nil {
		vm.profileAt(point)
	}
	if vm.hook == nil {
		return
	}
	if point.Entry && vm.Listener != nil {
		vm.Listener.Enter(vm.tailCaller == f)
	}
	if f.op.Statement {
		f.site = point.At
		vm.hook(f)
	}
	vm.tailCaller = nil
	if f.op.Kind == OpTailCall {
		vm.tailCaller = f
	}
}

// Breakpoint is breakpoint().
func (vm *VM) Breakpoint() {
	if vm.Listener != nil {
		vm.Listener.Breakpoint()
	}
}

// Uncounted runs a debugger's code, whose garbage and caught errors the cart must not notice.
func (vm *VM) Uncounted(run func()) {
	memory, lastError := vm.memory, vm.coroutines.lastError
	run()
	vm.memory, vm.coroutines.lastError = memory, lastError
}

// Function returns the function that the frame runs.
func (f *Frame) Function() *Function { return f.function }

// Varargs returns the values of "...".
func (f *Frame) Varargs() []Value { return f.arguments() }

// Site returns the place that the frame has reached: its call, or else its statement or the part that has failed.
func (f *Frame) Site() *Site {
	if f.callee != nil && f.thread.innermost() != f && f.callee.function != goCaller && f.op.Site != nil {
		return f.op.Site
	}
	if f.site == nil || f.op.Point.Entry {
		return f.op.Point.At
	}
	return f.site
}

// Point returns the statement that the frame has reached.
func (f *Frame) Point() *Point { return f.op.Point }

// Caller returns the nearest frame of the cart's code further out in the same thread, or nil.
func (f *Frame) Caller() *Frame {
	for f = f.caller; f != nil && f.function.Proto.Site == nil; {
		f = f.caller
	}
	return f
}

// Locals yields the frame's variables that are in scope, the latest first, by their P8SCII names. A pointer
// lasts until more code runs. Top-level locals are not among them: see VM.Scope.
func (f *Frame) Locals(yield func(name string, v *Value) bool) {
	for local := f.op.Locals; local != nil && yield(local.Name, variable(f.Slot(local.Slot))); {
		local = local.Outer
	}
}

// Upvalues is Locals for the variables of outer functions. Each closure has its own copy of one that the code
// never assigns to.
func (f *Frame) Upvalues(yield func(name string, v *Value) bool) {
	for i, name := range f.function.Proto.Upvalues {
		if !yield(name, variable(&f.function.Upvalues[i])) {
			return
		}
	}
}

func variable(v *Value) *Value {
	if cell := v.AsCell(); cell != nil {
		return &cell.Value
	}
	return v
}
