package cart

import (
	"bytes"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"github.com/fc/fc/cart/internal/hexrows"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/textfile"
	"github.com/fc/fc/internal/tiles"
)

func (d *Document) checkData() error {
	var errs source.Errors
	read := readData(func(section string) *expansion {
		e := d.expand(section)
		errs = append(errs, e.errs...)
		return e
	})
	errs = append(errs, read.errs...)
	if d.loader.main.format == FormatFC {
		layers, e := d.parseLayers()
		errs = slices.Concat(errs, e.errs, layers.errs)
	}
	return errs.Err()
}

// ROM is the sprites, map, flags, music and sound effects.
func (d *Document) ROM() [ROMSize]byte { return readData(d.expand).rom }

// Label is the cover picture, or nil.
func (d *Document) Label() *[labelSize]byte { return readData(d.expand).label }

// Sprites gives the sprites from 256 on, for the caller to keep. Those that come from another tool's file are only in Cart.
func (d *Document) Sprites() tiles.Sheet { return readData(d.expand).sprites }

// SetROM replaces the ROM. Setting it back to what was last saved leaves no trace in the files.
func (d *Document) SetROM(rom *[ROMSize]byte) { d.setData(&cartData{rom: *rom, sprites: d.Sprites()}) }

// SetSprites replaces what Sprites gives, likewise. A page that has been saved is blanked, not removed.
func (d *Document) SetSprites(sprites tiles.Sheet) error {
	switch format := d.loader.main.format; {
	case len(sprites) > 0 && format != FormatFC:
		return fmt.Errorf("a %s has only %d sprites; save it as a .cart first", format, dims.Sprites)
	case sprites.Sprites() > dims.MaxSprites:
		return fmt.Errorf("too many sprites: the limit is %d", dims.MaxSprites)
	}
	d.setData(&cartData{rom: d.ROM(), sprites: sprites})
	return nil
}

func (d *Document) setData(data *cartData) {
	for _, region := range hexrows.ROM() {
		d.setRegion(region, data.bytesOf(region), 0)
	}
	// Blank pages at the end need a row to say that they exist.
	if len(data.sprites) > 0 && len(d.Sprites()) < len(data.sprites) {
		d.setRegion(hexrows.Gfx, data.bytesOf(hexrows.Gfx), data.fewestRows(hexrows.Gfx))
	}
}

// SetPalette lists the colours in the palette key of __meta__, or removes that key if there are none.
// Every pixel keeps its colour number, so an included picture is recoloured.
func (d *Document) SetPalette(colours []color.RGBA) error {
	switch format := d.loader.main.format; {
	case format != FormatFC:
		return fmt.Errorf("a %s has no palette of its own; save it as a .cart first", format)
	case len(colours) > dims.Colors:
		return fmt.Errorf("a palette has at most %d colours", dims.Colors)
	}
	before := readData(d.expand)
	texts := slices.DeleteFunc(d.Texts(), func(t Text) bool { return t.Section != sectionMeta })
	meta := texts[max(slices.IndexFunc(texts, func(t Text) bool { return paletteNode(source.NewText("", t.Text)) != nil }), 0)]
	meta.Text = textfile.Join(withPalette(textfile.Split(meta.Text), colours))
	if err := d.SetText(meta); err != nil {
		return err
	}
	d.setData(before)
	if before.label != nil {
		d.SetLabel(before.label)
	}
	return nil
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
	height := dims.SheetSize
	if d.loader.main.format == FormatFC {
		height = dims.MaxSheetRows
	}
	if p.original == nil || p.size.Y > height {
		return source.Errors{source.Errorf(at, "the picture is %dx%d pixels, and the sprite sheet is %dx%d", p.size.X, p.size.Y, dims.SheetSize, height)}
	}
	p.quantize(d.loader.palette, dims.Colors)
	now := readData(d.expand)
	now.sprites.Grow((p.size.Y - 1) / dims.SheetSize * dims.Sprites)
	for y := range p.size.Y {
		row := hexrows.Gfx.Row(now.page(hexrows.Gfx, y/dims.SheetSize), y%dims.SheetSize)
		digits := hexrows.Gfx.Digits(row)
		copy(digits, p.current.Pix[y*p.size.X:][:p.size.X])
		hexrows.Gfx.SetDigits(row, digits)
	}
	d.setData(now)
	if p.offPalette != nil {
		return source.Errors{asWarning(source.Errorf(at, "the picture has %s", p.describeOffPalette()))}
	}
	return nil
}

// SetLabel replaces the cover picture. Nil brings back what was last saved.
func (d *Document) SetLabel(label *[labelSize]byte) {
	if label == nil {
		d.revert(hexrows.Label.Name)
		d.loader.main.dropEmptyAdded()
		return
	}
	d.setRegion(hexrows.Label, label[:], 0)
}

// revert undoes the edits of a section, and gives its expansion.
func (d *Document) revert(name string) *expansion {
	e := d.expand(name)
	for _, p := range e.sections {
		p.section.lines = p.section.saved
	}
	for _, f := range e.files {
		if f.picture != nil {
			f.picture.current = f.picture.saved
		}
	}
	return d.expand(name)
}

// setRegion writes the rows of content that differ from the saved ones, and enough to make the fewest.
func (d *Document) setRegion(region *hexrows.Region, content []byte, fewest int) {
	defer d.loader.main.dropEmptyAdded()
	e := d.revert(region.Name)
	saved, rows, _ := readRows(e, region)
	content = slices.Concat(content, make([]byte, max(len(saved)-len(content), 0)))
	for _, p := range e.sections {
		p.section.lines = slices.Clone(p.section.lines)
	}
	for n, r := range rows {
		if want := region.Row(content, n); !bytes.Equal(want, region.Row(saved, n)) {
			r.write(region, want)
		}
	}
	used := max(usedRows(region, content, saved), fewest)
	if region == hexrows.Label && len(rows) == 0 {
		used = region.Rows
	}
	var more [][]byte
	for n := len(rows); n < used; n++ {
		more = append(more, region.Row(content, n))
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

// Palette is the cart's own colours, in which ROM and Sprites have read its pictures, or nil.
func (d *Document) Palette() []color.RGBA { return d.loader.palette }
