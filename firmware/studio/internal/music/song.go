package music

import (
	"errors"
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/firmware/studio/internal/clipboard"
	"github.com/fc/fc/firmware/studio/internal/tracker"
	"github.com/fc/fc/internal/memmap"
)

const patternsTag = "patterns"

var (
	errNoPatterns = errors.New("there is no room: the music has 64 patterns")
	errNoEffects  = errors.New("there are not enough free sounds to paste these patterns")
)

// song is the patterns and effects of a ROM.
type song struct{ rom *[cart.ROMSize]byte }

func (s song) effect(n int) *audio.Effect { return tracker.EffectAt(s.rom, n) }

func (s song) pattern(n int) *audio.Pattern { return (*audio.Pattern)(s.patterns(n, n+1)) }

// patterns is the bytes of the patterns from start to before end.
func (s song) patterns(start, end int) []byte {
	return s.rom[memmap.Music+start*memmap.MusicPatternSize : memmap.Music+end*memmap.MusicPatternSize]
}

// effectsOf lists the effects that a pattern plays.
func effectsOf(p *audio.Pattern) (effects []int) {
	for channel := range audio.Channels {
		if n, used := p.Channel(channel); used {
			effects = append(effects, n)
		}
	}
	return effects
}

func plays(p *audio.Pattern, effect int) bool { return slices.Contains(effectsOf(p), effect) }

// isFree reports whether an effect is silent and in no pattern.
func (s song) isFree(effect int) bool {
	for n := range audio.Patterns {
		if plays(s.pattern(n), effect) {
			return false
		}
	}
	return tracker.IsSilent(s.effect(effect))
}

// freeEffect is the first free effect. Those that can be instruments are given last.
func (s song) freeEffect() (int, bool) {
	for i := range audio.Effects {
		if n := (i + tracker.Instruments) % audio.Effects; s.isFree(n) {
			return n, true
		}
	}
	return 0, false
}

// toggle turns a channel off or on. A channel that is off remembers its effect. If that is
// still the number that a blank pattern holds, turning it on gives it a free effect instead.
func (s song) toggle(pattern, channel int) {
	p := s.pattern(pattern)
	n, used := p.Channel(channel)
	if free, ok := s.freeEffect(); ok && !used && n == blankEffect(channel) {
		n = free
	}
	p.SetChannel(channel, n, !used)
}

func blankEffect(channel int) int { return channel + 1 }

func (s song) clearPatterns(start, end int) {
	clear(s.patterns(start, end))
	for n := start; n < end; n++ {
		for channel := range audio.Channels {
			s.pattern(n).SetChannel(channel, blankEffect(channel), false)
		}
	}
}

// duplicate inserts a copy of some patterns after them, unless that would push music off the end.
func (s song) duplicate(start, end int) error {
	for n := audio.Patterns - (end - start); n < audio.Patterns; n++ {
		if n < end || !s.pattern(n).IsEmpty() {
			return errNoPatterns
		}
	}
	copy(s.patterns(end, audio.Patterns), s.patterns(start, audio.Patterns))
	return nil
}

// remove takes some patterns out, and closes the gap.
func (s song) remove(start, end int) {
	copy(s.patterns(start, audio.Patterns), s.patterns(end, audio.Patterns))
	s.clearPatterns(audio.Patterns-(end-start), audio.Patterns)
}

// encode gives patterns for the clipboard. Each is followed by the effects that it plays, so that it can go to another cart.
func (s song) encode(start, end int) string {
	var data []byte
	for n := start; n < end; n++ {
		data = append(data, s.pattern(n)[:]...)
		for _, effect := range effectsOf(s.pattern(n)) {
			data = append(data, s.effect(effect)[:]...)
		}
	}
	return clipboard.Encode(patternsTag, data)
}

// paste writes what encode gave over the patterns from start on. With an error it changes nothing.
func (s song) paste(text string, start int) error {
	data, _ := clipboard.Decode(patternsTag, text)
	if len(data) == 0 {
		return tracker.ErrNoSound
	}
	rom := *s.rom
	scratch := song{&rom}
	for n := start; len(data) > 0; n++ {
		if n == audio.Patterns {
			return errNoPatterns
		}
		var err error
		if data, err = scratch.pastePattern(data, n); err != nil {
			return err
		}
	}
	*s.rom = rom
	return nil
}

func (s song) pastePattern(data []byte, n int) (rest []byte, err error) {
	var pasted audio.Pattern
	if copy(pasted[:], data) < len(pasted) || len(data) < len(pasted)+len(effectsOf(&pasted))*memmap.SfxSize {
		return nil, tracker.ErrNoSound
	}
	data = data[len(pasted):]
	*s.pattern(n) = pasted
	for channel := range audio.Channels {
		s.pattern(n).SetChannel(channel, blankEffect(channel), false)
	}
	for channel := range audio.Channels {
		effect, used := pasted.Channel(channel)
		if used {
			if effect, err = s.storeEffect(audio.Effect(data), effect); err != nil {
				return nil, err
			}
			data = data[memmap.SfxSize:]
		}
		s.pattern(n).SetChannel(channel, effect, used)
	}
	return data, nil
}

// storeEffect finds a number for a pasted effect. It uses the preferred number if that is free
// or holds an equal effect, then any other equal effect, and then a free one.
func (s song) storeEffect(effect audio.Effect, preferred int) (int, error) {
	if s.isFree(preferred) {
		*s.effect(preferred) = effect
	}
	for i := range audio.Effects {
		if n := (preferred + i) % audio.Effects; *s.effect(n) == effect {
			return n, nil
		}
	}
	n, ok := s.freeEffect()
	if !ok {
		return 0, errNoEffects
	}
	*s.effect(n) = effect
	return n, nil
}
