package sfx_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/editortest"
	"github.com/fc/fc/firmware/studio/internal/sfx"
	"github.com/fc/fc/firmware/studio/internal/tracker"
	"github.com/fc/fc/internal/picturetest"
)

type rig struct {
	*editortest.Rig
	t *testing.T
}

// blank shows effect 1, which is the first with a speed of 16.
func blank(t *testing.T) rig {
	r := rig{editortest.Open(t, sfx.Name, editortest.Blank), t}
	r.Press("=")
	return r
}

func (r rig) effect(n int) *audio.Effect { return tracker.EffectAt(&r.Space.ROM, n) }

// want checks effect 1's notes. Each is its pitch, then wave, volume and command; a rest is a dot.
func (r rig) want(want string) {
	r.t.Helper()
	var notes []string
	for row := range audio.Rows {
		n := r.effect(1).Note(row)
		text := fmt.Sprintf("%s:%d%d%d", strings.ReplaceAll(tracker.PitchName(n.Pitch), " ", ""), n.Wave, n.Volume, n.Command)
		if n.Volume == 0 {
			text = "."
		}
		notes = append(notes, text)
	}
	if got := strings.TrimRight(strings.Join(notes, " "), ". "); got != want {
		r.t.Errorf("the notes are %q, want %q", got, want)
	}
}

func (r rig) wantPitch(want int) {
	r.t.Helper()
	if got := r.Pitch(); got != want {
		r.t.Errorf("pitch %d sounds, want %d", got, want)
	}
}

func pitchAt(row, pitch int) image.Point   { return image.Pt(1+4*row, 103-pitch) }
func volumeAt(row, volume int) image.Point { return image.Pt(1+4*row, 120-2*volume) }

func TestDrawingOnTheGraph(t *testing.T) {
	r := blank(t)
	r.Stroke(0, pitchAt(0, 12), pitchAt(3, 18))
	r.want("c1:050 d1:050 e1:050 f#1:050")
	r.Stroke(0, volumeAt(3, 1), volumeAt(1, 7))
	r.want("c1:050 d1:070 e1:040 f#1:010")
	r.Press("ctrl-3")
	r.Stroke(device.Shift, pitchAt(0, 60))
	r.Stroke(device.Ctrl, pitchAt(1, 26))
	r.Drag(device.MouseRight, pitchAt(2, 0))
	r.Stroke(0, pitchAt(4, 0))
	r.Drag(device.MouseRight, volumeAt(3, 7))
	r.want("c1:350 c2:370 e1:040 . c0:050")
	r.Press("del")
	r.want("")
}

func TestTypingInTheTracker(t *testing.T) {
	r := blank(t)
	r.Press("tab", "z", "s", "q", "ctrl-5", "ctrl-shift-2", ";", "[", "m", "shift-z", "shift-q")
	r.want("c2:050 c#2:050 c3:050 b1:542 c0:542 c3:542")
	r.Press("home", "right", "4", "right", "6", "right", "0", "right", "7")
	r.want("c4:050 c#2:650 . b1:547 c0:542 c3:542")
	r.Press("home", "enter", "down", "down", "backspace", "shift-del")
	r.want(". c4:050 . b1:547 c0:542 c3:542")
	r.Press("ctrl-a", "alt-up")
	r.want(". c#4:050 . c2:547 c#0:542 c#3:542")
	r.Press("alt-shift-down")
	r.want(". c#4:050 . c2:547 c#0:542 c#3:542")
}

func TestThePianoGoesByPosition(t *testing.T) {
	r := blank(t)
	r.Press("tab")
	r.PressAt(device.KeyZ, 'w')
	r.PressAt(device.KeyM, ',')
	r.PressAt(device.Key6, '-')
	r.want("c2:050 b2:050 g#3:050")
	if r.effect(1).Speed() != 16 {
		t.Error("a French keyboard's B changed the speed")
	}
	r.PressAt(device.KeyComma, ';')
	if r.effect(1).Speed() != 15 {
		t.Error("the key to the right of the piano's B did not change the speed")
	}
}

func TestSelectingCopyingAndRestyling(t *testing.T) {
	r := blank(t)
	r.Press("tab", "z", "x", "c")
	r.Stroke(0, image.Pt(3, 42), image.Pt(3, 50))
	r.Stroke(device.Shift, image.Pt(46, 23))
	r.Press("ctrl-c")
	r.Click(3, 74)
	r.Press("ctrl-v")
	r.want("c2:450 d2:450 e2:050 . c2:450 d2:450")
	r.Stroke(device.Shift, image.Pt(104, 34))
	r.want("c2:420 d2:420 e2:020 . c2:420 d2:420")

	r.Press("ctrl-c", "=", "ctrl-v")
	if *r.effect(2) != *r.effect(1) {
		t.Error("the whole effect was not copied")
	}
	r.Clipboard = "hello"
	r.Press("ctrl-v")
	if r.UI.Notice() != tracker.ErrNoSound.Error() {
		t.Errorf("a bad paste says %q", r.UI.Notice())
	}
}

func TestSpeedLoopAndFilters(t *testing.T) {
	r := blank(t)
	r.Press(".", ".", ",", "ctrl-]", "tab", "ctrl-b", "ctrl-e", "ctrl-e")
	r.Wheel(94, 14, 3)
	r.Click(110, 108)
	start, end := r.effect(1).Loop()
	if got := fmt.Sprint(r.effect(1).Speed(), start, end, r.effect(1).Filters()); got != "17 1 3 {false true 0 2 1}" {
		t.Errorf("speed, loop and filters are %s", got)
	}
}

func TestEachNoteIsHeardAsItIsEntered(t *testing.T) {
	r := blank(t)
	r.wantPitch(-1)
	r.Stroke(0, pitchAt(5, 40))
	r.wantPitch(40)
	r.Press("tab", "n")
	r.wantPitch(33)
	r.Wait(60)
	r.wantPitch(-1)
	if !r.Frame.Still || r.Frame.Samples != nil || !tracker.IsSilent(r.effect(63)) {
		t.Error("a note that has ended should leave no work and no trace")
	}
}

func TestAnEditIsHeardWhileTheEffectPlays(t *testing.T) {
	r := blank(t)
	r.Press("tab", "z", "up", "alt-]", "space")
	r.wantPitch(24)
	r.Press("q")
	if len(r.Wait(60)) != device.SampleRate {
		t.Error("a second of frames is not a second of sound")
	}
	r.wantPitch(36)
	r.Press("a")
	r.Wait(20)
	r.wantPitch(-1)
}

func TestLeavingStopsTheSound(t *testing.T) {
	r := blank(t)
	r.Press("tab", "z", "alt-]", "space", "f2")
	r.wantPitch(-1)
	r.Press("f5")
	r.wantPitch(-1)
}

func TestADrawnWaveIsAnInstrument(t *testing.T) {
	r := blank(t)
	r.Press("=", "ctrl-d")
	r.Stroke(0, image.Pt(0, 45), image.Pt(63, 45), image.Pt(64, 95), image.Pt(127, 95))
	if fx := r.effect(2); !fx.IsWavetable() || int8(fx[10]) < 90 || int8(fx[50]) > -90 {
		t.Errorf("the wave is %v", fx)
	}
	picturetest.Match(t, "wave", r.Picture())
	r.Press("-", "tab", "ctrl-i", "ctrl-2", "n")
	r.wantPitch(33)
	if !r.effect(1).Note(0).Custom {
		t.Error("the note does not use the instrument")
	}
}

func TestUndoGoesToTheEffect(t *testing.T) {
	r := blank(t)
	r.Press("tab", "z", "=", "=", "ctrl-z", "x")
	r.want(". d2:050")
}

func TestUndoRestores(t *testing.T) {
	keys := "tab z q 3 7 - = , ] ' right down shift-down end ctrl-left del shift-del alt-up ctrl-a ctrl-d ctrl-i ctrl-] alt-] ctrl-t space"
	editortest.UndoRestores(t, sfx.Name, strings.Fields(keys)...)
}

func TestPictures(t *testing.T) {
	r := editortest.Open(t, sfx.Name, editortest.Sample)
	r.Press("=", "ctrl-3")
	r.Point(42, 60)
	r.MatchManual(t, "sound-graph")
	r.Press("-", "-", "tab", "ctrl-5", "pgdn", "ctrl-right", "space")
	r.Wait(40)
	r.MatchManual(t, "sound-tracker")
}

func TestSoundsUsePICO8sClipboard(t *testing.T) {
	first, second := "180a"+strings.Repeat("0000", 31)+"00100000", strings.Repeat("0000", 32)+"00070000"
	r := blank(t)
	r.Clipboard = "[sfx]0200" + "20" + first + "21" + second + "[/sfx]"
	r.Press("ctrl-v", "=", "ctrl-c")
	if want := "[sfx]010002" + second + "[/sfx]"; r.Clipboard != want || r.effect(1)[1] != 0x0a {
		t.Errorf("copied %s, want %s; the first note is %x", r.Clipboard, want, r.effect(1)[:2])
	}
}
