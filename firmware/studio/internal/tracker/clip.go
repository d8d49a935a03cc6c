package tracker

import (
	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/firmware/studio/internal/clipboard"
)

const clipTag = "sfx"

// Clip is effects and patterns in PICO-8's [sfx] clipboard format. That has a byte for the count of effects
// and one for that of patterns. Each effect follows as its number and its bytes in memory. Each pattern
// is then a byte for each channel, without the flags, and one hex digit that has them.
type Clip struct {
	Effects  []NumberedEffect
	Patterns []audio.Pattern
}

// NumberedEffect is an effect, and the number by which the patterns of its Clip know it.
type NumberedEffect struct {
	Number int
	audio.Effect
}

// Effect finds an effect by its number.
func (c Clip) Effect(n int) (audio.Effect, bool) {
	for _, e := range c.Effects {
		if e.Number == n {
			return e.Effect, true
		}
	}
	return audio.Effect{}, false
}

// String is the text for the clipboard.
func (c Clip) String() string {
	var digits []byte
	put := func(bytes ...byte) {
		for _, b := range bytes {
			digits = append(digits, b>>4, b&15)
		}
	}
	put(byte(len(c.Effects)), byte(len(c.Patterns)))
	for _, e := range c.Effects {
		put(byte(e.Number))
		put(e.Effect[:]...)
	}
	for _, p := range c.Patterns {
		var flags byte
		for flag := range audio.Flag(audio.Channels) {
			if p.Has(flag) {
				flags |= 1 << flag
			}
			p.Set(flag, false)
		}
		put(p[:]...)
		digits = append(digits, flags)
	}
	return clipboard.EncodeDigits(clipTag, digits)
}

// ParseClip reads the text of a Clip. Any other text gives an empty one.
func ParseClip(text string) (c Clip) {
	const (
		headerDigits  = 4
		effectDigits  = 2 * (1 + len(audio.Effect{}))
		patternDigits = 2*audio.Channels + 1
	)
	digits, _ := clipboard.DecodeDigits(clipTag, text)
	if len(digits) < headerDigits {
		return Clip{}
	}
	take := func(n int) (bytes []byte) {
		for range n {
			bytes, digits = append(bytes, digits[0]<<4|digits[1]), digits[2:]
		}
		return bytes
	}
	counts := take(2)
	if len(digits) != int(counts[0])*effectDigits+int(counts[1])*patternDigits {
		return Clip{}
	}
	for range counts[0] {
		data := take(effectDigits / 2)
		c.Effects = append(c.Effects, NumberedEffect{int(data[0]) % audio.Effects, audio.Effect(data[1:])})
	}
	for range counts[1] {
		p := audio.Pattern(take(audio.Channels))
		for flag := range audio.Flag(audio.Channels) {
			p.Set(flag, digits[0]>>flag&1 != 0)
		}
		c.Patterns, digits = append(c.Patterns, p), digits[1:]
	}
	return c
}
