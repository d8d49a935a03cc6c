package rig

import (
	"image"
	"image/color"
	"image/png"
	"os"
	"testing"

	"github.com/fc/fc/internal/dims"
)

// Screen is the size of a game's surface.
var Screen = image.Pt(dims.ScreenSize, dims.ScreenSize)

// centreOf is where a pixel of a surface lies in a view.
func centreOf(pixel, surface, view image.Point) image.Point {
	scale := max(1, min(view.X/surface.X, view.Y/surface.Y))
	return view.Sub(surface.Mul(scale)).Div(2).Add(pixel.Mul(scale)).Add(image.Pt(scale/2, scale/2))
}

// Shrink takes a surface of the given size back out of a capture.
func Shrink(capture image.Image, surface image.Point) *image.RGBA {
	small := image.NewRGBA(image.Rectangle{Max: surface})
	for y := range surface.Y {
		for x := range surface.X {
			at := centreOf(image.Pt(x, y), surface, capture.Bounds().Size())
			small.Set(x, y, capture.At(at.X, at.Y))
		}
	}
	return small
}

// Find is the smallest rectangle that holds every pixel of a colour.
func Find(picture *image.RGBA, colour color.RGBA) (found image.Rectangle) {
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			if picture.RGBAAt(x, y) == colour {
				found = found.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return found
}

// SavePNG writes a picture to a PNG that outlasts the test, and returns its path.
func SavePNG(t testing.TB, picture image.Image) string {
	t.Helper()
	file, err := os.CreateTemp("", "fc-capture-*.png")
	Check(t, err)
	Check(t, png.Encode(file, picture))
	Check(t, file.Close())
	return file.Name()
}
