package console

import "errors"

// Fuel is work, in PICO-8's cycles: about two for a Lua instruction.
const (
	fuelPerSecond = 1 << 23
	// runawayFuel is some seconds of a host's time.
	runawayFuel = 1 << 27
	// callbackSlack is how many frames' fuel a PICO-8 cart's update and draw may
	// use before they slow down. PICO-8 keeps the game's speed at twice its
	// budget by skipping draws, and our costs are only estimates.
	callbackSlack = 4
)

var errRunaway = errors.New("this has run for too long without returning; is there an endless loop?")

type fuel struct{ used, limit int }

// Spend counts work that the cart has done. When a frame's fuel is gone it
// either ends the frame, as Flip does, or returns an error for the caller to place.
func (m *Machine) Spend(cycles int) error {
	m.fuel.used += cycles
	if m.fuel.used < m.fuel.limit {
		return nil
	}
	return m.outOfFuel()
}

func (m *Machine) outOfFuel() error {
	if m.thread.inJob || m.phase != outside && m.Cart.Meta.Extensions {
		return errRunaway
	}
	if m.phase != drawing && !m.holding {
		m.show()
	}
	m.wait()
	return nil
}

// refill gives the frame its fuel.
func (m *Machine) refill() {
	m.fuel = fuel{limit: fuelPerSecond / m.clock.fps}
	switch {
	case !m.clock.looping:
	case m.Cart.Meta.Extensions:
		m.fuel.limit = runawayFuel
	default:
		m.fuel.limit *= callbackSlack
	}
}

// load is the share of a frame's fuel used so far.
func (m *Machine) load() float64 {
	return float64(m.fuel.used) / float64(fuelPerSecond/m.clock.fps)
}
