package api

import (
	"slices"

	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/internal/spell"
	"github.com/fc/fc/lua/internal/vm"
)

const (
	soundCycles = 32
	anyChannel  = -1
	allSamples  = -1
)

func soundDecls() []vm.Decl {
	return append([]vm.Decl{{
		Name: "sfx", Signature: "sfx(n,[channel],[first],[length])",
		Help: "Plays sound effect n, 0-63, or some of its notes, and returns the channel, 0-3. " +
			"sfx(-1) stops effects, and sfx(-2) lets them out of their loops.",
		Example: "sfx(0)\nsfx(1,3) -- on channel 3\nsfx(-1,3) -- stop that one",
		Func:    playEffect,
	}, {
		Name: "music", Signature: "music(n,[fade_ms],[channels])",
		Help: "Plays the music from pattern n, 0-63; music(-1) stops it. " +
			"Channels has a bit for each channel that sound effects must leave to the music.",
		Example: "music(0,1000,0b0111) -- fade in; effects get channel 3\nmusic(-1,500) -- fade out",
		Func: func(c *vm.Call) {
			rejectTextArg(c, "music takes a pattern's number, 0-63; play_sample plays a sample by its name")
			c.Machine.Audio.Music(c.Int(0), c.Int(1), c.Int(2))
			c.Spend(soundCycles)
		},
	}, {
		Name: "play_sample", Signature: "play_sample(name,[volume],[pitch],[loop])", Extension: true,
		Help: "Plays a recording from __samples__. Volume and pitch are 1 by default; a pitch of 2 is an octave up. " +
			"To loop a sample that is looping already changes its volume and pitch.",
		Example: "function jump()\n play_sample(\"boing\",0.8,0.9+rnd(0.2))\nend",
		Func: func(c *vm.Call) {
			c.Machine.Audio.PlaySample(sampleArg(c), audio.Playback{Volume: c.FloatOr(1, 1), Pitch: c.FloatOr(2, 1), Loop: c.Bool(3)})
		},
	}, {
		Name: "stop_sample", Signature: "stop_sample([name])", Extension: true,
		Help:    "Stops a sample, or all of them.",
		Example: "stop_sample()",
		Func:    func(c *vm.Call) { c.Machine.Audio.StopSample(sampleOrAll(c)) },
	}, {
		Name: "sample_playing", Signature: "sample_playing([name])", Extension: true,
		Help:    "Whether a sample is playing, or any of them.",
		Example: "if not sample_playing() then print(\"quiet\") end",
		Func:    func(c *vm.Call) { c.ReturnBool(c.Machine.Audio.SamplePlaying(sampleOrAll(c))) },
	}}, musicControlDecls()...)
}

// rejectTextArg fails a call whose first argument is text in place of a number.
// PICO-8 would take that for 0, which is never what its author meant.
func rejectTextArg(c *vm.Call, advice string) {
	if _, isText := c.Arg(0).AsString(); isText && c.Machine.Cart.Meta.Extensions {
		if _, isNumber := c.ToNumber(c.Arg(0)); !isNumber {
			c.Fail("%s", advice)
		}
	}
}

func playEffect(c *vm.Call) {
	rejectTextArg(c, "sfx takes an effect's number, 0-63; play_sample plays a sample by its name")
	c.ReturnInt(c.Machine.Audio.Sfx(c.Int(0), c.IntOr(1, anyChannel), c.Int(2), c.Int(3)))
	c.Spend(soundCycles)
}

// sampleArg returns the index of the sample that the first argument names.
func sampleArg(c *vm.Call) int {
	c.Spend(soundCycles)
	name, ok := c.Str(0)
	if !ok {
		c.Fail("a sample's name is a string, such as \"jump\", not %s", c.Arg(0).TypeName())
	}
	if index, ok := c.Machine.Audio.SampleIndex(name); ok {
		return index
	}
	// A name with a glyph in it is spelled differently in a Lua string.
	names := c.Machine.Audio.SampleNames()
	c.Spend(soundCycles * len(names))
	index := slices.IndexFunc(names, func(known string) bool { return p8scii.FromUTF8(known) == name })
	if index < 0 {
		const maxShown = 64
		name = p8scii.ToUTF8(name[:min(len(name), maxShown)])
		c.Fail("there is no sample '%s' in __samples__%s", name, spell.Hint(name, names))
	}
	return index
}

func sampleOrAll(c *vm.Call) int {
	if !c.Has(0) {
		return allSamples
	}
	return sampleArg(c)
}
