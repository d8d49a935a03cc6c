package audio

import (
	"encoding/binary"
	"errors"
	"io"
	"math"

	"github.com/faiface/beep"
	"github.com/faiface/beep/wav"

	"github.com/fc/fc/console/device"
)

const wavHeaderSize = 44

// EncodeWAV makes a WAV file of samples such as Render gives.
func EncodeWAV(samples []int16) ([]byte, error) {
	size := wavHeaderSize + 2*len(samples)
	if size > math.MaxInt32 {
		return nil, errors.New("the sound is too long for a WAV file, which holds 13 hours")
	}
	sound := beep.StreamerFunc(func(out [][2]float64) (n int, ok bool) {
		n = min(len(out), len(samples))
		for i, level := range samples[:n] {
			// beep scales by 32767 and cuts the fraction off. Half a step more keeps every level.
			x := (float64(level) + math.Copysign(0.5, float64(level))) / math.MaxInt16
			out[i] = [2]float64{x, x}
		}
		samples = samples[n:]
		return n, n > 0
	})
	file := memoryFile{data: make([]byte, size)}
	if err := wav.Encode(&file, sound, beep.Format{SampleRate: device.SampleRate, NumChannels: 1, Precision: 2}); err != nil {
		return nil, err
	}
	// beep counts the eight bytes of the RIFF header in its size, which the format does not.
	binary.LittleEndian.PutUint32(file.data[4:], uint32(size-8))
	return file.data, nil
}

// memoryFile is a file of known size for beep's encoder, which must seek.
type memoryFile struct {
	data []byte
	at   int64
}

func (f *memoryFile) Write(p []byte) (int, error) {
	n := copy(f.data[f.at:], p)
	f.at += int64(n)
	if n < len(p) {
		return n, io.ErrShortWrite
	}
	return n, nil
}

func (f *memoryFile) Seek(offset int64, whence int) (int64, error) {
	f.at = offset + [...]int64{io.SeekStart: 0, io.SeekCurrent: f.at, io.SeekEnd: int64(len(f.data))}[whence]
	return f.at, nil
}
