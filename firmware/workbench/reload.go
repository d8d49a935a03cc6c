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
	"github.com/fc/fc/internal/files/watch"
	"github.com/fc/fc/lua"
)

// reloader is the state of hot reload.
type reloader struct {
	// watcher is nil until there is something to watch.
	watcher *watch.Watcher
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
		b.reloader.watcher, err = watch.New(b.options.FS)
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
		err = b.applyEdit(c)
	}
	b.showReloadError(err)
}

// applyEdit hot-reloads the edited cart. If the game cannot take it while running,
// applyEdit starts the cart again and replays the input so far.
func (b *Bench) applyEdit(c *cart.Cart) error {
	err, notice := firmware.ErrNeedsRestart, "reloaded"
	if b.Err() == nil {
		game := b.Game()
		if _, init := game.Lua().Misses(c); init {
			notice = "reloaded. f5 runs the new _init and replays your input"
		}
		err = game.Reload(c)
		if err == nil {
			b.reloader.reloaded, b.reloader.reloadedAt = game, game.Frames()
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
	b.reportWarnings()
	if rerun {
		b.Rerun()
		notice = "reloaded"
	}
	b.Notify(notice)
	return nil
}

// reportWarnings reports each of Lua's warnings once, since a mistake such as
// "function update()" otherwise just does nothing. It leaves PICO-8's carts
// alone, because they read unset globals on purpose.
func (b *Bench) reportWarnings() {
	if !b.cart.Meta.Extensions {
		return
	}
	var messages []string
	for _, found := range lua.Check(b.cart) {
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
