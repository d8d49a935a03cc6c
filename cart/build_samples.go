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
func (b *builder) readSamples() {
	e := b.section(sectionSamples)
	lines := slices.DeleteFunc(e.lines, func(line expandedLine) bool { return !notBlank(line.Text) || isComment(line.Text) })
	for len(lines) > 0 && len(e.errs) == 0 {
		sample, used, problem := nextSample(lines)
		if problem == nil {
			problem = b.checkSample(sample)
		}
		if problem != nil {
			b.report(problem)
			return
		}
		b.cart.Samples, lines = append(b.cart.Samples, sample), lines[used:]
	}
}

func sampleName(line string) (name string, ok bool) {
	name, opened := strings.CutPrefix(strings.TrimSpace(line), "[")
	name, closed := strings.CutSuffix(name, "]")
	return strings.TrimSpace(name), opened && closed
}

// nextSample reads the sample that the lines start with, and says how many lines it used.
func nextSample(lines []expandedLine) (sample Sample, used int, problem *source.Error) {
	first := lines[0]
	sample.Pos = first.At(0)
	if first.asset != nil {
		name := filepath.Base(first.asset.path)
		sample.Name, sample.Data = strings.TrimSpace(strings.TrimSuffix(name, filepath.Ext(name))), first.asset.stored
		return sample, 1, nil
	}
	var ok bool
	if sample.Name, ok = sampleName(first.Text); !ok {
		return sample, 0, source.Errorf(sample.Pos, "expected #include with a WAV or Ogg file, or a sample's [name]")
	}
	if len(lines) > 1 && lines[1].asset != nil {
		sample.Data = lines[1].asset.stored
		return sample, 2, nil
	}
	for used = 1; used < len(lines); used++ {
		line := lines[used]
		if _, next := sampleName(line.Text); next || line.asset != nil {
			break
		}
		var err error
		if sample.Data, err = base64.StdEncoding.AppendDecode(sample.Data, []byte(strings.TrimSpace(line.Text))); err != nil {
			return sample, 0, source.Errorf(line.At(0), "this row of sample '%s' is not base64, or is cut short", sample.Name)
		}
	}
	return sample, used, nil
}

func (b *builder) checkSample(sample Sample) *source.Error {
	duplicate := slices.IndexFunc(b.cart.Samples, func(s Sample) bool { return s.Name == sample.Name })
	switch {
	case sample.Name == "":
		return source.Errorf(sample.Pos, "a sample needs a name; put a line such as [jump] before it")
	case duplicate >= 0:
		return source.Errorf(sample.Pos, "sample '%s' is already defined at %s; a [name] line before an #include renames it", sample.Name, b.cart.Samples[duplicate].Pos)
	case !isSound(sample.Data):
		return source.Errorf(sample.Pos, "sample '%s' is not a WAV or Ogg sound", sample.Name)
	case len(b.cart.Samples) == maxSamples:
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
