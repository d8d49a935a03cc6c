package sprites

import (
	"cmp"
	"fmt"
	"image"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/dims"
)

// ImportPNG puts a picture at the picked sprite, or as near as it fits, and picks the sprites that it covers.
func (e *Editor) ImportPNG(c *ui.Context, data []byte) error {
	// A cart with errors still has its palette.
	built, _ := e.space.Cart()
	decoded, err := cmp.Or(built, &cart.Cart{}).ReadPicture(data)
	if err != nil {
		return err
	}
	size := decoded.Rect.Size()
	if max(size.X, size.Y) > dims.SheetSize {
		return fmt.Errorf("it is %dx%d pixels, and the sheet is %[3]dx%[3]d", size.X, size.Y, dims.SheetSize)
	}
	picture := paint.Grid{Size: size, Cells: decoded.Pix}
	e.picker.Pick(sheet.Covering(picture.Bounds()).Add(e.picker.Block().Min))
	pixels := sheet.Read(&e.space.ROM)
	pixels.Put(sheet.Pixels(e.picker.Block()).Min, picture)
	sheet.Write(&e.space.ROM, pixels)
	e.board.Selection = image.Rectangle{}
	c.Say("Put %dx%d at sprite %d", size.X, size.Y, e.picker.Sprite())
	return nil
}
