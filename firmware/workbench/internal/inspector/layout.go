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
	belowHeight = 11 * lineHeight
)

// layout has the game at the top left, an object beside it, and below them the Ifs, the prompt and the keys.
type layout struct {
	size image.Point
	// scale is the width of one of the game's pixels.
	scale                         int
	game, side, ifs, prompt, keys image.Rectangle
}

func newLayout(view image.Point) layout {
	// The whole surface is enlarged only where that leaves the game at three times its size.
	zoom := max(min(view.X/(3*dims.ScreenSize+sideWidth), view.Y/(3*dims.ScreenSize+belowHeight)), 1)
	l := layout{size: image.Pt(max(view.X/zoom, dims.ScreenSize+sideWidth), max(view.Y/zoom, dims.ScreenSize+belowHeight))}
	l.scale = min(l.size.X-sideWidth, l.size.Y-belowHeight) / dims.ScreenSize
	l.game = image.Rect(0, 0, dims.ScreenSize*l.scale, dims.ScreenSize*l.scale)
	l.side = image.Rect(l.game.Max.X+margin, margin, l.size.X-margin, l.game.Max.Y)
	l.keys = image.Rect(0, l.size.Y-lineHeight-4, l.size.X, l.size.Y)
	l.prompt = image.Rect(0, l.keys.Min.Y-3*lineHeight-4, l.size.X, l.keys.Min.Y)
	l.ifs = image.Rect(margin, l.game.Max.Y+margin, l.size.X-margin, l.prompt.Min.Y)
	return l
}

func (l layout) toGame(at image.Point) image.Point { return at.Sub(l.game.Min).Div(max(l.scale, 1)) }
