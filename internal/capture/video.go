package capture

import (
	"bytes"
	"errors"
	"image"
	"image/gif"
	"slices"

	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/palette"
)

const (
	seconds = 10
	// videoRate is the highest frame rate at which browsers play a GIF evenly.
	videoRate  = 30
	videoScale = 3
)

// Video holds the last ten seconds of a game's pictures. The zero value is empty.
type Video struct {
	// ring is a ring buffer. Once it is full, oldest is the index to overwrite.
	ring   []*frame
	oldest int
	// skip drops every second frame of a game at 60 fps.
	skip bool
}

// frame has its own palette, since a game can load another cart or be edited.
type frame struct {
	picture Picture
	palette palette.Own
}

// Add notes one frame of a game that runs at fps.
func (v *Video) Add(picture *Picture, own palette.Own, fps int) {
	if v.skip {
		v.skip = false
		return
	}
	v.skip = fps > videoRate
	if len(v.ring) < seconds*videoRate {
		v.ring = append(v.ring, &frame{*picture, own})
		return
	}
	*v.ring[v.oldest] = frame{*picture, own}
	v.oldest = (v.oldest + 1) % len(v.ring)
}

// GIF is the video as a looping animation, at three times the size.
func (v *Video) GIF() ([]byte, error) {
	if len(v.ring) == 0 {
		return nil, errors.New("no frame has run yet")
	}
	side := dims.ScreenSize * videoScale
	animation := gif.GIF{Config: image.Config{ColorModel: v.ring[v.oldest].palette.Colors(palette.Size), Width: side, Height: side}}
	var before *frame
	for i := range v.ring {
		now := v.ring[(v.oldest+i)%len(v.ring)]
		if part := changedPart(before, now); !part.Empty() {
			animation.Image, animation.Delay = append(animation.Image, enlarge(&now.picture, now.palette, part, videoScale)), append(animation.Delay, 0)
		}
		// Delays are in hundredths of a second: 3, 3, 4.
		animation.Delay[len(animation.Delay)-1] += (i+1)*100/videoRate - i*100/videoRate
		before = now
	}
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &animation)
	return file.Bytes(), err
}

func changedPart(before, now *frame) (part image.Rectangle) {
	whole := before == nil || !slices.Equal(before.palette, now.palette)
	for i := range now.picture {
		if whole || before.picture[i] != now.picture[i] {
			x, y := i%dims.ScreenSize, i/dims.ScreenSize
			part = part.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return part
}
