package debugger_test

import (
	"math/rand/v2"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/carts"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware/internal/debugger"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/firmware/runner"
	"github.com/fc/fc/internal/must"
)

// mash starts a game whose buttons are pressed at random, the same way each time.
func mash(t testing.TB, c *cart.Cart) *runner.Runner {
	var r *runner.Runner
	r = runner.New(c, runner.Options{Record: true, History: 32 << 20, Input: func() (frame replay.Frame) {
		frame.Input.Buttons[0] = console.Buttons(rand.NewPCG(1, uint64(r.Game().Frames()/6)).Uint64() % 64)
		return frame
	}})
	t.Cleanup(r.Close)
	if err := r.Start(nil, 0); err != nil {
		t.Fatal(err)
	}
	return r
}

func readAll(v debugger.Value, depth int) {
	count := 0
	for child := range v.Children {
		count++
		if count > 40 {
			return
		}
		if depth > 0 {
			readAll(child, depth-1)
		}
	}
}

// look reads every frame of a stop, and evaluates its locals, and calls that use memory and random numbers.
func look(t *testing.T, d *debugger.Debugger) {
	for frame := range d.Stopped().Calls {
		scopes := d.Scopes(frame)
		for _, scope := range scopes {
			readAll(scope, 1)
		}
		for local := range scopes[0].Children {
			if v, err := d.Evaluate(frame, local.Name); err != nil || v.Text != local.Text {
				t.Fatalf("%s is %s in %v, but evaluates to %s, %v", local.Name, local.Text, d.Stopped().Calls[frame], v.Text, err)
			}
		}
	}
	_, err := d.Evaluate(debugger.NoFrame, `{rnd(9).."",unpack({1,2,3})}`)
	must.Do(t, err)
}

func TestDebuggingABundledGameChangesNothing(t *testing.T) {
	frames := 200
	if testing.Short() {
		frames = 24
	}
	for _, name := range carts.Names() {
		t.Run(name, func(t *testing.T) {
			c, err := carts.Load(name)
			must.Do(t, err)
			plain, debugged, d := mash(t, c), mash(t, c), debugger.New(debugger.Options{})
			d.Follow(debugged)
			debugged.FollowTimeline(true)
			lines, random, stops := debugger.LinesOf(c, nil), rand.New(rand.NewPCG(3, 4)), 0
			var never []debugger.Breakpoint
			for file, numbers := range lines {
				for i := 0; i < len(numbers); i += 29 {
					never = append(never, debugger.Breakpoint{File: file, Line: numbers[i], Condition: "1==2"})
				}
			}
			d.SetBreakpoints(never)
			for debugged.Game().Frames() < frames {
				debugged.Step()
				stop := d.Stopped()
				if stop == nil {
					if random.IntN(10) == 0 {
						d.Pause(debugger.Paused)
					}
					continue
				}
				must.Do(t, stop.Err)
				stops++
				if len(stop.Calls) > 0 {
					at := stop.Calls[0].Pos
					line, _ := lines.AtOrAfter(at.File, at.Line)
					equal(t, line, at.Line)
				}
				if random.IntN(10) == 0 {
					must.Do(t, d.StepBack())
				}
				if random.IntN(4) == 0 {
					look(t, d)
				}
				if random.IntN(12) == 0 {
					d.Continue()
				} else {
					[]func(){d.StepIn, d.StepIn, d.StepIn, d.StepOver, d.StepOut}[random.IntN(5)]()
				}
			}
			for plain.Game().Frames() < frames {
				plain.Step()
			}
			if stops == 0 || plain.Game().Digest() != debugged.Game().Digest() {
				t.Fatalf("the digests differ after %d stops", stops)
			}
		})
	}
}
