// Package aseprite reads Aseprite's own files, and the JSON that it exports with a sprite sheet.
package aseprite

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"errors"
	"fmt"
	"image"
	"image/color"

	"github.com/fc/fc/cart/internal/importer/scene"
)

const (
	headerSize = 128
	fileMagic  = 0xa5e0
	frameMagic = 0xf1fa

	flagLayerOpacity = 1
	flagGroupOpacity = 2

	chunkOldPalette  = 0x0004
	chunkOldPalette6 = 0x0011
	chunkLayer       = 0x2004
	chunkCel         = 0x2005
	chunkTags        = 0x2018
	chunkPalette     = 0x2019
	chunkSlice       = 0x2022
	chunkTileset     = 0x2023

	layerVisible    = 1
	layerBackground = 8
	layerReference  = 64

	layerGroup   = 1
	layerTilemap = 2

	celRaw        = 0
	celLinked     = 1
	celCompressed = 2
	celTilemap    = 3
)

// file is an .aseprite file, with its pixels still packed.
type file struct {
	*scene.Reader
	size image.Point
	// depth is the bytes in a pixel: 1 for indexed, 2 for grey and 4 for RGBA.
	depth       int
	flags       uint32
	transparent uint8
	palette     *[256]color.NRGBA
	newPalette  bool
	layers      []layer
	// groups holds the last layer of each level of nesting.
	groups   []layer
	frames   []frame
	tilesets map[uint32]*tileset
	tags     []tag
	slices   []slice
	blended  bool
}

// layer has the visibility and opacity of its groups worked in.
type layer struct {
	visible, background, blends bool
	tint                        color.NRGBA
	tileset                     uint32
}

type frame struct {
	millis  int
	palette *[256]color.NRGBA
	cels    map[int]cel
}

type cel struct {
	layer, z int
	at       image.Point
	opacity  uint8
	*bitmap
}

// bitmap is a rectangle of pixels, or of tiles if it has an idMask.
type bitmap struct {
	size                               image.Point
	depth                              int
	idMask, flipX, flipY, flipDiagonal uint32
	data                               []byte
	packed                             bool
}

type tileset struct {
	size     image.Point
	count    uint32
	external bool
	bitmap
}

// Is reports whether data starts as an Aseprite file does.
func Is(data []byte) bool {
	c := cursor{data: data}
	c.dword()
	return c.word() == fileMagic
}

func parse(r *scene.Reader, data []byte) (*file, error) {
	if len(data) < headerSize {
		return nil, scene.Damaged("it has no header")
	}
	if !Is(data) {
		return nil, errors.New("it is not an Aseprite file; save it from Aseprite as .aseprite")
	}
	f := &file{Reader: r, palette: new([256]color.NRGBA), tilesets: map[uint32]*tileset{}}
	header := cursor{data: data[6:headerSize]}
	count := header.word()
	f.size = image.Pt(header.word(), header.word())
	bits := header.word()
	f.depth, f.flags = bits/8, header.dword()
	speed := header.word()
	header.take(8)
	f.transparent = header.byte()
	if bits != 8 && bits != 16 && bits != 32 {
		return nil, newer("colour depth", bits)
	}
	if count == 0 || f.size.X == 0 || f.size.Y == 0 {
		return nil, scene.Damaged("it has no picture")
	}
	c := &cursor{data: data[headerSize:]}
	for i := range count {
		body := &cursor{data: c.take(c.long() - 4)}
		if body.word() != frameMagic {
			return nil, scene.Damaged("frame %d of %d is missing", i+1, count)
		}
		if err := f.readFrame(body, speed); err != nil {
			return nil, err
		}
	}
	return f, nil
}

func newer(what string, number int) error {
	return fmt.Errorf("its %s %d is of a newer Aseprite; update the console, or export a sprite sheet with JSON data", what, number)
}

func (f *file) readFrame(c *cursor, speed int) error {
	oldCount, millis := c.word(), c.word()
	c.take(2)
	f.frames = append(f.frames, frame{millis: cmp.Or(millis, speed), cels: map[int]cel{}})
	for range cmp.Or(c.dword(), uint32(oldCount)) {
		chunk := &cursor{data: c.take(c.long() - 4)}
		err := f.readChunk(chunk)
		if chunk.short {
			return scene.Damaged("frame %d ends too soon", len(f.frames))
		}
		if err != nil {
			return err
		}
	}
	f.frames[len(f.frames)-1].palette = f.palette
	return nil
}

// unpack makes b.data the whole rectangle, row by row.
func (f *file) unpack(b *bitmap) error {
	size := int64(b.size.X) * int64(b.size.Y) * int64(b.depth)
	if b.packed {
		stream, err := zlib.NewReader(bytes.NewReader(b.data))
		if err != nil {
			return scene.Damaged("compressed data: %v", err)
		}
		if b.data, err = f.Unpack(stream, len(b.data), size); err != nil {
			return err
		}
		b.packed = false
	}
	if int64(len(b.data)) < size {
		return scene.Damaged("a cel has too few pixels")
	}
	return nil
}
