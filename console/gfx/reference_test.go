package gfx_test

import (
	"image"

	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/console/mem"
)

// A drawer is the device or the reference.
type drawer interface {
	Cls(c int)
	Pset(x, y, c int)
	Line(x0, y0, x1, y1, c int)
	Rect(x0, y0, x1, y1, c int)
	RectFill(x0, y0, x1, y1, c int)
	Circ(x, y, r, c int)
	CircFill(x, y, r, c int)
	Oval(x0, y0, x1, y1, c int)
	OvalFill(x0, y0, x1, y1, c int)
	RRect(x, y, w, h, r, c int)
	RRectFill(x, y, w, h, r, c int)
	Texel(sx, sy, x, y int)
	Spr(n, x, y, w, h int, flipX, flipY bool)
	Sspr(sx, sy, sw, sh, dx, dy, dw, dh int, flipX, flipY bool)
	Map(cellX, cellY, x, y, w, h int, layers byte)
	Tline(x0, y0, x1, y1 int, t gfx.Texture, layers byte)
	Print(text string, x, y, c int) (right, bottom int)
}

// reference states the drawing rules as plainly as it can, a pixel at a time.
type reference struct {
	ram  *mem.RAM
	font *gfx.Font
}

func (r reference) word(addr int) int { return int(int16(r.ram[addr]) | int16(r.ram[addr+1])<<8) }

// locate applies the camera, and says whether the clip lets the pixel through.
func (r reference) locate(x, y int) (int, int, bool) {
	x, y = x-r.word(0x5f28), y-r.word(0x5f2a)
	m := r.ram
	return x, y, x >= int(m[0x5f20]) && y >= int(m[0x5f21]) && x < int(m[0x5f22]) && y < int(m[0x5f23]) && x < 128 && y < 128
}

func (r reference) pixel(base, x, y int) byte { return r.ram[base+y*64+x/2] >> (x % 2 * 4) & 15 }

func (r reference) set(x, y int, c byte) {
	addr := r.ram.ScreenBase() + y*64 + x/2
	if x%2 == 0 {
		r.ram[addr] = r.ram[addr]&0xf0 | c
	} else {
		r.ram[addr] = r.ram[addr]&0x0f | c<<4
	}
}

func (r reference) store(x, y int, c byte) {
	write, read := r.ram[0x5f5e]&15, r.ram[0x5f5e]>>4
	r.set(x, y, r.pixel(r.ram.ScreenBase(), x, y)&^write|c&write&read)
}

// pattern stores one nibble of both, or nothing.
func (r reference) pattern(x, y int, both byte) {
	if r.word(0x5f31)>>(15-4*(y%4)-x%4)&1 == 0 {
		r.store(x, y, both&15)
	} else if r.ram[0x5f33]&1 == 0 {
		r.store(x, y, both>>4)
	}
}

func (r reference) paint(x, y, c int) {
	both := r.ram[0x5f00+c&15]&15 | r.ram[0x5f00+c>>4&15]<<4
	if r.ram[0x5f33]&4 != 0 {
		both = r.ram[0x5f60+int(both&15)]
	}
	r.pattern(x, y, both)
}

func (r reference) Cls(c int) {
	for y := range 128 {
		for x := range 128 {
			r.set(x, y, byte(c&15))
		}
	}
	copy(r.ram[0x5f20:], []byte{0, 0, 128, 128, 0})
	r.ram[0x5f26], r.ram[0x5f27] = 0, 0
}

func (r reference) Pset(x, y, c int) {
	if x, y, ok := r.locate(x, y); ok {
		r.paint(x, y, c)
	}
}

func along(x0, y0, x1, y1 int, visit func(i, x, y int)) {
	n := max(x1-x0, x0-x1, y1-y0, y0-y1)
	sx, sy := (x1-x0)*65536/max(n, 1), (y1-y0)*65536/max(n, 1)
	for i := 0; i <= n; i++ {
		visit(i, x0+(0x8000+i*sx)>>16, y0+(0x8000+i*sy)>>16)
	}
}

func (r reference) Line(x0, y0, x1, y1, c int) {
	r.ram[0x5f35] = 0
	r.ram.Poke2(0x5f3c, int16(x1))
	r.ram.Poke2(0x5f3e, int16(y1))
	if y0 > y1 {
		x0, y0, x1, y1 = x1, y1, x0, y0
	}
	along(x0, y0, x1, y1, func(_, x, y int) { r.Pset(x, y, c) })
}

func (r reference) inverts(c int) bool { return r.ram[0x5f34]&2 != 0 && c&0x1800 == 0x1800 }

func (r reference) Rect(x0, y0, x1, y1, c int) { r.outline(roundedRows(x0, y0, x1, y1, 0), c) }

func (r reference) RectFill(x0, y0, x1, y1, c int) {
	if r.inverts(c) {
		r.fill(roundedRows(x0, y0, x1, y1, 0), c)
		return
	}
	for y := min(y0, y1); y <= max(y0, y1); y++ {
		for x := min(x0, x1); x <= max(x0, x1); x++ {
			r.Pset(x, y, c)
		}
	}
}

// rows holds the leftmost and rightmost pixel of each row of a shape.
type rows map[int][2]int

func rowsOf(points []image.Point) rows {
	s := rows{}
	for _, p := range points {
		ends, ok := s[p.Y]
		if !ok {
			ends = [2]int{p.X, p.X}
		}
		s[p.Y] = [2]int{min(ends[0], p.X), max(ends[1], p.X)}
	}
	return s
}

func (s rows) has(x, y int) bool {
	ends, ok := s[y]
	return ok && x >= ends[0] && x <= ends[1]
}

func (r reference) fill(s rows, c int) {
	if r.inverts(c) {
		for i := range 128 * 128 {
			if x, y := i%128, i/128; !s.has(x+r.word(0x5f28), y+r.word(0x5f2a)) {
				r.paint(x, y, c)
			}
		}
		return
	}
	for y, ends := range s {
		for x := ends[0]; x <= ends[1]; x++ {
			r.Pset(x, y, c)
		}
	}
}

func (r reference) outline(s rows, c int) {
	for y, ends := range s {
		for x := ends[0]; x <= ends[1]; x++ {
			if x == ends[0] || x == ends[1] || !s.has(x, y-1) || !s.has(x, y+1) {
				r.Pset(x, y, c)
			}
		}
	}
}

func (r reference) plot(points []image.Point, c int) {
	for _, p := range points {
		r.Pset(p.X, p.Y, c)
	}
}

func circlePoints(x, y, r int) (points []image.Point) {
	if r == 0 {
		return []image.Point{{x, y}}
	}
	for u, v := r, 0; ; v++ {
		for u >= v && u*(u-1)+v*v >= r*r {
			u--
		}
		if u < v {
			return points
		}
		for _, p := range [][2]int{{u, v}, {-u, v}, {u, -v}, {-u, -v}} {
			points = append(points, image.Pt(x+p[0], y+p[1]), image.Pt(x+p[1], y+p[0]))
		}
	}
}

func (r reference) Circ(x, y, radius, c int)     { r.plot(circlePoints(x, y, radius), c) }
func (r reference) CircFill(x, y, radius, c int) { r.fill(rowsOf(circlePoints(x, y, radius)), c) }

func ovalPoints(x0, y0, x1, y1 int) (points []image.Point) {
	x0, y0, x1, y1 = min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)
	a, b := (x1-x0)/2, (y1-y0)/2
	if a == 0 || b == 0 {
		for i := range (x1 - x0 + 1) * (y1 - y0 + 1) {
			points = append(points, image.Pt(x0+i%(x1-x0+1), y0+i/(x1-x0+1)))
		}
		return points
	}
	f := func(u, v int) int { return b*b*u*u + a*a*v*v - a*a*b*b }
	for u, v := 0, b; v >= 0 && u <= a; {
		left, right, top, bottom := x0+a-u, x1-a+u, y0+b-v, y1-b+v
		points = append(points, image.Pt(left, top), image.Pt(right, top), image.Pt(left, bottom), image.Pt(right, bottom))
		if f(u+1, v)-a*a*v+a*a/4+a%2 <= 0 || f(u, v)+b*b*u+b*b/4+b%2 <= 0 {
			u++
			continue
		}
		v--
		if f(u, v)+b*b*u+b*b/4+b%2 <= 0 {
			u++
		}
	}
	return points
}

func (r reference) Oval(x0, y0, x1, y1, c int)     { r.plot(ovalPoints(x0, y0, x1, y1), c) }
func (r reference) OvalFill(x0, y0, x1, y1, c int) { r.fill(rowsOf(ovalPoints(x0, y0, x1, y1)), c) }

func roundedRows(x0, y0, x1, y1, radius int) rows {
	x0, y0, x1, y1 = min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1)
	radius = min(radius, (x1-x0+1)/2, (y1-y0+1)/2)
	s, corner := rows{}, rowsOf(circlePoints(0, 0, radius+1))
	for y := y0; y <= y1; y++ {
		inset := 0
		if j := min(y-y0, y1-y); radius > 0 && j <= radius {
			inset = radius + 1 - corner[radius+1-j][1]
		}
		s[y] = [2]int{x0 + inset, x1 - inset}
	}
	return s
}

func (r reference) RRect(x, y, w, h, radius, c int) {
	if w > 0 && h > 0 {
		r.outline(roundedRows(x, y, x+w-1, y+h-1, radius), c)
	}
}

func (r reference) RRectFill(x, y, w, h, radius, c int) {
	if w > 0 && h > 0 {
		r.fill(roundedRows(x, y, x+w-1, y+h-1, radius), c)
	}
}

func (r reference) Texel(sx, sy, x, y int) {
	x, y, ok := r.locate(x, y)
	if !ok || sx < 0 || sy < 0 || sx > 127 || sy > 127 {
		return
	}
	switch c := r.ram[0x5f00+int(r.pixel(r.ram.SheetBase(), sx, sy))]; {
	case c > 15:
	case r.ram[0x5f33]&2 != 0:
		r.pattern(x, y, r.ram[0x5f60+int(c)])
	default:
		r.store(x, y, c)
	}
}

func flipped(offset, size int, flip bool) int {
	if flip {
		return size - 1 - offset
	}
	return offset
}

func (r reference) Spr(n, x, y, w, h int, flipX, flipY bool) {
	if n < 0 || n > 255 {
		return
	}
	for j := range h {
		for i := range w {
			r.Texel(n%16*8+flipped(i, w, flipX), n/16*8+flipped(j, h, flipY), x+i, y+j)
		}
	}
}

func (r reference) Sspr(sx, sy, sw, sh, dx, dy, dw, dh int, flipX, flipY bool) {
	if dw < 0 {
		dx, dw, flipX = dx+dw, -dw, !flipX
	}
	if dh < 0 {
		dy, dh, flipY = dy+dh, -dh, !flipY
	}
	if min(sw, sh, dw, dh) <= 0 || max(sw, sh) > 128 {
		return
	}
	across, down := sw*65536/dw, sh*65536/dh
	for j := range dh {
		for i := range dw {
			r.Texel(sx+flipped((across/2+i*across)>>16, sw, flipX), sy+flipped((down/2+j*down)>>16, sh, flipY), dx+i, dy+j)
		}
	}
}

func (r reference) tile(x, y int, layers byte) (int, bool) {
	cell, ok := r.ram.MapLayout().Cell(x, y)
	n := int(r.ram[cell])
	return n, ok && (n != 0 || r.ram[0x5f36]&8 != 0) && (layers == 0 || layers&r.ram[0x3000+n] != 0)
}

func (r reference) Map(cellX, cellY, x, y, w, h int, layers byte) {
	for j := range h {
		for i := range w {
			if n, ok := r.tile(cellX+i, cellY+j, layers); ok {
				r.Spr(n, x+8*i, y+8*j, 8, 8, false, false)
			}
		}
	}
}

func (r reference) Tline(x0, y0, x1, y1 int, t gfx.Texture, layers byte) {
	along(x0, y0, x1, y1, func(i, x, y int) {
		u, v := int(t.X+int32(i)*t.DX), int(t.Y+int32(i)*t.DY)
		cellX := u>>16&int(r.ram[0x5f38]-1) + int(r.ram[0x5f3a])
		cellY := v>>16&int(r.ram[0x5f39]-1) + int(r.ram[0x5f3b])
		if n, ok := r.tile(cellX, cellY, layers); ok {
			r.Texel(n%16*8+u>>13&7, n/16*8+v>>13&7, x, y)
		}
	})
}

// Print knows newlines and the modes of 0x5f58, but no other control.
func (r reference) Print(text string, x, y, c int) (right, bottom int) {
	modes, home := r.ram[0x5f58], x
	if modes&1 == 0 {
		modes = 0
	}
	right = x
	height := 6 << (modes >> 3 & 1)
	for i := range len(text) {
		if text[i] == '\n' {
			x, y = home, y+height
			continue
		}
		x += r.glyph(text[i], x, y, c, modes)
		right = max(right, x)
	}
	return right, y + height
}

func (r reference) glyph(char byte, x, y, c int, modes byte) (width int) {
	pad, wide, tall := int(modes>>1&1), int(modes>>2&1), int(modes>>3&1)
	solid, invert, stripey := modes&0x10 != 0, modes&0x20 != 0, modes&0x40 != 0
	width = gfx.CharWidth(char) << wide
	for j := -pad; j < 6<<tall; j++ {
		for i := -pad; i < width; i++ {
			ink := i >= 0 && j >= 0 && r.font[char][j>>tall]>>(i>>wide)&1 != 0
			if stripey && (i&wide != wide || j&tall != 0) {
				ink = false
			}
			if ink != invert {
				r.letter(x+i, y+j, c)
			} else if solid {
				r.letter(x+i, y+j, 0)
			}
		}
	}
	return width
}

func (r reference) letter(x, y, c int) {
	if x, y, ok := r.locate(x, y); ok {
		r.store(x, y, r.ram[0x5f00+c&15]&15)
	}
}
