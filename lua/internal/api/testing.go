package api

import (
	"errors"

	"github.com/fc/fc/console"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/lua/internal/vm"
)

// Tester is the console as a cart's test controls it.
type Tester interface {
	// Hold and Release act from the next frame on.
	Hold(player int, buttons console.Buttons)
	Release(player int, buttons console.Buttons)
	// Replay gives the number of frames that the file has left before a frame, or its end for 0.
	Replay(file string, until int) (frames int, err error)
	// Screen compares the last frame with a stored picture.
	Screen(name string) error
}

// Test is the state of the test that is under way in a VM.
type Test struct {
	Tester    Tester `digest:"-" snapshot:"-"`
	Coroutine vm.Value
	// Handle is the test function's argument.
	Handle vm.Value
	// Frames is how long the test has asked to wait.
	Frames int
	// pressed is the button that t.press holds for pressedBy until the wait ends.
	pressed   console.Buttons
	pressedBy int
}

// VisitValues implements vm.Container.
func (t *Test) VisitValues(visit func(vm.Value)) {
	visit(t.Coroutine)
	visit(t.Handle)
}

// EndWait is called once the frames that the test asked for have run.
func (t *Test) EndWait() {
	if t.pressed != 0 {
		t.Tester.Release(t.pressedBy, t.pressed)
		t.pressed = 0
	}
}

// YieldingTestCalls lists the test calls that must be followed by a yield, and Instant the others.
var (
	YieldingTestCalls = []string{"step", "press", "replay"}
	DirectTestCalls   = []string{"hold", "release", "equal", "screen"}
)

func testDecls() []vm.Decl {
	const walker = "x=0\nfunction _update()\n if btn(➡️) then x+=1 end\nend\n\n"
	return []vm.Decl{{
		Name: "t.step", Signature: "t.step([frames])",
		Help:    "Runs the game for one frame, or that many. t is the argument that 'fcon test' gives each test_ function.",
		Example: "n=0\nfunction _update() n+=1 end\n\nfunction test_count(t)\n n=0\n t.step(30)\n t.equal(n,30)\nend",
		Func:    testFunc(func(c *vm.Call, t *Test) { t.wait(c, c.IntOr(0, 1)) }),
	}, {
		Name: "t.press", Signature: "t.press(button,[frames],[player])",
		Help:    "Holds a button for one frame, or that many, and lets it go. For the game to see two presses, step between them.",
		Example: walker + "function test_walk(t)\n t.press(➡️,10)\n t.equal(x,10)\nend",
		Func: testFunc(func(c *vm.Call, t *Test) {
			player, button := playerArg(c, 2), buttonArg(c)
			t.wait(c, c.IntOr(1, 1))
			t.Tester.Hold(player, button)
			t.pressed, t.pressedBy = button, player
		}),
	}, {
		Name: "t.hold", Signature: "t.hold(button,[player])",
		Help:    "Holds a button down until t.release.",
		Example: walker + "function test_walk(t)\n t.hold(➡️)\n t.step(5)\n t.equal(x,5)\nend",
		Func:    testFunc(func(c *vm.Call, t *Test) { t.Tester.Hold(playerArg(c, 1), buttonArg(c)) }),
	}, {
		Name: "t.release", Signature: "t.release([button],[player])",
		Help:    "Lets a button go, or all of the player's.",
		Example: walker + "function test_stop(t)\n t.hold(➡️)\n t.step(5)\n t.release()\n t.step(5)\n t.equal(x,5)\nend",
		Func: testFunc(func(c *vm.Call, t *Test) {
			buttons := ^console.Buttons(0)
			if c.Has(0) {
				buttons = buttonArg(c)
			}
			t.Tester.Release(playerArg(c, 1), buttons)
		}),
	}, {
		Name: "t.replay", Signature: "t.replay(file,[frame])",
		Help:    "Plays an input file or recording from the cart's folder, with its seed, to its end or up to a frame. It must come before any other step.",
		Example: walker + "function test_recorded(t)\n t.replay(\"walk.input\")\n assert(x>0)\nend",
		Func: testFunc(func(c *vm.Call, t *Test) {
			frames, err := t.Tester.Replay(fileName(c, 0), c.Int(1))
			c.Check(err)
			t.wait(c, frames)
		}),
	}, {
		Name: "t.equal", Signature: "t.equal(got,wanted,[label])",
		Help:    "Fails the test, showing both values, unless they are the same. Tables are compared by what is in them. assert works too.",
		Example: "function test_sum(t)\n t.equal(2+2,4,\"the sum\")\nend",
		Func: testFunc(func(c *vm.Call, _ *Test) {
			if len(c.Args) < 2 {
				c.Fail("t.equal takes two values")
			}
			if diff := (comparison{}).difference(c.Arg(0), c.Arg(1), 0); diff != "" {
				c.Fail("%s", p8scii.ToUTF8(textOr(c, 2, "the value")+diff))
			}
		}),
	}, {
		Name: "t.screen", Signature: "t.screen(name)",
		Help:    "Fails the test unless the last frame is the stored picture of that name. 'fcon test --update' stores it.",
		Example: "function _draw() cls(1) end\n\nfunction test_title(t)\n t.screen(\"title\")\nend",
		Func:    testFunc(func(c *vm.Call, t *Test) { c.Check(t.Tester.Screen(fileName(c, 0))) }),
	}}
}

// testFunc wraps a function of t, so that t:step() works as well as t.step().
func testFunc(f func(*vm.Call, *Test)) vm.Func {
	return func(c *vm.Call) {
		t := vm.State[Test](c.VM)
		if t.Tester == nil {
			c.Check(errors.New("this can be called only in a test"))
		}
		if c.Arg(0).Same(t.Handle) {
			c.Args = c.Args[1:]
		}
		f(c, t)
	}
}

func (t *Test) wait(c *vm.Call, frames int) {
	if !c.Status(t.Coroutine.AsCoroutine()).Same(vm.String("running")) {
		c.Fail("only the test itself can run frames, not the game or another coroutine")
	}
	t.Frames = max(frames, 0)
}

func buttonArg(c *vm.Call) console.Buttons {
	if n, ok := c.Arg(0).AsNumber(); !ok || !(n >= 0 && n < 6) {
		c.Fail("a button is ⬅️ ➡️ ⬆️ ⬇️ 🅾️ ❎ or 0 to 5, not %s", p8scii.ToUTF8(vm.Show(c.Arg(0))))
	}
	return 1 << c.Int(0)
}

func playerArg(c *vm.Call, i int) int {
	if c.Int(i) < 0 || c.Int(i) >= console.Players {
		c.Fail("a player is 0 to 7, not %d", c.Int(i))
	}
	return c.Int(i)
}
