package e2e_test

import (
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/fc/fc/e2e/internal/rig"
)

// tones plays, for a second each: an A from the synthesiser, and a sample of
// 500 Hz, first as it is and then a fifth higher.
const tones = `fc cart 1
__lua__
function wait() for i=1,30 do flip() end end
sfx(0) wait()
sfx(-1) play_sample("tone",1,1,true) wait()
play_sample("tone",1,1.5,true) wait()
__samples__
#include tone.wav
__sfx__
00ff000021070
`

func TestSoxFindsThePitchesInAWavFile(t *testing.T) {
	rig.Require(t, "sox")
	dir := t.TempDir()
	game, sound := filepath.Join(dir, "tones.cart"), filepath.Join(dir, "out.wav")
	rig.Check(t, os.WriteFile(game, []byte(tones), 0o666))
	rig.Output(t, exec.Command("sox", "-n", "-r", "48000", "-c", "2", "-b", "24", filepath.Join(dir, "tone.wav"), "synth", "0.2", "sine", "500", "vol", "0.5"))
	rig.Output(t, exec.Command(rig.Fcon(t), "run", "--headless", "--frames", "90", "--wav", sound, game))

	if length := rig.Output(t, exec.Command("sox", "--info", "-D", sound)); length != "3.000000" {
		t.Errorf("90 frames last %s seconds", length)
	}
	for second, want := range []float64{440, 500, 750} {
		if got := strongestFrequency(t, sound, second); math.Abs(1200*math.Log2(got/want)) > 5 {
			t.Errorf("second %d is at %.1f Hz, want %v", second, got, want)
		}
	}
}

// strongestFrequency is the peak of sox's spectrum of one second. At the low
// rate, the spectrum's 4,096 points are less than a hertz apart.
func strongestFrequency(t *testing.T, path string, second int) (hertz float64) {
	spectrum, err := exec.Command("sox", path, "-n", "trim", strconv.Itoa(second)+".1", "0.8", "rate", "2000", "stat", "-freq").CombinedOutput()
	rig.Check(t, err)
	strongest := 0.0
	for line := range strings.Lines(string(spectrum)) {
		left, right, _ := strings.Cut(line, " ")
		frequency, err := strconv.ParseFloat(left, 64)
		if power, _ := strconv.ParseFloat(strings.TrimSpace(right), 64); err == nil && power > strongest {
			hertz, strongest = frequency, power
		}
	}
	return hertz
}
