package gfx

// A Font has a glyph for each byte: eight rows, top first, with bit 0 leftmost.
type Font [256][8]byte

// LineHeight is the height of the built-in font's cells.
const LineHeight = 6

// CharWidth is the width of a byte's cell in the built-in font.
func CharWidth(c byte) int { return 4 << (c >> 7) }

// Print draws P8SCII text, and returns the largest x and y that it reached.
// It leaves the pen and the cursor alone.
func (d *Device) Print(text string, x, y, c int) (right, bottom int) {
	home := x
	right = x
	for i := range len(text) {
		if text[i] == '\n' {
			x, y = home, y+LineHeight
			continue
		}
		for j, row := range d.font[text[i]] {
			for k := range 8 {
				if row>>k&1 != 0 {
					d.Pset(x+k, y+j, c)
				}
			}
		}
		x += CharWidth(text[i])
		right = max(right, x)
	}
	return right, y + LineHeight
}

// Measure returns the size of what Print would draw.
func (d *Device) Measure(text string) (w, h int) {
	const away = -1 << 20
	w, h = d.Print(text, away, away, 0)
	return w - away, h - away
}
