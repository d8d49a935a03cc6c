package gfx

import (
	"image"
	"math"

	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
	"github.com/fc/fc/internal/tiles"
)

// VisibleLayers stands for the index of a layer, and means each that is not hidden, in order.
const VisibleLayers = -1

// chosen reports whether layer i is among those that the index asks for.
func chosen(m *tiles.Map, i, index int) bool {
	return i == index || index == VisibleLayers && !m.Layers[i].Hidden
}

// MapLayer is Map for a layer of LevelMap. It draws that part of the level as the world does, with each layer's offset and scroll.
func (d *Device) MapLayer(layer, cellX, cellY, x, y, w, h int, flags byte) {
	const tile = dims.SpriteSize
	if w <= 0 || h <= 0 {
		return
	}
	shift := image.Pt(clampCoord(x), clampCoord(y)).Sub(image.Pt(clampCoord(cellX), clampCoord(cellY)).Mul(tile))
	area := image.Rect(0, 0, clampCoord(w)*tile, clampCoord(h)*tile).Add(image.Pt(clampCoord(x), clampCoord(y)))
	for i := range d.LevelMap().Layers {
		if chosen(d.LevelMap(), i, layer) {
			d.DrawLayer(i, shift, area, flags)
		}
	}
}

// DrawLayer draws a layer of LevelMap, for a level whose top left is at the given
// point, within an area. The camera applies to both. Flags are as in Map.
func (d *Device) DrawLayer(layer int, at image.Point, area image.Rectangle, flags byte) {
	const tile = dims.SpriteSize
	l := &d.LevelMap().Layers[layer]
	defer d.restorePalette(d.useTransparency(l))
	var b blitter
	b.load(d)
	camera := image.Pt(d.CameraAt())
	b.clip = b.clip.Intersect(area.Sub(camera))
	if b.clip.Empty() {
		return
	}
	view := camera.Sub(at)
	x, y := l.OffsetX-scrolled(view.X, l.ScrollX), l.OffsetY-scrolled(view.Y, l.ScrollY)
	left, right := (b.clip.Min.X-x)>>pixelBits, (b.clip.Max.X-1-x)>>pixelBits
	first := b.from
	for j := (b.clip.Min.Y - y) >> pixelBits; j <= (b.clip.Max.Y-1-y)>>pixelBits; j++ {
		row := d.Row(layer, j)
		for i := left; i <= right && row != nil; i++ {
			d.cycles += 2
			column, ok := l.WrapX(i)
			if !ok || row[column] == 0 {
				continue
			}
			c := d.shownCell(row[column], flags)
			n := c.Sprite()
			switch {
			case n == 0:
				continue
			case n < dims.Sprites:
				b.from = first
			default:
				b.from = d.sheetPage(n / dims.Sprites)
			}
			sx, sy := dims.SpriteCorner(n % dims.Sprites)
			d.cycles += b.blit(sx, sy, tile, tile, x+i*tile, y+j*tile, c&tiles.FlipX != 0, c&tiles.FlipY != 0) / 2
		}
	}
}

func scrolled(camera int, factor float64) int { return int(math.Floor(float64(camera) * factor)) }

// useTransparency lets a layer leave out its own colour in place of 0. It returns the draw palette as it was.
func (d *Device) useTransparency(l *tiles.Layer) [16]byte {
	was := *d.palette(DrawPalette)
	if l.Transparent != 0 {
		d.Palt(0, false)
	}
	if l.Transparent > 0 {
		d.Palt(l.Transparent, true)
	}
	return was
}

func (d *Device) restorePalette(was [16]byte) { *d.palette(DrawPalette) = was }

// TlineLayer is Tline for a layer of LevelMap. VisibleLayers leaves out those that do not move with the level.
func (d *Device) TlineLayer(layer, x0, y0, x1, y1 int, t Texture, flags byte) {
	m := d.LevelMap()
	for i := range m.Layers {
		if chosen(m, i, layer) && (i == layer || m.Layers[i].Fixed()) {
			was := d.useTransparency(&m.Layers[i])
			d.tline(x0, y0, x1, y1, t, flags, i)
			d.restorePalette(was)
		}
	}
}

// readLayer is readTexture for a layer. A wrap of 0 is none, since the layer may be wider than 256 cells.
func (b *blitter) readLayer(out []byte, t Texture, flags byte, layer int) {
	const pixelMask = dims.SpriteSize - 1
	r, l := b.ram, &b.LevelMap().Layers[layer]
	mask := image.Pt(int(r[memmap.TlineWrap])<<pixelBits-1, int(r[memmap.TlineWrap+1])<<pixelBits-1)
	offset := image.Pt(int(r[memmap.TlineOffset])<<pixelBits-l.OffsetX, int(r[memmap.TlineOffset+1])<<pixelBits-l.OffsetY)
	var (
		in    image.Point
		shown tiles.Cell
		from  *page
	)
	for i := range out {
		x, y := int(t.X>>b.texelBits)&mask.X+offset.X, int(t.Y>>b.texelBits)&mask.Y+offset.Y
		if at := image.Pt(x>>pixelBits, y>>pixelBits); i == 0 || at != in {
			c, _ := b.cell(layer, at.X, at.Y)
			in, shown = at, b.shownCell(c, flags)
			from = b.sheetPage(shown.Sprite() / dims.Sprites)
		}
		out[i] = noTile
		if shown.Sprite() != 0 {
			out[i] = from.tilePixel(shown, x&pixelMask, y&pixelMask)
		}
		t.X, t.Y = t.X+t.DX, t.Y+t.DY
	}
}
