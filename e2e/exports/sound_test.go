package exports_test

import (
	"cmp"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/fc/fc/e2e/internal/rig"
)

// checkLinuxTone plays Mover's tone in the Linux export, on a desktop whose only way out for sound is PulseAudio.
func checkLinuxTone(t *testing.T, env ...string) {
	cmd, server := rig.Urgent(export(t, rig.Mover(t), "game")), rig.NewSoundServer(t)
	// SDL asks the server for a buffer of a few milliseconds, which a machine that runs other tests cannot keep full.
	cmd.Env = append(append(env, server.Env...), "SDL_AUDIODRIVER=pulseaudio", "PULSE_LATENCY_MSEC=50")
	rig.NewDesktop(t).Open(cmd).Hold("z", func() { rig.CheckMoverTone(t, server.AwaitSteadyTone(time.Second/2)) })
}

// The SDL that is linked in has no driver for PulseAudio.
func TestLinuxSoundsThroughTheSystemsSDL(t *testing.T) {
	require(t)
	checkLinuxTone(t)
}

func TestTheToneIsSteadyUnderSDL2Compat(t *testing.T) {
	require(t)
	cache := cmp.Or(os.Getenv("XDG_CACHE_HOME"), filepath.Join(os.Getenv("HOME"), ".cache"))
	library := filepath.Join(cache, "fcon-tools/sdl2-compat/lib/libSDL2-2.0.so.0")
	if _, err := os.Stat(library); err != nil {
		rig.Lack(t, "there is no sdl2-compat; 'scripts/need exports' installs it if micromamba is on the path")
	}
	checkLinuxTone(t, "SDL_DYNAMIC_API="+library)
}

func TestTheToneIsSteadyInFirefox(t *testing.T) {
	require(t)
	page, server := export(t, rig.Mover(t), "game.html"), rig.NewSoundServer(t)
	b := rig.NewFirefox(t, server.Env...)
	b.Visit("file://" + page)
	b.Expect("start 0")
	b.Hold("KeyZ", "z", func() { rig.CheckMoverTone(t, server.AwaitSteadyTone(2*time.Second)) })
}
