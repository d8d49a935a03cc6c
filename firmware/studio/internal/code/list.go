package code

import (
	"image"
	"iter"

	"github.com/fc/fc/firmware/studio/internal/ui"
)

// listRows scrolls a list of so many rows by the wheel or a finger, and yields the place of each that shows.
func listRows(c *ui.Context, area image.Rectangle, scroll *int, count, rowHeight int) iter.Seq2[int, image.Rectangle] {
	shown := area.Dy() / rowHeight
	*scroll = max(min(*scroll-c.Scroll(area, image.Pt(0, rowHeight), 1).Y, count-shown), 0)
	c.Clip(area)
	return func(yield func(int, image.Rectangle) bool) {
		for i := *scroll; i < min(*scroll+shown, count); i++ {
			if !yield(i, ui.Box(area.Min.X, area.Min.Y+(i-*scroll)*rowHeight, area.Dx(), rowHeight)) {
				return
			}
		}
		if count > shown {
			c.Fill(ui.Box(area.Max.X-1, area.Min.Y+area.Dy()**scroll/count, 1, max(area.Dy()*shown/count, 2)), ui.Lavender)
		}
	}
}

// selection is the highlighted row of a list, and the first row that shows.
type selection struct{ row, top int }

// moveTo highlights the nearest row of count, and scrolls it into the rows that show.
func (s *selection) moveTo(row, count, shown int) {
	s.row = max(min(row, count-1), 0)
	s.top = min(max(s.top, s.row-shown+1), s.row)
}

func rowHeight(c *ui.Context) int { return c.Face.Cell.Y + 1 }
