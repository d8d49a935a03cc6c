package vm

import (
	"weak"
)

// addresses hands out serial numbers in place of real addresses, which would differ from run to run.
type addresses struct {
	known map[any]uint32
	last  uint32
}

// Address returns the number that identifies a table, function or coroutine in tostr and tostring.
func (vm *VM) Address(v Value) uint32 {
	const weakPointerCycles = 128
	vm.Machine.Surcharge(weakPointerCycles)
	var key any
	switch ref := v.object().(type) {
	case *Table:
		key = weak.Make(ref)
	case *Coroutine:
		key = weak.Make(ref)
	case *Function:
		key = weak.Make(ref)
	}
	a := &vm.addresses
	if address, ok := a.known[key]; ok {
		return address
	}
	a.last++
	if a.last&(a.last-1) == 0 || a.last%(1<<16) == 0 {
		a.dropCollected()
	}
	a.known[key] = 0x10000 + a.last*16
	return a.known[key]
}

func (a *addresses) dropCollected() {
	alive := map[any]uint32{}
	for key, address := range a.known {
		if !isCollected[Table](key) && !isCollected[Coroutine](key) && !isCollected[Function](key) {
			alive[key] = address
		}
	}
	a.known = alive
}

func isCollected[T any](key any) bool {
	pointer, ok := key.(weak.Pointer[T])
	return ok && pointer.Value() == nil
}
