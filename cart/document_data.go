package cart

import (
	"bytes"
	"slices"
	"strings"

	"github.com/fc/fc/cart/internal/hexrows"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/palette"
)

func (d *Document) checkData() error {
	var errs source.Errors
	read := readData(func(section string) *expansion {
		e := d.expand(section)
		errs = append(errs, e.errs...)
		return e
	})
	return append(errs, read.errs...).Err()
}

// ROM is the sprites, map, flags, music and sound effects.
func (d *Document) ROM() [ROMSize]byte { return readData(d.expand).rom }

// Label is the cover picture, or nil.
func (d *Document) Label() *[labelSize]byte { return readData(d.expand).label }

// SetROM replaces the ROM. Setting it back to what was last saved leaves no trace in the files.
func (d *Document) SetROM(rom *[ROMSize]byte) {
	for _, region := range hexrows.ROM() {
		d.setRegion(region, rom[:])
	}
}

// ImportSheet draws a PNG file over the sprite sheet, from the top left. The result may hold only a warning.
func (d *Document) ImportSheet(path string) source.Errors {
	at := source.Pos{File: path}
	var p *picture
	data, err := readNamed(d.options.FS, path)
	if err == nil {
		p, err = newPicture(data)
	}
	if err != nil {
		return source.Errors{source.Errorf(at, "%v", err)}
	}
	if p.original == nil {
		return source.Errors{source.Errorf(at, "the picture is %dx%d pixels, and the sprite sheet is %dx%d", p.size.X, p.size.Y, dims.SheetSize, dims.SheetSize)}
	}
	p.current, p.offPalette = quantize(p.original, palette.Colors(dims.Colors))
	rom := d.ROM()
	for y := range p.size.Y {
		row := hexrows.Gfx.Row(rom[:], y)
		digits := hexrows.Gfx.Digits(row)
		copy(digits, p.current.Pix[y*p.size.X:][:p.size.X])
		hexrows.Gfx.SetDigits(row, digits)
	}
	d.SetROM(&rom)
	if len(p.offPalette) > 0 {
		return source.Errors{asWarning(source.Errorf(at, "the picture has %s", p.describeOffPalette()))}
	}
	return nil
}

// SetLabel replaces the cover picture. Nil brings back what was last saved.
func (d *Document) SetLabel(label *[labelSize]byte) {
	if label == nil {
		d.revert(hexrows.Label)
		d.loader.main.dropEmptyAdded()
		return
	}
	d.setRegion(hexrows.Label, label[:])
}

// revert undoes the edits of a region, and gives its expansion.
func (d *Document) revert(region *hexrows.Region) *expansion {
	e := d.expand(region.Name)
	for _, p := range e.sections {
		p.section.lines = p.section.saved
	}
	for _, f := range e.files {
		if f.picture != nil {
			f.picture.current = f.picture.saved
		}
	}
	return d.expand(region.Name)
}

// setRegion writes the rows of memory that differ from the saved ones.
func (d *Document) setRegion(region *hexrows.Region, memory []byte) {
	defer d.loader.main.dropEmptyAdded()
	e := d.revert(region)
	saved := make([]byte, len(memory))
	rows, _ := readRows(e, region, saved)
	for _, p := range e.sections {
		p.section.lines = slices.Clone(p.section.lines)
	}
	used := 0
	for n := range region.Rows {
		if want := region.Row(memory, n); !bytes.Equal(want, region.Row(saved, n)) {
			used = n + 1
			if n < len(rows) {
				rows[n].write(region, want)
			}
		}
	}
	if region == hexrows.Label && len(rows) == 0 {
		used = region.Rows
	}
	var more [][]byte
	for n := len(rows); n < used; n++ {
		more = append(more, region.Row(memory, n))
	}
	if len(more) > 0 {
		d.lastRow(e, rows).append(region, more)
	}
}

// lastRow is the row after which new rows go. It adds the section if there is none.
func (d *Document) lastRow(e *expansion, rows []row) row {
	if len(rows) > 0 {
		return rows[len(rows)-1]
	}
	var last row
	if len(e.sections) > 0 {
		last.fileSection = e.sections[len(e.sections)-1]
	} else {
		last.fileSection = fileSection{d.loader.main, d.loader.main.addSection(e.name)}
	}
	last.index = len(last.section.lines) - 1
	for last.index >= 0 && !notBlank(last.section.lines[last.index]) {
		last.index--
	}
	return last
}

func (r row) write(region *hexrows.Region, content []byte) {
	if r.asset != nil {
		r.asset.picture.setRow(r.y, region.Digits(content))
		return
	}
	// A row that was written short or in capitals stays so.
	line, old := region.Encode(content), strings.TrimSpace(r.Text)
	needed := roundUpToSprite(len(strings.TrimRight(line, "0")))
	line = line[:min(max(needed, len(old)), len(line))]
	if old != strings.ToLower(old) {
		line = strings.ToUpper(line)
	}
	r.section.lines[r.index] = strings.Replace(r.Text, old, line, 1)
}

func (r row) append(region *hexrows.Region, rows [][]byte) {
	var lines []string
	for i, content := range rows {
		if r.asset != nil {
			r.asset.picture.setRow(r.y+1+i, region.Digits(content))
		} else {
			lines = append(lines, region.Encode(content))
		}
	}
	r.section.lines = slices.Insert(r.section.lines, r.index+1, lines...)
}
