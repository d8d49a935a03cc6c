package runner_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/firmware/runner"
)

// trail adds the buttons of each frame to a text.
const trail = `seen="" function _update() seen..=btn() end`

func luaCart(t *testing.T, code string) *cart.Cart {
	t.Helper()
	c, err := cart.Parse("game.cart", []byte("fc cart 1\n__lua__\n"+code))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// start runs Lua whose live input is always Left, which btn() gives as 1. If input is not empty, it is played first.
func start(t *testing.T, code, input string, until int) *runner.Runner {
	t.Helper()
	r := runner.New(luaCart(t, code), runner.Options{Record: true, Input: func() (frame replay.Frame) {
		frame.Input.Buttons[0] = console.Left
		return frame
	}})
	t.Cleanup(r.Close)
	var recording *replay.Recording
	var err error
	if input != "" {
		recording, err = replay.Parse("test.input", []byte(input))
	}
	if err == nil {
		err = r.Start(recording, until)
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func step(r *runner.Runner, times int) {
	for range times {
		r.Step()
	}
}

func finishSeek(r *runner.Runner) {
	for r.Seeking() {
		r.Step()
	}
}

func rerun(t *testing.T, r *runner.Runner) {
	t.Helper()
	if err := r.Rerun(); err != nil {
		t.Fatal(err)
	}
	finishSeek(r)
}

func expectSeen(t *testing.T, r *runner.Runner, want string) {
	t.Helper()
	if got, err := r.Game().Eval("seen"); err != nil || got != `"`+want+`"` {
		t.Errorf("the cart saw %s (%v), want %s", got, err, want)
	}
}

func TestLiveInputTakesOverFromARecording(t *testing.T) {
	r := start(t, trail, "1-2 right", 0)
	step(r, 5)
	expectSeen(t, r, "02211")
}

func TestASeekEndsAtItsFrameEvenWhenHeld(t *testing.T) {
	r := start(t, trail, "0-9 right", 3)
	r.Hold(true)
	finishSeek(r)
	step(r, 2)
	expectSeen(t, r, "222")
	r.Hold(false)
	r.Step()
	expectSeen(t, r, "2221")
}

func TestAHeldGameMovesOnlyWhenAllowed(t *testing.T) {
	r := start(t, trail, "", 0)
	r.Step()
	r.Hold(true)
	before := r.Game().Digest()
	step(r, 3)
	if r.Game().Digest() != before {
		t.Error("the held game changed")
	}
	r.AllowStep()
	step(r, 3)
	expectSeen(t, r, "11")
}

func TestRerunReachesTheSameState(t *testing.T) {
	r := start(t, trail+" function _draw() pset(rnd(128),rnd(128),7) end", "1 right", 0)
	step(r, 6)
	first, before := r.Game(), r.Game().Digest()
	rerun(t, r)
	if r.Game() == first || r.Game().Digest() != before {
		t.Error("the rerun is not a new game in the same state")
	}
}

func TestARecordingContinuesAfterARerun(t *testing.T) {
	r := start(t, trail, "0-3 right", 0)
	step(r, 2)
	rerun(t, r)
	step(r, 3)
	expectSeen(t, r, "22221")
}

func TestASuspendedFrameTakesNoMoreInput(t *testing.T) {
	c := luaCart(t, `seen="" function _update() seen..=btn() printh"" end`)
	var output suspender
	r := runner.New(c, runner.Options{Config: func(*cart.Cart) console.Config { return console.Config{Output: &output} }})
	defer r.Close()
	r.Observe(runner.Observer{Attach: func(game *firmware.Game) { output.machine = game.Machine() }})
	recording, err := replay.Parse("test.input", []byte("0 left\n1 right\n2 up"))
	if err == nil {
		err = r.Start(recording, 3)
	}
	if err != nil {
		t.Fatal(err)
	}
	finishSeek(r)
	expectSeen(t, r, "124")
	if output.stops != 3 {
		t.Errorf("the game was suspended %d times, want 3", output.stops)
	}
}

// suspender suspends the frame whenever the cart prints.
type suspender struct {
	machine *console.Machine
	stops   int
}

func (s *suspender) Write(text []byte) (int, error) {
	s.stops++
	s.machine.Suspend()
	return len(text), nil
}

func TestObserversAreCalledInOrderAndAttachToEachMachine(t *testing.T) {
	r := start(t, `function _update() if stat(6)=="" then run"again" end end`, "", 0)
	var calls strings.Builder
	for _, name := range []string{"a", "b"} {
		r.Observe(runner.Observer{
			Attach:     func(*firmware.Game) { fmt.Fprintf(&calls, "%s! ", name) },
			BeforeStep: func(game *firmware.Game) { fmt.Fprintf(&calls, "%s<%d ", name, game.Frames()) },
			AfterStep:  func(game *firmware.Game, _ time.Duration) { fmt.Fprintf(&calls, "%s>%d ", name, game.Frames()) },
			ShouldStop: func(game *firmware.Game) bool { return name == "a" && game.Frames() == 3 },
		})
	}
	stops := [3]bool{r.Step(), r.Step(), r.Step()}
	const want = "a! a<0 b! b<0 a>1 b>1 a<1 b<1 a>2 b>2 a! a<2 b! b<2 a>3 b>3 "
	if calls.String() != want || stops != [3]bool{false, false, true} {
		t.Errorf("the stops are %v and the calls\n%s, want\n%s", stops, &calls, want)
	}
}

func TestARetryHidesTheErrorAndRepeatsTheInput(t *testing.T) {
	r := start(t, `seen="" function _update() seen..=btn() assert(#seen<3) end`, "", 0)
	r.SetCart(luaCart(t, trail))
	r.Observe(runner.Observer{ShouldRetry: func(*firmware.Game) bool { return true }})
	step(r, 3)
	if r.Err() != nil || !r.Seeking() {
		t.Fatalf("the error is %v, and seeking is %t", r.Err(), r.Seeking())
	}
	finishSeek(r)
	expectSeen(t, r, "111")
}

func TestACartThatCannotStartLeavesNoGame(t *testing.T) {
	r := runner.New(luaCart(t, "x = = 1"), runner.Options{})
	err := r.Start(nil, 0)
	r.Step()
	if err == nil || r.Err() == nil || r.Game() != nil || r.Ready() {
		t.Errorf("Start gave %v, and Err gives %v", err, r.Err())
	}
}
