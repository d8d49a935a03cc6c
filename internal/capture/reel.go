package capture

import (
	"bytes"
	"errors"
	"image"
	"image/gif"

	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/internal/palette"
)

const (
	seconds = 10
	// reelRate is the most that browsers play reliably at an even pace.
	reelRate  = 30
	reelScale = 3
)

// Reel holds the last ten seconds of a game's pictures. The zero value is empty.
type Reel struct {
	// ring is filled from the start, and then oldest is overwritten.
	ring   []*gfx.Picture
	oldest int
	// skip is set between the two 60 fps frames that make one of the reel's.
	skip bool
}

// Add notes one frame of a game that runs at fps.
func (r *Reel) Add(picture *gfx.Picture, fps int) {
	if r.skip {
		r.skip = false
		return
	}
	r.skip = fps > reelRate
	if len(r.ring) < seconds*reelRate {
		r.ring = append(r.ring, new(*picture))
		return
	}
	*r.ring[r.oldest] = *picture
	r.oldest = (r.oldest + 1) % len(r.ring)
}

// GIF is the reel as a looping animation, at three times the size.
func (r *Reel) GIF() ([]byte, error) {
	if len(r.ring) == 0 {
		return nil, errors.New("no frame has run yet")
	}
	side := gfx.Size * reelScale
	film := gif.GIF{Config: image.Config{ColorModel: palette.Colors(displayColours), Width: side, Height: side}}
	var before *gfx.Picture
	for i := range r.ring {
		picture := r.ring[(r.oldest+i)%len(r.ring)]
		if part := changedPart(before, picture); !part.Empty() {
			film.Image, film.Delay = append(film.Image, enlarge(picture, part, reelScale)), append(film.Delay, 0)
		}
		// Delays are in hundredths of a second: 3, 3, 4.
		film.Delay[len(film.Delay)-1] += (i+1)*100/reelRate - i*100/reelRate
		before = picture
	}
	var file bytes.Buffer
	err := gif.EncodeAll(&file, &film)
	return file.Bytes(), err
}

func changedPart(before, now *gfx.Picture) (part image.Rectangle) {
	for i := range now {
		if before == nil || before[i] != now[i] {
			x, y := i%gfx.Size, i/gfx.Size
			part = part.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return part
}
