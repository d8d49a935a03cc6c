package cart

import (
	"github.com/fc/fc/cart/internal/hexrows"
	"github.com/fc/fc/cart/source"
)

// cartData is what the sections of digits hold.
type cartData struct {
	rom   [ROMSize]byte
	label *[labelSize]byte
	errs  source.Errors
}

// row says where one row of a region is stored. That is the line itself or, if
// the line includes a picture, row y of that picture.
type row struct {
	expandedLine
	y int
}

func readData(expand func(section string) *expansion) *cartData {
	d := &cartData{}
	for _, region := range hexrows.ROM() {
		_, errs := readRows(expand(region.Name), region, d.rom[:])
		d.errs = append(d.errs, errs...)
	}
	label := new([labelSize]byte)
	rows, errs := readRows(expand(hexrows.Label.Name), hexrows.Label, label[:])
	d.errs = append(d.errs, errs...)
	if len(rows) > 0 {
		d.label = label
	}
	return d
}

// readRows fills in a region of memory, and stops at the first error. PICO-8
// tolerates extra rows and stray characters, so they are allowed in its own files only.
func readRows(e *expansion, region *hexrows.Region, memory []byte) (rows []row, errs source.Errors) {
	region.Clear(memory)
	for _, line := range e.lines {
		strict := !line.file.format.pico8()
		switch {
		case line.asset != nil:
			problem := line.asset.picture.read(line, region, memory, len(rows))
			if problem != nil {
				errs = append(errs, problem)
				if !problem.Warning {
					return rows, errs
				}
			}
			for y := range line.asset.picture.current.Rect.Dy() {
				rows = append(rows, row{line, y})
			}
		case !notBlank(line.Text) || isComment(line.Text) || len(rows) == region.Rows && !strict:
		case len(rows) == region.Rows:
			return rows, append(errs, tooManyRows(line, region))
		default:
			col, err := region.Decode(region.Row(memory, len(rows)), line.Text, strict)
			if err != nil && strict {
				return rows, append(errs, source.Errorf(line.At(col), "bad hex row: %v", err))
			}
			if err != nil && len(errs) == 0 {
				errs = append(errs, asWarning(source.Errorf(line.At(col), "bad hex row: %v; it counts as 0", err)))
			}
			rows = append(rows, row{expandedLine: line})
		}
	}
	return rows, errs
}

func tooManyRows(line expandedLine, region *hexrows.Region) *source.Error {
	hint := ""
	if region == hexrows.Map {
		hint = "; map rows 32-63 are rows 64-127 of __gfx__"
	}
	return source.Errorf(line.At(0), "too many rows: __%s__ has %d%s", region.Name, region.Rows, hint)
}
