package e2e_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fc/fc/e2e/internal/rig"
)

// mover is the console, playing the Mover cart.
func mover(t *testing.T, env ...string) *exec.Cmd {
	cmd := exec.Command(rig.Fcon(t), rig.Mover(t))
	cmd.Env = env
	return cmd
}

func TestKeysMoveASprite(t *testing.T) {
	w := rig.NewDesktop(t).Open(mover(t))
	w.AwaitScreen("the block", rig.BlockAt(60, 60))
	w.Hold("Right", func() { w.AwaitScreen("the block at the right", rig.BlockAt(120, 60)) })
	w.Hold("Up", func() { w.AwaitScreen("the block in the corner", rig.BlockAt(120, 0)) })
	if got := w.Title(); !strings.Contains(got, rig.MoverTitle) {
		t.Errorf("the title is %q", got)
	}
}

func TestAPadPluggedInLateMovesASprite(t *testing.T) {
	cmd := mover(t)
	send := withDevices(t, cmd)
	w := rig.NewDesktop(t).Open(cmd)
	w.AwaitScreen("the block", rig.BlockAt(60, 60))
	send("plug", "axis 0 0 -32768")
	w.AwaitScreen("the block at the left", rig.BlockAt(0, 60))
}

func TestADroppedCartIsPlayed(t *testing.T) {
	cmd := mover(t)
	send := withDevices(t, cmd)
	dropped := filepath.Join(t.TempDir(), "my gäme.cart")
	rig.Check(t, os.WriteFile(dropped, []byte("fc cart 1\n__lua__\nfunction _draw() cls() rectfill(3,4,10,11,8) end\n"), 0o644))
	w := rig.NewDesktop(t).Open(cmd)
	w.AwaitScreen("the first cart", rig.BlockAt(60, 60))
	send("drop " + dropped)
	w.AwaitScreen("the dropped cart", rig.BlockAt(3, 4))
}

func TestThePauseMenu(t *testing.T) {
	w := rig.NewDesktop(t).Open(mover(t))
	choose := func(keys ...string) {
		w.Key("Return")
		w.AwaitScreen("the menu", rig.Paused)
		w.Key(append(keys, "Return")...)
	}
	w.AwaitScreen("the block", rig.BlockAt(60, 60))
	w.Hold("Left", func() { w.AwaitScreen("the block at the left", rig.BlockAt(0, 60)) })
	choose()
	w.AwaitScreen("the game, continued", rig.BlockAt(0, 60))
	choose("Down")
	w.AwaitScreen("the game, restarted", rig.BlockAt(60, 60))
	choose("Down", "Down", "Down")
	w.AwaitSize(rig.DesktopWidth, rig.DesktopHeight)
	w.Key("Escape")
	w.AwaitScreen("the game in full screen", rig.BlockAt(60, 60))
	choose("Up")
	w.ExpectExit(0)
}

func TestWithNoDisplayTheConsolePointsToHeadless(t *testing.T) {
	process := rig.Start(t, mover(t, "HOME="+t.TempDir()))
	process.ExpectExit(2)
	if got := process.Stderr.String(); strings.Count(got, "\n") != 1 || !strings.Contains(got, "no display") || !strings.Contains(got, "--headless") {
		t.Errorf("standard error is %q", got)
	}
}

func TestACartsToneReachesTheSoundDevice(t *testing.T) {
	env, played := rig.DiskAudio(t)
	w := rig.NewDesktop(t).Open(mover(t, env...))
	w.Hold("z", func() {
		w.Await("the tone", func() bool { return len(rig.Periods(played())) > 400 })
		rig.CheckMoverTone(t, played())
		w.Key("ctrl+m")
		w.Await("silence while muted", func() bool { return rig.EndsInSilence(played()) })
		w.Key("ctrl+m")
		w.Await("the tone again", func() bool { return !rig.EndsInSilence(played()) })
		w.Key("Return")
		w.Await("silence while paused", func() bool { return rig.EndsInSilence(played()) })
	})
}

func TestAGameGoesOnWithoutASoundDevice(t *testing.T) {
	// The first fails as SDL starts, and the second as the device is opened.
	for _, env := range [][]string{{"SDL_AUDIODRIVER=none"}, {"SDL_AUDIODRIVER=alsa", "AUDIODEV=none"}} {
		w := rig.NewDesktop(t).Open(mover(t, env...))
		w.Hold("z", func() {
			w.Hold("Down", func() { w.AwaitScreen("the block at the bottom", rig.BlockAt(60, 120)) })
		})
		w.Key("ctrl+q")
		w.ExpectExit(0)
		if got := w.Stderr.String(); got != "warning: there is no sound device; the game goes on without sound\n" {
			t.Errorf("with %v, standard error is %q", env, got)
		}
	}
}
