package gfx

import "encoding/binary"

// Texture says where on the map a textured line starts, and how far it moves
// with each pixel. All four are 16.16 numbers, in cells unless TlineBits says otherwise.
type Texture struct{ X, Y, DX, DY int32 }

// TlineBits sets how many bits of a Texture lie below one pixel of the map:
// 13 for cells, as at first, and 16 for pixels.
func (d *Device) TlineBits(n int) { d.texelBits = min(max(n, 0), localTexel) }

// Tline draws a line whose colours are read from the map. Layers are as in Map.
func (d *Device) Tline(x0, y0, x1, y1 int, t Texture, layers byte) {
	var s stamp
	s.load(d)
	x0, y0 = d.toScreen(x0, y0)
	x1, y1 = d.toScreen(x1, y1)
	line := newStroke(x0, y0, x1, y1, s.clip)
	t.X += int32(line.skipped) * t.DX
	t.Y += int32(line.skipped) * t.DY
	var run texels
	s.readTexture(&run, line.count, t, layers)
	if line.stepY == 0 && line.stepX > 0 && !s.patterned {
		s.texturedRow(&line, &run)
	} else {
		s.texturedLine(&line, &run)
	}
	d.cycles += 2 * line.count
}

// texels are the colours of a textured line, or noTile where it falls on none.
type texels [Size]byte

const noTile = 0xf0

// A place on the map is held in 64 bits: 8 of cell, 3 of pixel, then the fraction.
// Within one cell it is cut to 30 bits, so that x and y share a word, each with
// two bits above it that are set once it leaves the cell.
const (
	cellShift   = 56
	texelShift  = cellShift - 3
	localBits   = 30
	localShift  = cellShift - localBits
	localCell   = 1 << localBits
	localTexel  = localBits - 3
	outsideCell = 3*localCell<<32 | 3*localCell
)

func (s *stamp) readTexture(run *texels, n int, t Texture, layers byte) {
	r, m, up := s.ram, s.ram.MapLayout(), texelShift-s.texelBits
	wrapX, wrapY := int(r[regTlineWrap]-1), int(r[regTlineWrap+1]-1)
	offsetX, offsetY := int(r[regTlineOffset]), int(r[regTlineOffset+1])
	x, y, dx, dy := int64(t.X)<<up, int64(t.Y)<<up, int64(t.DX)<<up, int64(t.DY)<<up
	step := localStep(dy)<<32 + localStep(dx)
	for i := 0; i < n; {
		sprite, shown := s.tileAt(&m, int(x>>cellShift)&wrapX+offsetX, int(y>>cellShift)&wrapY+offsetY, layers)
		sx, sy := spriteCorner(sprite)
		at := y>>localShift&(localCell-1)<<32 | x>>localShift&(localCell-1)
		count := (*spriteRows)(s.from[sy*rowBytes+sx/2:]).cross(run[i:n], uint64(at), uint64(step))
		if !shown {
			for j := range count {
				run[i+j] = noTile
			}
		}
		i, x, y = i+count, x+int64(count)*dx, y+int64(count)*dy
	}
}

func localStep(d int64) int64 { return min(max(d>>localShift, -localCell), localCell) }

// spriteRows is the sheet from a sprite's first byte to its last.
type spriteRows [(tile-1)*rowBytes + tile/2]byte

// cross reads pixels of a sprite until the steps leave it, and returns how many.
func (s *spriteRows) cross(out []byte, at, step uint64) (n int) {
	for ; n < len(out) && at&outsideCell == 0; n, at = n+1, at+step {
		row := binary.LittleEndian.Uint32(s[at>>(32+localTexel)&7*rowBytes:])
		out[n] = byte(row>>(at>>localTexel&7*4)) & 15
	}
	return n
}

// pack gathers the low nibbles of eight bytes.
func pack(w uint64) uint32 {
	w &= 0x0f0f0f0f0f0f0f0f
	w = (w | w>>4) & 0x00ff00ff00ff00ff
	w = (w | w>>8) & 0x0000ffff0000ffff
	return uint32(w | w>>16)
}

// texturedRow is the usual case: level, and from left to right.
func (s *stamp) texturedRow(line *stroke, run *texels) {
	x, y := line.next()
	for done := 0; done < line.count; done += 8 {
		eight := binary.LittleEndian.Uint64(run[done:])
		colors, mask := s.inks.eight(pack(eight))
		s.to.putEight(x+done, y, colors, mask&^pack(eight>>4)&firstPixels(line.count-done))
	}
}

func (s *stamp) texturedLine(line *stroke, run *texels) {
	for _, color := range run[:line.count] {
		if x, y := line.next(); color != noTile {
			s.one(x, y, color)
		}
	}
}
