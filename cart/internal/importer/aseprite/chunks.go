package aseprite

import (
	"cmp"
	"image"
	"image/color"

	"github.com/fc/fc/cart/internal/importer/scene"
)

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
	level = min(level, len(f.groups))
	if level > 0 {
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
