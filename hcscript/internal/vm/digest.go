package vm

import "github.com/fc/fc/internal/digest"

// WriteDigest adds the VM's untagged fields, the parts of its arrays that are
// in use, and the threads that wait in objects.
func (m *VM) WriteDigest(h *digest.Hash) {
	type fields VM // without this method, so that it is walked field by field
	h.Value((*fields)(m))
	h.Value(m.registers[:UserRegisters])
	// A frame can end inside a function, when it calls Lua or runs out of fuel.
	if m.depth > 0 {
		h.Value(m.registers[UserRegisters:])
		h.Value(m.frames[:m.depth])
		h.Value(m.fuelUsed)
		h.Value(m.objects)
	}
	for _, o := range m.world.Objects(nil, "") {
		h.Value(o.Script)
	}
}

// WriteDigest adds the function's name, since its code never changes.
func (f *Function) WriteDigest(h *digest.Hash) { h.String(f.Name) }
