package workbench_test

import (
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/workbench"
	"github.com/fc/fc/internal/files"
)

// openIn starts game.cart of a file system, and takes any report as a failure.
func openIn(t *testing.T, fsys cart.FS) *rig {
	t.Helper()
	r := &rig{t: t}
	options := workbench.Options{FS: fsys, Load: func() (*cart.Cart, error) {
		r.loads++
		return cart.Load("game.cart", cart.Options{FS: fsys})
	}}
	options.Report = func(err error) { t.Errorf("reported %v", err) }
	c, err := options.Load()
	r.check(err)
	r.Bench = workbench.New(c, options)
	t.Cleanup(r.Close)
	return r.step()
}

func inMemory(t *testing.T) *files.Memory {
	t.Helper()
	fsys, err := files.NewMemory(map[string]string{"game.cart": including, "main.lua": walker})
	if err != nil {
		t.Fatal(err)
	}
	return fsys
}

func TestASaveInAnotherFileSystemReloads(t *testing.T) {
	fsys := inMemory(t)
	r := openIn(t, fsys)
	r.check(fsys.WriteFile("main.lua", []byte(walker+"lives=3"), 0o644))
	r.awaitLoad().expect("lives", "3")
}
