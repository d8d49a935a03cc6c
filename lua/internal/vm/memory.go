package vm

import "fmt"

// The limits on memory. A cart is measured by a walk of what it can reach, never by
// the Go heap, so its fate does not depend on the platform or on the rest of the process.
const (
	// maxBytes bounds the cart's values, which stat(0) reports.
	maxBytes       = 128 << 20
	maxStringBytes = 16 << 20
	// maxTotalBytes bounds the values together with their overhead, which is the
	// memory behind them: the stacks of coroutines, and destroyed objects.
	maxTotalBytes = 450 << 20
)

// What each thing counts for.
const (
	// TableBytes is the size of an empty table.
	TableBytes = 112
	// ItemBytes is the size of one element of a list.
	ItemBytes = 24
	// FieldBytes is the size of one key and its value.
	FieldBytes = 48
	// FunctionBytes is the size of a closure, and of each of its upvalues.
	FunctionBytes = 64
	stringBytes   = 16
	// baseBytes stands for the console's own share, so that stat(0) is the same in every release.
	baseBytes = 384
)

var errMemory = fmt.Errorf("out of memory: a cart's values may take %d MB", maxBytes>>20)

// memory decides when to measure the cart. Allocations are added up, and once they
// could have passed a limit, a heap walk finds how much is still in use.
type memory struct {
	// live is the size of the values at the last walk, and allocated what has been allocated since.
	live, allocated int
	// nextWalk is the value of allocated past which the next walk is made.
	nextWalk int
	// overheadAllowance is how much more overhead may be allocated before a walk.
	// Stack sizes vary with the compiler's optimisations, so digests leave it out.
	overheadAllowance int `digest:"-"`
}

func (m *memory) reset(live int) {
	m.live, m.allocated, m.nextWalk = live, 0, max(maxBytes-live, maxBytes/4)
}

// Alloc counts bytes that the running Go function is about to allocate for the cart.
func (vm *VM) Alloc(bytes int) {
	const bytesPerCycle = 16
	vm.Machine.Surcharge(bytes / bytesPerCycle)
	vm.memory.allocated += bytes
	if vm.memory.allocated > vm.memory.nextWalk {
		vm.checkValues(bytes)
	}
}

// AllocAt is Alloc for compiled code, which knows its place in the source.
func (vm *VM) AllocAt(bytes int, site *Site) {
	vm.frame.site = site
	vm.Alloc(bytes)
}

func (vm *VM) checkValues(wanted int) {
	heap := vm.walkHeap()
	for _, t := range heap.threads {
		t.dropLeftovers()
	}
	vm.memory.reset(heap.bytes + wanted)
	if vm.memory.live > maxBytes {
		vm.raiseFatal(errMemory)
	}
}

// AllocOverhead is Alloc for memory that lies behind a value: see Host.Overhead.
func (vm *VM) AllocOverhead(bytes int) {
	vm.memory.overheadAllowance -= bytes
	if vm.memory.overheadAllowance >= 0 {
		return
	}
	heap := vm.walkHeap()
	free := maxTotalBytes - heap.bytes - heap.overhead
	vm.memory.overheadAllowance = max(free, maxBytes/4)
	if free < 0 {
		vm.raiseFatal(errMemory)
	}
}

// Bytes returns the size of the cart's values, plus at most a quarter as much garbage.
func (vm *VM) Bytes() int {
	m := &vm.memory
	if m.allocated >= m.live/4 {
		m.reset(vm.walkHeap().bytes)
	}
	return m.live + m.allocated
}
