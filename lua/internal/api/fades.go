package api

import (
	"math"

	"github.com/fc/fc/console"
	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/lua/internal/vm"
)

// shareArg reads an argument from 0 to 1 as a part of the whole.
func shareArg(c *vm.Call, i, whole int) int {
	share := c.Float(i)
	if math.IsNaN(share) {
		return 0
	}
	return int(math.Round(min(max(share, 0), 1) * float64(whole)))
}

func musicControlDecls() []vm.Decl {
	return unreserved(vm.Decl{
		Name: "pause_music", Signature: "pause_music()",
		Help:    "Silences the music and holds its place. Effects play on.",
		Example: "music(0)\npause_music()\nsfx(8) -- a jingle",
		Func:    func(c *vm.Call) { c.Machine.Audio.PauseMusic(true) },
	}, vm.Decl{
		Name: "resume_music", Signature: "resume_music()",
		Help:    "Lets paused music go on from its place.",
		Example: "if stat(46)<0 then resume_music() end",
		Func:    func(c *vm.Call) { c.Machine.Audio.PauseMusic(false) },
	}, vm.Decl{
		Name: "fade_music", Signature: "fade_music(volume,[fade_ms])",
		Help:    "Takes the tune that is playing to a volume from 0 to 1. It plays on even at 0, and the next tune starts at 1.",
		Example: "music(0)\nfade_music(0.25,500) -- quieter while someone talks",
		Func:    func(c *vm.Call) { c.Machine.Audio.FadeMusic(shareArg(c, 0, audio.FullVolume), c.Int(1)) },
	}, vm.Decl{
		Name: "music_volume", Signature: "music_volume([volume])",
		Help:    "Sets the volume of all music from now on, from 0 to 1, and returns what it was. Fades are within it.",
		Example: "music_volume(music_volume()-0.25)",
		Func: func(c *vm.Call) {
			c.ReturnFloat(float64(c.Machine.Audio.MusicVolume()) / audio.FullVolume)
			if c.Has(0) {
				c.Machine.Audio.SetMusicVolume(shareArg(c, 0, audio.FullVolume))
			}
		},
	})
}

func fadeDecls() []vm.Decl {
	return unreserved(vm.Decl{
		Name: "fade_palette", Signature: "fade_palette([amount],[frames],[colour])",
		Help: "Blends the whole screen toward a colour, by an amount from 0 to 1 that is reached after so many frames, and returns the amount so far. " +
			"The colour is the last fade's unless it is given, and 0 at first. pal does not undo it.",
		Example: "fade_palette(1) -- black at once\nfade_palette(0,30) -- and back over 30 frames",
		Func: func(c *vm.Call) {
			c.ReturnFloat(float64(c.Machine.Fade()) / console.FullFade)
			if c.Has(0) {
				c.Machine.FadePalette(shareArg(c, 0, console.FullFade), c.Int(1), c.IntOr(2, -1))
			}
		},
	})
}
