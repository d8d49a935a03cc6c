package aseprite

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"image"
	"image/draw"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"github.com/fc/fc/cart/internal/importer/scene"
)

// sheet is the JSON data of an exported sprite sheet.
type sheet struct {
	Frames sheetFrames
	Meta   struct {
		Image     string
		FrameTags []tag
		Slices    []slice
	}
}

type sheetFrame struct {
	// Frame is the part of the sheet, and SpriteSourceSize where that lay before it was trimmed.
	Frame, SpriteSourceSize, SourceSize rect
	Rotated                             bool
	Duration                            int
}

// sheetFrames is written as an array, or as an object whose order counts.
type sheetFrames []sheetFrame

func (s *sheetFrames) UnmarshalJSON(data []byte) error {
	d := json.NewDecoder(bytes.NewReader(data))
	open, err := d.Token()
	for err == nil && d.More() {
		if open == json.Delim('{') {
			_, err = d.Token()
		}
		var frame sheetFrame
		err = cmp.Or(err, d.Decode(&frame))
		*s = append(*s, frame)
	}
	return err
}

// ReadSheet gives the animations of a sprite sheet's JSON data, as Read does.
func ReadSheet(r *scene.Reader, name string, text []byte) (*scene.Scene, error) {
	var s sheet
	if err := scene.Unmarshal(text, &s); err != nil {
		return nil, err
	}
	if len(s.Frames) == 0 {
		return nil, scene.Damaged("it has no frames")
	}
	// Old releases wrote the picture's whole path on the artist's machine.
	picture := cmp.Or(scene.Resolve("", s.Meta.Image), ".")
	if picture == "." {
		picture = name + ".png"
	} else if path.IsAbs(picture) || strings.Contains(picture, ":") {
		picture = path.Base(picture)
	}
	source, err := r.Image(picture)
	if errors.Is(err, fs.ErrNotExist) && picture != path.Base(picture) {
		source, err = r.Image(path.Base(picture))
	}
	if err != nil {
		return nil, err
	}
	frames := make([]scene.Frame, len(s.Frames))
	for i, f := range s.Frames {
		part := f.Frame.bounds()
		switch {
		case f.Rotated:
			return nil, errors.New("its frames are rotated; export it again without rotation")
		case !part.In(source.Rect):
			return nil, errors.New("a frame lies outside " + picture + "; export the sheet and its data together")
		}
		img, err := r.NewImage(rect{W: cmp.Or(f.SourceSize.W, f.Frame.W), H: cmp.Or(f.SourceSize.H, f.Frame.H)}.bounds())
		if err != nil {
			return nil, err
		}
		draw.Draw(img, image.Rectangle{Max: part.Size()}.Add(f.SpriteSourceSize.bounds().Min), source, part.Min, draw.Src)
		frames[i] = scene.Frame{Image: img, Millis: min(f.Duration, 1<<16)}
	}
	for i, t := range s.Meta.FrameTags {
		s.Meta.FrameTags[i].repeat, _ = strconv.Atoi(t.Repeat)
	}
	animations, err := animate(name, frames, s.Meta.FrameTags, s.Meta.Slices)
	return &scene.Scene{Animations: animations}, err
}
