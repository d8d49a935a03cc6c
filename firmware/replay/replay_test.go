package replay_test

import (
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/internal/proptest"
)

const byHand = "# walk, then jump\n1-2 right\n2 x o\n3 p1 left\n"

func frames(r *replay.Recording) (all []replay.Frame) {
	for tape := r.Play(); !tape.Ended(); {
		all = append(all, tape.Next())
	}
	return all
}

func parse(t *testing.T, text string) *replay.Recording {
	t.Helper()
	r, err := replay.Parse("test.input", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestInputFile(t *testing.T) {
	want := make([]replay.Frame, 4)
	want[1].Input.Buttons[0] = console.Right
	want[2].Input.Buttons[0] = console.Right | console.X | console.O
	want[3].Input.Buttons[1] = console.Left

	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(byHand)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for name, text := range map[string]string{
		"clean":            byHand,
		"CRLF":             strings.ReplaceAll(byHand, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(byHand, "\n", "\r"),
		"byte-order mark":  "\ufeff" + byHand,
		"UTF-16":           string(wide),
		"no final newline": strings.TrimSpace(byHand),
		"blanks and tabs":  strings.NewReplacer(" ", "\t", "\n", " \n\n").Replace(byHand),
		"capitals":         strings.ToUpper(byHand),
		"from a web page":  strings.NewReplacer(" ", "\u00a0", "-", "–").Replace(byHand),
		"out of order":     "3 p1 left\n2 o\n1-2 p0 right\n2 x\n",
	} {
		if diff := cmp.Diff(want, frames(parse(t, text))); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestMalformedLineIsNamed(t *testing.T) {
	for line, want := range map[string]string{
		"5 rihgt":         "2:3: 'rihgt' is not a button (left right up down o x pause); did you mean 'right'?",
		"9-3 x":           "2:1: the range 9-3 ends before it starts",
		"soon x":          "2:1: expected a frame such as 30 or a range such as 30-60, not 'soon'",
		"5 p8 x":          "2:3: there is no player p8: they are p0 to p7",
		"5":               "2:2: expected a button: left right up down o x pause",
		"5 type hello":    "2:8: expected text in double quotes",
		"5 type “a”":      "2:8: expected text in double quotes; “ (U+201C) is a curly quote, where a straight one belongs",
		"seed 1 2":        "2:8: '2' does not belong on this line",
		"fc input 2":      "2:10: this recording has format 2, which needs a newer fcon",
		"fc cart 1":       "2:4: this is not an input file",
		"save a.txt ****": "2:12: expected a save's name, and its content in base64",
	} {
		_, err := replay.Parse("run.input", []byte("0 up\n"+line))
		if err == nil || err.Error() != "run.input:"+want {
			t.Errorf("%q: got %v, want %s", line, err, want)
		}
	}
}

func anyFrame(t *rapid.T) (f replay.Frame) {
	few := rapid.IntRange(-1, 1)
	in := &f.Input
	in.Buttons[rapid.IntRange(0, 7).Draw(t, "player")] = console.Buttons(rapid.IntRange(0, 127).Draw(t, "buttons"))
	in.Mouse = console.Mouse{
		X: few.Draw(t, "x"), Y: few.Draw(t, "y"), DX: few.Draw(t, "dx"), Wheel: few.Draw(t, "wheel"),
		Buttons: device.MouseButtons(rapid.IntRange(0, 7).Draw(t, "mouse")),
	}
	in.Keys.Set(device.Key(rapid.IntRange(1, 255).Draw(t, "key")), rapid.Bool().Draw(t, "down"))
	in.Typed = string(rapid.SliceOfN(rapid.Byte(), 0, 3).Draw(t, "typed"))
	if rapid.Bool().Draw(t, "menu") {
		f.Menu = []replay.MenuAction{{Slot: 2, Button: console.Left}, {}}
	}
	return f
}

func TestRecordingSurvivesItsFile(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		r := &replay.Recording{
			Seed: new(rapid.Int32().Draw(t, "seed")), Cart: "0a1b2c3d", Saves: map[string][]byte{"data-a.p8d.txt": {0, 1, 255}},
			Clock: replay.FixZone(time.Date(2031, 3, 4, 5, 6, 7, 8, time.FixedZone("", 19800))),
		}
		var played []replay.Frame
		for _, frame := range rapid.SliceOfN(rapid.Custom(anyFrame), 1, 8).Draw(t, "frames") {
			for range rapid.IntRange(1, 3).Draw(t, "held") {
				r.Append(frame)
				played = append(played, frame)
			}
		}
		read, err := replay.Parse("test.input", r.Encode())
		if err != nil {
			t.Fatal(err)
		}
		got := []any{frames(read), read.Seed, read.Clock.String(), read.Cart, read.Saves}
		if diff := cmp.Diff([]any{played, r.Seed, r.Clock.String(), r.Cart, r.Saves}, got); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestHeldButtonIsOneLine(t *testing.T) {
	var r replay.Recording
	for range 1000 {
		r.Append(replay.Frame{Input: console.Input{Buttons: [8]console.Buttons{console.Up}}})
	}
	if got, want := string(r.Encode()), "fc input 1\nframes 1000\n0-999 up\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFingerprint(t *testing.T) {
	of := func(sections string) string {
		c, err := cart.Parse("game.cart", []byte("fc cart 1\n"+sections))
		if err != nil {
			t.Fatal(err)
		}
		return replay.Fingerprint(c)
	}
	seen := map[string]bool{}
	for _, sections := range []string{"", "__lua__\nx=1", "__gfx__\n1", "__objects__\n[object.a]", "__meta__\nfps = 30", "__hcscript__\n~Alias :A :1"} {
		if seen[of(sections)] {
			t.Errorf("%q makes no difference", sections)
		}
		seen[of(sections)] = true
	}
	if of("__label__\n77") != of("") {
		t.Error("a new label makes another version")
	}
}

func FuzzParse(f *testing.F) {
	f.Add(byHand)
	f.Add("fc input 1\ncart 00\nseed -1\nclock 2030-01-31T18:00:00+01:00\nframes 9\nsave a AAEC\n" +
		"0 mouse 1 2 left\n1 wheel -1\n2 motion 3 4\n3 key a f1\n4 type \"é\\n\"\n5 paste \"x\"\n6 menu 1 o\n")
	f.Fuzz(func(t *testing.T, text string) {
		r, err := replay.Parse("fuzz.input", []byte(text))
		if err != nil {
			return
		}
		again := parse(t, string(r.Encode()))
		for a, b, frame := r.Play(), again.Play(), 0; frame < 20; frame++ {
			if diff := cmp.Diff(a.Next(), b.Next()); diff != "" {
				t.Fatalf("frame %d: %s", frame, diff)
			}
		}
	})
}
