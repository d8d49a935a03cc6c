package music_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/editortest"
	"github.com/fc/fc/firmware/studio/internal/tracker"
	"github.com/fc/fc/internal/memmap"
	"github.com/fc/fc/internal/picturetest"
)

const tab = "Music"

type rig struct {
	*editortest.Rig
	t *testing.T
}

func open(t *testing.T, content string) rig { return rig{editortest.Open(t, tab, content), t} }

func (r rig) effect(n int) audio.Effect { return *tracker.EffectAt(&r.Space.ROM, n) }

// want checks the first patterns. Each is its effects, with [ for a loop's start, ] for its end and ! for a stop.
func (r rig) want(want ...string) {
	r.t.Helper()
	var got []string
	for n := range len(want) + 1 {
		p, text := (*audio.Pattern)(r.Space.ROM[memmap.Music+4*n:]), ""
		for channel := range audio.Channels {
			if effect, used := p.Channel(channel); used {
				text += fmt.Sprint(effect, " ")
			} else {
				text += "- "
			}
		}
		for flag, mark := range "[]!" {
			if p.Has(audio.Flag(flag)) {
				text += string(mark)
			}
		}
		got = append(got, strings.TrimSpace(text))
	}
	want = append(want, "- - - -")
	if !slices.Equal(got, want) {
		r.t.Errorf("the patterns are %q, want %q", got, want)
	}
}

func (r rig) wantPitch(want int) {
	r.t.Helper()
	if got := r.Pitch(); got != want {
		r.t.Errorf("pitch %d sounds, want %d", got, want)
	}
}

func TestEachNewChannelGetsAFreeEffect(t *testing.T) {
	r := open(t, editortest.Blank)
	r.Click(16, 27)
	r.Click(80, 27)
	r.Press(".", ".", "ctrl-[", "=", "ctrl-left", "ctrl-t", "ctrl-]", "ctrl-.")
	r.want("8 - 11 - [", "- 9 - - ]!")
	r.Press("-", "ctrl-right", "ctrl-t")
	r.want("8 - - - [", "- 9 - - ]!")
	r.Press("ctrl-t")
	r.want("8 - 11 - [", "- 9 - - ]!")
}

func TestNotesAreWrittenInPlace(t *testing.T) {
	r := open(t, editortest.Blank)
	r.Press("z")
	r.Click(48, 27)
	r.Click(36, 49)
	r.Press("n")
	if fx := r.effect(8); fx.Note(2) != (audio.Note{Pitch: 33, Volume: 5}) || fx.Note(0).Volume != 0 {
		t.Errorf("the effect is %v", fx)
	}
	r.wantPitch(33)
}

// song is two patterns of one held note each, c2 and c3, which last 64 frames and loop.
var song = editortest.Blank + "__sfx__\n" +
	"00040000" + strings.Repeat("18050", 32) + "\n00040000" + strings.Repeat("24050", 32) +
	"\n__music__\n01 00424344\n02 01424344\n"

func TestPlayingFollowsThePatternsAndHearsEdits(t *testing.T) {
	r := open(t, song)
	r.Press("space")
	r.wantPitch(24)
	r.Wait(64)
	r.wantPitch(36)
	r.Press("ctrl-a", "alt-up")
	r.wantPitch(37)
	r.Wait(50)
	r.wantPitch(24)
	r.Press("space")
	r.Wait(5)
	r.wantPitch(-1)
}

func TestMusicPlaysOnInTheSoundEditor(t *testing.T) {
	r := open(t, song)
	r.Press("=", "space", "tab")
	if r.Page.Current().Tab().Name != "Sounds" {
		t.Fatal("Tab did not open the sound")
	}
	r.Press("ctrl-a", "alt-down")
	r.wantPitch(35)
}

func TestArranging(t *testing.T) {
	r := open(t, song)
	r.Press("shift-=", "ctrl-d")
	r.want("0 - - - [", "1 - - - ]", "0 - - - [", "1 - - - ]")
	r.Press("ctrl-del")
	r.want("0 - - - [", "1 - - - ]", "1 - - - ]")
	r.Press("ctrl-x", "-", "-", "ctrl-v")
	r.want("1 - - - ]", "1 - - - ]")
}

func TestPatternsCarryTheirEffectsToAnotherCart(t *testing.T) {
	from := open(t, song)
	from.Stroke(device.Shift, image.Pt(24, 14))
	from.Press("ctrl-c")
	to := open(t, editortest.Sample)
	own := to.effect(1)
	to.Clipboard = from.Clipboard
	to.Press("ctrl-v")
	to.want("0 - - - [", "8 - - - ]", "59 62 61 - ]")
	if to.effect(0) != from.effect(0) || to.effect(8) != from.effect(1) || to.effect(1) != own {
		t.Error("the effects should be pasted round those in use")
	}
}

func TestPatternsUsePICO8sClipboard(t *testing.T) {
	effect := "180a" + strings.Repeat("0000", 31) + "00100000"
	clip := "[sfx]0102" + "15" + effect + "154243441" + "411543446" + "[/sfx]"
	r := open(t, editortest.Blank)
	r.Clipboard = clip
	r.Press("ctrl-v")
	if got, want := r.Space.ROM[0x3100:0x3108], "\x95\x42\x43\x44\x41\x95\xc3\x44"; string(got) != want {
		t.Errorf("the patterns are %x, want %x", got, want)
	}
	if e := r.effect(0x15); e[0] != 0x18 || e[1] != 0x0a || e.Speed() != 16 {
		t.Errorf("the effect is %x", e)
	}
	r.Press("shift-=", "ctrl-c")
	if r.Clipboard != clip {
		t.Errorf("copied %s, want %s", r.Clipboard, clip)
	}
}

func TestWhatDoesNotFitChangesNothing(t *testing.T) {
	from := open(t, song)
	from.Press("shift-=", "ctrl-c")
	full := open(t, editortest.Blank+"__sfx__\n"+strings.Repeat("0010000001050\n", 63)+"__music__\n"+strings.Repeat("00 00424344\n", 64))
	before := full.Space.ROM
	for _, tc := range []struct{ clipboard, key, want string }{
		{from.Clipboard, "ctrl-v", "not enough free sounds"},
		{"[sfx]0101004243440[/sfx]", "ctrl-v", "no sound to paste"},
		{"", "ctrl-d", "no room"},
	} {
		full.Clipboard = tc.clipboard
		full.Press(tc.key)
		if !strings.Contains(full.UI.Notice(), tc.want) || full.Space.ROM != before {
			t.Errorf("the message is %q, want %q, and no change", full.UI.Notice(), tc.want)
		}
	}
}

func TestUndoRestores(t *testing.T) {
	keys := "z q 3 - = shift-= , . right down shift-down end ctrl-left del alt-up ctrl-t ctrl-d ctrl-del ctrl-[ ctrl-. space"
	editortest.UndoRestores(t, tab, strings.Fields(keys)...)
}

func TestPictures(t *testing.T) {
	r := open(t, editortest.Sample)
	r.Press("pgdn", "ctrl-5", "space")
	r.Wait(45)
	r.MatchManual(t, "music-editor")
	picturetest.Match(t, "empty", open(t, editortest.Blank).Picture())
}
