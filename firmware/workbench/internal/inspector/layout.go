package inspector

import (
	"image"

	"github.com/fc/fc/internal/dims"
)

const (
	margin     = 6
	lineHeight = 12
	// These are the minimum sizes of the panels beside and below the game.
	sideWidth   = 216
	belowHeight = 13 * lineHeight

	graphHeight  = 20
	buttonHeight = 16
)

// layout has the game at the top left, with what happened in the frame below it and the
// variables beside both. The timeline, the prompt and the keys run along the bottom.
type layout struct {
	size image.Point
	// scale is the width of one of the game's pixels.
	scale                          int
	game, legend, frame            image.Rectangle
	status, variables              image.Rectangle
	transport, track, prompt, keys image.Rectangle
}

func newLayout(view image.Point, touchScreen bool) layout {
	// The whole surface is enlarged only where that leaves the game at three times its size. Fingers need large buttons more than that.
	game := 3 * dims.ScreenSize
	if touchScreen {
		game = 2 * dims.ScreenSize
	}
	zoom := max(min(view.X/(game+sideWidth), view.Y/(game+belowHeight)), 1)
	l := layout{size: image.Pt(max(view.X/zoom, dims.ScreenSize+sideWidth), max(view.Y/zoom, dims.ScreenSize+belowHeight))}
	l.scale = min(l.size.X-sideWidth, l.size.Y-belowHeight) / dims.ScreenSize
	l.game = image.Rect(0, 0, dims.ScreenSize*l.scale, dims.ScreenSize*l.scale)

	bottom := l.size.Y
	band := func(height int) image.Rectangle {
		bottom -= height
		return image.Rect(0, bottom, l.size.X, bottom+height)
	}
	l.keys, l.prompt = band(lineHeight+4), band(3*lineHeight+4)
	l.track, l.transport = band(thumbnailSize+margin), band(buttonHeight+8)
	l.track = image.Rect(margin, l.track.Min.Y, l.size.X-margin, l.track.Min.Y+thumbnailSize)

	side := image.Rect(l.game.Max.X, 0, l.size.X, bottom)
	l.legend = image.Rect(margin, l.game.Max.Y+3, l.game.Max.X, l.game.Max.Y+3+lineHeight)
	l.frame = image.Rect(0, l.legend.Max.Y+3, l.game.Max.X, bottom)
	if l.frame.Dy() < 6*lineHeight && side.Dx() >= 2*sideWidth {
		// A wide window has more room beside the game than below it.
		l.frame = image.Rect(side.Min.X+side.Dx()/2, 0, side.Max.X, bottom)
		side.Max.X = l.frame.Min.X
	}
	l.status = image.Rect(side.Min.X+margin, margin, side.Max.X-margin, margin+graphHeight+lineHeight+margin)
	l.variables = image.Rect(side.Min.X+1, l.status.Max.Y, side.Max.X-1, bottom)
	return l
}

func (l layout) toGame(at image.Point) image.Point { return at.Sub(l.game.Min).Div(max(l.scale, 1)) }
