package console

const (
	// firstInterrupt is the fuel of a quarter of a second, so no frame of a game that keeps its speed is cut.
	firstInterrupt = fuelPerSecond / 4
	// interruptInterval takes a host about a millisecond.
	interruptInterval = 1 << 16
)

// SetInterrupt has the machine ask now and then, in a frame that does far more work than
// a frame should, whether the host wants control. If so the frame is cut short as by
// Suspend, which changes no result. Nil turns that off.
func (m *Machine) SetInterrupt(wanted func() bool) { m.thread.interrupt = wanted }

// Flipped says that the last Step ended with the cart showing its screen, and not by
// running out of fuel or being suspended.
func (m *Machine) Flipped() bool { return m.flippedInStep }

// checkFuel is the slow path of Spend.
func (m *Machine) checkFuel() error {
	f, t := &m.fuel, &m.thread
	if f.used >= f.limit {
		return m.outOfFuel()
	}
	f.checkAt = min(f.limit, max(f.used+interruptInterval, firstInterrupt))
	if f.used >= firstInterrupt && t.cartRunning && t.interrupt != nil && t.interrupt() {
		m.Suspend()
	}
	return nil
}
