package clip

import (
	"bytes"
	"io"

	"github.com/jfreymuth/oggvorbis"
)

func decodeOgg(file []byte, maxSeconds float64) (Clip, error) {
	r, err := oggvorbis.NewReader(bytes.NewReader(file))
	if err != nil {
		return Clip{}, err
	}
	if err := checkFormat(r.SampleRate(), r.Channels()); err != nil {
		return Clip{}, err
	}
	if float64(r.Length())/float64(r.SampleRate()) > maxSeconds {
		return Clip{}, ErrTooLong
	}
	b := newBuilder(r.SampleRate())
	buffer := make([]float32, 4096*r.Channels())
	for {
		n, err := r.Read(buffer)
		for i := 0; i < n; i += r.Channels() {
			sum := 0
			for _, x := range buffer[i : i+r.Channels()] {
				sum += fromFloat(float64(x))
			}
			b.add(sum / r.Channels())
		}
		if err == io.EOF {
			return b.finish(), nil
		}
		if err != nil {
			return Clip{}, err
		}
	}
}
