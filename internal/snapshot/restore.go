package snapshot

import (
	"bytes"
	"reflect"
	"unsafe"
)

// Restore puts the memory back. Nothing may be using it. Only what differs is
// written, since a package's constant value may be among it, which other games are reading.
func (s *Snapshot) Restore() {
	saved, pointers := savedBytes{s.plain, s.pages}, s.pointers
	for _, b := range s.blocks {
		l := b.layout
		// The pointers go first, so that the collector knows of them and the bytes then change none.
		for i := 0; i < b.count && len(l.pointers) > 0; i++ {
			value := unsafe.Add(b.start, uintptr(i)*l.size)
			for j, offset := range l.pointers {
				if live := pointerAt(value, offset); *live != pointers[j] {
					*live = pointers[j]
				}
			}
			pointers = pointers[len(l.pointers):]
		}
		b.eachRun(saved.putBack)
	}
	for _, m := range s.maps {
		m.live.Clear()
		for i := range m.keys.Len() {
			m.live.SetMapIndex(m.keys.Index(i), m.values.Index(i))
		}
	}
	s.callRestorers()
}

func (s *Snapshot) callRestorers() {
	for _, b := range s.blocks {
		for _, p := range b.layout.restorers {
			for i := range uintptr(b.count) {
				if r, ok := reflect.NewAt(p.typ, unsafe.Add(b.start, i*b.layout.size+p.offset)).Interface().(Restorer); ok {
					r.AfterRestore()
				}
			}
		}
	}
}

// savedBytes are those that are still to be put back.
type savedBytes struct {
	plain []byte
	pages []*page
}

// putBack undoes saveBytes.
func (s *savedBytes) putBack(live []byte) {
	for ; len(live) >= pageSize; live, s.pages = live[pageSize:], s.pages[1:] {
		overwrite(live[:pageSize], s.pages[0][:])
	}
	overwrite(live, s.plain[:len(live)])
	s.plain = s.plain[len(live):]
}

func overwrite(live, saved []byte) {
	if !bytes.Equal(live, saved) {
		copy(live, saved)
	}
}
