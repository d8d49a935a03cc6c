// Package importer turns the files of Tiled, LDtk and Aseprite into a cart's own
// sprites, maps and __objects__ text.
//
// Read draws a file's layers and frames, and cuts them into distinct 8x8 cells in
// full colour, which serves any tile size, margin or flip. Cart.Add then gives the cells their colours and sprites.
package importer

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/draw"
	_ "image/gif"  // For tilesets.
	_ "image/jpeg" // Likewise.
	_ "image/png"  // Likewise.
	"path/filepath"
	"strings"

	_ "golang.org/x/image/bmp" // Likewise.

	"github.com/fc/fc/cart/internal/importer/aseprite"
	"github.com/fc/fc/cart/internal/importer/ldtk"
	"github.com/fc/fc/cart/internal/importer/scene"
	"github.com/fc/fc/cart/internal/importer/tiled"
	"github.com/fc/fc/internal/cartname"
	"github.com/fc/fc/internal/textfile"
	"github.com/fc/fc/internal/tiles"
)

// File is another tool's file, cut into cells. It depends on nothing in the cart, so it can be kept between builds.
type File struct {
	cells      *cells
	levels     []level
	animations []animation
	// strip has the cells that are used, one below another, and rows gives each one's place in it.
	strip *image.NRGBA
	rows  map[paint]int
	// blended is set if the file has blend modes or half-transparent pixels.
	blended bool
	// Tiles is the area of all the layers.
	Tiles int
}

type format func(r *scene.Reader, name string, data []byte) (*scene.Scene, error)

// Read reads the file at path. ReadFile reads those that it refers to, by their paths from its folder.
func Read(path string, data []byte, readFile func(name string) ([]byte, error)) (*File, error) {
	read, err := formatOf(path, data)
	if err != nil {
		return nil, err
	}
	r := &scene.Reader{ReadFile: readFile, Decode: decodeImage}
	s, err := read(r, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), data)
	if err != nil {
		return nil, err
	}
	f := &File{cells: newCells(r), blended: s.Blended}
	for _, l := range s.Levels {
		if err := f.addLevel(l); err != nil && len(s.Levels) > 1 {
			return nil, fmt.Errorf("level %q: %w", l.Name, err)
		} else if err != nil {
			return nil, err
		}
	}
	if err := f.addAnimations(s.Animations); err != nil {
		return nil, err
	}
	f.makeStrip()
	return f, f.cells.err
}

// Pictures hold every colour that the file shows, for choosing a palette.
func (f *File) Pictures() []image.Image {
	pictures := []image.Image{f.strip}
	for _, l := range f.levels {
		pictures = append(pictures, swatch(l.Background))
	}
	return pictures
}

// CheckTiles refuses more tiles than a cart's layers can have in all.
func CheckTiles(total int) error {
	if total > tiles.MaxTotal {
		return fmt.Errorf("too many tiles: all the layers of a cart have at most %d of 8x8; make the levels smaller, or share them between carts", tiles.MaxTotal)
	}
	return nil
}

func formatOf(path string, data []byte) (format, error) {
	switch strings.ToLower(filepath.Ext(path)) {
	case cartname.Aseprite, cartname.Ase:
		return aseprite.Read, nil
	case cartname.LDtk:
		return ldtk.Read, nil
	case cartname.TMX, cartname.TMJ:
		return tiled.Read, nil
	}
	// All three programs write .json.
	var keys struct{ Orientation, JSONVersion, Frames json.RawMessage }
	text := []byte(textfile.Clean(data))
	switch err := scene.Unmarshal(text, &keys); {
	case err != nil:
		return nil, err
	case keys.Orientation != nil:
		return tiled.Read, nil
	case keys.JSONVersion != nil:
		return ldtk.Read, nil
	case keys.Frames != nil:
		return func(r *scene.Reader, name string, _ []byte) (*scene.Scene, error) {
			return aseprite.ReadSheet(r, name, text)
		}, nil
	}
	return nil, errors.New("it is not a Tiled map, an LDtk project or the data of an Aseprite sheet; include one of those")
}

func decodeImage(r *scene.Reader, data []byte) (*image.NRGBA, error) {
	if aseprite.Is(data) {
		return aseprite.Image(r, data)
	}
	config, _, err := image.DecodeConfig(bytes.NewReader(data))
	if errors.Is(err, image.ErrFormat) {
		return nil, errors.New("it is not a PNG, GIF, JPEG, BMP or Aseprite file; save it as a PNG")
	}
	img, tooLarge := r.NewImage(image.Rect(0, 0, config.Width, config.Height))
	if tooLarge != nil {
		return nil, tooLarge
	}
	decoded, _, decodeErr := image.Decode(bytes.NewReader(data))
	if err = cmp.Or(err, decodeErr); err != nil {
		return nil, scene.Damaged("%v", err)
	}
	draw.Draw(img, img.Rect, decoded, image.Point{}, draw.Src)
	return img, nil
}
