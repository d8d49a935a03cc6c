package workbench_test

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/workbench"
)

var view = image.Pt(640, 640)

// rig is a host for a bench whose cart is on disk.
type rig struct {
	*workbench.Bench
	t        *testing.T
	dir      string
	frame    device.Frame
	shown    []byte
	loads    int
	reported strings.Builder
}

// open writes files, given as names and contents, and runs the first frame of game.cart.
func open(t *testing.T, options workbench.Options, files ...string) *rig {
	t.Helper()
	r := &rig{t: t, dir: t.TempDir()}
	for i := 0; i < len(files); i += 2 {
		r.write(files[i], files[i+1])
	}
	options.Report = func(err error) { r.reported.WriteString(source.Report(err)) }
	options.Load = func() (*cart.Cart, error) {
		r.loads++
		return cart.Load(filepath.Join(r.dir, "game.cart"), cart.Options{})
	}
	c, err := options.Load()
	r.check(err)
	r.Bench = workbench.New(c, options)
	t.Cleanup(r.Close)
	return r.step()
}

func (r *rig) check(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(source.Report(err))
	}
}

func (r *rig) write(name, content string) {
	r.t.Helper()
	r.check(os.WriteFile(filepath.Join(r.dir, name), []byte(content), 0o644))
}

// save writes a file as editors do, by renaming, and waits until the bench has dealt with it.
func (r *rig) save(name, content string) *rig {
	r.t.Helper()
	r.write(".swap", content)
	r.check(os.Rename(filepath.Join(r.dir, ".swap"), filepath.Join(r.dir, name)))
	return r.awaitLoad()
}

func (r *rig) awaitLoad() *rig {
	r.t.Helper()
	for before, deadline := r.loads, time.Now().Add(time.Minute); r.loads == before || r.Seeking(); r.step() {
		time.Sleep(time.Millisecond)
		if time.Now().After(deadline) {
			r.t.Fatal("the save was not noticed")
		}
	}
	return r
}

func (r *rig) step(events ...device.Event) *rig {
	r.frame = r.Step(events, view)
	if r.frame.Still && !bytes.Equal(r.shown, r.frame.Surface.Pix) {
		r.t.Error("a frame that differs from the last is called still, so a host would not show it")
	}
	r.shown = append(r.shown[:0], r.frame.Surface.Pix...)
	return r
}

func (r *rig) tap(keys ...device.Key) *rig {
	for _, key := range keys {
		r.step(device.Event{Kind: device.KeyDown, Key: key}, device.Event{Kind: device.KeyUp, Key: key})
	}
	return r
}

// expect checks the values of Lua expressions.
func (r *rig) expect(expressions, want string) {
	r.t.Helper()
	r.check(r.Err())
	got, err := r.Game().Eval(expressions)
	r.check(err)
	if got != want {
		r.t.Errorf("%s is %s, want %s", expressions, got, want)
	}
}
