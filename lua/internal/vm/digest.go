package vm

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"github.com/fc/fc/internal/digest"
)

// WriteDigest adds the state of the cart's Lua, and changes nothing.
//
// It does not depend on the compiler's optimisations, except for calls that are under
// way, whose registers hold the compiler's temporaries. It cannot see what a Go function
// holds while a frame ends inside it, nor which value was given which Address.
func (vm *VM) WriteDigest(h *digest.Hash) {
	// A Go function has only an identity. Listing the built-ins ties each identity to a name.
	for _, name := range slices.Sorted(maps.Keys(vm.builtins)) {
		vm.builtins[name].WriteDigest(h)
	}
	vm.Globals.Value().WriteDigest(h)
	h.Value(vm.locals)
	h.Value(vm.states)
	h.Value(vm.memory)
	h.Uint(uint64(vm.addresses.last))
	h.Value(vm.coroutines.active)
	h.Value(vm.coroutines.lastError)
	vm.digestThread(h, vm.main)
}

// WriteDigest adds the value and all that it reaches.
func (v Value) WriteDigest(h *digest.Hash) {
	switch ref := v.ref.(type) {
	case nil:
		h.String("nil")
	case glua.LBool:
		h.String("boolean")
		h.Bool(bool(ref))
	case glua.LNumber:
		h.String("number")
		h.Float(v.num + 0) // The sum turns -0 into 0. Boxing does not keep the two apart.
	case glua.LString:
		h.String("string")
		h.String(string(ref))
	case *glua.LFunction:
		h.String("function")
		h.Pointer(ref, func() { digestFunction(h, ref) })
	case *Table, *Cell, *Coroutine, Container:
		h.Value(ref)
	default:
		panic(fmt.Sprintf("a %T is not a value of ours", ref))
	}
}

// WriteDigest adds the table's contents in order. Its sizes and deleted keys count
// too, since they decide its length, its later order and the fuel that next spends.
func (t *Table) WriteDigest(h *digest.Hash) {
	for _, size := range [...]int{len(t.array), int(t.top), len(t.entries), int(t.capacity)} {
		h.Uint(uint64(size))
	}
	for _, item := range t.array[:t.top] {
		item.WriteDigest(h)
	}
	for _, e := range t.entries {
		Unbox(e.key).WriteDigest(h)
		e.value.WriteDigest(h)
	}
	h.Value(t.Meta)
	h.Value(t.Host)
}

// digestPos adds a place in the source without its folder, so that two copies of a cart have one digest.
func digestPos(h *digest.Hash, pos string) { h.String(filepath.Base(pos)) }

// digestFunction adds the function's place in the source, and its upvalues in the order of their names.
func digestFunction(h *digest.Hash, fn *glua.LFunction) {
	order := make([]int, len(fn.Upvalues))
	for i := range order {
		order[i] = i
	}
	h.Bool(fn.IsG)
	if !fn.IsG {
		digestPos(h, fn.Proto.SourceName)
		names := fn.Proto.DbgUpvalues
		slices.SortFunc(order, func(i, j int) int { return cmp.Compare(names[i], names[j]) })
	}
	h.Uint(uint64(len(order)))
	for _, i := range order {
		Unbox(fn.Upvalues[i].Value()).WriteDigest(h)
	}
}

// WriteDigest adds the coroutine, with its calls if it has started.
func (co *Coroutine) WriteDigest(h *digest.Hash) {
	co.body.WriteDigest(h)
	h.Bool(co.dead)
	h.Value(co.lastCalls)
	h.Bool(co.thread != nil)
	if co.thread != nil {
		co.vm.digestThread(h, co.thread)
	}
}

// digestThread adds the thread's stack, and the place that each of its calls has reached.
func (vm *VM) digestThread(h *digest.Hash, thread *glua.LState) {
	h.Uint(uint64(visitStack(thread, func(v Value) { v.WriteDigest(h) })))
	for level := range stackLevels(thread, maxCalls) {
		if level.function.IsG {
			continue
		}
		if site := vm.sites[level.line]; site != nil {
			digestPos(h, site.Pos().String())
		}
	}
}
