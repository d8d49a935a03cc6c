package e2e_test

import (
	"strings"
	"testing"

	"github.com/fc/fc/e2e/internal/rig"
)

func TestSoundStartsAndStopsWithoutAClick(t *testing.T) {
	env, played := rig.DiskAudio(t)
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
