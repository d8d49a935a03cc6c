package vm

import glua "github.com/yuin/gopher-lua"

// NewFunction makes a Lua function that calls fn. If fn needs state, use NewGoClosure.
func (vm *VM) NewFunction(fn Func) Value {
	return Native(func(thread *glua.LState) int {
		f := vm.frame
		for i := range thread.GetTop() {
			f.Push(Unbox(thread.Get(i + 1)))
		}
		results := f.Apply(fn, 0, nil)
		if vm.coroutines.suspending {
			return vm.Yield(thread)
		}
		vm.PushResults(thread, results)
		return len(results)
	})
}

// Native makes a Lua function that works on gopher-lua's own stack.
func Native(fn glua.LGFunction) Value { return Value{ref: &glua.LFunction{IsG: true, GFunction: fn}} }

// userData is embedded in Go data so that an upvalue can hold it.
type userData struct{}

func (userData) String() string        { return "userdata" }
func (userData) Type() glua.LValueType { return glua.LTUserData }

type closureState struct {
	userData
	Container
}

// NewGoClosure is NewFunction for a function with state. The state becomes its
// upvalue, where the heap walk and the digest find it.
func (vm *VM) NewGoClosure(state Container, fn Func) Value {
	closure, upvalue := vm.NewFunction(fn), &glua.Upvalue{}
	upvalue.SetValue(&closureState{Container: state})
	closure.ref.(*glua.LFunction).Upvalues = []*glua.Upvalue{upvalue}
	return closure
}

// Iterator is the state of a loop over a list or a string.
type Iterator struct {
	userData
	// Over is the list or string, and Last the item that was returned last.
	Over, Last Value
	Index      int
}

// VisitValues implements Container.
func (it *Iterator) VisitValues(visit func(Value)) {
	visit(it.Over)
	visit(it.Last)
}

// NewIterator makes a function of no arguments and one result. It is a quicker NewGoClosure.
func (vm *VM) NewIterator(start Iterator, next func(*Call, *Iterator) Value) Value {
	vm.Alloc(2 * FunctionBytes)
	// One allocation holds all the parts.
	parts := &struct {
		glua.LFunction
		state    Iterator
		upvalue  glua.Upvalue
		upvalues [1]*glua.Upvalue
	}{state: start}
	parts.upvalue.SetValue(&parts.state)
	parts.upvalues[0] = &parts.upvalue
	parts.IsG, parts.Upvalues = true, parts.upvalues[:]
	parts.GFunction = func(thread *glua.LState) int {
		f := vm.frame
		f.site = nil
		thread.Push(next(&f.call, &parts.state).Box())
		return 1
	}
	return Value{ref: &parts.LFunction}
}

// NewClosure makes a function of compiled code, and lets fill give each upvalue
// its value. The upvalues are closed from the start, since gopher-lua closes open
// ones at the wrong times: at any goto or error, and not at every break.
func NewClosure(code *glua.FunctionProto, fill func(self Value, i int) Value) Value {
	fn := &glua.LFunction{Proto: code}
	if count := int(code.NumUpvalues); count > 0 {
		upvalues := make([]glua.Upvalue, count)
		fn.Upvalues = make([]*glua.Upvalue, count)
		for i := range upvalues {
			fn.Upvalues[i] = &upvalues[i]
			upvalues[i].SetValue(fill(Value{ref: fn}, i).Box())
		}
	}
	return Value{ref: fn}
}
