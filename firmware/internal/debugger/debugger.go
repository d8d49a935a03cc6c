// Package debugger is the line debugger for Lua and Headcannon script. It has no window and no
// protocol: the inspector, the code editor and the debug adapter are its front ends.
//
// It stops a game by suspending the machine and holding the runner, so stepping only says where
// to stop next, and the caller goes on calling Runner.Step. It goes backwards by seeking to the start
// of a frame and running forwards again. Statements are watched only while something could stop
// at one, and nothing but an assignment or a call that the user asks for changes the game.
package debugger

import (
	"cmp"
	"slices"
	"time"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/runner"
	"github.com/fc/fc/hcscript"
	"github.com/fc/fc/internal/debuggee"
	"github.com/fc/fc/lua"
)

// Reason says why the game has stopped. The values are those of the Debug Adapter Protocol.
type Reason string

// The reasons.
const (
	Entry         Reason = "entry"
	Stepped       Reason = "step"
	Paused        Reason = "pause"
	HitBreakpoint Reason = "breakpoint"
	Crashed       Reason = "exception"
)

// Stop is a place at which the game has stopped. Each time that it stops has a Stop of its own.
type Stop struct {
	Reason Reason
	// Err is the error of a crash, or that of the condition of the breakpoint that was hit.
	Err error
	// Calls is the stack of both languages, innermost first. An index into it names a frame.
	// It is empty if the game has stopped between frames.
	Calls []source.Call

	frames []debuggee.Frame
	at     moment
	depth  int
	// startsLine says that nothing of the stop's line has run yet.
	startsLine bool
	// unfinished is the search that has come this far, or nil.
	unfinished *search
}

// Options say how a debugger stops. All are optional.
type Options struct {
	// Wait is for a cart's tests, which cannot be suspended. It is called on the cart's side at each
	// stop, where it may use the debugger, and the game goes on when it returns.
	Wait func()
	// Watch follows every statement even without a breakpoint, so that a pause is at once even in a long frame.
	Watch bool
	// Seek stands in for Runner.Seek, for a front end that must know of a jump in time.
	Seek func(frame int) error
	// Patience is about the longest that a move backwards takes, if it is not 0. See Searching.
	Patience time.Duration
}

// Debugger follows the games of a runner. It is not safe for concurrent use.
type Debugger struct {
	options     Options
	runner      *runner.Runner
	game        *firmware.Game
	machine     *console.Machine
	lua, script debuggee.Language
	// breakpoints are listed by line number.
	breakpoints map[int][]Breakpoint

	// now is the latest event, and visits has the line that each call under way is on, by depth.
	now    moment
	visits []visit
	goal   goal
	search *search
	stop   *Stop
	// crash is the latest error, whether or not a coroutine has caught it.
	crash *Stop
	// editsDue says that some of edits belong to this frame.
	edits    []edit
	editsDue bool
	// evaluating is set while the code that runs is the user's expression.
	evaluating bool
	detached   bool
	tests      testState
}

// New makes a debugger that follows no game yet.
func New(options Options) *Debugger { return &Debugger{options: options} }

// Follow attaches the debugger to each game of a runner, from its next step on.
func (d *Debugger) Follow(r *runner.Runner) {
	d.runner = r
	r.Observe(runner.Observer{BeforeStep: d.attach, AfterStep: d.afterStep})
}

func (d *Debugger) attach(g *firmware.Game) {
	if d.game != g {
		d.game, d.stop, d.crash, d.tests.depth = g, nil, nil, 0
		if d.options.Wait == nil {
			d.edits = nil
		}
		g.BeforeFrame(d.beginFrame)
	}
}

// attachLanguages follows a run, a load or a seek to another machine.
func (d *Debugger) attachLanguages() {
	if m := d.game.Machine(); d.machine != m {
		d.machine, d.lua, d.script = m, lua.Debug(d.game.Lua(), (*listener)(d)), hcscript.Debug(d.game.Script(), (*listener)(d))
	}
}

func (d *Debugger) beginFrame() {
	if d.game.Status() != console.Running {
		return
	}
	d.attachLanguages()
	d.now, d.visits, d.stop = moment{frame: d.game.Frames()}, d.visits[:0], nil
	d.findEdits()
	wanted := d.options.Watch || d.options.Wait != nil || d.goal.active() || d.search != nil || len(d.breakpoints) > 0
	d.watch(d.editsDue || wanted && d.mayStop())
}

func (d *Debugger) watch(on bool) {
	d.lua.Watch(on)
	d.script.Watch(on)
}

func (d *Debugger) afterStep(g *firmware.Game, _ time.Duration) {
	if d.options.Wait != nil {
		return
	}
	if d.stop == nil && d.goal.reason == Paused && !g.Machine().Suspended() && !d.runner.Seeking() {
		// The cart has run no code in a whole frame.
		d.stop, d.goal = &Stop{Reason: Paused, at: moment{frame: g.Frames()}}, goal{}
	}
	if g.Err() != nil {
		d.goal = goal{}
	} else if d.Stopped() != nil {
		d.runner.Hold(true)
	}
}

// Frames is the number that the timeline gives to where the game is.
func (d *Debugger) Frames() int { return d.game.Frames() }

// Stopped is where the game has stopped or crashed, or nil. It is nil too once a seek has moved the game.
func (d *Debugger) Stopped() *Stop {
	switch {
	case d.game == nil || d.game != d.runner.Game():
		return nil
	case d.options.Wait != nil:
		return d.stop
	case d.game.Err() != nil:
		return d.crashFor(d.game.Err())
	case d.stop == nil:
		return nil
	case len(d.stop.frames) == 0 && d.stop.at.frame == d.game.Frames(), d.game.Machine().Suspended():
		return d.stop
	}
	return nil
}

// crashFor gives the stack that was copied when the error was raised. One that no code raised has none.
func (d *Debugger) crashFor(err error) *Stop {
	if d.crash == nil || source.List(d.crash.Err)[0].Pos != source.List(err)[0].Pos {
		d.crash = &Stop{Reason: Crashed, at: moment{frame: d.now.frame + 1}}
	}
	d.crash.Err = err
	return d.crash
}

// here describes the event that is under way.
func (d *Debugger) here(reason Reason, copied bool) *Stop {
	// A script's frame lies inside the Lua frame of the same depth.
	frames := append(d.script.Stack(copied), d.lua.Stack(copied)...)
	slices.SortStableFunc(frames, func(a, b debuggee.Frame) int { return cmp.Compare(b.LuaDepth(), a.LuaDepth()) })
	stop := &Stop{Reason: reason, frames: frames, at: d.now, depth: d.depth()}
	for _, f := range frames {
		stop.Calls = append(stop.Calls, f.Call())
	}
	return stop
}

// depth is the number of calls under way. The frames that a test waits for count as called by it.
func (d *Debugger) depth() int {
	if d.machine.InJob() {
		return d.callCount()
	}
	return d.tests.depth + d.callCount()
}

func (d *Debugger) callCount() int { return d.lua.Depth() + d.script.Depth() }

// halt gives the front end control, and returns when the game goes on.
func (d *Debugger) halt(stop *Stop) {
	d.stop, d.goal = stop, goal{}
	d.watch(true)
	if d.options.Wait != nil {
		d.options.Wait()
	} else {
		d.machine.Suspend()
	}
	d.stop = nil
}

// mayStop says that the frames that are running are not just being passed on the way to another.
func (d *Debugger) mayStop() bool {
	return !d.detached && !d.tests.abandoned && !d.game.Seeking() && !d.runner.Seeking()
}

// Detach lets the game go for good.
func (d *Debugger) Detach() {
	d.detached, d.search = true, nil
	d.Continue()
}
