package picturetest_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/fc/fc/internal/picturetest"
)

func TestDiff(t *testing.T) {
	blank := image.NewGray(image.Rect(0, 0, 3, 2))
	marked := image.NewGray(image.Rect(10, 10, 13, 12))
	marked.Set(12, 10, color.White)
	marked.Set(10, 11, color.White)
	for name, test := range map[string]struct {
		got  image.Image
		want string
	}{
		"alike, at another origin": {image.NewGray(marked.Rect), ""},
		"another size":             {image.NewGray(image.Rect(0, 0, 2, 3)), "the size is (2,3), want (3,2)"},
		"other pixels":             {marked, "(2,0) is {255 255 255 255}, want {0 0 0 255} (2 wrong in all)"},
	} {
		if got := picturetest.Diff(test.got, blank); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}
