package carttest

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"sync"

	"github.com/fc/fc/internal/dims"
)

// pictureName takes milliseconds to compile, which every start of the console would pay.
var pictureName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\pL\pN _-]{1,64}$`) })

func (r *run) Screen(name string) error {
	if !pictureName().MatchString(name) {
		return errors.New("a picture's name is up to 64 letters, digits, spaces, _ and -")
	}
	s, got := r.suite, r.runner.Game().Image()
	file, diffFile := name+".png", name+".diff.png"
	want, err := s.readPicture(file)
	var difference *image.RGBA
	differing := 0
	if err == nil {
		difference, differing = compare(want, got)
	}
	usedBefore := s.compared[name]
	s.compared[name] = true
	switch {
	case err == nil && differing == 0 && usedBefore:
		return nil
	case err == nil && differing == 0:
	case err == nil && usedBefore && s.Update:
		return fmt.Errorf("another screen is already stored as '%s'; give this one a name of its own", name)
	case s.Update:
		if err := s.writePicture(file, got); err != nil {
			return err
		}
		s.Stored(filepath.Join(s.stem, file))
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("there is no %s yet; --update stores it", filepath.Join(s.stem, file))
	case err != nil:
		return fmt.Errorf("%s: %w", filepath.Join(s.stem, file), err)
	default:
		return errors.Join(
			fmt.Errorf("%d pixels differ from the stored picture; see %s, and use --update if the new one is right", differing, filepath.Join(s.stem, diffFile)),
			s.writePicture(diffFile, difference))
	}
	_ = s.inFolder(func(root *os.Root) error { return root.Remove(s.picturePath(diffFile)) }) // Usually there is none.
	return nil
}

func (s *Suite) picturePath(file string) string { return filepath.Join(filepath.Base(s.stem), file) }

func (s *Suite) readPicture(file string) (image.Image, error) {
	data, err := s.read(s.picturePath(file))
	if err != nil {
		return nil, err
	}
	if size, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || size.Width != dims.ScreenSize || size.Height != dims.ScreenSize {
		return nil, errors.New("it is not a PNG of 128x128 pixels")
	}
	return png.Decode(bytes.NewReader(data))
}

func (s *Suite) writePicture(file string, picture image.Image) error {
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		return err
	}
	return s.inFolder(func(root *os.Root) error {
		if err := root.MkdirAll(filepath.Base(s.stem), 0o755); err != nil {
			return err
		}
		return root.WriteFile(s.picturePath(file), data.Bytes(), 0o644)
	})
}

// compare gives, side by side, the stored picture, the new one, and the pixels that differ in red.
func compare(want image.Image, got *image.RGBA) (difference *image.RGBA, differing int) {
	const panel = dims.ScreenSize + 2
	difference = image.NewRGBA(image.Rect(0, 0, 2*panel+dims.ScreenSize, dims.ScreenSize))
	draw.Draw(difference, got.Rect, want, image.Point{}, draw.Src)
	draw.Draw(difference, got.Rect.Add(image.Pt(panel, 0)), got, image.Point{}, draw.Src)
	for y := range dims.ScreenSize {
		for x := range dims.ScreenSize {
			now := got.RGBAAt(x, y)
			mark := color.RGBA{R: now.R / 4, G: now.G / 4, B: now.B / 4, A: 0xff}
			if difference.RGBAAt(x, y) != now {
				mark = color.RGBA{R: 0xff, A: 0xff}
				differing++
			}
			difference.SetRGBA(2*panel+x, y, mark)
		}
	}
	return difference, differing
}
