package workbench

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/workbench/internal/watch"
	"github.com/fc/fc/lua"
)

type reloader struct {
	watcher *watch.Watcher
	// patched is the game that last took an edit, and patchedAt the frame in which it did.
	patched   *firmware.Game
	patchedAt int
	// retrying is set from a fault that a fresh start may cure until that start.
	retrying bool
	// warned has the warnings that the cart had when last looked at.
	warned []string
}

// mayCure says that a fault came within a second of an edit. Most often the new
// code then lacks something that its set-up would have made.
func (r *reloader) mayCure(game *firmware.Game) bool {
	return game.Err() != nil && game == r.patched && game.Frames()-r.patchedAt <= game.Machine().FPS()
}

func (r *reloader) close() {
	if r.watcher != nil {
		r.watcher.Close()
		r.watcher = nil
	}
}

func (b *Bench) watch(files []string, anyFile bool) {
	if b.options.Load == nil || len(files) == 0 {
		return
	}
	var err error
	if b.reloader.watcher == nil {
		b.reloader.watcher, err = watch.New()
	}
	if err == nil {
		err = b.reloader.watcher.Watch(files, anyFile)
	}
	if err != nil {
		b.options.Report(&source.Error{Pos: source.Pos{File: b.cart.Name}, Warning: true, Message: "saving will not reload the game: " + err.Error()})
	}
}

func (b *Bench) reloadIfSaved() {
	if b.reloader.watcher == nil || !b.reloader.watcher.Saved(time.Now()) {
		return
	}
	c, err := b.options.Load()
	files := b.cart.Files
	if c != nil {
		files = slices.Concat(files, c.Files)
	}
	b.watch(files, err != nil)
	if err == nil {
		err = b.take(c)
	}
	b.showFault(err)
}

// take puts the cart in the running game, or if that cannot be, runs the input so far on it.
func (b *Bench) take(c *cart.Cart) error {
	err, notice := firmware.ErrNeedsRestart, "reloaded"
	if game := b.Game(); b.Err() == nil {
		if _, init := game.Lua().Misses(c); init {
			notice = "reloaded. f5 runs the new _init and replays your input"
		}
		if err = game.Reload(c); err == nil {
			b.reloader.patched, b.reloader.patchedAt = game, game.Frames()
		}
	}
	rerun := errors.Is(err, firmware.ErrNeedsRestart)
	if rerun {
		err = firmware.Check(c).Err()
	}
	if err != nil {
		return err
	}
	b.cart = c
	b.Use(c)
	b.warnOfSlips()
	if rerun {
		b.Rerun()
		notice = "reloaded"
	}
	b.Notify(notice)
	return nil
}

// warnOfSlips gives each warning of fcon check once, since "function update()"
// otherwise just does nothing. PICO-8's carts read unset globals on purpose.
func (b *Bench) warnOfSlips() {
	if !b.cart.Meta.Extensions {
		return
	}
	var messages []string
	for _, slip := range lua.Check(b.cart) {
		if messages = append(messages, slip.Message); slip.Warning && !slices.Contains(b.reloader.warned, slip.Message) {
			b.options.Report(slip)
		}
	}
	b.reloader.warned = messages
}

func (b *Bench) showFault(err error) {
	b.Complain("")
	if err == nil {
		return
	}
	b.options.Report(err)
	for _, fault := range source.List(err) {
		if !fault.Warning {
			place := source.Pos{File: filepath.Base(fault.Pos.File), Line: fault.Pos.Line}
			b.Complain(fmt.Sprintf("not reloaded: %s: %s", place, fault.Message))
			return
		}
	}
}
