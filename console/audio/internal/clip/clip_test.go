package clip_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/fc/fc/console/audio/internal/clip"
	"github.com/fc/fc/console/audio/internal/measure"
)

const (
	integer = 1
	float   = 3
)

// wavFile is half a second of a sine at half of full scale.
func wavFile(encoding, bits, channels, rate int, hertz float64) []byte {
	le := binary.LittleEndian
	var data []byte
	for i := range rate / 2 * channels {
		x := math.Sin(2*math.Pi*hertz*float64(i/channels)/float64(rate)) / 2
		switch {
		case encoding == float && bits == 32:
			data = le.AppendUint32(data, math.Float32bits(float32(x)))
		case encoding == float:
			data = le.AppendUint64(data, math.Float64bits(x))
		case bits == 8:
			data = append(data, byte(math.Round(128+128*x)))
		default:
			data = append(data, le.AppendUint32(nil, uint32(int32(x*(1<<31))))[4-bits/8:]...)
		}
	}
	format := le.AppendUint16(le.AppendUint16(nil, uint16(encoding)), uint16(channels))
	format = le.AppendUint32(le.AppendUint32(format, uint32(rate)), uint32(rate*channels*bits/8))
	format = le.AppendUint16(le.AppendUint16(format, uint16(channels*bits/8)), uint16(bits))
	return chunk("RIFF", slices.Concat([]byte("WAVE"), chunk("fmt ", format), chunk("data", data)))
}

func chunk(name string, body []byte) []byte {
	head := binary.LittleEndian.AppendUint32([]byte(name), uint32(len(body)))
	return slices.Concat(head, body, make([]byte, len(body)%2))
}

func plainWAV() []byte { return wavFile(integer, 16, 1, 22050, 440) }

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// with is a copy of file with some bytes overwritten.
func with(file []byte, at int, patch string) []byte {
	file = slices.Clone(file)
	copy(file[at:], patch)
	return file
}

// wantTone checks that a file decodes to half a second of 440 Hz at half of full scale.
func wantTone(t *testing.T, file []byte) {
	t.Helper()
	wantToneAt(t, file, 0.5)
}

func wantToneAt(t *testing.T, file []byte, want float64) {
	t.Helper()
	c, err := clip.Decode(file, 60)
	if err != nil {
		t.Fatal(err)
	}
	if seconds := float64(len(c.Levels)) / c.Rate; math.Abs(seconds-0.5) > 0.001 {
		t.Errorf("lasts %.4f s, want 0.5", seconds)
	}
	if hertz := measure.Pitch(c.Levels[200:len(c.Levels)-200], c.Rate); measure.Cents(hertz, 440) > 1 {
		t.Errorf("pitch is %.2f Hz, want 440", hertz)
	}
	if level := measure.Level(c.Levels, c.Rate, 440) / 32768; math.Abs(level-want) > 0.03 {
		t.Errorf("level is %.3f, want %.3f", level, want)
	}
}

func TestEveryKindOfWAVGivesTheSameTone(t *testing.T) {
	for _, f := range []struct{ encoding, bits, channels, rate int }{
		{integer, 8, 1, 8000}, {integer, 8, 2, 11025}, {integer, 16, 1, 22050}, {integer, 16, 2, 44100},
		{integer, 24, 1, 32000}, {integer, 24, 2, 48000}, {integer, 32, 6, 96000},
		{float, 32, 1, 44100}, {float, 64, 2, 192000},
	} {
		t.Run(fmt.Sprint(f), func(t *testing.T) { wantTone(t, wavFile(f.encoding, f.bits, f.channels, f.rate, 440)) })
	}
}

func TestFilesAsProgramsWriteThem(t *testing.T) {
	plain, ogg := plainWAV(), readFile(t, "testdata/mono.ogg")
	for name, file := range map[string][]byte{
		"odd chunk first":   slices.Concat(plain[:12], chunk("LIST", []byte("odd")), plain[12:]),
		"format last":       slices.Concat(plain[:12], plain[36:], plain[12:36]),
		"junk at the end":   slices.Concat(plain, []byte("id3 \xff\xff\xff\xffTAG")),
		"written to a pipe": with(with(plain, 4, "\xff\xff\xff\xff"), 40, "\xff\xff\xff\xff"),
		"mono Ogg":          ogg,
		"stereo Ogg":        readFile(t, "testdata/stereo.ogg"),
		"Ogg with a tag":    slices.Concat(ogg, []byte("TAG and a title")),
	} {
		t.Run(name, func(t *testing.T) { wantTone(t, file) })
	}
}

func TestSurroundOgg(t *testing.T) {
	// The encoder leaves the tone out of the bass channel.
	wantToneAt(t, readFile(t, "testdata/surround.ogg"), 0.5*5/6)
}

func TestFilesThatSoxWrites(t *testing.T) {
	if _, err := exec.LookPath("sox"); err != nil || testing.Short() {
		t.Skip("needs sox, and time")
	}
	kinds := []string{"-b 24 -c 2 a.wav", "-b 32 -c 4 a.wav", "-e float -b 32 a.wav", "-e float -b 64 -c 3 a.wav"}
	for _, rate := range []int{8000, 11025, 16000, 22050, 32000, 44100, 48000, 96000} {
		for _, quality := range []int{-1, 2, 5, 10} {
			for _, channels := range []int{1, 2} {
				kinds = append(kinds, fmt.Sprintf("-r %d -c %d -C %d a.ogg", rate, channels, quality))
			}
		}
	}
	for _, channels := range []int{3, 4, 5, 7, 8} {
		for _, quality := range []int{-1, 3, 10} {
			kinds = append(kinds, fmt.Sprintf("-r 44100 -c %d -C %d a.ogg", channels, quality))
		}
	}
	dir := t.TempDir()
	for _, kind := range kinds {
		t.Run(kind, func(t *testing.T) {
			sox := exec.Command("sox", strings.Fields("-R -n "+kind+" synth 0.5 sine 440 vol 0.5")...)
			sox.Dir = dir
			if out, err := sox.CombinedOutput(); err != nil {
				t.Fatalf("sox: %v\n%s", err, out)
			}
			wantTone(t, readFile(t, filepath.Join(dir, "a"+filepath.Ext(kind))))
		})
	}
}

func TestTonesAboveTheConsolesRangeDoNotFoldDown(t *testing.T) {
	for _, rate := range []int{32000, 44100, 48000} {
		c, err := clip.Decode(wavFile(integer, 16, 1, rate, 14000), 60)
		if err != nil {
			t.Fatal(err)
		}
		if peak := measure.Peak(c.Levels[100 : len(c.Levels)-100]); peak > 16384/100 {
			t.Errorf("at %d Hz a 14 kHz tone keeps a level of %.0f in 16384", rate, peak)
		}
	}
}

// withChecksums recomputes the checksums of an Ogg file's pages, so that damage reaches the decoder.
func withChecksums(file []byte) []byte {
	file = slices.Clone(file)
	for rest := file; len(rest) >= 27 && len(rest) >= 27+int(rest[26]); {
		size := 27 + int(rest[26])
		for _, segment := range rest[27:size] {
			size += int(segment)
		}
		page := rest[:min(size, len(rest))]
		clear(page[22:26])
		var sum uint32
		for _, b := range page {
			sum ^= uint32(b) << 24
			for range 8 {
				sum = sum<<1 ^ sum>>31*0x04c11db7
			}
		}
		binary.LittleEndian.PutUint32(page[22:], sum)
		rest = rest[len(page):]
	}
	return file
}

func TestBadFilesAreRefusedCheaply(t *testing.T) {
	wav, ogg := plainWAV(), readFile(t, "testdata/mono.ogg")
	id, book := bytes.Index(ogg, []byte("\x01vorbis"))+7, bytes.Index(ogg, []byte("BCV"))
	comments := bytes.Index(ogg, []byte("\x03vorbis")) + 7
	commentCount := comments + 4 + int(ogg[comments])
	for _, c := range []struct {
		name string
		file []byte
		want string
	}{
		{"empty", nil, "the file is empty"},
		{"text", []byte("hello"), "not a WAV or Ogg"},
		{"MP3", []byte("ID3\x04"), "MP3 is not supported"},
		{"AVI", with(wav, 8, "AVI "), "not a WAV"},
		{"cut WAV", wav[:1000], `"data" chunk has 956 of 22050 bytes`},
		{"no data", wav[:36], `needs a "fmt " chunk and a "data" chunk`},
		{"no sound", with(wav[:44], 40, "\x00\x00"), "holds no sound"},
		{"ADPCM", with(wav, 20, "\x02"), "compressed WAV"},
		{"no channels", with(wav, 22, "\x00"), "0 channels"},
		{"no rate", with(wav, 24, "\x00\x00"), "sample rate is 0 Hz"},
		{"no bits", with(wav, 34, "\x00"), "0-bit"},
		{"long WAV", with(wav, 24, "\x64\x00"), "too long"},
		{"cut Ogg", ogg[:len(ogg)-10], "cut short"},
		{"wrong checksum", with(ogg, len(ogg)-10, "oops"), "damaged"},
		{"Opus", with(ogg, id-7, "OpusHead"), "Opus is not supported"},
		{"long Ogg", withChecksums(with(ogg, bytes.LastIndex(ogg, []byte("OggS"))+10, "\x01")), "too long"},
		{"tiny blocks", withChecksums(with(ogg, id+21, "\x00")), "damaged"},
		{"4 billion comments", withChecksums(with(ogg, commentCount, "\xff\xff\xff\xff")), "damaged"},
		{"huge codebook", withChecksums(with(ogg, book+3, "\xff\xff\xff\xff\xff")), "damaged"},
		{"empty codebook", withChecksums(with(ogg, book+5, "\x00\x00\x00")), "damaged"},
		{"flat codebook", withChecksums(with(ogg, book+3, "\x00\x00")), "damaged"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if err := decodeWithin(t, c.file, 8<<20); err == nil || !strings.Contains(err.Error(), c.want) {
				t.Errorf("error is %v, want %q", err, c.want)
			}
		})
	}
}

// decodeWithin decodes up to two seconds of a file, and fails if that allocates more than so many bytes.
func decodeWithin(t *testing.T, file []byte, budget uint64) error {
	t.Helper()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	c, err := clip.Decode(file, 2)
	runtime.ReadMemStats(&after)
	if spent := after.TotalAlloc - before.TotalAlloc; spent > budget {
		t.Errorf("allocated %d bytes", spent)
	}
	if err == nil && (len(c.Levels) == 0 || float64(len(c.Levels)-1)/c.Rate > 2) {
		t.Errorf("accepted %d levels at %v Hz", len(c.Levels), c.Rate)
	}
	return err
}

func TestNoByteOfAnOggCanCrashTheDecoder(t *testing.T) {
	ogg, stride := readFile(t, "testdata/mono.ogg"), 1
	if testing.Short() {
		stride = 29
	}
	refused := 0
	for at := 0; at < len(ogg); at += stride {
		err := decodeWithin(t, withChecksums(with(ogg, at, string([]byte{^ogg[at]}))), 64<<20)
		if err != nil && !errors.Is(err, clip.ErrTooLong) {
			refused++
		}
	}
	if refused == 0 {
		t.Error("no damage was noticed")
	}
}

func FuzzWAV(f *testing.F) {
	f.Add(wavFile(integer, 8, 1, 100, 10))
	f.Add(wavFile(integer, 24, 2, 100, 10))
	f.Add(with(wavFile(float, 32, 1, 100, 10), 24, "\x80\xbb"))
	f.Fuzz(func(t *testing.T, file []byte) { _ = decodeWithin(t, file, 64<<20) })
}

func FuzzOgg(f *testing.F) {
	f.Add(readFile(f, "testdata/mono.ogg"))
	f.Add(readFile(f, "testdata/stereo.ogg"))
	f.Fuzz(func(t *testing.T, file []byte) { _ = decodeWithin(t, withChecksums(file), 256<<20) })
}
