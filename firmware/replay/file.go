package replay

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/internal/files"
	"github.com/fc/fc/internal/spell"
	"github.com/fc/fc/internal/textfile"
)

const (
	format      = 1
	maxFileSize = 64 << 20
	// maxLines allows nine hours at 60 fps with a line for every frame.
	maxLines = 2_000_000
)

var (
	headerWords = []string{"fc", "seed", "clock", "cart", "edited", "frames", "save"}
	playerWord  = regexp.MustCompile(`^p[0-9]+$`)
)

// Encode gives the recording as a file, or as much of it as Parse accepts.
func (r *Recording) Encode() []byte {
	text, _ := r.EncodeWithinLimits()
	return text
}

// EncodeWithinLimits is Encode, and also gives the number of frames that did not fit.
func (r *Recording) EncodeWithinLimits() (text []byte, framesLost int) {
	text = r.encodeHeader()
	if len(text) > maxFileSize {
		// No frame would play as it did without the saves.
		return (&Recording{}).encodeHeader(), r.Play().Len()
	}
	lines := bytes.Count(text, []byte("\n"))
	for i := range r.spans {
		text = append(append(text, r.spans[i].String()...), '\n')
		lines++
		if lines > maxLines || len(text) > maxFileSize {
			start := r.Prefix(r.spans[i].from)
			return start.Encode(), r.Play().Len() - start.Frames
		}
	}
	return text, 0
}

func (r *Recording) encodeHeader() []byte {
	text := fmt.Appendf(nil, "fc input %d\n", format)
	if r.Cart != "" {
		text = fmt.Appendf(text, "cart %s\n", r.Cart)
	}
	if r.Edited {
		text = append(text, "edited\n"...)
	}
	if r.Seed != nil {
		text = fmt.Appendf(text, "seed %d\n", *r.Seed)
	}
	if !r.Clock.IsZero() {
		text = fmt.Appendf(text, "clock %s\n", r.Clock.Format(time.RFC3339))
	}
	if r.Frames > 0 {
		text = fmt.Appendf(text, "frames %d\n", r.Frames)
	}
	for _, name := range slices.Sorted(maps.Keys(r.Saves)) {
		text = fmt.Appendf(text, "save %s %s\n", name, base64.StdEncoding.EncodeToString(r.Saves[name]))
	}
	return text
}

// Load reads an input file.
func Load(path string) (*Recording, error) {
	data, err := files.Read(files.Disk{}, path, maxFileSize)
	if errors.Is(err, files.ErrTooLarge) {
		return nil, tooLarge(path)
	}
	if err != nil {
		return nil, source.FileError(path, err)
	}
	return Parse(path, data)
}

func tooLarge(name string) error {
	return source.Errorf(source.Pos{File: name}, "an input file may have %d MB at most", maxFileSize>>20)
}

// Parse reads the content of an input file. An error names its line.
func Parse(name string, data []byte) (*Recording, error) {
	if len(data) > maxFileSize {
		return nil, tooLarge(name)
	}
	if err := textfile.CheckLines(data, maxLines); err != nil {
		return nil, source.Errorf(source.Pos{File: name}, "%v", err)
	}
	r := &Recording{}
	for i, text := range textfile.Parse(data).Lines() {
		w := newWords(source.Line{File: name, Number: i + 1, Text: text})
		switch first := w.peek(); {
		case first == "":
		case slices.Contains(headerWords, first):
			r.parseHeader(w)
		default:
			r.spans = append(r.spans, parseSpan(w))
		}
		if w.peek() != "" {
			w.failf("'%s' does not belong on this line", w.next())
		}
		if w.err != nil {
			return nil, w.err
		}
	}
	slices.SortStableFunc(r.spans, func(a, b span) int { return cmp.Compare(a.from, b.from) })
	return r, nil
}

func (r *Recording) parseHeader(w *words) {
	switch w.next() {
	case "fc":
		if w.next() != "input" {
			w.failf("this is not an input file")
		}
		if version := w.number("a format number", 1, math.MaxInt32); version > format {
			w.failf("this recording has format %d, which needs a newer fcon", version)
		}
	case "seed":
		r.Seed = new(int32(w.number("a seed", math.MinInt32, math.MaxInt32)))
	case "frames":
		r.Frames = w.number("a number of frames", 0, math.MaxInt32)
	case "cart":
		r.Cart = w.next()
	case "edited":
		r.Edited = true
	case "clock":
		clock, err := time.Parse(time.RFC3339, strings.ToUpper(w.next()))
		if err != nil {
			w.failf("expected a time such as 2030-01-31T18:00:00Z")
		}
		r.Clock = FixZone(clock)
	case "save":
		name := w.next()
		data, err := base64.StdEncoding.DecodeString(w.raw())
		if err != nil || name == "" {
			w.failf("expected a save's name, and its content in base64")
		}
		if r.Saves == nil {
			r.Saves = map[string][]byte{}
		}
		r.Saves[name] = data
	}
}

// FixZone is t as a file holds it: in whole seconds, and in a zone with a fixed offset.
func FixZone(t time.Time) time.Time {
	_, offset := t.Zone()
	return t.Truncate(time.Second).In(time.FixedZone("", offset))
}

func parseSpan(w *words) span {
	const limit = math.MaxInt32
	var s span
	s.from, s.to = w.frames()
	if i := slices.Index(trackWords, w.peek()); i >= 0 {
		s.track = mouseTrack + track(i)
		w.next()
	}
	switch s.track {
	case mouseTrack:
		s.x, s.y = w.number("x", -limit-1, limit), w.number("y", -limit-1, limit)
		s.buttons = w.bitSet("a mouse button", mouseWords)
	case wheelTrack:
		s.y = w.number("a number of steps", -limit-1, limit)
	case motionTrack:
		s.x, s.y = w.number("x", -limit-1, limit), w.number("y", -limit-1, limit)
	case keyTrack:
		s.keys = w.keys()
	case typeTrack, pasteTrack:
		s.text = w.quoted()
	case menuTrack:
		s.x = w.number("a menu slot", 0, 6)
		s.buttons = w.bitSet("a button", buttonWords)
	default:
		s.track, s.buttons = parseButtons(w)
	}
	return s
}

func parseButtons(w *words) (player track, buttons int) {
	if playerWord.MatchString(w.peek()) {
		if word := w.next(); len(word) == 2 && word[1]-'0' < console.Players {
			player = track(word[1] - '0')
		} else {
			w.failf("there is no player %s: they are p0 to p7", word)
		}
	}
	if w.peek() == "" {
		w.next()
		w.failf("expected a button: %s", strings.Join(buttonWords, " "))
	}
	return player, w.bitSet("a button", buttonWords)
}

// bitSet reads the rest of the line as names, and sets the bit at the index of each.
func (w *words) bitSet(what string, names []string) (bits int) {
	for w.peek() != "" {
		word := w.next()
		if bit := slices.Index(names, word); bit >= 0 {
			bits |= 1 << bit
		} else {
			w.failf("'%s' is not %s (%s)%s", word, what, strings.Join(names, " "), spell.Hint(word, names))
		}
	}
	return bits
}
