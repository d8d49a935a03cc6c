package dap

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/internal/debugger"
	"github.com/fc/fc/firmware/player"
	"github.com/fc/fc/firmware/runner"
)

// historyBudget is the memory for the snapshots of a headless run.
const historyBudget = 128 << 20

// run runs what has been launched. It says whether that has failed, and gives any error that the client has not seen.
func (s *session) run() (failed bool, err error) {
	switch {
	case s.ended:
		return false, nil
	case s.launch.Test:
		return s.runTests()
	case s.launch.Headless:
		return s.runHeadless()
	}
	return s.runInWindow()
}

func (s *session) startDebugger(options debugger.Options) {
	s.debugger = debugger.New(options)
	s.applyBreakpoints()
	if s.launch.NoDebug {
		s.debugger.Detach()
	} else if s.launch.StopOnEntry {
		s.debugger.Pause(debugger.Entry)
	}
}

// debugGame follows the games of a runner.
func (s *session) debugGame(r *runner.Runner, seek func(frame int) error) {
	s.startDebugger(debugger.Options{Watch: true, Seek: seek, Patience: 2 * time.Second})
	s.runner = r
	s.debugger.Follow(r)
	r.Observe(runner.Observer{AfterStep: func(*firmware.Game, time.Duration) {
		s.handles.reset()
		// At the end of the timeline the player has the controls again, and may start a new future by rewinding.
		if !r.InPast() {
			r.FollowTimeline(false)
		}
	}})
}

// poll answers the requests that have come, and lets the game go if the client has.
func (s *session) poll() {
	for more := true; more && !s.gone; {
		more = s.serve(false)
	}
	if s.gone {
		s.debugger.Detach()
	}
}

func (s *session) runHeadless() (failed bool, err error) {
	r := runner.New(s.cart, runner.Options{Config: s.options.Config, Record: true, History: historyBudget})
	defer r.Close()
	r.Observe(s.options.Observers...)
	s.debugGame(r, nil)
	if err := r.Start(s.options.Replay, 0); err != nil {
		return true, err
	}
	for s.poll(); !s.ended && !s.gone; s.poll() {
		if s.stop != nil {
			s.serve(true)
			continue
		}
		finished := s.stepHeadless()
		s.announce()
		s.ended = s.stop == nil && (finished || r.Game().Status() != console.Running)
	}
	return r.Err() != nil, nil
}

func (s *session) stepHeadless() (finished bool) {
	m := s.runner.Game().Machine()
	m.SetInterrupt(s.pending)
	defer m.SetInterrupt(nil)
	finished = s.runner.Step()
	s.report(s.runner.Err())
	return finished
}

// window is the player, with the client's requests answered between its frames.
type window struct {
	*session
	player *player.Player
}

func (w window) Step(events []device.Event, view image.Point) device.Frame {
	w.poll()
	if w.ended {
		w.runner.Hold(true)
	}
	frame := w.player.Step(events, view)
	if !w.ended && !w.gone {
		w.announce()
	}
	frame.Quit = frame.Quit || w.ended
	return frame
}

func (s *session) runInWindow() (failed bool, err error) {
	s.options.Rewind = true
	p := player.New(s.cart, s.options)
	defer p.Close()
	s.debugGame(p.Runner(), p.Seek)
	err = s.host.Window(window{s, p})
	return p.Err() != nil, err
}

// testDebugger is the session as a carttest.Debugger.
type testDebugger struct{ *session }

func (t testDebugger) Follow(r *runner.Runner) {
	t.debugger.Follow(r)
	r.Observe(runner.Observer{AfterStep: func(*firmware.Game, time.Duration) { t.poll() }})
}

func (t testDebugger) Fail(err error) { t.debugger.Fail(err) }

func (s *session) runTests() (failed bool, err error) {
	names, err := s.suite.Names()
	if err != nil {
		return true, err
	}
	names = slices.DeleteFunc(names, func(name string) bool { return !strings.Contains(name, s.launch.Only) })
	if len(names) == 0 {
		return true, fmt.Errorf("there is no test to run; a test is a function test_NAME(t), in the cart or in %s", s.suite.File())
	}
	s.startDebugger(debugger.Options{Wait: s.waitInTest})
	s.suite.Debugger = testDebugger{s}
	for _, name := range names {
		err := s.debugger.RunTest(func() error {
			_, err := s.suite.Run(name)
			return err
		})
		switch {
		case s.ended || s.gone:
			return failed, nil
		case err == nil:
			s.print("stdout", "ok    "+name+"\n")
		default:
			failed = true
			s.print("stdout", "FAIL  "+name+"\n")
			s.report(err)
		}
	}
	return failed, nil
}

func (s *session) waitInTest() {
	for s.announce(); s.stop != nil && !s.ended && !s.gone; {
		s.serve(true)
	}
	if s.ended || s.gone {
		s.debugger.Detach()
	}
}
