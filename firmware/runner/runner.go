// Package runner drives a game, with or without a window. It decides where each
// frame's input comes from, holds and single-steps the game, starts it again,
// and tells observers of every step.
//
// A step is a frame, or the part of one that runs before or after a
// Machine.Suspend. A Runner has no pace of its own: its caller calls Step.
package runner

import (
	"slices"
	"time"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/replay"
)

// Options says how games are started and where their input comes from. Every field is optional.
type Options struct {
	// Config is called at each start, so that every run can have its own seed.
	Config func(*cart.Cart) console.Config
	// Input gives a frame's live input. While a recording plays at normal
	// speed it is still called, and its result is dropped.
	Input func() replay.Frame
	// Record makes each game keep a recording of itself, which Rerun needs.
	Record bool
	// History is the budget in bytes for each game's snapshots, which make Seek quick. It needs Record.
	History int
}

// Observer is a tool that follows the games of a Runner. Any function may be
// nil. They are called in the order of the fields.
type Observer struct {
	// Attach is called before a step, if the game has a machine that the
	// observer has not seen. It is the place to install listeners.
	Attach     func(*firmware.Game)
	BeforeStep func(*firmware.Game)
	// AfterStep is given the host's time for the step, without that of any observer's functions.
	AfterStep func(game *firmware.Game, took time.Duration)
	// ShouldStop asks the caller of Step to end the run.
	ShouldStop func(*firmware.Game) bool
	// ShouldRetry is asked about a game that has failed. If it says yes, the
	// Runner does a Rerun, and the caller of Step never sees the error.
	ShouldRetry func(*firmware.Game) bool
}

// observer is an Observer with the machine that it last attached to.
type observer struct {
	Observer
	machine *console.Machine
}

// Runner runs one cart, as many times as it is started.
type Runner struct {
	options   Options
	observers []observer
	cart      *cart.Cart
	game      *firmware.Game
	playback  playback
	// saves is the game's session, which a Rerun takes over even from a game that could not start.
	saves *console.SaveSession
	// onRecordedSaves says that the session holds a recording's saves, and not the player's.
	onRecordedSaves bool
	// err is the error of the last start or step.
	err error
	// stepOnce lets one step through while the game is held.
	held, stepOnce bool
	// follows is set by FollowTimeline, and sought by a Seek from which play has not gone on yet.
	follows, sought bool
	replayed        bool
	// future is the timeline of a game that was in its past at a Rerun, until the new one has come as far.
	future *replay.Recording
	// continuing is the store of a game that is on its way to the end of Continue's recording.
	continuing *continuedStore
}

// New makes a runner that has no game until Start. The caller must Close it.
func New(c *cart.Cart, options Options) *Runner {
	if options.Config == nil {
		options.Config = func(*cart.Cart) console.Config { return console.Config{} }
	}
	if options.Input == nil {
		options.Input = func() replay.Frame { return replay.Frame{} }
	}
	return &Runner{options: options, cart: c}
}

// Observe adds observers, which are called after those added earlier.
func (r *Runner) Observe(observers ...Observer) {
	for _, o := range observers {
		r.observers = append(r.observers, observer{Observer: o})
	}
}

// SetCart makes c the cart that Start and Rerun use.
func (r *Runner) SetCart(c *cart.Cart) { r.cart = c }

// Start closes any game and starts a new one. If recording is not nil, it gives
// the seed, the clock, the saves and the input until it ends. If until is not 0
// too, the Runner is Seeking up to that frame, where live input takes over.
func (r *Runner) Start(recording *replay.Recording, until int) error {
	r.saves, r.onRecordedSaves, r.future, r.continuing = nil, recording != nil, nil, nil
	return r.start(recording, until)
}

func (r *Runner) start(recording *replay.Recording, until int) error {
	r.Close()
	config := r.options.Config(r.cart)
	r.playback = playback{}
	store := config.Saves
	if recording != nil {
		config = firmware.ReplayConfig(config, recording)
		r.playback = playback{recording: recording, tape: recording.Play(), until: until}
	}
	if r.continuing != nil && store != nil {
		r.continuing.Store, config.Saves = store, r.continuing
	}
	if r.saves != nil {
		r.saves.Hold(until > 0) // A machine reads saves as it starts.
		r.saves.SetReplaying(false)
		r.saves.DelaySaves(false)
		config.SaveSession = r.saves
	}
	start := firmware.Start
	if r.options.Record {
		start = firmware.Record
	}
	r.game, r.err = start(r.cart, config)
	if r.game != nil {
		r.saves = r.game.Machine().SaveSession()
		r.saves.Hold(until > 0)
		r.game.KeepHistory(r.options.History)
	}
	return r.err
}

// Step runs one step if the Runner is Ready, and says whether an observer asked to stop.
func (r *Runner) Step() (stop bool) {
	if r.Ready() {
		r.goOnAfterSeek()
	}
	if !r.Ready() {
		return false
	}
	game, seeking := r.game, r.Seeking()
	if !seeking {
		r.stepOnce = false
	}
	input := r.nextInput()
	r.notifyBefore()
	start := time.Now()
	err := r.play(input)
	stop = r.notifyAfter(time.Since(start))
	r.err = err
	switch {
	case err == nil && seeking:
		arrived := game.Frames() >= r.playback.until
		r.playback.endSeekIfDone(game)
		r.restoreFuture()
		if arrived {
			r.finishContinue()
		}
		// A rerun that ends on the way never writes, since its saves are older.
		r.saves.Hold(!arrived)
	case err != nil && !stop && r.shouldRetry():
		_ = r.Rerun() // Err has any error.
	}
	return stop
}

func (r *Runner) notifyBefore() {
	for i := range r.observers {
		o := &r.observers[i]
		if o.Attach != nil && o.machine != r.game.Machine() {
			o.machine = r.game.Machine()
			o.Attach(r.game)
		}
		if o.BeforeStep != nil {
			o.BeforeStep(r.game)
		}
	}
}

func (r *Runner) notifyAfter(took time.Duration) (stop bool) {
	for _, o := range r.observers {
		if o.AfterStep != nil {
			o.AfterStep(r.game, took)
		}
		if o.ShouldStop != nil && o.ShouldStop(r.game) {
			stop = true
		}
	}
	return stop
}

func (r *Runner) shouldRetry() bool {
	return slices.ContainsFunc(r.observers, func(o observer) bool { return o.ShouldRetry != nil && o.ShouldRetry(r.game) })
}

// Ready says whether Step would run the game. A hold does not stop a seek.
func (r *Runner) Ready() bool { return r.game != nil && (!r.held || r.stepOnce || r.Seeking()) }

// Hold makes Step do nothing, or ends that. Since a hold may last any time, it
// writes the game's unsaved data first.
func (r *Runner) Hold(on bool) {
	r.held = on
	if on && r.game != nil {
		r.game.Machine().Save()
	}
}

// Held says whether the game is held.
func (r *Runner) Held() bool { return r.held }

// AllowStep lets the next Step run although the game is held.
func (r *Runner) AllowStep() { r.stepOnce = true }

// Game is the current game. It is nil before Start, after Close, and if the cart could not start.
func (r *Runner) Game() *firmware.Game { return r.game }

// Err is the error that stopped the game or kept it from starting, or nil.
func (r *Runner) Err() error {
	if r.game != nil {
		return r.game.Err()
	}
	return r.err
}

// Close ends the game. Start or Rerun may follow.
func (r *Runner) Close() {
	if r.game != nil {
		r.game.Close()
		r.game.KeepHistory(0) // Its session of saves may outlive it, and leads back to it.
		r.game = nil
	}
}
