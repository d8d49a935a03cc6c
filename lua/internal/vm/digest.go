package vm

import (
	"maps"
	"path/filepath"
	"slices"

	"github.com/fc/fc/internal/digest"
)

// WriteDigest adds the state of the cart's Lua, and changes nothing.
//
// It does not depend on the compiler's optimisations, except for calls that are under
// way, whose slots hold the compiler's temporaries. It cannot see what a Go function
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
	vm.main.writeDigest(h)
}

// WriteDigest adds the value and all that it reaches.
func (v Value) WriteDigest(h *digest.Hash) {
	if object := v.object(); object != nil {
		h.Value(object)
		return
	}
	h.String(v.TypeName())
	if s, ok := v.AsString(); ok {
		h.String(s)
	} else if n, ok := v.AsNumber(); ok {
		h.Float(asKey(Exact(n)).num) // No cart can tell -0 from 0.
	} else {
		h.Bool(v.Truth())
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
		e.key.WriteDigest(h)
		e.value.WriteDigest(h)
	}
	h.Value(t.order)
	h.Value(t.Meta)
	h.Value(t.Host)
}

// digestSite adds a place in the source without its folder, so that two copies of a cart have one digest.
func digestSite(h *digest.Hash, site *Site) {
	h.Bool(site != nil)
	if site != nil {
		h.String(filepath.Base(site.Pos().String()))
	}
}

// WriteDigest adds the function's place in the source, and what it holds.
func (fn *Function) WriteDigest(h *digest.Hash) {
	h.Bool(fn.Proto != nil)
	if fn.Proto != nil {
		digestSite(h, fn.Proto.Site)
	}
	h.Value(fn.Upvalues)
	h.Value(fn.state)
}

// WriteDigest adds the coroutine, with its calls if it has started.
func (co *Coroutine) WriteDigest(h *digest.Hash) {
	co.body.WriteDigest(h)
	h.Bool(co.dead)
	h.Value(co.lastCalls)
	h.Bool(co.thread != nil)
	if co.thread != nil {
		co.thread.writeDigest(h)
	}
}

// writeDigest adds the thread's calls: their values, and the place that each has reached.
func (t *thread) writeDigest(h *digest.Hash) {
	h.Uint(uint64(t.innermost().depth))
	for f, slots := range t.frames {
		f.function.Value().WriteDigest(h)
		h.Value(slots)
		h.Value(f.arguments())
		digestSite(h, f.op.Site)
		if f.op.Point != nil {
			digestSite(h, f.op.Point.At)
		}
	}
}
