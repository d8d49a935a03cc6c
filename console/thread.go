package console

import (
	"errors"
	"runtime"

	"github.com/fc/fc/cart/source"
)

// thread passes control back and forth between the host and the cart's
// goroutine, so that only one of them runs at a time. It uses channels and
// Goexit, because Lua swallows a panic and iter.Pull cannot cross the window's
// locked OS thread.
type thread struct {
	toCart chan message
	toHost chan struct{}
	// cartRunning is set while the cart's goroutine has control.
	cartRunning bool
	closed      bool
	// inJob is set while the cart's goroutine runs a job for Do.
	inJob    bool
	jobError error
	// resumable is set while the cart waits in Break.
	resumable bool
	// interrupt is the host's, from SetInterrupt.
	interrupt func() bool
	// resumed is set once the goroutine has begun to run the cart, and flips counts the calls of Flip that it is in.
	resumed bool
	flips   int
}

// message tells a waiting cart what to do. The zero value resumes it.
type message struct {
	job  func() error
	exit bool
}

// requireCartSide panics if the host has called a method that hands control to
// the host, which would otherwise wait for ever.
func (m *Machine) requireCartSide(method string) {
	if !m.thread.cartRunning {
		panic("console: the host called Machine." + method + ", which only the cart's side may call; call it inside Machine.Do")
	}
}

// requireHostSide panics if the cart has called a method that hands control to the cart.
func (m *Machine) requireHostSide(method string) {
	if m.thread.cartRunning {
		panic("console: the cart's side called Machine." + method + ", which only the host may call")
	}
}

// send gives the cart's goroutine control, and returns when it gives it back.
func (t *thread) send(next message) {
	t.cartRunning = true
	t.toCart <- next
	<-t.toHost
	t.cartRunning = false
}

// switchToCart is send, but starts the cart's goroutine if this is its first message.
func (m *Machine) switchToCart(next message) {
	t := &m.thread
	if t.toCart == nil {
		t.toCart, t.toHost = make(chan message), make(chan struct{})
		go m.cartMain()
		<-t.toHost
	}
	t.send(next)
}

func (m *Machine) resume() {
	m.suspended, m.thread.resumed = false, true
	m.switchToCart(message{})
}

func (t *thread) close() {
	if t.toCart != nil && !t.closed {
		t.send(message{exit: true})
	}
	t.closed = true
}

// cartMain is the body of the cart's goroutine.
func (m *Machine) cartMain() {
	defer close(m.thread.toHost)
	m.yieldToHost()
	if err := m.catchPanic(m.run); err != nil {
		m.failure.err = err
		m.halt(Failed)
	}
	m.halt(Ended)
}

// catchPanic turns a panic, which is never the fault of a cart's code, into an error.
func (m *Machine) catchPanic(f func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = source.Errorf(source.Pos{File: m.Cart.Name}, "internal error in the console: %v", cause)
		}
	}()
	return f()
}

// yieldToHost gives the host control, and runs its jobs until it resumes the cart.
func (m *Machine) yieldToHost() {
	t := &m.thread
	for {
		t.toHost <- struct{}{}
		next := <-t.toCart
		if next.exit {
			runtime.Goexit()
		}
		if next.job == nil {
			return
		}
		m.runJob(next.job)
	}
}

// runJob gives the job fuel of its own, so that the cart's frame is not charged for it.
func (m *Machine) runJob(job func() error) {
	t, frameFuel := &m.thread, m.fuel
	m.fuel, t.inJob = fuel{limit: runawayFuel}, true
	t.jobError = m.catchPanic(job)
	m.fuel, t.inJob = frameFuel, false
}

// halt never returns. The goroutine stays, so that Do can still look at the cart's variables.
func (m *Machine) halt(why Status) {
	m.status = why
	m.thread.inJob, m.thread.resumable = false, false
	m.present()
	for {
		m.yieldToHost()
	}
}

// Do runs job on the cart's side, between frames, also after the cart has
// stopped. No frame ends inside it, and endless work is an error.
func (m *Machine) Do(job func() error) error {
	m.requireHostSide("Do")
	if m.thread.closed {
		return errors.New("the machine is closed")
	}
	m.thread.jobError = nil
	m.switchToCart(message{job: job})
	return m.thread.jobError
}

// Stop halts the cart. It is for the cart's side, and does not return.
func (m *Machine) Stop() {
	m.requireCartSide("Stop")
	m.halt(Stopped)
}

// Break is Stop, except that it returns if the host calls Resume.
func (m *Machine) Break() {
	m.requireCartSide("Break")
	if m.thread.inJob {
		m.halt(Stopped)
	}
	m.status, m.thread.resumable = Stopped, true
	m.present()
	m.yieldToHost()
}

// CanResume says that the cart has been stopped by Break.
func (m *Machine) CanResume() bool { return m.thread.resumable && !m.thread.closed }

// Resume lets such a cart go on in the next Step.
func (m *Machine) Resume() {
	if m.CanResume() {
		m.status, m.thread.resumable = Running, false
	}
}

// Suspend hands control back to the host in mid-frame, for a debugger. It is
// for the cart's side. The next Step ignores its input and carries on with the
// same frame, so the run is the same as without it.
func (m *Machine) Suspend() {
	m.requireCartSide("Suspend")
	if !m.thread.inJob {
		m.suspended = true
		m.yieldToHost()
	}
}

// Suspended says that the last Step was cut short by Suspend.
func (m *Machine) Suspended() bool { return m.suspended }
