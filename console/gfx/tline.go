package gfx

// Texture says where on the map a textured line starts, and how far it moves
// with each pixel. All four are 16.16 numbers, in cells unless TlineBits says otherwise.
type Texture struct{ X, Y, DX, DY int32 }

// TlineBits sets how many bits of a Texture lie below one pixel of the map:
// 13 for cells, as at first, and 16 for pixels.
func (d *Device) TlineBits(n int) { d.texelBits = min(max(n, 0), 31) }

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

// texels are the colours of a textured line, eight to a word. A pixel that
// falls on no tile has its nibble of missing set.
type texels struct{ colors, missing [Size / 8]uint32 }

func (s *stamp) readTexture(run *texels, n int, t Texture, layers byte) {
	r, m, shift := s.ram, s.ram.MapLayout(), uint(s.texelBits)&31
	wrapX, wrapY := int(r[regTlineWrap]-1), int(r[regTlineWrap+1]-1)
	offsetX, offsetY := int(r[regTlineOffset]), int(r[regTlineOffset+1])
	for i := 0; i < n; {
		u, v := t.X>>shift, t.Y>>shift
		sprite, shown := s.tileAt(&m, int(u>>3)&wrapX+offsetX, int(v>>3)&wrapY+offsetY, layers)
		sx, sy := spriteCorner(sprite)
		var missing uint32
		if !shown {
			missing = 15
		}
		// The cell is looked up once for all the pixels that fall in it.
		for nextU, nextV := u, v; i < n && uint32((nextU^u)|(nextV^v)) < tile; i++ {
			word, place := i>>3&15, uint(i&7)*4
			run.colors[word] |= uint32(s.from.at(sx+int(nextU&7), sy+int(nextV&7))) << place
			run.missing[word] |= missing << place
			t.X, t.Y = t.X+t.DX, t.Y+t.DY
			nextU, nextV = t.X>>shift, t.Y>>shift
		}
	}
}

// texturedRow is the usual case: level, and from left to right.
func (s *stamp) texturedRow(line *stroke, run *texels) {
	x, y := line.next()
	for done := 0; done < line.count; done += 8 {
		colors, mask := s.inks.eight(run.colors[done/8])
		s.to.putEight(x+done, y, colors, mask&^run.missing[done/8]&firstPixels(line.count-done))
	}
}

func (s *stamp) texturedLine(line *stroke, run *texels) {
	for i := range line.count {
		x, y := line.next()
		if word, place := i>>3&15, uint(i&7)*4; run.missing[word]>>place&1 == 0 {
			s.one(x, y, byte(run.colors[word]>>place&15))
		}
	}
}
