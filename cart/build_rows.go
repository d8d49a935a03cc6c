package cart

import (
	"bytes"
	"slices"

	"github.com/fc/fc/cart/internal/hexrows"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/tiles"
)

// maxPages is how many times the sprites and flags of the ROM a .cart can hold.
const maxPages = dims.MaxSprites / dims.Sprites

// cartData is what the sections of digits hold.
type cartData struct {
	rom     [ROMSize]byte
	sprites tiles.Sheet
	label   *[labelSize]byte
	errs    source.Errors
}

// row says where one row of a region is stored. That is the line itself or, if
// the line includes a picture, row y of that picture.
type row struct {
	expandedLine
	y int
}

// isPaged reports whether a region can go on past its place in the ROM, in pages of that size.
func isPaged(region *hexrows.Region) bool { return region == hexrows.Gfx || region == hexrows.Flags }

// page is the bytes of a region in the ROM, which is page 0, or in a further page of sprites.
func (d *cartData) page(region *hexrows.Region, n int) []byte {
	switch {
	case n == 0:
		return d.rom[region.Start:][:region.Size()]
	case region == hexrows.Gfx:
		return d.sprites[n-1].Pixels[:]
	}
	return d.sprites[n-1].Flags[:]
}

// bytesOf joins the pages of a region.
func (d *cartData) bytesOf(region *hexrows.Region) []byte {
	all := slices.Clone(d.page(region, 0))
	for n := 1; n <= len(d.sprites) && isPaged(region); n++ {
		all = append(all, d.page(region, n)...)
	}
	return all
}

// fewestRows is how many rows of a region must be written, even if they are blank, for the sheet to keep its height.
func (d *cartData) fewestRows(region *hexrows.Region) int {
	if region != hexrows.Gfx || len(d.sprites) == 0 {
		return 0
	}
	return len(d.sprites)*region.Rows + 1
}

func readData(expand func(section string) *expansion) *cartData {
	d := &cartData{}
	for _, region := range hexrows.ROM() {
		content, _, errs := readRows(expand(region.Name), region)
		d.errs = append(d.errs, errs...)
		for n, page := range slices.Collect(slices.Chunk(content, region.Size())) {
			d.sprites.Grow(n * dims.Sprites)
			copy(d.page(region, n), page)
		}
	}
	label, rows, errs := readRows(expand(hexrows.Label.Name), hexrows.Label)
	d.errs = append(d.errs, errs...)
	if len(rows) > 0 {
		d.label = (*[labelSize]byte)(label)
	}
	return d
}

// readRows gives the bytes of a region in whole pages, and stops at the first error. PICO-8
// tolerates extra rows and stray characters, so they are allowed in its own files only.
func readRows(e *expansion, region *hexrows.Region) (content []byte, rows []row, errs source.Errors) {
	limit := region.Rows
	if isPaged(region) && e.loader.main.format == FormatFC {
		limit *= maxPages
	}
	content = region.Blank()
	add := func(r row) []byte {
		if len(rows)*region.RowBytes == len(content) {
			content = append(content, region.Blank()...)
		}
		rows = append(rows, r)
		return region.Row(content, len(rows)-1)
	}
	for _, line := range e.lines {
		strict := !line.file.format.pico8()
		// The rows of a PICO-8 file do not run on into another page.
		endsPage := len(rows) > 0 && len(rows)%region.Rows == 0 && rows[len(rows)-1].section == line.section
		switch {
		case line.asset != nil:
			p := line.asset.picture
			problem := p.prepare(line, region, limit-len(rows), e.loader.palette)
			if problem != nil {
				errs = append(errs, problem)
				if !problem.Warning {
					return content, rows, errs
				}
			}
			for y := range p.current.Rect.Dy() {
				region.SetDigits(add(row{line, y}), p.digits(y, region.Base))
			}
		case !notBlank(line.Text) || isComment(line.Text) || !strict && (len(rows) == limit || endsPage):
		case len(rows) == limit:
			return content, rows, append(errs, tooManyRows(line, region, limit))
		default:
			col, err := region.Decode(add(row{expandedLine: line}), line.Text, strict)
			if err != nil && strict {
				return content, rows, append(errs, source.Errorf(line.At(col), "bad hex row: %v", err))
			}
			if err != nil && len(errs) == 0 {
				errs = append(errs, asWarning(source.Errorf(line.At(col), "bad hex row: %v; it counts as 0", err)))
			}
		}
	}
	return content, rows, errs
}

func tooManyRows(line expandedLine, region *hexrows.Region, limit int) *source.Error {
	hint := ""
	switch {
	case region == hexrows.Map:
		hint = "; map rows 32-63 are rows 64-127 of __gfx__, and a larger map goes in __layers__"
	case limit > region.Rows:
		hint = ", for 16,384 sprites; remove some"
	}
	return source.Errorf(line.At(0), "too many rows: __%s__ has %d%s", region.Name, limit, hint)
}

// sections writes the regions that are not blank, in PICO-8's order.
func (d *cartData) sections() (sections []*section) {
	for _, name := range p8Sections[1:] {
		var lines []string
		if region := regionOf(name); region != hexrows.Label {
			content := d.bytesOf(region)
			lines = region.Lines(content, max(usedRows(region, content, nil), d.fewestRows(region)))
		} else if d.label != nil {
			lines = region.Lines(d.label[:], region.Rows)
		}
		if len(lines) > 0 {
			sections = append(sections, newSection(name, lines))
		}
	}
	return sections
}

// usedRows counts the rows of content up to the last that differs from base. Rows that base lacks are blank.
func usedRows(region *hexrows.Region, content, base []byte) int {
	for len(base) < len(content) {
		base = append(base, region.Blank()...)
	}
	used := len(content) / region.RowBytes
	for used > 0 && bytes.Equal(region.Row(content, used-1), region.Row(base, used-1)) {
		used--
	}
	return used
}
