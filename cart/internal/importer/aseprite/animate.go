package aseprite

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/fc/fc/cart/internal/importer/scene"
	"github.com/fc/fc/internal/cartkeys"
)

const (
	maxFrames = cartkeys.MaxEntries
	// maxTotal bounds the frames of all the tags, and the boxes of all the frames.
	maxTotal = 1 << 17
)

// directions are in the order of their numbers, by their names in JSON.
var directions = []string{"forward", "reverse", "pingpong", "pingpong_reverse"}

type tag struct {
	Name      string
	From, To  int
	Direction string
	// repeat is how many passes are played, or 0 to loop. JSON has it as text, in Repeat.
	repeat int
	Repeat string
}

type slice struct {
	Name string
	Keys []sliceKey
}

// sliceKey holds from its frame until the next key.
type sliceKey struct {
	Frame  int
	Bounds rect
}

type rect struct{ X, Y, W, H int }

func (r rect) bounds() image.Rectangle {
	at := scene.Pixel(float64(r.X), float64(r.Y))
	return image.Rectangle{Min: at, Max: at.Add(scene.Pixel(float64(r.W), float64(r.H)))}
}

// animate gives the animation of all the frames, and then that of each tag.
func animate(name string, frames []scene.Frame, tags []tag, boxes []slice) ([]scene.Animation, error) {
	if len(frames) > maxFrames || len(frames)*len(boxes) > maxTotal {
		return nil, fmt.Errorf("it has %d frames and %d slices, which is too many; split it", len(frames), len(boxes))
	}
	for _, s := range boxes {
		s.addTo(frames)
	}
	animations := []scene.Animation{{Name: name, Frames: frames, Loop: true}}
	uses, total := map[string]int{}, 0
	for _, t := range tags {
		// Deleting frames can leave a tag that runs past the last.
		t.To = min(t.To, len(frames)-1)
		if t.From < 0 || t.From > t.To {
			continue
		}
		a := scene.Animation{Name: name + "_" + t.Name, Frames: t.play(frames[t.From : t.To+1]), Loop: t.repeat == 0}
		total += len(a.Frames)
		if len(a.Frames) > maxFrames || total > maxTotal {
			return nil, fmt.Errorf("the tag %q plays too many frames; give it fewer repeats", t.Name)
		}
		uses[a.Name]++
		if uses[a.Name] > 1 {
			a.Name += "_" + strconv.Itoa(uses[a.Name])
		}
		animations = append(animations, a)
	}
	return animations, nil
}

func (s slice) addTo(frames []scene.Frame) {
	keys := slices.SortedStableFunc(slices.Values(s.Keys), func(a, b sliceKey) int { return a.Frame - b.Frame })
	var bounds image.Rectangle
	for i := range frames {
		for ; len(keys) > 0 && keys[0].Frame <= i; keys = keys[1:] {
			bounds = keys[0].Bounds.bounds()
		}
		if !bounds.Empty() {
			frames[i].Boxes = append(frames[i].Boxes, scene.Box{Name: s.Name, Bounds: bounds})
		}
	}
}

// play lists the frames as the tag shows them. A ping-pong shows the frame at which it turns only once.
func (t tag) play(frames []scene.Frame) []scene.Frame {
	pass := slices.Clone(frames)
	if strings.HasSuffix(t.Direction, "reverse") {
		slices.Reverse(pass)
	}
	played := slices.Clone(pass)
	bounces := strings.HasPrefix(t.Direction, "pingpong") && len(pass) > 1
	if bounces && t.repeat == 0 {
		slices.Reverse(pass)
		return append(played, pass[1:len(pass)-1]...)
	}
	for i := 1; i < t.repeat && len(played) <= maxFrames; i++ {
		if bounces {
			slices.Reverse(pass)
			played = played[:len(played)-1]
		}
		played = append(played, pass...)
	}
	return played
}
