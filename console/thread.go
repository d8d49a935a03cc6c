package console

import (
	"errors"
	"runtime"

	"github.com/fc/fc/cart/source"
)

// thread hands control back and forth between the host and the cart. It uses
// channels and Goexit, because Lua swallows a panic and iter.Pull cannot cross
// the window's locked OS thread.
type thread struct {
	toCart chan turn
	toHost chan struct{}
	ended  bool
	// suspended is set while the cart has handed back control in mid-frame.
	suspended bool
	// inJob is set while the cart's side runs something for Do.
	inJob    bool
	jobError error
}

// turn tells a waiting cart what to do. The zero value means carry on.
type turn struct {
	job func() error
	end bool
}

func (m *Machine) give(next turn) {
	t := &m.thread
	if t.toCart == nil {
		t.toCart, t.toHost = make(chan turn), make(chan struct{})
		go m.live()
		<-t.toHost
	}
	t.toCart <- next
	<-t.toHost
}

func (m *Machine) resume() {
	m.thread.suspended = false
	m.give(turn{})
}

func (t *thread) end() {
	if t.toCart != nil && !t.ended {
		t.toCart <- turn{end: true}
		<-t.toHost
	}
	t.ended = true
}

// live is the cart's goroutine.
func (m *Machine) live() {
	defer close(m.thread.toHost)
	m.wait()
	if m.err = m.guarded(m.run); m.err != nil {
		m.halt(Failed)
	}
	m.halt(Ended)
}

// guarded turns a panic, which is always our own bug, into an error.
func (m *Machine) guarded(f func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = source.Errorf(source.Pos{File: m.Cart.Name}, "internal error in the console: %v", cause)
		}
	}()
	return f()
}

// wait hands control to the host, and serves its jobs until it says to carry on.
func (m *Machine) wait() {
	t := &m.thread
	for {
		t.toHost <- struct{}{}
		next := <-t.toCart
		if next.end {
			runtime.Goexit()
		}
		if next.job == nil {
			return
		}
		before := m.fuel
		m.fuel = fuel{limit: runawayFuel}
		t.inJob = true
		t.jobError = m.guarded(next.job)
		t.inJob = false
		m.fuel = before
	}
}

// halt never returns. The goroutine stays, so that Do can still look at the cart's variables.
func (m *Machine) halt(why Status) {
	m.status = why
	m.thread.inJob = false
	m.show()
	for {
		m.wait()
	}
}

// Do runs job on the cart's side, between frames, also after the cart has
// stopped. No frame ends inside it, and endless work is an error.
func (m *Machine) Do(job func() error) error {
	if m.thread.ended {
		return errors.New("the machine is closed")
	}
	m.thread.jobError = nil
	m.give(turn{job: job})
	return m.thread.jobError
}

// Stop halts the cart. It does not return.
func (m *Machine) Stop() { m.halt(Stopped) }

// Suspend hands control back to the host in mid-frame, for a debugger. The
// next Step ignores its input and carries on with the same frame, so the run is
// the same as without it.
func (m *Machine) Suspend() {
	if !m.thread.inJob {
		m.thread.suspended = true
		m.wait()
	}
}

// Suspended says that the last Step was cut short by Suspend.
func (m *Machine) Suspended() bool { return m.thread.suspended }
