package palette

import (
	"cmp"
	"image"
	"image/color"
	"slices"

	"github.com/fc/fc/internal/dims"
)

// Fit makes a palette for pictures: their own colours from dark to light or, if
// they have more than 16, those that fit best. Unless they have exactly 16, colour 0 is
// a black that no opaque pixel needs, since sprites do not draw that colour.
func Fit(pictures []image.Image) Own {
	fitted := Used(pictures)
	if len(fitted) == 0 {
		return nil
	}
	if len(fitted) > dims.Colors {
		fitted = kMeans(histogram(pictures), dims.Colors-1)
	}
	slices.SortStableFunc(fitted, func(a, b color.RGBA) int { return luma(a) - luma(b) })
	if len(fitted) < dims.Colors {
		fitted = slices.Insert(fitted, 0, color.RGBA{A: 0xff})
	}
	return fitted
}

func luma(c color.RGBA) int { return 299*int(c.R) + 587*int(c.G) + 114*int(c.B) }

// usage is a colour and the number of pixels that have it.
type usage struct {
	color  color.RGBA
	pixels int64
}

// Used lists the opaque colours of the pictures, in the order in which they first appear.
func Used(pictures []image.Image) (colors Own) {
	for _, u := range histogram(pictures) {
		colors = append(colors, u.color)
	}
	return colors
}

func histogram(pictures []image.Image) (used []usage) {
	index := map[color.RGBA]int{}
	for _, img := range pictures {
		eachOpaque(img, func(_ image.Point, c color.RGBA) {
			i, ok := index[c]
			if !ok {
				i, index[c], used = len(used), len(used), append(used, usage{color: c})
			}
			used[i].pixels++
		})
	}
	return used
}

// kMeans finds n colours that are near to all the used ones. It counts in
// integers, so that every platform gives a cart the same palette.
func kMeans(used []usage, n int) Own {
	const rounds = 8
	// Each seed is the colour that those before it serve worst.
	centres := Own{slices.MaxFunc(used, func(a, b usage) int { return cmp.Compare(a.pixels, b.pixels) }).color}
	for len(centres) < n {
		worst, worstError := used[0].color, int64(0)
		for _, u := range used {
			if _, d := centres.closest(u.color); d*u.pixels > worstError {
				worst, worstError = u.color, d*u.pixels
			}
		}
		centres = append(centres, worst)
	}
	for range rounds {
		sums := make([]struct{ r, g, b, pixels int64 }, n)
		for _, u := range used {
			i, _ := centres.closest(u.color)
			s := &sums[i]
			s.r, s.g, s.b = s.r+int64(u.color.R)*u.pixels, s.g+int64(u.color.G)*u.pixels, s.b+int64(u.color.B)*u.pixels
			s.pixels += u.pixels
		}
		for i, s := range sums {
			mean := func(sum int64) byte { return byte((sum + s.pixels/2) / s.pixels) }
			if s.pixels > 0 {
				centres[i] = color.RGBA{R: mean(s.r), G: mean(s.g), B: mean(s.b), A: 0xff}
			}
		}
	}
	return centres
}

// closest gives the index of the nearest colour, and the square of the distance to it.
func (p Own) closest(c color.RGBA) (index int, squared int64) {
	for i, own := range p {
		r, g, b := int64(c.R)-int64(own.R), int64(c.G)-int64(own.G), int64(c.B)-int64(own.B)
		if d := r*r + g*g + b*b; i == 0 || d < squared {
			index, squared = i, d
		}
	}
	return index, squared
}
