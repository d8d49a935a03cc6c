package vm

import "unsafe"

// Container is Go data that holds Lua values. The memory limit and hot reload find
// those values through it, so Go code must never keep one in a closure alone.
type Container interface {
	VisitValues(visit func(Value))
}

// heapWalk finds and measures all that the cart can reach, as a collector's mark phase does.
type heapWalk struct {
	mark            uint32
	bytes, overhead int
	// pending holds the values that are marked but not yet scanned.
	pending []Value
	threads []*thread
	// longStrings has the longest length seen for each start of a string's bytes.
	longStrings map[*byte]int
}

func (vm *VM) walkHeap() *heapWalk { return vm.visitHeap(func(Value) {}) }

// visitHeap calls visit once for each table, cell, function and coroutine that the cart can reach.
func (vm *VM) visitHeap(visit func(Value)) *heapWalk {
	vm.lastMark++
	w := &heapWalk{mark: vm.lastMark, bytes: baseBytes, longStrings: map[*byte]int{}}
	w.add(vm.Globals.Value())
	for _, cells := range vm.locals {
		for _, cell := range cells {
			w.add(cell.value())
		}
	}
	for _, state := range vm.states {
		if container, ok := state.(Container); ok {
			container.VisitValues(w.add)
		}
	}
	w.addThread(vm.main)
	for _, co := range vm.coroutines.active {
		w.add(co.value())
	}
	for len(w.pending) > 0 {
		last := len(w.pending) - 1
		v := w.pending[last]
		w.pending = w.pending[:last]
		visit(v)
		w.scan(v)
	}
	return w
}

// setMark reports whether the mark is new.
func (w *heapWalk) setMark(mark *uint32) bool {
	isNew := *mark != w.mark
	*mark = w.mark
	return isNew
}

func (w *heapWalk) add(v Value) {
	isNew := false
	switch ref := v.object().(type) {
	case nil:
		if s, ok := v.AsString(); ok {
			w.addString(s)
		}
	case *Table:
		isNew = w.setMark(&ref.mark)
	case *Cell:
		isNew = w.setMark(&ref.mark)
	case *Coroutine:
		isNew = w.setMark(&ref.mark)
	case *Function:
		isNew = w.setMark(&ref.mark)
	}
	if isNew {
		w.pending = append(w.pending, v)
	}
}

// addString counts a long string once, however many places hold it.
func (w *heapWalk) addString(s string) {
	const short = 64
	if len(s) <= short {
		w.bytes += stringBytes + len(s)
	} else if start := unsafe.StringData(s); len(s) > w.longStrings[start] {
		w.bytes += len(s) - w.longStrings[start]
		w.longStrings[start] = len(s)
	}
}

func (w *heapWalk) scan(v Value) {
	switch ref := v.object().(type) {
	case *Table:
		w.scanTable(ref)
	case *Cell:
		w.add(ref.Value)
	case *Coroutine:
		w.bytes += FunctionBytes
		w.add(ref.body)
		if ref.thread != nil {
			w.bytes += threadBytes
			w.addThread(ref.thread)
		}
	case *Function:
		w.bytes += FunctionBytes * (1 + len(ref.Upvalues))
		for _, upvalue := range ref.Upvalues {
			w.add(upvalue)
		}
		if ref.state != nil {
			w.bytes += FunctionBytes
			ref.state.VisitValues(w.add)
		}
	}
}

func (w *heapWalk) scanTable(t *Table) {
	w.bytes += t.bytes()
	for _, item := range t.array[:t.top] {
		w.add(item)
	}
	for _, e := range t.entries {
		w.add(e.key)
		w.add(e.value)
	}
	if t.Meta != nil {
		w.add(t.Meta.Value())
	}
	if t.Host != nil {
		w.overhead += t.Host.Overhead()
		t.Host.VisitValues(w.add)
	}
}

func (w *heapWalk) addThread(t *thread) {
	w.threads = append(w.threads, t)
	w.overhead += t.bytes
	for f, slots := range t.frames {
		if f.function != goCaller {
			w.add(f.function.Value())
		}
		for _, v := range slots {
			w.add(v)
		}
		for _, v := range f.arguments() {
			w.add(v)
		}
	}
}
