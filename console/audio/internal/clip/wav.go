package clip

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

// The encodings that a WAV file's format chunk can name.
const (
	wavInteger    = 1
	wavFloat      = 3
	wavExtensible = 0xfffe
)

// wavFormat is what a format chunk says.
type wavFormat struct {
	rate, channels int
	// width is the bytes of one channel's value, which read turns into a 16-bit level.
	width int
	read  func([]byte) int
}

// decodeWAV stands in for beep's decoder, which halves the level of 16- and
// 24-bit sound, refuses float, and trusts the sizes in a damaged file.
func decodeWAV(file []byte, maxSeconds float64) (Clip, error) {
	header, data, err := wavChunks(file)
	if err != nil {
		return Clip{}, err
	}
	f, err := parseWAVFormat(header)
	if err != nil {
		return Clip{}, err
	}
	frames := len(data) / (f.width * f.channels)
	if float64(frames)/float64(f.rate) > maxSeconds {
		return Clip{}, ErrTooLong
	}
	b := newBuilder(f.rate)
	for range frames {
		sum := 0
		for range f.channels {
			sum += f.read(data[:f.width])
			data = data[f.width:]
		}
		b.add(sum / f.channels)
	}
	return b.finish(), nil
}

// wavChunks finds the format and the sound among a file's chunks.
func wavChunks(file []byte) (format, data []byte, err error) {
	if len(file) < 12 || string(file[8:12]) != "WAVE" {
		return nil, nil, errors.New("this is a RIFF file, but not a WAV")
	}
	for rest := file[12:]; len(rest) >= 8 && (format == nil || data == nil); {
		name, size := string(rest[:4]), int64(binary.LittleEndian.Uint32(rest[4:]))
		rest = rest[8:]
		// A program that wrote to a pipe could not go back, and left a size of 2 GiB or so.
		const unknownSize = 0x7fff0000
		if name == "data" && size >= unknownSize {
			size = int64(len(rest))
		}
		if size > int64(len(rest)) {
			return nil, nil, fmt.Errorf("the WAV file is cut short: its %q chunk has %d of %d bytes", name, len(rest), size)
		}
		switch name {
		case "fmt ":
			format = rest[:size]
		case "data":
			data = rest[:size]
		}
		rest = rest[min(size+size%2, int64(len(rest))):]
	}
	if format == nil || data == nil {
		return nil, nil, errors.New(`the WAV file is damaged: it needs a "fmt " chunk and a "data" chunk`)
	}
	return format, data, nil
}

func parseWAVFormat(chunk []byte) (wavFormat, error) {
	if len(chunk) < 16 {
		return wavFormat{}, errors.New("the WAV file is damaged: its format chunk is too short")
	}
	le := binary.LittleEndian
	encoding, bits := le.Uint16(chunk), int(le.Uint16(chunk[14:]))
	if encoding == wavExtensible && len(chunk) >= 26 {
		encoding = le.Uint16(chunk[24:])
	}
	f := wavFormat{channels: int(le.Uint16(chunk[2:])), rate: int(le.Uint32(chunk[4:])), width: (bits + 7) / 8}
	switch {
	case encoding == wavInteger && f.width == 1:
		f.read = func(b []byte) int { return (int(b[0]) - 128) << 8 }
	case encoding == wavInteger && f.width >= 2 && f.width <= 4:
		f.read = func(b []byte) int { return int(int16(le.Uint16(b[len(b)-2:]))) }
	case encoding == wavFloat && bits == 32:
		f.read = func(b []byte) int { return fromFloat(float64(math.Float32frombits(le.Uint32(b)))) }
	case encoding == wavFloat && bits == 64:
		f.read = func(b []byte) int { return fromFloat(math.Float64frombits(le.Uint64(b))) }
	case encoding == wavInteger || encoding == wavFloat:
		return f, fmt.Errorf("the WAV file has %d-bit samples; 8 to 32 bits and float are supported", bits)
	default:
		return f, unsupported(fmt.Sprintf("compressed WAV (encoding %d)", encoding))
	}
	return f, checkFormat(f.rate, f.channels)
}
