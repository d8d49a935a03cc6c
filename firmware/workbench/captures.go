package workbench

import (
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/internal/capture"
	"github.com/fc/fc/internal/cartname"
)

const (
	screenshotScale = 4
	// maxCartCaptures keeps a cart from filling the disk.
	maxCartCaptures = 16
)

// captures is the state of the screenshot and GIF tools.
type captures struct {
	video capture.Video
	// byCart counts the captures that the cart has asked for.
	byCart int
}

// captureFrame adds a finished frame to the video, and makes the captures that the cart asked for in it.
func (b *Bench) captureFrame(game *firmware.Game, _ time.Duration) {
	m := game.Machine()
	if m.Suspended() {
		return
	}
	requests := m.Requests()
	if requests.StartVideo {
		b.captures.video = capture.Video{}
	}
	b.captures.video.Add(m.Picture(), m.Cart.Palette, m.FPS())
	if !requests.Screenshot && !requests.SaveVideo || b.Seeking() || b.Runner().Replayed() || b.captures.byCart >= maxCartCaptures {
		return
	}
	b.captures.byCart++
	if requests.Screenshot {
		b.screenshot(b.options.CartCaptures)
	}
	if requests.SaveVideo {
		b.saveGIF(b.options.CartCaptures)
	}
}

func (b *Bench) screenshot(to console.Store) {
	if game := b.Game(); game != nil {
		b.saveCapture(to, ".png", func() ([]byte, error) {
			return capture.PNG(game.Machine().Picture(), game.Machine().Cart.Palette, screenshotScale)
		})
	}
}

func (b *Bench) startGIF() {
	b.captures.video = capture.Video{}
	b.Notify("the gif starts here. ctrl-9 saves it")
}

func (b *Bench) saveGIF(to console.Store) { b.saveCapture(to, ".gif", b.captures.video.GIF) }

// saveCapture names the file after the cart, with the first number that is free.
func (b *Bench) saveCapture(to console.Store, ending string, encode func() ([]byte, error)) {
	if to == nil {
		return
	}
	stem := cartname.Stem(b.cart.Name)
	data, err := encode()
	for n := 1; err == nil; n++ {
		name := fmt.Sprintf("%s_%d%s", stem, n, ending)
		_, err = to.Load(name)
		if errors.Is(err, fs.ErrNotExist) {
			b.reportSave(to.Save(name, data), "saved "+name)
			return
		}
	}
	b.reportSave(err, "")
}

func (b *Bench) captureLabel() {
	if game := b.Game(); game != nil && b.options.SetLabel != nil {
		b.options.SetLabel(new(*game.Machine().Picture()))
		b.Notify("this is now the label. ctrl-s saves it")
	}
}

func (b *Bench) reportSave(err error, notice string) {
	if err != nil {
		notice = "not saved: " + err.Error()
		b.options.Report(&source.Error{Message: notice, Warning: true})
	}
	b.Notify(notice)
}
