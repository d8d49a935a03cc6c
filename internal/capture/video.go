package capture

import (
	"bytes"
	"errors"
	"image"
	"image/gif"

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
	ring   []*Picture
	oldest int
	// skip drops every second frame of a game at 60 fps.
	skip bool
}

// Add notes one frame of a game that runs at fps.
func (v *Video) Add(picture *Picture, fps int) {
	if v.skip {
		v.skip = false
		return
	}
	v.skip = fps > videoRate
	if len(v.ring) < seconds*videoRate {
		v.ring = append(v.ring, new(*picture))
		return
	}
	*v.ring[v.oldest] = *picture
	v.oldest = (v.oldest + 1) % len(v.ring)
}

// GIF is the video as a looping animation, at three times the size.
func (v *Video) GIF() ([]byte, error) {
	if len(v.ring) == 0 {
		return nil, errors.New("no frame has run yet")
	}
	side := dims.ScreenSize * videoScale
	animation := gif.GIF{Config: image.Config{ColorModel: palette.Colors(displayColors), Width: side, Height: side}}
	var before *Picture
	for i := range v.ring {
		picture := v.ring[(v.oldest+i)%len(v.ring)]
		if part := changedPart(before, picture); !part.Empty() {
			animation.Image, animation.Delay = append(animation.Image, enlarge(picture, part, videoScale)), append(animation.Delay, 0)
		}
		// Delays are in hundredths of a second: 3, 3, 4.
		animation.Delay[len(animation.Delay)-1] += (i+1)*100/videoRate - i*100/videoRate
		before = picture
	}
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &animation)
	return file.Bytes(), err
}

func changedPart(before, now *Picture) (part image.Rectangle) {
	for i := range now {
		if before == nil || before[i] != now[i] {
			x, y := i%dims.ScreenSize, i/dims.ScreenSize
			part = part.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return part
}
