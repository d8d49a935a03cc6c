package music

import (
	"errors"
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/firmware/studio/internal/tracker"
	"github.com/fc/fc/internal/memmap"
)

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

// encode gives patterns for the clipboard, with the effects that they play, so that they can go to another cart.
func (s song) encode(start, end int) string {
	var clip tracker.Clip
	for n := start; n < end; n++ {
		clip.Patterns = append(clip.Patterns, *s.pattern(n))
		for _, effect := range effectsOf(s.pattern(n)) {
			if _, has := clip.Effect(effect); !has {
				clip.Effects = append(clip.Effects, tracker.NumberedEffect{Number: effect, Effect: *s.effect(effect)})
			}
		}
	}
	return clip.String()
}

// paste writes what encode or PICO-8 gave over the patterns from start on. With an error it changes nothing.
func (s song) paste(text string, start int) error {
	clip := tracker.ParseClip(text)
	switch {
	case len(clip.Patterns) == 0:
		return tracker.ErrNoSound
	case start+len(clip.Patterns) > audio.Patterns:
		return errNoPatterns
	}
	rom := *s.rom
	scratch := song{&rom}
	// Notes name an instrument by its number, so it can only go there.
	for _, e := range clip.Effects {
		if e.Number < tracker.Instruments && scratch.isFree(e.Number) {
			*scratch.effect(e.Number) = e.Effect
		}
	}
	for i, pasted := range clip.Patterns {
		if err := scratch.pastePattern(clip, pasted, start+i); err != nil {
			return err
		}
	}
	*s.rom = rom
	return nil
}

func (s song) pastePattern(clip tracker.Clip, pasted audio.Pattern, n int) (err error) {
	*s.pattern(n) = pasted
	for channel := range audio.Channels {
		s.pattern(n).SetChannel(channel, blankEffect(channel), false)
	}
	for channel := range audio.Channels {
		number, used := pasted.Channel(channel)
		if effect, carried := clip.Effect(number); used && carried {
			if number, err = s.storeEffect(effect, number); err != nil {
				return err
			}
		}
		s.pattern(n).SetChannel(channel, number, used)
	}
	return nil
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
