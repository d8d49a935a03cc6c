package canvas_test

import (
	"image"
	"slices"
	"testing"

	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/internal/picturetest"
)

func TestTheLargeFace(t *testing.T) {
	c := canvas.New(image.Pt(200, 58))
	for i, line := range []string{
		` !"#$%&'()*+,-./0123456789:;<=>?`, `@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\]^_`, "`abcdefghijklmnopqrstuvwxyz{|}~",
		"éÀîñüÖåçšß ⬅️➡️⬆️⬇️🅾️❎♥ 語",
	} {
		canvas.Large.Print(c, line, image.Pt(3, 3+13*i), 7)
	}
	picturetest.Match(t, "large", c.Image)
}

func TestDrawingStaysInTheClip(t *testing.T) {
	got, want := canvas.New(image.Pt(8, 8)), canvas.New(image.Pt(8, 8))
	clip, all := image.Rect(2, 2, 5, 5), image.Rect(-9, -9, 99, 99)
	got.Clip(clip)
	got.Picture(all, canvas.New(image.Pt(3, 3)).Image)
	got.Stamp(image.Pt(-1, 0), canvas.Bitmap{255, 255, 255}, 7)
	got.Fill(all, 9)
	got.Tint(all, 8, 255)
	want.Fill(clip, 8)
	if difference := picturetest.Diff(got.Image, want.Image); difference != "" {
		t.Error(difference)
	}
}

func TestWrap(t *testing.T) {
	got := canvas.Small.Wrap("one two three\n⬅️⬅️⬅️⬅️x", 7*4)
	if want := []string{"one two", "three", "⬅️⬅️⬅️", "⬅️x"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFit(t *testing.T) {
	for view, want := range map[image.Point]image.Point{{640, 640}: {320, 320}, {1920, 1080}: {480, 270}, {100, 900}: {256, 900}} {
		if got := canvas.Fit(view, image.Pt(256, 256)); got != want {
			t.Errorf("%v gives %v, want %v", view, got, want)
		}
	}
}
