package snapshot

import "math/bits"

// address tells a struct from its first field by the layout. Go's heap does not move.
type address struct {
	at     uintptr
	layout *layout
}

// addressSet is a hash set with linear probing. A map in its place takes a quarter of a snapshot's time.
type addressSet struct {
	// slots has a length that is a power of two, and is at most half full.
	slots []address
	count int
}

// add says whether the address, which is not 0, is new.
func (s *addressSet) add(a address) bool {
	const fibonacci = 0x9e3779b97f4a7c15
	if 2*s.count >= len(s.slots) {
		s.grow()
	}
	mask := uint64(len(s.slots) - 1)
	for i := uint64(a.at) * fibonacci >> bits.LeadingZeros64(mask); ; i = (i + 1) & mask {
		switch slot := &s.slots[i]; {
		case slot.at == 0:
			*slot = a
			s.count++
			return true
		case *slot == a:
			return false
		}
	}
}

func (s *addressSet) grow() {
	old := s.slots
	*s = addressSet{slots: make([]address, max(2*len(old), 256))}
	for _, a := range old {
		if a.at != 0 {
			s.add(a)
		}
	}
}

func (s *addressSet) clear() {
	clear(s.slots)
	s.count = 0
}
