package cart

import (
	"github.com/fc/fc/cart/internal/hexrows"
	"github.com/fc/fc/cart/source"
)

// data is what the sections of digits hold.
type data struct {
	rom    [ROMSize]byte
	label  *[labelSize]byte
	faults source.Errors
}

// row is where a row of a region is written: on a line, or at y in the picture that the line includes.
type row struct {
	item
	y int
}

func readData(expand func(section string) *expansion) *data {
	d := &data{}
	for _, region := range hexrows.ROM() {
		_, faults := readRows(expand(region.Name), region, d.rom[:])
		d.faults = append(d.faults, faults...)
	}
	label := new([labelSize]byte)
	rows, faults := readRows(expand(hexrows.Label.Name), hexrows.Label, label[:])
	if d.faults = append(d.faults, faults...); len(rows) > 0 {
		d.label = label
	}
	return d
}

// readRows fills in a region of memory, and stops at the first fault. Only
// PICO-8's own files are allowed the surplus and stray characters that it tolerates.
func readRows(e *expansion, region *hexrows.Region, memory []byte) (rows []row, faults source.Errors) {
	region.Clear(memory)
	for _, it := range e.items {
		strict := !it.file.format.pico8()
		switch {
		case it.asset != nil:
			fault := it.asset.picture.read(it, region, memory, len(rows))
			if fault != nil {
				if faults = append(faults, fault); !fault.Warning {
					return rows, faults
				}
			}
			for y := range it.asset.picture.current.Rect.Dy() {
				rows = append(rows, row{it, y})
			}
		case !notBlank(it.Text) || isComment(it.Text) || len(rows) == region.Rows && !strict:
		case len(rows) == region.Rows:
			return rows, append(faults, tooManyRows(it, region))
		default:
			col, err := region.Decode(region.Row(memory, len(rows)), it.Text, strict)
			if err != nil && strict {
				return rows, append(faults, source.Errorf(it.At(col), "bad hex row: %v", err))
			}
			if err != nil && len(faults) == 0 {
				faults = append(faults, warning(source.Errorf(it.At(col), "bad hex row: %v; it counts as 0", err)))
			}
			rows = append(rows, row{item: it})
		}
	}
	return rows, faults
}

func tooManyRows(it item, region *hexrows.Region) *source.Error {
	hint := ""
	if region == hexrows.Map {
		hint = "; map rows 32-63 are rows 64-127 of __gfx__"
	}
	return source.Errorf(it.At(0), "too many rows: __%s__ has %d%s", region.Name, region.Rows, hint)
}
