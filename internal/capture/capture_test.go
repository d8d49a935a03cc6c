package capture_test

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"testing"

	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/internal/capture"
	"github.com/fc/fc/internal/picturetest"
)

// numbered has one pixel, in a secret colour, whose place tells the frame.
func numbered(frame int) *gfx.Picture {
	var picture gfx.Picture
	picture[frame] = 137
	return &picture
}

// tripled is numbered at three times the size.
func tripled(frame int) *image.RGBA {
	img, at := image.NewRGBA(image.Rect(0, 0, 3*gfx.Size, 3*gfx.Size)), image.Pt(frame%gfx.Size, frame/gfx.Size).Mul(3)
	draw.Draw(img, img.Rect, image.Black, image.Point{}, draw.Src)
	draw.Draw(img, image.Rect(0, 0, 3, 3).Add(at), image.NewUniform(gfx.RGBA(137)), image.Point{}, draw.Src)
	return img
}

func play(t *testing.T, reel *capture.Reel) *gif.GIF {
	t.Helper()
	data, err := reel.GIF()
	if err != nil {
		t.Fatal(err)
	}
	film, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return film
}

func TestGIFIsTheLastTenSeconds(t *testing.T) {
	for _, fps := range []int{30, 60} {
		var reel capture.Reel
		for frame := range 25 * fps {
			reel.Add(numbered(frame), fps)
		}
		film, screen, hundredths := play(t, &reel), tripled(0), 0
		for i, part := range film.Image {
			draw.Draw(screen, part.Rect, part, part.Rect.Min, draw.Src)
			if i%100 < 2 && !bytes.Equal(screen.Pix, tripled(15*fps+i*fps/30).Pix) {
				t.Fatalf("%d fps: picture %d is not its frame", fps, i)
			}
			hundredths += film.Delay[i]
		}
		if hundredths != 1000 {
			t.Errorf("%d fps: it lasts %d hundredths of a second", fps, hundredths)
		}
	}
}

func TestStillPictureIsStoredOnce(t *testing.T) {
	var reel capture.Reel
	if _, err := reel.GIF(); err == nil {
		t.Error("an empty reel gave a GIF")
	}
	for range 60 {
		reel.Add(numbered(1), 30)
	}
	if film := play(t, &reel); len(film.Image) != 1 || film.Delay[0] != 200 {
		t.Errorf("got delays %v", film.Delay)
	}
}

func TestPNGScale(t *testing.T) {
	data, err := capture.PNG(numbered(gfx.Size+1), 3)
	if err != nil {
		t.Fatal(err)
	}
	got, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	if diff := picturetest.Diff(got, tripled(gfx.Size+1)); diff != "" {
		t.Error(diff)
	}
}
