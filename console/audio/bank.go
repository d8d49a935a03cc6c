package audio

import (
	"bytes"
	"errors"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/audio/internal/clip"
)

// maxSampleSeconds is the most that a cart's samples may last in all.
const maxSampleSeconds = 20 * 60

// bank is a cart's samples, with each one decoded.
type bank struct {
	samples []cart.Sample
	clips   []clip.Clip
	indexes map[string]int
}

// newBank decodes only the samples that the old bank does not have.
func newBank(samples []cart.Sample, old *bank) (bank, error) {
	var errs source.Errors
	b := bank{samples: samples, indexes: make(map[string]int, len(samples))}
	seconds := float64(maxSampleSeconds)
	for i, sample := range samples {
		c, err := old.decode(sample, seconds)
		if errors.Is(err, clip.ErrTooLong) {
			return bank{}, append(errs, source.Errorf(sample.Pos,
				"sample '%s' is too long: a cart's samples may last %d minutes in all", sample.Name, maxSampleSeconds/60))
		}
		if err != nil {
			errs = append(errs, source.Errorf(sample.Pos, "sample '%s': %v", sample.Name, err))
			continue
		}
		seconds -= secondsOf(c)
		b.clips, b.indexes[sample.Name] = append(b.clips, c), i
	}
	return b, errs.Err()
}

func secondsOf(c clip.Clip) float64 { return float64(len(c.Levels)) / c.Rate }

func (b *bank) decode(sample cart.Sample, maxSeconds float64) (clip.Clip, error) {
	if i, ok := b.find(sample); ok && secondsOf(b.clips[i]) <= maxSeconds {
		return b.clips[i], nil
	}
	return clip.Decode(sample.Data, maxSeconds)
}

// find looks for a sample with the same name and sound.
func (b *bank) find(sample cart.Sample) (index int, ok bool) {
	index, ok = b.indexes[sample.Name]
	return index, ok && bytes.Equal(b.samples[index].Data, sample.Data)
}

// CheckSamples lists the errors that New would find.
func CheckSamples(samples []cart.Sample) source.Errors {
	_, err := newBank(samples, new(bank))
	return source.List(err)
}

// SetSamples replaces the samples, as when a cart is reloaded. Those that are
// unchanged play on, and the others stop. After an error nothing has changed.
func (c *Chip) SetSamples(samples []cart.Sample) error {
	s := &c.sampler
	next, err := newBank(samples, &s.bank)
	if err != nil {
		return err
	}
	for i := range s.voices {
		if v := &s.voices[i]; v.plays(anySample) {
			var kept bool
			v.index, kept = next.find(s.samples[v.index])
			if !kept {
				v.stop()
			}
		}
	}
	s.bank = next
	return nil
}

// SampleIndex finds a sample by name. Its index is its place in the cart's list.
func (c *Chip) SampleIndex(name string) (index int, ok bool) {
	index, ok = c.sampler.indexes[name]
	return index, ok
}

// SampleNames lists the samples, by index.
func (c *Chip) SampleNames() []string {
	names := make([]string, len(c.sampler.samples))
	for i, sample := range c.sampler.samples {
		names[i] = sample.Name
	}
	return names
}
