package console_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fc/fc/console"
	"github.com/fc/fc/internal/digest"
	"github.com/fc/fc/internal/must"
)

func TestEachStepRunsTheCartUpToItsNextFlip(t *testing.T) {
	var log []string
	m := newMachine(t, console.Config{}, goCart{main: func(m *console.Machine) error {
		log = append(log, "a")
		m.Flip()
		log = append(log, "b")
		m.Flip()
		log = append(log, "c")
		return nil
	}})
	for range 4 {
		log = append(log, "step")
		step(t, m, 1)
	}
	if got := strings.Join(log, " "); got != "step a step b step c step" || m.Status() != console.Ended {
		t.Errorf("ran %q, and the status is %v", got, m.Status())
	}
}

func TestALoopThatNeverFlipsEndsFramesByFuel(t *testing.T) {
	const roundsPerFrame = 4
	rounds := 0
	m := newMachine(t, console.Config{}, goCart{main: func(m *console.Machine) error {
		for {
			rounds++
			if err := m.Spend((1<<23)/30/roundsPerFrame + 1); err != nil {
				return err
			}
		}
	}})
	step(t, m, 3)
	if rounds != 3*roundsPerFrame || m.Started() {
		t.Errorf("%d rounds in 3 frames; Started is %v", rounds, m.Started())
	}
}

func TestSuspendDoesNotChangeTheRun(t *testing.T) {
	run := func(suspend bool) (held []console.Buttons, state [32]byte) {
		m := newMachine(t, console.Config{}, goCart{update: func(m *console.Machine) error {
			if suspend {
				m.Suspend()
			}
			held = append(held, m.Held(0))
			return nil
		}})
		for _, button := range []console.Buttons{console.Left, console.X} {
			must.Do(t, m.Step(console.Input{Buttons: [console.Players]console.Buttons{button}}))
			if m.Suspended() != suspend {
				t.Fatalf("Suspended is %v", m.Suspended())
			}
			if suspend {
				must.Do(t, m.Step(console.Input{Buttons: [console.Players]console.Buttons{console.Down}}))
			}
		}
		return held, digest.Of(m)
	}
	want, wantState := run(false)
	if got, state := run(true); !slices.Equal(got, want) || state != wantState {
		t.Errorf("the cart saw %v, want %v; same state: %v", got, want, state == wantState)
	}
}

func TestDoRunsAJobInEveryStatusUntilClose(t *testing.T) {
	errJob := errors.New("the job's own error")
	for status, update := range map[console.Status]func(*console.Machine) error{
		console.Running:    idle,
		console.Ended:      nil,
		console.Stopped:    func(m *console.Machine) error { m.Stop(); return nil },
		console.Failed:     func(*console.Machine) error { return errors.New("the cart's error") },
		console.Relaunched: func(m *console.Machine) error { m.Restart(""); return nil },
	} {
		m := newMachine(t, console.Config{}, goCart{update: update})
		err := m.Step(console.Input{})
		if m.Status() != status || (err != nil) != (status == console.Failed) {
			t.Errorf("the status is %v with error %v, want %v", m.Status(), err, status)
		}
		if err := m.Do(func() error { return errJob }); !errors.Is(err, errJob) || m.Status() != status {
			t.Errorf("status %v: Do gave %v, and left status %v", status, err, m.Status())
		}
		m.Close()
		if err := m.Do(func() error { return errJob }); err == nil || errors.Is(err, errJob) {
			t.Errorf("status %v: after Close, Do gave %v", status, err)
		}
	}
}

func TestAnEndlessJobIsAnErrorAndCostsTheCartNothing(t *testing.T) {
	m := newMachine(t, console.Config{}, goCart{update: func(m *console.Machine) error { return m.Spend(1000) }})
	step(t, m, 1)
	load := m.Stat(1)
	err := m.Do(func() error {
		for {
			m.Flip()
			if err := m.Spend(1); err != nil {
				return err
			}
		}
	})
	if !strings.Contains(fmt.Sprint(err), "endless loop") || m.Frames() != 1 || m.Stat(1) != load {
		t.Errorf("Do gave %v after %d frames, and the load went from %v to %v", err, m.Frames(), load, m.Stat(1))
	}
}

func TestCloseUnwindsTheCartsStack(t *testing.T) {
	unwound := false
	m := newMachine(t, console.Config{}, goCart{main: func(m *console.Machine) error {
		defer func() { unwound = true }()
		for {
			m.Flip()
		}
	}})
	step(t, m, 2)
	m.Close()
	step(t, m, 1)
	if !unwound || m.Status() != console.Stopped {
		t.Errorf("unwound is %v, and the status %v", unwound, m.Status())
	}
}

func TestAPanicOnTheCartsSideFailsTheCart(t *testing.T) {
	m := newMachine(t, console.Config{}, goCart{update: func(*console.Machine) error { panic("out of cheese") }})
	if err := m.Step(console.Input{}); !strings.Contains(fmt.Sprint(err), "out of cheese") || m.Status() != console.Failed {
		t.Errorf("Step gave %v, and the status is %v", err, m.Status())
	}
}

func panicOf(f func()) (message string) {
	defer func() { message = fmt.Sprint(recover()) }()
	f()
	return ""
}

// withBreadcrumb is a running machine whose cart was loaded by another, to which it can go back.
func withBreadcrumb(t *testing.T) *console.Machine {
	t.Helper()
	first := newMachine(t, console.Config{}, goCart{main: func(m *console.Machine) error { return m.LoadCart("next.p8", "back", "") }})
	step(t, first, 1)
	m, err := first.Successor()
	must.Do(t, err)
	t.Cleanup(m.Close)
	m.Lua = &goCart{machine: m, update: idle}
	return m
}

func TestTheHostPanicsOnACartSideMethod(t *testing.T) {
	for method, call := range map[string]func(*console.Machine){
		"Flip":                (*console.Machine).Flip,
		"Stop":                (*console.Machine).Stop,
		"Suspend":             (*console.Machine).Suspend,
		"Restart":             func(m *console.Machine) { m.Restart("") },
		"LoadCart":            func(m *console.Machine) { _ = m.LoadCart("other.p8", "", "") },
		"Spend":               func(m *console.Machine) { _ = m.Spend(1 << 30) },
		`Command("reset")`:    func(m *console.Machine) { m.Command("reset", "") },
		`Command("go_back")`:  func(m *console.Machine) { m.Command("go_back", "") },
		`Command("shutdown")`: func(m *console.Machine) { m.Command("shutdown", "") },
	} {
		for frames := range 2 {
			m := withBreadcrumb(t)
			step(t, m, frames)
			if got := panicOf(func() { call(m) }); !strings.Contains(got, "the host called Machine."+method) {
				t.Errorf("%s after %d frames: the panic is %q", method, frames, got)
			}
			step(t, m, 1)
			if m.Status() != console.Running {
				t.Errorf("%s after %d frames: the status became %v", method, frames, m.Status())
			}
			// The panic says that this is the way.
			must.Do(t, m.Do(func() error { call(m); return nil }))
		}
	}
}

func TestTheCartFailsOnAHostSideMethod(t *testing.T) {
	for method, call := range map[string]func(*console.Machine) error{
		"Step":      func(m *console.Machine) error { return m.Step(console.Input{}) },
		"Do":        func(m *console.Machine) error { return m.Do(func() error { return nil }) },
		"Choose":    func(m *console.Machine) error { m.Choose(1, console.X); return nil },
		"Close":     func(m *console.Machine) error { m.Close(); return nil },
		"Successor": func(m *console.Machine) error { _, err := m.Successor(); return err },
	} {
		m := newMachine(t, console.Config{}, goCart{update: call})
		inJob := m.Do(func() error { return call(m) })
		inFrame := m.Step(console.Input{})
		for _, err := range []error{inJob, inFrame} {
			if !strings.Contains(fmt.Sprint(err), "the cart's side called Machine."+method) {
				t.Errorf("%s gave %v", method, err)
			}
		}
	}
}
