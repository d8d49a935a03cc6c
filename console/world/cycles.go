package world

// Costs in the machine's cycles, where a Lua instruction is about two.
const (
	spawnCycles = 64
	testCycles  = 4
	// maxUnspentCycles is how many a long loop lets add up before it passes them to the machine.
	maxUnspentCycles = 1 << 12
)

// Cycles returns the rough cost, in cycles of the machine, of the work that has
// not been spent yet, and starts the count again. The caller must spend them.
func (w *World) Cycles() int {
	cycles := w.state.cycles
	w.state.cycles = 0
	return cycles
}

// Metered runs queries on the cart's behalf, so that their cost is added to
// Cycles. They must not end the frame, or the host's reading would count too.
func (w *World) Metered(queries func()) {
	was := w.scratch.metered
	w.scratch.metered = true
	defer func() { w.scratch.metered = was }()
	queries()
}

func (w *World) charge(cycles int) { w.state.cycles += cycles }

// endQuery takes back what a query has charged, unless the query is metered. An
// exported query that charges defers it, with the count that it started from.
func (w *World) endQuery(cyclesBefore int) {
	if !w.scratch.metered {
		w.state.cycles = cyclesBefore
	}
}

// spend passes the cycles counted so far to the machine, which fails if the frame has run for too long.
func (w *World) spend() error { return w.wiring.Spend(w.Cycles()) }

// Uncharged runs a tool's job, which neither sees nor changes the count of Cycles.
func (w *World) Uncharged(job func()) {
	cycles := w.Cycles()
	job()
	w.state.cycles = cycles
}
