package vm

import (
	"fmt"
	"runtime"
	"runtime/metrics"
	"unsafe"

	glua "github.com/yuin/gopher-lua"
)

// Limits on memory, and what each thing counts for, the same on every platform.
const (
	maxBytes       = 128 << 20
	maxStringBytes = 16 << 20

	// TableBytes is an empty table.
	TableBytes = 112
	// ItemBytes is one element of a list.
	ItemBytes = 24
	// FieldBytes is one key and its value.
	FieldBytes = 48
	// FunctionBytes is a closure, or one variable that it holds.
	FunctionBytes = 64
	stringBytes   = 16
)

// The backstop, for memory that a census cannot see, such as deep coroutine stacks.
const (
	heapCheckTicks = 1 << 12
	maxHeap        = 600 << 20
	maxLiveHeap    = 450 << 20
)

var errMemory = fmt.Errorf("out of memory: a cart's values may take %d MB", maxBytes>>20)

// memory keeps a cart within its limit repeatably. Allocations are added up,
// and when they could have passed the limit, a census finds what is still in use.
type memory struct {
	live, charged, nextCensus int
	ticks, censuses           uint32
	heap                      [1]metrics.Sample
	// others is the heap that the program had before this cart.
	others int64
}

func (m *memory) reset(live int) {
	m.live, m.charged, m.nextCensus = live, 0, max(maxBytes-live, maxBytes/4)
}

// Alloc counts bytes that the running Go function is about to allocate for the cart.
func (vm *VM) Alloc(bytes int) {
	vm.memory.charged += bytes
	if vm.memory.charged > vm.memory.nextCensus {
		vm.checkMemory(bytes)
	}
}

// AllocAt is Charge for compiled code, which knows its place.
func (vm *VM) AllocAt(bytes int, site *Site) {
	vm.frame.site = site
	vm.Alloc(bytes)
}

func (vm *VM) checkMemory(wanted int) {
	vm.memory.reset(vm.census().bytes + wanted)
	if vm.memory.live > maxBytes {
		vm.raiseFatal(errMemory)
	}
}

func (vm *VM) checkHeap() {
	if vm.heapBytes() > maxHeap {
		runtime.GC()
		if vm.heapBytes() > maxLiveHeap {
			vm.raiseFatal(errMemory)
		}
	}
}

func (vm *VM) heapBytes() int64 {
	heap := &vm.memory.heap
	heap[0].Name = "/memory/classes/heap/objects:bytes"
	metrics.Read(heap[:])
	return int64(heap[0].Value.Uint64()) - vm.memory.others
}

// Bytes is what the cart's values take, with at most a quarter as much garbage.
func (vm *VM) Bytes() int {
	if m := &vm.memory; m.charged >= m.live/4 {
		m.reset(vm.census().bytes)
	}
	return vm.memory.live + vm.memory.charged
}

// Holder is a topic's State that keeps Lua values, so that they count as in use.
type Holder interface {
	Values(visit func(Value))
}

type census struct {
	mark      uint32
	bytes     int
	pending   []Value
	functions map[*glua.LFunction]bool
	strings   map[*byte]int
	// running are the functions found on a stack, and missedCalls says that there may be more.
	running     map[*glua.LFunction]bool
	missedCalls bool
}

func (vm *VM) census() *census {
	vm.memory.censuses++
	c := &census{mark: vm.memory.censuses, running: map[*glua.LFunction]bool{}, functions: map[*glua.LFunction]bool{}, strings: map[*byte]int{}}
	c.add(vm.Globals.Value())
	for _, cells := range vm.locals {
		for _, cell := range cells {
			c.add(cell.Value)
		}
	}
	for _, state := range vm.states {
		if holder, ok := state.(Holder); ok {
			holder.Values(c.add)
		}
	}
	c.addThread(vm.main)
	c.addThread(vm.thread)
	for len(c.pending) > 0 {
		last := len(c.pending) - 1
		v := c.pending[last]
		c.pending = c.pending[:last]
		c.open(v)
	}
	return c
}

func (c *census) firstSight(mark *uint32) bool {
	first := *mark != c.mark
	*mark = c.mark
	return first
}

func (c *census) add(v Value) {
	fresh := false
	switch ref := v.ref.(type) {
	case glua.LString:
		c.addString(string(ref))
	case *Table:
		fresh = c.firstSight(&ref.mark)
	case *Cell:
		fresh = c.firstSight(&ref.mark)
	case *Coroutine:
		fresh = c.firstSight(&ref.mark)
	case *glua.LFunction:
		fresh, c.functions[ref] = !c.functions[ref], true
	}
	if fresh {
		c.pending = append(c.pending, v)
	}
}

// addString counts a long string once, however many places hold it.
func (c *census) addString(s string) {
	const short = 64
	if len(s) <= short {
		c.bytes += stringBytes + len(s)
	} else if start := unsafe.StringData(s); len(s) > c.strings[start] {
		c.bytes += len(s) - c.strings[start]
		c.strings[start] = len(s)
	}
}

func (c *census) open(v Value) {
	switch ref := v.ref.(type) {
	case *Table:
		c.bytes += ref.bytes()
		for _, item := range ref.array[:ref.top] {
			c.add(item)
		}
		for _, e := range ref.entries {
			c.add(Unbox(e.key))
			c.add(e.value)
		}
		if ref.Meta != nil {
			c.add(ref.Meta.Value())
		}
	case *Cell:
		c.add(ref.Value)
	case *Coroutine:
		c.add(ref.body)
		if ref.thread != nil {
			c.bytes += threadBytes
			c.addThread(ref.thread)
		}
		c.bytes += FunctionBytes
	case *glua.LFunction:
		c.bytes += FunctionBytes * (1 + len(ref.Upvalues))
		for _, upvalue := range ref.Upvalues {
			c.add(Unbox(upvalue.Value()))
		}
	}
}

func (c *census) addThread(thread *glua.LState) {
	for stackLevel := range stackLevels(thread, maxTracedCalls) {
		c.add(Value{ref: stackLevel.function})
		c.running[stackLevel.function], c.missedCalls = true, c.missedCalls || stackLevel.truncated
		for i := 1; ; i++ {
			name, v := thread.GetLocal(stackLevel.debug, i)
			if name == "" {
				break
			}
			c.add(Unbox(v))
		}
	}
}
