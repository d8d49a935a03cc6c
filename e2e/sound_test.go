package e2e_test

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fc/fc/e2e/rig"
)

// diskAudio returns the environment that makes SDL play into a file, and a
// function that reads what it has played so far.
func diskAudio(t *testing.T) (env []string, played func() []int16) {
	file := filepath.Join(t.TempDir(), "sound.raw")
	return []string{"SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE=" + file}, func() []int16 {
		data, _ := os.ReadFile(file) // missing until the device is open
		samples := make([]int16, len(data)/2)
		_, err := binary.Decode(data, binary.NativeEndian, samples)
		rig.Check(t, err)
		return samples
	}
}

func TestSoundStartsAndStopsWithoutAClick(t *testing.T) {
	env, played := diskAudio(t)
	w := rig.NewDesktop(t).Open(probe(t, env...))
	for range 3 {
		before := len(rig.Periods(played()))
		w.Key("5")
		w.Await("the tone", func() bool { return len(rig.Periods(played())) > before+100 })
		w.Key("5")
		w.Await("silence", func() bool { return rig.EndsInSilence(played()) })
	}
	rig.CheckProbeTone(t, played())
}

func TestNoSoundDeviceCostsOneWarning(t *testing.T) {
	// The first fails as SDL starts, and the second as the device is opened.
	for _, env := range [][]string{{"SDL_AUDIODRIVER=none"}, {"SDL_AUDIODRIVER=alsa", "AUDIODEV=none"}} {
		w := rig.NewDesktop(t).Open(probe(t, env...))
		w.Key("5", "0")
		w.ExpectExit(0)
		if got := w.Stderr.String(); got != "warning: there is no sound device; the game goes on without sound\n" {
			t.Errorf("with %v, standard error is %q", env, got)
		}
	}
}

func TestAnUnpluggedSoundDeviceCostsOneWarning(t *testing.T) {
	cmd := probe(t)
	send := withDevices(t, cmd)
	w := rig.NewDesktop(t).Open(cmd)
	w.Key("5")
	send("unplug-sound", "unplug-sound", "drop later")
	w.Expect("dropped later")
	w.Key("0")
	w.ExpectExit(0)
	if got := w.Stderr.String(); strings.Count(got, "\n") != 1 || !strings.Contains(got, "unplugged") {
		t.Errorf("standard error is %q", got)
	}
}
