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
)

type reloader struct{ watcher *watch.Watcher }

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
	err := firmware.ErrNeedsRestart
	if b.Err() == nil {
		err = b.Game().Reload(c)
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
	b.Notify("reloaded")
	if rerun {
		b.Rerun()
	}
	return nil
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
