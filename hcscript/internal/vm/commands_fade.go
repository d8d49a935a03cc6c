package vm

import (
	"math"

	"github.com/fc/fc/console"
	"github.com/fc/fc/console/audio"
)

func musicCommands() []*Command {
	const playing = "#_Play_Music :0\n"
	volume := bounded("Volume", 0, audio.FullVolume)
	return []*Command{{
		Name: "_PauseMusic", ID: 1399, Origin: Adapted,
		Help:    "Silences the music and holds its place. Effects play on.",
		Example: playing + "#_PauseMusic\n#_Wait :2\n#_ContinueMusic",
		Do:      func(m *VM, _ *Args) { m.machine.Audio.PauseMusic(true) },
	}, {
		Name: "_ContinueMusic", ID: 1401, Origin: Adapted,
		Help:    "Lets paused music go on from its place.",
		Example: playing + "#_PauseMusic\n#_Wait :2\n#_ContinueMusic",
		Do:      func(m *VM, _ *Args) { m.machine.Audio.PauseMusic(false) },
	}, {
		Name: "_FadeMusic", ID: 1403, Origin: Adapted, Params: []Param{volume, bounded("Milliseconds", 0, longestFade).or(0)},
		Help:    "Takes the tune that is playing to a volume, from 0 to 256. It plays on even at 0, and the next tune starts at 256.",
		Example: playing + "#_FadeMusic :64 :500",
		Do:      func(m *VM, a *Args) { m.machine.Audio.FadeMusic(int(a[0]), int(a[1])) },
	}, {
		Name: "_SetMusicVol", ID: 1405, Origin: Adapted, Params: []Param{volume},
		Help:    "Sets the volume of all music from now on, from 0 to 256, as an options screen would. Fades are within it.",
		Example: "#_SetMusicVol :128\n#_Play_Music :0",
		Do:      func(m *VM, a *Args) { m.machine.Audio.SetMusicVolume(int(a[0])) },
	}}
}

func fadeCommands() []*Command {
	return []*Command{{
		Name:   "_Fade_Palette",
		Params: []Param{bounded("Amount", 0, console.FullFade), bounded("Frames", 0, math.MaxInt32).or(0), bounded("Colour", -1, 143).or(-1)},
		Help: "Blends the whole screen toward a colour: 0 is not at all, and 256 leaves only that colour. The fade takes so many frames, " +
			"while the game goes on, and outlasts a level. The colour is the last fade's unless it is given, and 0 at first.",
		Example: "#_Fade_Palette :256 :8\n#_Wait :4\n" + exampleOf("palette_fade()", 128),
		Do:      func(m *VM, a *Args) { m.machine.FadePalette(int(a[0]), int(a[1]), int(a[2])) },
	}, {
		Name:    "palette_fade",
		Help:    "The amount, from 0 to 256, that _Fade_Palette has reached.",
		Example: "#_Fade_Palette :256\n" + exampleOf("palette_fade()", 256),
		Make:    func(m *VM, _ *Args) int32 { return int32(m.machine.Fade()) },
	}}
}
