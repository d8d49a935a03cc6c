package vm

import (
	"errors"
	"unsafe"
)

// signal is what run needs of gopher-lua.
type signal uint8

const (
	// entering asks for a call, leaving for a return, and yielding for a yield.
	entering signal = iota
	leaving
	yielding
)

// run carries out instructions, from the one that the running frame has reached, until gopher-lua is needed.
// All that it must remember then is in the frames.
// It is one long function because a call for each case would cost as much as the case itself.
func (vm *VM) run() signal {
	f := vm.frame
	op := f.op
	for {
		f.op = op
		if vm.watched {
			vm.watch(f)
		}
		switch op.Kind {
		case OpSet:
			v := op.Value.Get(f)
			*f.Slot(op.Slot) = v
		case OpDo:
			op.Value.Eval(f)
		case OpBranch:
			if !op.Test(f) {
				op = op.Else
				continue
			}
		case OpJump:
		case OpLoop:
			loop := (*[4]Value)(unsafe.Pointer(f.Slot(op.Slot)))
			limit, step := loop[1].num, loop[2].num
			i := loop[0].num + step
			if goesOn := step > 0 && i <= limit || step <= 0 && i >= limit; !goesOn {
				op = op.Else
				continue
			}
			loop[0].num, loop[3] = i, Exact(i)
			if err := vm.Machine.Spend(op.Cycles); err != nil {
				vm.outOfFuel(err)
			}
		case OpAdvance:
			v := *f.Slot(op.Slot)
			if v.IsNil() {
				op = op.Else
				continue
			}
			*f.Slot(op.Slot - 1) = v
			fallthrough
		case OpTick:
			if err := vm.Machine.Spend(op.Cycles); err != nil {
				vm.outOfFuel(err)
			}
		case OpIterate:
			if vm.iterate(f, op) {
				break
			}
			fallthrough
		case OpCall, OpTailCall:
			callee := op.Value.Get(f)
			count := op.List.Fill(f)
			fn := callee.AsFunction()
			if fn == nil {
				fn, count = vm.callHandler(f, callee, count)
			}
			if fn.Proto == nil {
				if vm.callGo(f, fn, count) {
					return yielding
				}
				break
			}
			if fn.Proto.Entry == nil {
				fn.Proto.Compile()
			}
			if op.Kind == OpTailCall {
				f.replace(fn, op.List.Base, count)
				op = fn.Proto.Entry
				continue
			}
			caller := f
			f = caller.push(fn, op.List.Base, count)
			vm.frame, op = f, fn.Proto.Entry
			if !caller.hosted {
				caller.hosted, f.op = true, op
				return entering
			}
			continue
		case OpVararg:
			f.site = op.Site
			if op.Site != nil {
				vm.spend(len(f.varargs))
			}
			f.receive(f.varargs)
		case OpReturn, OpReturnOne:
			caller := f.caller
			if op.Kind == OpReturn {
				caller.receive(f.Slots(op.List.Base, op.List.Fill(f)))
			} else {
				v := op.Value.Get(f)
				if caller.op.Want == 1 {
					*caller.Slot(caller.op.Slot) = v
				} else {
					caller.receive([]Value{v})
				}
			}
			vm.frame, op = caller, caller.op.Next
			if f.hosted {
				caller.op = op
				return leaving
			}
			f = caller
			continue
		case OpHost:
			if !f.hosted {
				f.hosted, f.op = true, op.Next
				return entering
			}
		case opLeave:
			return leaving
		case opFinish:
			vm.finish(f.Slots(0, f.top))
			return yielding
		}
		op = op.Next
	}
}

func (vm *VM) outOfFuel(err error) {
	vm.frame.site = vm.frame.op.Site
	vm.raiseFatal(err)
}

func (vm *VM) spend(cycles int) {
	if err := vm.Machine.Spend(cycles); err != nil {
		vm.raiseFatal(err)
	}
}

// iterate takes a step of a loop over all(t) or pairs(t) without gathering arguments and results. It reports
// false for any other loop.
func (vm *VM) iterate(f *Frame, op *Op) bool {
	fn := f.Slot(op.Slot - 3).AsFunction()
	if fn == nil || op.Want > 2 {
		return false
	}
	f.site = op.Site
	var first, second Value
	if it, ok := fn.state.(*Iterator); ok {
		first = it.next(vm.call, it)
	} else if t := f.Slot(op.Slot - 2).AsTable(); t != nil && fn == vm.next {
		first, second = vm.call.Next(t, *f.Slot(op.Slot - 1))
	} else {
		return false
	}
	// The two slots are there even for one variable, since the iterator's arguments would go in them.
	*f.Slot(op.Slot), *f.Slot(op.Slot + 1) = first, second
	return true
}

// callGo calls a function that is not written in Lua, and reports whether it yields.
func (vm *VM) callGo(f *Frame, fn *Function, count int) (yields bool) {
	c := vm.call
	c.Args, c.results, f.site = f.Slots(f.op.List.Base, count), c.results[:0], f.op.Site
	if fn.native != nil {
		fn.native(c)
	} else if it, ok := fn.state.(*Iterator); ok {
		c.Return(it.next(c, it))
	}
	if vm.coroutines.suspending {
		vm.coroutines.suspending = false
		return true
	}
	f.receive(c.results)
	return false
}

// Apply calls a built-in from inside an expression, and gives its first result. It sets f.Results.
func (vm *VM) Apply(f *Frame, fn Func, args []Value, site *Site) Value {
	c := vm.call
	c.Args, c.results, f.site = args, c.results[:0], site
	fn(c)
	f.Results = len(c.results)
	if len(c.results) == 0 {
		return Nil
	}
	return c.results[0]
}

// Results returns all the results of the last Apply.
func (vm *VM) Results() []Value { return vm.call.results }

// Callable reports whether v is a function, or a table with __call.
func (v Value) Callable() bool { return v.IsFunction() || !v.metamethod(callEvent).IsNil() }

// callHandler returns the function that stands in for a callee that is none, and the new number of arguments.
func (vm *VM) callHandler(f *Frame, callee Value, count int) (*Function, int) {
	base, site := f.op.List.Base, f.op.Site
	for range maxIndexChain {
		handler := callee.metamethod(callEvent)
		if handler.IsNil() {
			vm.failOn("call", callee, site)
		}
		count++
		f.reserve(base + count)
		f.top = base + count
		args := f.Slots(base, count)
		copy(args[1:], args)
		args[0] = callee
		if fn := handler.AsFunction(); fn != nil {
			return fn, count
		}
		callee, site = handler, site.place()
	}
	f.site = site
	vm.raise(errors.New("__call goes round in a circle"))
	return nil, 0
}
