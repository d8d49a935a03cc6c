package studio

import (
	"cmp"
	"errors"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/studio/internal/project"
	"github.com/fc/fc/firmware/workbench"
)

// origin is where a game was started. The user returns there when the game quits.
type origin uint8

const (
	fromCommandLine origin = iota
	fromLauncher
	fromEditors
)

// runner starts and stops the open cart's game. The game is paused while a page shows.
type runner struct {
	// options are the ones that all games share.
	options workbench.Options

	// bench runs the game, and is nil if there is none.
	bench  *workbench.Bench
	origin origin
	// fileAtStart is the cart's file as the game's errors name it. The cart may since have been saved elsewhere.
	fileAtStart string
}

func newRunner(options Options) runner {
	shared := workbench.Options{Options: options.Player, FS: options.FS, CartCaptures: options.CartCaptures}
	shared.Leave = "editors"
	return runner{options: shared}
}

// start replaces any game with one of c, which was built from p. An open inspector stays open.
func (r *runner) start(c *cart.Cart, p *project.Project, from origin) {
	options := r.options
	options.Load = func() (*cart.Cart, error) { return reloadCart(p) }
	options.SetLabel, options.Captures = p.SetLabel, cmp.Or(options.Captures, p.Folder())
	options.Inspect = r.bench != nil && r.bench.Inspecting()
	r.stop()
	// A replay is for the first game only.
	r.options.Replay, r.options.Until = nil, 0
	r.bench, r.origin, r.fileAtStart = workbench.New(c, options), from, c.Name
}

// reloadCart builds the cart again after another program has saved one of its files.
func reloadCart(p *project.Project) (*cart.Cart, error) {
	_, err := p.Space.Refresh()
	if conflict, ok := errors.AsType[*cart.ConflictError](err); ok {
		return nil, source.Errorf(source.Pos{File: conflict.Path}, "it has unsaved changes in the editors too")
	}
	if err != nil {
		return nil, err
	}
	return p.Space.Cart()
}

func (r *runner) stop() {
	if r.bench != nil {
		r.bench.Close()
	}
	r.bench, r.fileAtStart = nil, ""
}

// game is nil if none was started, or if it failed to start.
func (r *runner) game() *firmware.Game {
	if r.bench == nil {
		return nil
	}
	return r.bench.Game()
}

// err is the error that stopped the game, if any.
func (r *runner) err() error {
	if r.bench == nil {
		return nil
	}
	return r.bench.Err()
}

// canResume reports whether there is a game that has neither failed nor ended. One that has called stop can go on.
func (r *runner) canResume() bool {
	return r.bench != nil && r.err() == nil && (!r.hasHalted() || r.game().Machine().CanResume())
}

// hasHalted says that the game has run out of code or called stop.
func (r *runner) hasHalted() bool { return r.err() == nil && r.game().Status() != console.Running }

// report passes errors or warnings to the host, which prints them in the terminal.
func (r *runner) report(err error) { r.options.Report(err) }
