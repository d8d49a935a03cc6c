package console_test

import (
	"testing"
	"time"

	"github.com/fc/fc/console"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/internal/digest"
	"github.com/fc/fc/internal/memmap"
	"github.com/fc/fc/internal/must"
)

func TestTheDigestSeesStateThatIsNotInRAM(t *testing.T) {
	action := func(console.Buttons) (bool, error) { return false, nil }
	for name, change := range map[string]func(*console.Machine){
		"a menu item":        func(m *console.Machine) { m.SetMenuItem(1, "retry", action) },
		"an unsaved log":     func(m *console.Machine) { must.Do(t, m.LogTo("notes", "text", false)) },
		"an unsaved cstore":  func(m *console.Machine) { must.Do(t, m.StoreROM(0, memmap.DrawPalette, 16, "")) },
		"an exact dset":      func(m *console.Machine) { m.SetSavedNumber(0, 1e-9) },
		"the cartdata id":    func(m *console.Machine) { _, _ = m.OpenCartData("game") },
		"a far camera":       func(m *console.Machine) { m.Gfx.Camera(1<<16, 0) },
		"tline's precision":  func(m *console.Machine) { m.Gfx.TlineBits(16) },
		"a sound effect":     func(m *console.Machine) { m.Audio.Sfx(0, 0, 0, 0) },
		"queued sound":       func(m *console.Machine) { m.Audio.QueuePCM([]byte{1}) },
		"the frame rate":     func(m *console.Machine) { m.SetFPS(60) },
		"a frame being held": (*console.Machine).HoldFrame,
	} {
		m := newMachine(t, console.Config{}, goCart{update: idle})
		step(t, m, 1)
		ram, before := *m.Mem, digest.Of(m)
		// A job's fuel is not the cart's, so the change itself is all that differs.
		must.Do(t, m.Do(func() error { change(m); return nil }))
		if *m.Mem != ram || digest.Of(m) == before {
			t.Errorf("%s: same RAM is %v, and same digest %v", name, *m.Mem == ram, digest.Of(m) == before)
		}
	}
}

func TestTheDigestSeesTheSeedAndTheDate(t *testing.T) {
	noon := time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)
	seen := map[[32]byte]bool{}
	for _, config := range []console.Config{{}, {Seed: 1}, {Clock: noon}, {Clock: noon.In(time.FixedZone("", 3600))}} {
		m := newMachine(t, config, goCart{})
		m.Seed(0)
		if seen[digest.Of(m)] {
			t.Errorf("%+v has the digest of an earlier config", config)
		}
		seen[digest.Of(m)] = true
	}
}

func TestTheDigestDoesNotDependOnWhenTheHostSaves(t *testing.T) {
	code := goCart{
		main: func(m *console.Machine) error { _, err := m.OpenCartData("game"); return err },
		update: func(m *console.Machine) error {
			m.SetSavedNumber(0, float64(m.Frames()))
			return m.LogTo("notes", "a line", false)
		},
	}
	store := memoryStore{}
	saving, unsaved := newMachine(t, console.Config{Saves: store}, code), newMachine(t, console.Config{}, code)
	for frame := range 40 {
		step(t, saving, 1)
		step(t, unsaved, 1)
		if frame == 5 {
			saving.Save()
		}
		if digest.Of(saving) != digest.Of(unsaved) {
			t.Fatalf("the digests differ after frame %d", frame)
		}
	}
	if len(store) != 2 {
		t.Errorf("%d files were saved, want 2", len(store))
	}
}

func TestTheDigestIgnoresTheCacheOfDrawing(t *testing.T) {
	m := newMachine(t, console.Config{}, goCart{})
	before := digest.Of(m)
	m.Gfx.Spr(0, gfx.Size, 0, 8, 8, false, false)
	if digest.Of(m) != before {
		t.Error("a sprite drawn off the screen changed the digest")
	}
}
