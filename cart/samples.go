package cart

import (
	"bytes"
	"encoding/base64"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fc/fc/cart/source"
)

const (
	maxSamples = 256
	// sampleRowBytes makes rows of 128 characters.
	sampleRowBytes = 96
)

func isSound(data []byte) bool {
	return bytes.HasPrefix(data, []byte("OggS\x00")) || len(data) >= 12 && string(data[:4]) == "RIFF" && string(data[8:12]) == "WAVE"
}

// readSamples reads sounds of three forms: an #include, named after its file;
// [name] and then an #include; [name] and then rows of base64.
func (c *compiler) readSamples() {
	e := c.section(sectionSamples)
	items := slices.DeleteFunc(e.items, func(it item) bool { return !notBlank(it.Text) || isComment(it.Text) })
	for len(items) > 0 && len(e.faults) == 0 {
		sample, used, fault := nextSample(items)
		if fault == nil {
			fault = c.checkSample(sample)
		}
		if fault != nil {
			c.report(fault)
			return
		}
		c.cart.Samples, items = append(c.cart.Samples, sample), items[used:]
	}
}

func sampleName(line string) (name string, ok bool) {
	name, opened := strings.CutPrefix(strings.TrimSpace(line), "[")
	name, closed := strings.CutSuffix(name, "]")
	return strings.TrimSpace(name), opened && closed
}

// nextSample reads the sample that items start with, and says how many it took.
func nextSample(items []item) (sample Sample, used int, fault *source.Error) {
	first := items[0]
	sample.Pos = first.At(0)
	if first.asset != nil {
		name := filepath.Base(first.asset.path)
		sample.Name, sample.Data = strings.TrimSpace(strings.TrimSuffix(name, filepath.Ext(name))), first.asset.disk
		return sample, 1, nil
	}
	var ok bool
	if sample.Name, ok = sampleName(first.Text); !ok {
		return sample, 0, source.Errorf(sample.Pos, "expected #include with a WAV or Ogg file, or a sample's [name]")
	}
	if len(items) > 1 && items[1].asset != nil {
		sample.Data = items[1].asset.disk
		return sample, 2, nil
	}
	for used = 1; used < len(items); used++ {
		it := items[used]
		if _, next := sampleName(it.Text); next || it.asset != nil {
			break
		}
		var err error
		if sample.Data, err = base64.StdEncoding.AppendDecode(sample.Data, []byte(strings.TrimSpace(it.Text))); err != nil {
			return sample, 0, source.Errorf(it.At(0), "this row of sample '%s' is not base64, or is cut short", sample.Name)
		}
	}
	return sample, used, nil
}

func (c *compiler) checkSample(sample Sample) *source.Error {
	twin := slices.IndexFunc(c.cart.Samples, func(s Sample) bool { return s.Name == sample.Name })
	switch {
	case sample.Name == "":
		return source.Errorf(sample.Pos, "a sample needs a name; put a line such as [jump] before it")
	case twin >= 0:
		return source.Errorf(sample.Pos, "sample '%s' is already defined at %s; a [name] line before an #include renames it", sample.Name, c.cart.Samples[twin].Pos)
	case !isSound(sample.Data):
		return source.Errorf(sample.Pos, "sample '%s' is not a WAV or Ogg sound", sample.Name)
	case len(c.cart.Samples) == maxSamples:
		return source.Errorf(sample.Pos, "too many samples: the limit is %d", maxSamples)
	}
	return nil
}

func sampleLines(samples []Sample) (lines []string) {
	for _, sample := range samples {
		lines = append(lines, "["+sample.Name+"]")
		for row := range slices.Chunk(sample.Data, sampleRowBytes) {
			lines = append(lines, base64.StdEncoding.EncodeToString(row))
		}
	}
	return lines
}
