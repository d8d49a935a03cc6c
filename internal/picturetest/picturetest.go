// Package picturetest compares images with PNG files in a test's testdata.
//
// To make or renew the files, run the package's tests with -update, and then
// look at them.
package picturetest

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

var update = flag.Bool("update", false, "write the pictures that tests compare with")

// Match fails the test unless got has the pixels of testdata/NAME.png. It
// keeps a picture that differs in the temporary folder, and says where.
func Match(t testing.TB, name string, got image.Image) {
	t.Helper()
	MatchFile(t, filepath.Join("testdata", name+".png"), got)
}

// MatchFile is Match for a picture that is kept elsewhere, such as in the manual.
func MatchFile(t testing.TB, path string, got image.Image) {
	t.Helper()
	if *update {
		if err := write(path, got); err != nil {
			t.Fatal(err)
		}
		return
	}
	want, err := read(path)
	if err != nil {
		t.Fatalf("%v; run the test with -update to make the picture", err)
	}
	if difference := Diff(got, want); difference != "" {
		t.Errorf("%s: %s; %s", path, difference, saveToTemp(filepath.Base(path), got))
	}
}

// Enlarge makes each pixel a square, scale pixels wide.
func Enlarge(img image.Image, scale int) *image.RGBA {
	from := img.Bounds()
	large := image.NewRGBA(image.Rectangle{Max: from.Size().Mul(scale)})
	for y := range large.Rect.Dy() {
		for x := range large.Rect.Dx() {
			large.Set(x, y, img.At(from.Min.X+x/scale, from.Min.Y+y/scale))
		}
	}
	return large
}

// Diff says how two images differ, or returns "" if they are alike.
func Diff(got, want image.Image) string {
	g, w := got.Bounds(), want.Bounds()
	if g.Size() != w.Size() {
		return fmt.Sprintf("the size is %v, want %v", g.Size(), w.Size())
	}
	count, first := 0, ""
	for y := range g.Dy() {
		for x := range g.Dx() {
			a := color.RGBAModel.Convert(got.At(g.Min.X+x, g.Min.Y+y))
			b := color.RGBAModel.Convert(want.At(w.Min.X+x, w.Min.Y+y))
			if a == b {
				continue
			}
			count++
			if count == 1 {
				first = fmt.Sprintf("(%d,%d) is %v, want %v", x, y, a, b)
			}
		}
	}
	if count == 0 {
		return ""
	}
	return fmt.Sprintf("%s (%d wrong in all)", first, count)
}

func saveToTemp(name string, img image.Image) string {
	dir, err := os.MkdirTemp("", "picturetest")
	path := filepath.Join(dir, name)
	if err == nil {
		err = write(path, img)
	}
	if err != nil {
		return "the new picture could not be kept: " + err.Error()
	}
	return "the new picture is " + path
}

func read(path string) (image.Image, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return png.Decode(bytes.NewReader(data))
}

func write(path string, img image.Image) error {
	var data bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&data, img); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, data.Bytes(), 0o666)
}
