package capture_test

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"testing"

	"github.com/fc/fc/internal/capture"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/palette"
	"github.com/fc/fc/internal/picturetest"
)

// numbered has one pixel, in a secret colour, whose place tells the frame.
func numbered(frame int) *capture.Picture {
	var picture capture.Picture
	picture[frame] = 137
	return &picture
}

// tripled is numbered at three times the size.
func tripled(frame int) *image.RGBA {
	img, at := image.NewRGBA(image.Rect(0, 0, 3*dims.ScreenSize, 3*dims.ScreenSize)), image.Pt(frame%dims.ScreenSize, frame/dims.ScreenSize).Mul(3)
	draw.Draw(img, img.Rect, image.Black, image.Point{}, draw.Src)
	draw.Draw(img, image.Rect(0, 0, 3, 3).Add(at), image.NewUniform(palette.RGBA(137)), image.Point{}, draw.Src)
	return img
}

func play(t *testing.T, video *capture.Video) *gif.GIF {
	t.Helper()
	data, err := video.GIF()
	if err != nil {
		t.Fatal(err)
	}
	animation, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return animation
}

func TestGIFIsTheLastTenSeconds(t *testing.T) {
	for _, fps := range []int{30, 60} {
		var video capture.Video
		for frame := range 25 * fps {
			video.Add(numbered(frame), nil, fps)
		}
		animation, screen, hundredths := play(t, &video), tripled(0), 0
		for i, part := range animation.Image {
			draw.Draw(screen, part.Rect, part, part.Rect.Min, draw.Src)
			if i%100 < 2 && !bytes.Equal(screen.Pix, tripled(15*fps+i*fps/30).Pix) {
				t.Fatalf("%d fps: picture %d is not its frame", fps, i)
			}
			hundredths += animation.Delay[i]
		}
		if hundredths != 1000 {
			t.Errorf("%d fps: it lasts %d hundredths of a second", fps, hundredths)
		}
	}
}

func TestStillPictureIsStoredOnce(t *testing.T) {
	var video capture.Video
	if _, err := video.GIF(); err == nil {
		t.Error("an empty video gave a GIF")
	}
	for range 60 {
		video.Add(numbered(1), nil, 30)
	}
	if animation := play(t, &video); len(animation.Image) != 1 || animation.Delay[0] != 200 {
		t.Errorf("got delays %v", animation.Delay)
	}
}

func TestPNGScale(t *testing.T) {
	data, err := capture.PNG(numbered(dims.ScreenSize+1), nil, 3)
	if err != nil {
		t.Fatal(err)
	}
	got, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	if diff := picturetest.Diff(got, tripled(dims.ScreenSize+1)); diff != "" {
		t.Error(diff)
	}
}
