package vm

import (
	"unsafe"

	glua "github.com/yuin/gopher-lua"
)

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
	pending   []Value
	functions map[*glua.LFunction]bool
	threads   []*glua.LState
	// longStrings has the longest length seen for each start of a string's bytes.
	longStrings map[*byte]int
}

func (vm *VM) walkHeap() *heapWalk { return vm.visitHeap(func(Value) {}) }

// visitHeap calls visit once for each table, cell, function and coroutine that the cart can reach.
func (vm *VM) visitHeap(visit func(Value)) *heapWalk {
	vm.lastMark++
	w := &heapWalk{mark: vm.lastMark, functions: map[*glua.LFunction]bool{}, longStrings: map[*byte]int{}}
	w.add(vm.Globals.Value())
	for _, cells := range vm.locals {
		for _, cell := range cells {
			w.add(Value{ref: cell})
		}
	}
	for _, state := range vm.states {
		if container, ok := state.(Container); ok {
			container.VisitValues(w.add)
		}
	}
	w.addThread(vm.main)
	for _, co := range vm.coroutines.active {
		w.add(Value{ref: co})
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
	switch ref := v.ref.(type) {
	case glua.LString:
		w.addString(string(ref))
	case *Table:
		isNew = w.setMark(&ref.mark)
	case *Cell:
		isNew = w.setMark(&ref.mark)
	case *Coroutine:
		isNew = w.setMark(&ref.mark)
	case *glua.LFunction:
		isNew = !w.functions[ref]
		w.functions[ref] = true
	case Container:
		// This is the upvalue of one Go closure, so it is met only once.
		ref.VisitValues(w.add)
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
	switch ref := v.ref.(type) {
	case *Table:
		w.scanTable(ref)
	case *Cell:
		w.add(ref.Value)
	case *Coroutine:
		w.bytes += FunctionBytes
		w.add(ref.body)
		if ref.thread != nil {
			w.bytes += threadBytes
			w.overhead += stackSlotBytes * max(ref.peakStack, w.addThread(ref.thread))
		}
	case *glua.LFunction:
		w.bytes += FunctionBytes * (1 + len(ref.Upvalues))
		for _, upvalue := range ref.Upvalues {
			w.add(Unbox(upvalue.Value()))
		}
	}
}

func (w *heapWalk) scanTable(t *Table) {
	w.bytes += t.bytes()
	for _, item := range t.array[:t.top] {
		w.add(item)
	}
	for _, e := range t.entries {
		w.add(Unbox(e.key))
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

func (w *heapWalk) addThread(thread *glua.LState) (slots int) {
	w.threads = append(w.threads, thread)
	return visitStack(thread, w.add)
}
