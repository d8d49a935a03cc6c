// Package replay reads, writes and plays input files. A recording is an input
// file that also holds all else that a run depends on.
package replay

import (
	"fmt"
	"hash/crc32"
	"time"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
)

// Recording is the content of an input file.
type Recording struct {
	// Seed is nil, Clock zero and Cart empty if the file does not say.
	Seed  *int32
	Clock time.Time
	// Cart is the Fingerprint of the cart that was played.
	Cart string
	// Edited says that the game was also changed in ways that no file holds, such as a line at the prompt.
	Edited bool
	// Saves are the saved files that the run read, as it found them.
	Saves map[string][]byte
	// Frames is the length of the run, or 0 if the file does not say.
	Frames int

	// spans are in order of their first frames.
	spans []span
	// latest is one more than the index of each track's last span.
	latest [trackCount]int
}

// Frame is what the players did in one frame, and in the pause menu just before it.
type Frame struct {
	Input console.Input
	Menu  []MenuAction
}

// MenuAction is something done in the pause menu that affects the cart.
type MenuAction struct {
	// Slot and Button are as for Machine.Choose. Slot 0 means that the sound
	// played on for a frame while the menu was open.
	Slot   int
	Button console.Buttons
}

// A track is one kind of input, such as the mouse wheel. Tracks 0-7 are the players' buttons.
type track uint8

const (
	mouseTrack track = console.Players + iota
	wheelTrack
	motionTrack
	keyTrack
	typeTrack
	pasteTrack
	menuTrack
	trackCount
)

// span is a line of the file: a track's value from one frame to another.
type span struct {
	from, to int
	track    track
	value
}

type value struct {
	x, y, buttons int
	keys          console.Keys
	text          string
}

// Append adds a frame to the end.
func (r *Recording) Append(f Frame) {
	for _, action := range f.Menu {
		r.spans = append(r.spans, span{r.Frames, r.Frames, menuTrack, value{x: action.Slot, buttons: int(action.Button)}})
	}
	in := &f.Input
	for player, buttons := range in.Buttons {
		if buttons != 0 {
			r.extend(track(player), value{buttons: int(buttons)})
		}
	}
	r.extend(mouseTrack, value{x: in.Mouse.X, y: in.Mouse.Y, buttons: int(in.Mouse.Buttons)})
	r.extend(wheelTrack, value{y: in.Mouse.Wheel})
	r.extend(motionTrack, value{x: in.Mouse.DX, y: in.Mouse.DY})
	r.extend(keyTrack, value{keys: in.Keys})
	r.extend(typeTrack, value{text: in.Typed})
	r.extend(pasteTrack, value{text: in.Pasted})
	r.Frames++
}

func (r *Recording) extend(t track, v value) {
	if v == (value{}) {
		return
	}
	if i := r.latest[t] - 1; i >= 0 && r.spans[i].to == r.Frames-1 && r.spans[i].value == v {
		r.spans[i].to++
		return
	}
	r.spans = append(r.spans, span{r.Frames, r.Frames, t, v})
	r.latest[t] = len(r.spans)
}

// Tape plays a recording, a frame at a time.
type Tape struct {
	frame, length   int
	pending, active []span
}

// Play starts at frame 0.
func (r *Recording) Play() *Tape {
	t := &Tape{pending: r.spans, length: r.Frames}
	for _, s := range r.spans {
		t.length = max(t.length, s.to+1)
	}
	return t
}

// Len is the number of frames that the file covers.
func (t *Tape) Len() int { return t.length }

// Ended says that all the frames have been played. Next then gives empty frames.
func (t *Tape) Ended() bool { return t.frame >= t.length }

// Next gives the next frame.
func (t *Tape) Next() Frame {
	for len(t.pending) > 0 && t.pending[0].from <= t.frame {
		t.active, t.pending = append(t.active, t.pending[0]), t.pending[1:]
	}
	var f Frame
	stillActive := t.active[:0]
	for _, s := range t.active {
		s.apply(&f)
		if s.to > t.frame {
			stillActive = append(stillActive, s)
		}
	}
	t.active = stillActive
	t.frame++
	return f
}

// Fingerprint tells versions of a game apart, whatever files it is kept in.
func Fingerprint(c *cart.Cart) string {
	game := *c
	game.Label = nil
	flat, _ := game.Encode(cart.FormatFC, nil) // On an error, at worst two versions look alike.
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(flat))
}
