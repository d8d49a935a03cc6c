package vm

import (
	"fmt"
	"slices"

	"github.com/fc/fc/console/audio"
)

const (
	// FirstSample is the sound number of the cart's first sample. Effects come before it.
	FirstSample = audio.Effects
	lastPattern = 63
	longestFade = 1 << 15
	soundFuel   = 100
	// These are what Chip.Sfx takes in place of a channel.
	anyChannel, stopEverywhere = -1, -2
)

func soundCommands() []*Command {
	sound := []Param{{Name: "Sound", Type: SoundName, Range: Range{0, audio.Effects - 1}}}
	fade := bounded("Fade", 0, longestFade).or(0)
	return slices.Concat([]*Command{{
		Name: "_Play_Sound", ID: 40, Origin: Adapted, Params: sound, Fuel: soundFuel,
		Help:    "Plays a sound effect by its number, or a sample by its name.",
		Example: "#_Play_Sound :0",
		Do: func(m *VM, a *Args) {
			if n := int(a[0]); n < FirstSample {
				m.machine.Audio.Sfx(n, anyChannel, 0, 0)
			} else {
				m.machine.Audio.PlaySample(n-FirstSample, audio.Playback{Volume: 1, Pitch: 1})
			}
		},
	}, {
		Name: "_Stop_Sound", ID: 383, Origin: Adapted, Params: sound, Fuel: soundFuel,
		Help:    "Stops a sound effect or a sample.",
		Example: "#_Play_Sound :0\n#_Wait :2\n#_Stop_Sound :0",
		Do: func(m *VM, a *Args) {
			if n := int(a[0]); n < FirstSample {
				m.machine.Audio.Sfx(n, stopEverywhere, 0, 0)
			} else {
				m.machine.Audio.StopSample(n - FirstSample)
			}
		},
	}, {
		Name: "_Play_Music", ID: 37, Origin: Adapted, Params: []Param{bounded("Pattern", 0, lastPattern), fade}, Fuel: soundFuel,
		Help:    "Starts the music at a pattern, fading in over Fade milliseconds.",
		Example: "#_Play_Music :0",
		Do:      func(m *VM, a *Args) { m.machine.Audio.Music(int(a[0]), int(a[1]), 0) },
	}, {
		Name: "_Stop_Music", Params: []Param{fade}, Fuel: soundFuel,
		Help:    "Ends the music, fading out over Fade milliseconds.",
		Example: "#_Play_Music :0\n#_Wait :2\n#_Stop_Music :50",
		Do:      func(m *VM, a *Args) { m.machine.Audio.Music(-1, int(a[0]), 0) },
	}}, musicCommands(), listedSoundCommands())
}

func listedSoundCommands() (list []*Command) {
	owners := []struct {
		name  string
		needs Needs
		of    func(m *VM) *object
	}{
		{"CurrPlayer", NeedsPlayer, func(m *VM) *object { return m.top.player }},
		{"CurrObject", NeedsObject, func(m *VM) *object { return m.top.object }},
		{"FetchedPlayer", 0, func(m *VM) *object { return m.owner(&Operand{Space: UserVariable}) }},
		{"FetchedObject", 0, func(m *VM) *object { return m.owner(&Operand{Space: Extra}) }},
	}
	verbs := []struct {
		name, family, before string
		act                  func(*object, int) bool
	}{
		{"Play", "Playing a listed sound", "", (*object).PlaySound},
		{"Stop", "Stopping a listed sound", "#_Play_Sound :0\n#_Wait :2\n", (*object).StopSound},
	}
	for _, verb := range verbs {
		for _, owner := range owners {
			name := fmt.Sprintf("_%s_Sound_%s", verb.name, owner.name)
			list = append(list, &Command{
				Name: name, ID: int32(1250 + len(list)), Origin: Adapted, Family: verb.family, Needs: owner.needs, Fuel: soundFuel,
				Params:  values("Entry"),
				Help:    verb.name + "s an entry, counted from 0, of a definition's 'sounds' list. The Fetched forms use reference 0.",
				Example: verb.before + "#" + name + " :0",
				Do: func(m *VM, a *Args) {
					if o := owner.of(m); o != nil && !verb.act(o, int(a[0])) {
						m.failf("bad index: %s has no entry %d in its 'sounds' list", describe(o), a[0])
					}
				},
			})
		}
	}
	return list
}
