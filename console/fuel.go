package console

import "errors"

// Fuel is work, in PICO-8's cycles: about two for a Lua instruction.
const (
	fuelPerSecond = 1 << 23
	// runawayFuel is the work after which code counts as an endless loop. It
	// takes a host some seconds.
	runawayFuel = 1 << 27
	// callbackFuelFactor is how many frames' fuel a PICO-8 cart's update and draw may
	// use before they slow down. PICO-8 keeps the game's speed at twice its
	// budget by skipping draws, and our costs are only estimates.
	callbackFuelFactor = 4
	// surchargeAllowance is more than an ordinary cart is surcharged in a frame, so
	// its speed and its stat(1) go by PICO-8's costs alone.
	surchargeAllowance = 1 << 21
)

var errRunaway = errors.New("this has run for too long without returning; is there an endless loop?")

type fuel struct {
	used, limit, surcharged int
	// drawnBefore is the cost of all drawing before this frame.
	drawnBefore int
	// checkAt is the use at which Spend next looks at the limit and at the host's interrupt.
	checkAt int `digest:"-"`
}

// Spend counts work that the cart has done. When a frame's fuel is gone it
// either ends the frame, as Flip does, or returns an error to which the caller adds
// a position. It is for the cart's side.
func (m *Machine) Spend(cycles int) error {
	m.fuel.used += cycles
	if m.fuel.used < m.fuel.checkAt {
		return nil
	}
	return m.checkFuel()
}

// Surcharge counts work that takes a host longer than its cycles say, such as turning
// a number into text. It uses fuel only past the frame's allowance, and never ends
// the frame: the next Spend does. It is for the cart's side.
func (m *Machine) Surcharge(cycles int) {
	m.fuel.surcharged += cycles
	m.fuel.used += min(max(m.fuel.surcharged-surchargeAllowance, 0), cycles)
}

func (m *Machine) outOfFuel() error {
	m.requireCartSide("Spend")
	if m.thread.inJob || m.phase != outsideCallbacks && m.Cart.Meta.Extensions {
		return errRunaway
	}
	if m.phase != drawing && !m.frameHeld {
		m.present()
	}
	m.yieldToHost()
	return nil
}

// refillFuel gives the frame its fuel.
func (m *Machine) refillFuel() {
	m.fuel = fuel{limit: fuelPerSecond / m.clock.fps, drawnBefore: m.Gfx.TotalCycles()}
	switch {
	case !m.clock.inGameLoop:
	case m.Cart.Meta.Extensions:
		m.fuel.limit = runawayFuel
	default:
		m.fuel.limit *= callbackFuelFactor
	}
}

// cpuLoad is the share of a frame's fuel used so far.
func (m *Machine) cpuLoad() float64 {
	return float64(m.fuel.used) / float64(fuelPerSecond/m.clock.fps)
}

// systemLoad is the part of cpuLoad that went on drawing.
func (m *Machine) systemLoad() float64 {
	return min(float64(m.Gfx.TotalCycles()-m.fuel.drawnBefore)/float64(fuelPerSecond/m.clock.fps), m.cpuLoad())
}
