package clip

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/jfreymuth/oggvorbis"
)

// The size of a page's head, and two of its flags.
const (
	oggHeadSize  = 27
	oggContinued = 1
	oggLastPage  = 4
)

var (
	errOggDamaged = errors.New("the Ogg file is damaged")
	errOggCut     = errors.New("the Ogg file is cut short")
)

// decodeOgg calls oggvorbis itself, because beep's wrapper plays mono an octave high.
func decodeOgg(file []byte, maxSeconds float64) (Clip, error) {
	s, err := scanOgg(file)
	if err != nil {
		return Clip{}, err
	}
	rate, err := s.checkVorbis()
	if err != nil {
		return Clip{}, err
	}
	if float64(s.frames)/float64(rate) > maxSeconds {
		return Clip{}, ErrTooLong
	}
	b := newBuilder(rate)
	if err := s.decode(b); err != nil {
		return Clip{}, fmt.Errorf("%w (%v)", errOggDamaged, err)
	}
	return b.finish(), nil
}

// oggStream is the first stream of an Ogg file.
type oggStream struct {
	pages []byte
	// headers are its first three packets.
	headers [3][]byte
	// firstPageEnd and headersEnd are where its first page and the last page of its headers end.
	firstPageEnd, headersEnd int
	// frames is its length, as its last page gives it.
	frames uint64
}

// scanOgg walks the pages to the end of the stream.
func scanOgg(file []byte) (oggStream, error) {
	var s oggStream
	if len(file) > oggHeadSize && file[5]&oggContinued != 0 {
		return s, errOggDamaged
	}
	for rest, packet := file, 0; ; {
		if len(rest) < oggHeadSize || len(rest) < oggHeadSize+int(rest[26]) {
			return s, errOggCut
		}
		if !bytes.HasPrefix(rest, []byte("OggS")) {
			return s, errOggDamaged
		}
		head, segments := rest[:oggHeadSize], rest[oggHeadSize:][:rest[26]]
		rest = rest[oggHeadSize+len(segments):]
		inHeaders := packet < len(s.headers)
		for _, size := range segments {
			if int(size) > len(rest) {
				return s, errOggCut
			}
			if packet < len(s.headers) {
				s.headers[packet] = append(s.headers[packet], rest[:size]...)
			}
			rest = rest[size:]
			if size < 255 {
				packet++
			}
		}
		if inHeaders {
			s.headersEnd = len(file) - len(rest)
			s.firstPageEnd = cmp.Or(s.firstPageEnd, s.headersEnd)
		}
		if head[5]&oggLastPage != 0 {
			s.pages, s.frames = file[:len(file)-len(rest)], binary.LittleEndian.Uint64(head[6:])
			return s, nil
		}
	}
}

// decode adds the stream's sound to b. The decoder panics on many kinds of damage.
func (s oggStream) decode(b *builder) (err error) {
	defer func() {
		if recover() != nil {
			err = errors.New("its sound cannot be decoded")
		}
	}()
	r, err := oggvorbis.NewReader(bytes.NewBuffer(s.pages))
	if err != nil {
		return err
	}
	channels := r.Channels()
	buffer := make([]float32, 4096*channels)
	for left := s.frames; left > 0; {
		n, err := r.Read(buffer)
		for i := 0; i < n && left > 0; i, left = i+channels, left-1 {
			sum := 0
			for _, x := range buffer[i : i+channels] {
				sum += fromFloat(float64(x))
			}
			b.add(sum / channels)
		}
		if err == io.EOF {
			break
		}
		if err != nil {
			return err
		}
	}
	return nil
}
