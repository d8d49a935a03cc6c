package audio_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/console/audio/internal/measure"
)

// heard is the pitches of the next rows of 8 ticks, with -1 for silence.
func (r rig) heard(rows int) string {
	pitches := make([]int, rows)
	for i := range pitches {
		pitches[i] = -1
		if f := measure.Pitch(span(r.ticks(8), 0, 8), rate); f > 0 {
			pitches[i] = int(math.Round(a440 + 12*math.Log2(f/440)))
		}
	}
	return fmt.Sprint(pitches)
}

func TestPartsOfAnEffect(t *testing.T) {
	for name, c := range map[string]struct {
		start, end, offset, length int
		want                       string
	}{
		"whole":            {want: "[30 31 32 33 -1 -1]"},
		"loop":             {start: 1, end: 3, want: "[30 31 32 31 32 31]"},
		"length":           {start: 2, want: "[30 31 -1 -1 -1 -1]"},
		"backward loop":    {start: 3, end: 1, want: "[30 31 32 33 -1 -1]"},
		"offset":           {offset: 2, want: "[32 33 -1 -1 -1 -1]"},
		"negative offset":  {offset: -9, length: -9, want: "[30 31 32 33 -1 -1]"},
		"cut":              {offset: 1, length: 2, want: "[31 32 -1 -1 -1 -1]"},
		"cut in a loop":    {end: 2, length: 5, want: "[30 31 30 31 30 -1]"},
		"loop past row 31": {start: 3, end: 33, offset: math.MaxInt, length: math.MaxInt, want: "[-1 -1 33 -1 -1 -1]"},
	} {
		r := newRig(t)
		r.effect(5, 8, note(30), note(31), note(32), note(33)).SetLoop(c.start, c.end)
		r.Sfx(5, anyChannel, c.offset, c.length)
		wantEqual(t, name, r.heard(6), c.want)
	}
}

func TestReleaseStopAndPoke(t *testing.T) {
	r := newRig(t)
	e := r.effect(5, 8, note(30), note(31), note(32))
	e.SetLoop(0, 2)
	r.Sfx(5, 2, 0, 0)
	r.Sfx(-2, 1, 0, 0)
	wantEqual(t, "another channel released", r.heard(3), "[30 31 30]")
	e.SetNote(1, note(40))
	r.Sfx(-2, 2, 0, 0)
	wantEqual(t, "poked and released", r.heard(3), "[40 32 -1]")
	for _, stop := range [][2]int{{-1, 2}, {-1, -1}, {5, -2}} {
		r.Sfx(5, 2, 0, 0)
		r.Sfx(stop[0], stop[1], 0, 0)
		wantEqual(t, fmt.Sprint("after sfx", stop), r.heard(1), "[-1]")
	}
}

func TestChannelChoice(t *testing.T) {
	r := newRig(t)
	for n, speed := range []int{9, 9, 4, 4, 9, 9} {
		r.drone(n, speed, note(30))
	}
	r.pattern(0, 0, 0)
	r.Music(0, 0, 0b0001)
	for _, step := range []struct {
		why          string
		effect, want int
	}{
		{"the lowest idle", 1, 2}, {"its own", 1, 2}, {"the last idle", 2, 3},
		{"music that is not reserved", 3, 1}, {"the higher of the quickest", 4, 3}, {"the quickest", 5, 1},
		{"no such effect", 64, -1}, {"no such command", -3, -1},
	} {
		wantEqual(t, step.why, r.Sfx(step.effect, anyChannel, 0, 0), step.want)
	}
	wantEqual(t, "no such channel", r.Sfx(1, 4, 0, 0), -1)
	wantEqual(t, "playing", r.Status().Effect, [4]int{0, 5, 1, 4})
	r.Music(0, 0, 0b1111)
	wantEqual(t, "all reserved", r.Sfx(2, anyChannel, 0, 0), -1)
	r.Sfx(4, 0, 0, 0)
	wantEqual(t, "moved to a reserved channel", r.Status().Effect, [4]int{4, 5, 1, -1})
}

func TestPatternOrder(t *testing.T) {
	type flags = map[int][]audio.Flag
	for name, c := range map[string]struct {
		first int
		flags flags
		want  string
	}{
		"ends at an empty pattern": {want: "[30 31 32 33 -1 -1]"},
		"ends after the last":      {first: 63, want: "[35 -1 -1 -1 -1 -1]"},
		"stop":                     {flags: flags{1: {audio.Stop, audio.LoopBack}}, want: "[30 31 -1 -1 -1 -1]"},
		"back to the first":        {first: 1, flags: flags{2: {audio.LoopBack}}, want: "[31 32 30 31 32 30]"},
		"back to the nearest":      {flags: flags{0: {audio.LoopStart}, 2: {audio.LoopStart}, 3: {audio.LoopBack}}, want: "[30 31 32 33 32 33]"},
		"back to itself":           {flags: flags{1: {audio.LoopStart, audio.LoopBack}}, want: "[30 31 31 31 31 31]"},
	} {
		r := newRig(t)
		for n, pitch := range map[int]int{0: 30, 1: 31, 2: 32, 3: 33, 63: 35} {
			r.effect(n, 8, note(pitch)).SetLoop(1, 0)
			p := r.pattern(n, n)
			for _, f := range c.flags[n] {
				p.Set(f, true)
			}
		}
		r.Music(c.first, 0, 0)
		wantEqual(t, name, r.heard(6), c.want)
	}
}

func TestPatternLength(t *testing.T) {
	for _, c := range []struct {
		effects []int
		ticks   int
	}{{[]int{0, 1}, 64}, {[]int{1, 0}, 30}, {[]int{2, 0}, 64}, {[]int{2, 3}, 160}} {
		r := newRig(t)
		r.effect(0, 2)
		r.effect(1, 3).SetLoop(10, 0)
		r.effect(2, 4).SetLoop(0, 4)
		r.effect(3, 5).SetLoop(0, 4)
		r.pattern(0, c.effects...)
		r.Music(0, 0, 0)
		r.ticks(c.ticks - 1)
		wantEqual(t, fmt.Sprint("ticks into ", c.effects), r.Status().Ticks, c.ticks-1)
		r.ticks(1)
		wantEqual(t, fmt.Sprint("playing after ", c.effects), r.MusicPlaying(), false)
	}
}

func TestMusicKeepsTimeUnderAnEffect(t *testing.T) {
	r := newRig(t)
	r.effect(0, 8, note(30), note(31), note(32), note(33), note(34))
	r.effect(1, 8, note(50), note(51))
	r.pattern(0, 0)
	r.Music(0, 0, 0)
	r.Sfx(1, 0, 0, 0)
	wantEqual(t, "pitches", r.heard(3), "[50 51 32]")
	r.Sfx(-1, -1, 0, 0)
	wantEqual(t, "after sfx(-1)", r.heard(1), "[33]")

	r.Music(0, 0, 0)
	r.Sfx(1, 0, 0, 0)
	r.ticks(3)
	r.Sfx(-1, 0, 0, 0)
	wantEqual(t, "the effect heard after a stop in mid-note", r.Status().Effect[0], -1)
	r.ticks(5)
	wantEqual(t, "from the next note", r.heard(1), "[31]")
}

func TestFades(t *testing.T) {
	r := newRig(t)
	r.drone(0, 20, note(40))
	r.pattern(0, 0)
	r.Music(0, 1000, 0)
	sound := r.ticks(130)
	wantLevel(t, "half way in", span(sound, 60, 61), 0.5)
	wantLevel(t, "in", span(sound, 125, 130), 1)
	r.Music(-1, 500, 0)
	wantLevel(t, "a quarter of the way out", span(r.ticks(16), 15, 16), 0.75)
	r.Sfx(0, 0, 0, 0)
	wantLevel(t, "an effect meanwhile", span(r.ticks(43), 40, 43), 1)
	wantEqual(t, "playing near the end", r.MusicPlaying(), true)
	r.ticks(1)
	wantEqual(t, "playing at the end", r.MusicPlaying(), false)
}

func TestStat(t *testing.T) {
	r := newRig(t)
	stats := func(first int) string {
		values := make([]int, 11)
		for i := range values {
			values[i], _ = r.Stat(first + i)
		}
		return fmt.Sprint(values)
	}
	r.Music(9, 0, 0)
	wantEqual(t, "on an empty pattern", stats(46), "[-1 -1 -1 -1 -1 -1 -1 -1 -1 -1 -1]")
	r.drone(7, 2, note(30))
	r.drone(8, 10, note(30))
	r.pattern(3, 7)
	r.pattern(4, 7)
	r.Music(3, 0, 0)
	r.Sfx(8, 2, 5, 0)
	wantEqual(t, "at once", stats(46), "[7 -1 8 -1 0 -1 5 -1 3 0 0]")
	r.ticks(71)
	wantEqual(t, "later", stats(46), "[7 -1 8 -1 3 -1 12 -1 4 1 7]")
	wantEqual(t, "the older numbers", stats(16), stats(46))
	_, known := r.Stat(27)
	wantEqual(t, "stat(27) is known", known, false)
}

func TestTunes(t *testing.T) {
	for text, want := range map[string]string{
		"s8i0c2e-g#c3": "[24 27 32 36 -1]",
		"s8i0a2.?b":    "[33 -1 35 -1 -1]",
		"sgi0c9":       "[63 63 -1 -1 -1]",
		"s8i0l02de":    "[38 40 38 40 38]",
		"s8i0v1c<c>c":  "[36 -1 36 -1 -1]",
		"12":           "[20 -1 -1 -1 -1]",
	} {
		r := newRig(t)
		r.effect(12, 8, note(20))
		r.PlayTune(text)
		wantEqual(t, text, r.heard(5), want)
	}

	r := newRig(t)
	for _, text := range []string{"", "c", "7z4x5v2i3d"} {
		r.PlayTune(text)
	}
	wantEqual(t, "effects used", r.Status().Effect, [4]int{63, 62, 7, -1})
	e := audio.EffectAt(r.ram, 7)
	wantEqual(t, "the note written", e.Note(0), audio.Note{Pitch: 38, Wave: audio.Square, Volume: 2, Command: audio.FadeOut})
	wantEqual(t, "its filters", e.Filters(), audio.Filters{Buzz: true})
}

func FuzzTune(f *testing.F) {
	for _, seed := range []string{"", "99999999999999999999", "s", "l\xff", "i\xffv\xffx\xffz\xffc-0b#9", "................................c"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		r := newRig(t)
		r.PlayTune(text)
		if r.Status().Effect[0] < 0 {
			t.Error("nothing plays")
		}
		r.ticks(4)
	})
}

func TestLayoutInRAM(t *testing.T) {
	r := newRig(t)
	want := audio.Note{Pitch: 0b101010, Wave: 0b011, Volume: 0b101, Command: 0b110, Custom: true}
	filters := audio.Filters{Noiz: true, Detune: 2, Reverb: 1, Dampen: 2}
	r.ram[0x3200+68*2+64] = 1
	e := r.effect(2, 9, audio.Note{}, want)
	e.SetFilters(filters)
	e.SetLoop(3, 4)
	bytes := r.ram[0x3200+68*2:]
	if got := slices.Concat(bytes[2:4], bytes[64:68]); !slices.Equal(got, []byte{0b11101010, 0b11101010, 187, 9, 3, 4}) {
		t.Errorf("the effect's bytes are %v", got)
	}
	wantEqual(t, "note", e.Note(1), want)
	wantEqual(t, "filters", e.Filters(), filters)

	p := audio.PatternAt(r.ram, 5)
	p.Set(audio.LoopBack, true)
	p.SetChannel(1, 63, true)
	p.SetChannel(2, 7, false)
	wantEqual(t, "the pattern's bytes", [4]byte(r.ram[0x3114:]), [4]byte{0x40, 0xbf, 0x47, 0x40})
}
