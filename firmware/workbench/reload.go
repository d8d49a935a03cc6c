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
	"github.com/fc/fc/hcscript"
	"github.com/fc/fc/internal/files/watch"
	"github.com/fc/fc/lua"
)

// reloader is the state of hot reload.
type reloader struct {
	watcher *watch.Watcher
	// loadError is the report of the last load, if that failed, and nextLoad is when to try again.
	loadError string
	nextLoad  time.Time
	// reloaded is the game that was last hot-reloaded, and reloadedAt the frame at which it was.
	reloaded   *firmware.Game
	reloadedAt int
	// warnings holds the messages of the last check, so that each is reported once.
	warnings []string
}

// shouldRetry says whether a game failed within a second of a hot reload. Most
// often the new code then lacks something that its set-up would have made, so a
// fresh start cures it. A real error comes back in the new game, and is reported then.
func (r *reloader) shouldRetry(game *firmware.Game) bool {
	return game == r.reloaded && game.Frames()-r.reloadedAt <= game.Machine().FPS()
}

func (b *Bench) reloadIfSaved() {
	r := &b.reloader
	if b.options.Load == nil {
		return
	}
	now := time.Now()
	saved := r.watcher.Saved(now)
	if !saved && (r.loadError == "" || now.Before(r.nextLoad)) {
		return
	}
	c, err := b.options.Load()
	if c != nil {
		r.watcher.Watch(slices.Concat(b.cart.Files, c.Files))
	}
	previous := r.loadError
	r.noteLoad(err, now)
	if err == nil {
		err = b.applyEdit(c)
	} else if !saved && r.loadError == previous {
		return
	}
	b.showReloadError(err)
}

// noteLoad arranges for a load that failed to be tried again, since it may lack a file that is not being watched.
func (r *reloader) noteLoad(err error, began time.Time) {
	const interval, longest, restPerWork = 500 * time.Millisecond, 2 * time.Second, 20
	r.loadError, r.nextLoad = "", time.Now().Add(min(max(interval, restPerWork*time.Since(began)), longest))
	if err != nil {
		r.loadError = source.Report(err)
	}
}

// applyEdit hot-reloads the edited cart. If the game cannot take it while running,
// applyEdit starts the cart again and replays the input so far.
func (b *Bench) applyEdit(c *cart.Cart) error {
	replay, err := b.swap(c)
	if err != nil {
		return err
	}
	b.cart = c
	b.Use(c)
	b.reportWarnings()
	if replay {
		b.Rerun()
	} else {
		b.inspector.Reloaded()
	}
	b.Notify("reloaded")
	return nil
}

// swap puts the cart in the running game, and says whether it takes a replay to make the game match it.
func (b *Bench) swap(c *cart.Cart) (replay bool, err error) {
	if b.Err() != nil {
		return true, firmware.Check(c).Err()
	}
	game := b.Game()
	_, initChanged := game.Lua().Misses(c)
	err = game.Reload(c)
	if errors.Is(err, firmware.ErrNeedsRestart) {
		return true, nil
	}
	if err == nil {
		b.reloader.reloaded, b.reloader.reloadedAt = game, game.Frames()
	}
	return initChanged, err
}

// reportWarnings reports each of Lua's warnings once, since a mistake such as
// "function update()" otherwise just does nothing. It leaves PICO-8's carts
// alone, because they read unset globals on purpose.
func (b *Bench) reportWarnings() {
	if !b.cart.Meta.Extensions {
		return
	}
	var messages []string
	for _, found := range lua.CheckWithScript(b.cart, hcscript.NamesOf(b.cart)) {
		messages = append(messages, found.Message)
		if found.Warning && !slices.Contains(b.reloader.warnings, found.Message) {
			b.options.Report(found)
		}
	}
	b.reloader.warnings = messages
}

func (b *Bench) showReloadError(err error) {
	b.Complain("")
	if err == nil {
		return
	}
	b.options.Report(err)
	for _, e := range source.List(err) {
		if !e.Warning {
			pos := source.Pos{File: filepath.Base(e.Pos.File), Line: e.Pos.Line}
			b.Complain(fmt.Sprintf("not reloaded: %s: %s", pos, e.Message))
			return
		}
	}
}
