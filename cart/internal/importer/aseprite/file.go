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

func (f *file) readChunk(c *cursor) error {
	switch c.word() {
	case chunkOldPalette:
		f.readOldPalette(c, 0xff)
	case chunkOldPalette6:
		f.readOldPalette(c, 0x3f)
	case chunkPalette:
		f.readPalette(c)
	case chunkLayer:
		return f.readLayer(c)
	case chunkCel:
		return f.readCel(c)
	case chunkTags:
		return f.readTags(c)
	case chunkSlice:
		f.readSlice(c)
	case chunkTileset:
		f.readTileset(c)
	}
	return nil
}

// editPalette copies the palette, since earlier frames keep theirs.
func (f *file) editPalette() {
	if last := len(f.frames) - 2; last >= 0 && f.frames[last].palette == f.palette {
		f.palette = new(*f.palette)
	}
}

func (f *file) readOldPalette(c *cursor, brightest int) {
	if f.newPalette {
		return
	}
	f.editPalette()
	channel := func() uint8 { return uint8(int(c.byte()) * 0xff / brightest) }
	index := 0
	for packets := c.word(); packets > 0 && !c.short; packets-- {
		index += int(c.byte())
		for range cmp.Or(int(c.byte()), len(f.palette)) {
			f.palette[index%len(f.palette)] = color.NRGBA{R: channel(), G: channel(), B: channel(), A: 0xff}
			index++
		}
	}
}

func (f *file) readPalette(c *cursor) {
	const hasName = 1
	f.editPalette()
	f.newPalette = true
	c.dword()
	first, last := c.dword(), c.dword()
	c.take(8)
	for i := first; i <= min(last, 0xff) && !c.short; i++ {
		flags := c.word()
		f.palette[i] = color.NRGBA{R: c.byte(), G: c.byte(), B: c.byte(), A: c.byte()}
		if flags&hasName != 0 {
			c.text()
		}
	}
}

func (f *file) readLayer(c *cursor) error {
	flags, kind, level := c.word(), c.word(), c.word()
	c.take(4)
	mode, opacity := c.word(), c.byte()
	c.take(3)
	c.text()
	l := layer{visible: flags&(layerVisible|layerReference) == layerVisible, background: flags&layerBackground != 0, tint: scene.White}
	if kind != layerGroup || f.flags&flagGroupOpacity != 0 {
		l.blends = mode != 0
		if f.flags&flagLayerOpacity != 0 {
			l.tint.A = opacity
		}
	}
	switch {
	case kind > layerTilemap:
		return newer("layer type", kind)
	case kind == layerTilemap:
		l.tileset = c.dword()
	}
	if level = min(level, len(f.groups)); level > 0 {
		group := f.groups[level-1]
		l.visible, l.blends, l.tint = l.visible && group.visible, l.blends || group.blends, scene.Multiply(l.tint, group.tint)
	}
	f.layers, f.groups = append(f.layers, l), append(f.groups[:level], l)
	return nil
}

func (f *file) readCel(c *cursor) error {
	made := cel{layer: c.word(), at: image.Pt(c.int16(), c.int16()), opacity: c.byte()}
	kind := c.word()
	made.z = c.int16()
	c.take(5)
	if made.layer >= len(f.layers) {
		return scene.Damaged("a cel is on a layer that is missing")
	}
	switch kind {
	case celLinked:
		from := c.word()
		if from >= len(f.frames) {
			return scene.Damaged("a cel is linked to a later frame")
		}
		made.bitmap = f.frames[from].cels[made.layer].bitmap
	case celRaw, celCompressed:
		made.bitmap = &bitmap{size: image.Pt(c.word(), c.word()), depth: f.depth, packed: kind == celCompressed}
		made.data = c.data
	case celTilemap:
		b := &bitmap{size: image.Pt(c.word(), c.word()), depth: c.word() / 8, packed: true}
		b.idMask, b.flipX, b.flipY, b.flipDiagonal = c.dword(), c.dword(), c.dword(), c.dword()
		c.take(10)
		if b.depth < 1 || b.depth > 4 || b.idMask == 0 {
			return newer("tile size", 8*b.depth)
		}
		b.data, made.bitmap = c.data, b
	default:
		return newer("cel type", kind)
	}
	if made.bitmap != nil {
		f.frames[len(f.frames)-1].cels[made.layer] = made
	}
	return nil
}

func (f *file) readTags(c *cursor) error {
	count := c.word()
	c.take(8)
	for ; count > 0 && !c.short; count-- {
		t := tag{From: c.word(), To: c.word()}
		direction := int(c.byte())
		if direction >= len(directions) {
			return newer("tag direction", direction)
		}
		t.Direction, t.repeat = directions[direction], c.word()
		c.take(10)
		t.Name = c.text()
		f.tags = append(f.tags, t)
	}
	return nil
}

func (f *file) readSlice(c *cursor) {
	const hasCentre, hasPivot = 1, 2
	count, flags := c.dword(), c.dword()
	c.dword()
	s := slice{Name: c.text()}
	for ; count > 0 && !c.short; count-- {
		s.Keys = append(s.Keys, sliceKey{Frame: c.long(), Bounds: rect{c.long(), c.long(), c.long(), c.long()}})
		if flags&hasCentre != 0 {
			c.take(16)
		}
		if flags&hasPivot != 0 {
			c.take(8)
		}
	}
	f.slices = append(f.slices, s)
}

func (f *file) readTileset(c *cursor) {
	const hasTiles = 2
	id, flags := c.dword(), c.dword()
	t := &tileset{count: min(c.dword(), 1<<24), size: image.Pt(c.word(), c.word()), external: flags&hasTiles == 0}
	c.take(16)
	c.text()
	if flags&1 != 0 {
		c.take(8) // The link to another file.
	}
	if !t.external {
		t.bitmap = bitmap{size: image.Pt(t.size.X, t.size.Y*int(t.count)), depth: f.depth, packed: true, data: c.take(c.long())}
	}
	f.tilesets[id] = t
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
