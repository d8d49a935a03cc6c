// Package clip decodes WAV and Ogg Vorbis files to mono sound at about the console's rate.
package clip

import (
	"bytes"
	"errors"
	"fmt"
	"math"
)

const (
	minRate     = 100
	maxRate     = 384000
	maxChannels = 8
)

// ErrTooLong is the error for a sound that lasts longer than Decode was told to allow.
var ErrTooLong = errors.New("the sound is too long")

// Clip is a decoded sound. It is never empty.
type Clip struct {
	Levels []int16
	// Rate is the levels a second: less than twice device.SampleRate.
	Rate float64
}

// SharedBySnapshots says that a clip never changes.
func (*Clip) SharedBySnapshots() {}

// Decode reads a file, whose format it tells from the content. Its memory and
// time are bounded by the size of the file and by maxSeconds, whatever the file claims.
func Decode(file []byte, maxSeconds float64) (Clip, error) {
	var decode func([]byte, float64) (Clip, error)
	switch {
	case len(file) == 0:
		return Clip{}, errors.New("the file is empty")
	case bytes.HasPrefix(file, []byte("RIFF")):
		decode = decodeWAV
	case bytes.HasPrefix(file, []byte("OggS")):
		decode = decodeOgg
	default:
		return Clip{}, unknownFormat(file)
	}
	c, err := decode(file, maxSeconds)
	if err == nil && len(c.Levels) == 0 {
		err = errors.New("the file holds no sound")
	}
	return c, err
}

// unknownFormat names a format that people often try.
func unknownFormat(file []byte) error {
	for _, f := range []struct{ magic, name string }{
		{"ID3", "MP3"}, {"\xff\xfb", "MP3"}, {"\xff\xf3", "MP3"}, {"fLaC", "FLAC"}, {"FORM", "AIFF"}, {"MThd", "MIDI"},
	} {
		if bytes.HasPrefix(file, []byte(f.magic)) {
			return unsupported(f.name)
		}
	}
	return errors.New("this is not a WAV or Ogg Vorbis file")
}

func unsupported(format string) error {
	return fmt.Errorf("%s is not supported; save the sound as PCM WAV or Ogg Vorbis", format)
}

// checkFormat refuses a rate or a number of channels that no real recording has.
func checkFormat(rate, channels int) error {
	if channels < 1 || channels > maxChannels {
		return fmt.Errorf("the sound has %d channels; 1 to %d are supported", channels, maxChannels)
	}
	if rate < minRate || rate > maxRate {
		return fmt.Errorf("the sample rate is %d Hz; %d to %d are supported", rate, minRate, maxRate)
	}
	return nil
}

// fromFloat is the 16-bit level of a value from -1 to 1. NaN is silence.
func fromFloat(x float64) int {
	if math.IsNaN(x) {
		return 0
	}
	return int(max(math.MinInt16, min(math.Round(x*(1<<15)), math.MaxInt16)))
}
