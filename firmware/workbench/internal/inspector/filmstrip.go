package inspector

import (
	"image"
	"slices"

	"github.com/fc/fc/firmware"
	"github.com/fc/fc/internal/dims"
)

const (
	thumbnailSize = 32
	// maxThumbnails is about two for each place on the widest timeline.
	maxThumbnails = 64
	firstInterval = 4
)

// filmstrip is small pictures of the frames, spread evenly over the timeline.
type filmstrip struct {
	// thumbnails has at most one for each interval, by the interval's number.
	thumbnails [maxThumbnails]thumbnail
	// halvings is how often the interval has been doubled to make room.
	halvings int
}

type thumbnail struct {
	frame   int
	picture *image.RGBA
}

func (f *filmstrip) slot(frame int) int { return frame / (firstInterval << f.halvings) }

// add takes the game's picture if its part of the timeline has none.
func (f *filmstrip) add(game *firmware.Game) {
	for f.slot(game.LastFrame()) >= maxThumbnails {
		old := f.thumbnails
		*f = filmstrip{halvings: f.halvings + 1}
		for _, t := range slices.Backward(old[:]) {
			if t.picture != nil {
				f.thumbnails[f.slot(t.frame)] = t
			}
		}
	}
	if t := &f.thumbnails[f.slot(game.Frames())]; t.picture == nil && game.Frames() > 0 {
		*t = thumbnail{game.Frames(), shrink(game.Image())}
	}
}

func (f *filmstrip) dropAfter(frame int) {
	for i := f.slot(frame); i < maxThumbnails; i++ {
		if f.thumbnails[i].frame > frame {
			f.thumbnails[i] = thumbnail{}
		}
	}
}

// between gives a picture from a range of frames or from the intervals that hold its ends, or nil.
func (f *filmstrip) between(first, last int) *image.RGBA {
	for _, t := range f.thumbnails[min(f.slot(first), maxThumbnails):min(f.slot(last)+1, maxThumbnails)] {
		if t.picture != nil {
			return t.picture
		}
	}
	return nil
}

// shrink averages each square of the screen into a pixel.
func shrink(screen *image.RGBA) *image.RGBA {
	const factor = dims.ScreenSize / thumbnailSize
	small := image.NewRGBA(image.Rect(0, 0, thumbnailSize, thumbnailSize))
	for i := range small.Pix {
		x, y, channel := i/4%thumbnailSize, i/4/thumbnailSize, i%4
		sum := 0
		for n := range factor * factor {
			sum += int(screen.Pix[screen.PixOffset(x*factor+n%factor, y*factor+n/factor)+channel])
		}
		small.Pix[i] = byte(sum / (factor * factor))
	}
	return small
}
