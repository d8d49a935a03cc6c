package workbench

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/internal/capture"
)

const (
	screenshotScale = 4
	// maxCartCaptures keeps a cart from filling the disk.
	maxCartCaptures = 16
)

type camera struct {
	reel         capture.Reel
	cartCaptures int
}

// film follows each frame, and makes the captures that the cart asked for in it.
func (b *Bench) film(m *console.Machine) {
	if m.Suspended() {
		return
	}
	asked := m.Requests()
	if asked.StartVideo {
		b.camera.reel = capture.Reel{}
	}
	b.camera.reel.Add(m.Picture(), m.FPS())
	if !asked.Screenshot && !asked.SaveVideo || b.Seeking() || b.camera.cartCaptures >= maxCartCaptures {
		return
	}
	b.camera.cartCaptures++
	if asked.Screenshot {
		b.screenshot(b.options.CartCaptures)
	}
	if asked.SaveVideo {
		b.saveGIF(b.options.CartCaptures)
	}
}

func (b *Bench) screenshot(to console.Store) {
	if game := b.Game(); game != nil {
		b.keep(to, ".png", func() ([]byte, error) { return capture.PNG(game.Machine().Picture(), screenshotScale) })
	}
}

func (b *Bench) startGIF() {
	b.camera.reel = capture.Reel{}
	b.Notify("the gif starts here. f9 saves it")
}

func (b *Bench) saveGIF(to console.Store) { b.keep(to, ".gif", b.camera.reel.GIF) }

// keep saves under the first number that is free.
func (b *Bench) keep(to console.Store, ending string, encode func() ([]byte, error)) {
	if to == nil {
		return
	}
	stem, _, _ := strings.Cut(filepath.Base(b.cart.Name), ".")
	data, err := encode()
	for n := 1; err == nil; n++ {
		name := fmt.Sprintf("%s_%d%s", stem, n, ending)
		if _, err = to.Load(name); errors.Is(err, fs.ErrNotExist) {
			b.conclude(to.Save(name, data), "saved "+name)
			return
		}
	}
	b.conclude(err, "")
}

func (b *Bench) label() {
	if game := b.Game(); game != nil && b.options.SetLabel != nil {
		b.options.SetLabel(new(*game.Machine().Picture()))
		b.Notify("this is now the label. ctrl-s saves it")
	}
}

func (b *Bench) conclude(err error, done string) {
	if err != nil {
		done = "not saved: " + err.Error()
		b.options.Report(&source.Error{Message: done, Warning: true})
	}
	b.Notify(done)
}
