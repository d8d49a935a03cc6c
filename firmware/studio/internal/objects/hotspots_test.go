package objects_test

import (
	"testing"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/editortest"
	"github.com/fc/fc/internal/picturetest"
)

func TestPlacingHotspots(t *testing.T) {
	const head = "[object.a]\nsprite = 1\n"
	r := open(t, head)
	r.Press("4")
	r.Click(pixel(7, 3).X, pixel(7, 3).Y)
	r.want(head + "hotspots = [[7, 3]]")
	r.Stroke(0, pixel(1, 1), pixel(0, 6))
	r.Stroke(0, pixel(7, 3), pixel(9, 2))
	r.Press("shift-up", "f")
	r.want(head + "hotspots = [[9, 1], [0, 6]]")
	r.Drag(device.MouseRight, pixel(9, 1))
	r.want(head + "hotspots = [[0, 6]]")
	r.Press("del")
	r.want(head)
}

func TestHotspotsAreSetFrameByFrame(t *testing.T) {
	r := open(t, "[animation.a]\nframes = [1, 2]\n")
	r.Press("right", "4")
	r.Click(pixel(2, 5).X, pixel(2, 5).Y)
	r.want("[animation.a]\nframes = [1, { sprite = 2, hotspots = [[2, 5]] }]")
	r.Press("m")
	r.choose(-3)
	r.want("[animation.a]\nframes = [{ sprite = 1, hotspots = [[2, 5]] }, { sprite = 2, hotspots = [[2, 5]] }]")
}

func TestPictureOfHotspots(t *testing.T) {
	r := editortest.Open(t, tab, editortest.Sample)
	r.Press("left", "4")
	r.Click(42, 54)
	r.Click(66, 54)
	picturetest.Match(t, "hotspots", r.Picture())
}
