package sprites

import (
	"cmp"
	"fmt"
	"image"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/dims"
)

// ImportPNG puts a picture at the picked sprite, or as near as it fits, and picks the sprites that it covers.
// For one that is taller than 256 sprites, it adds what the sheet lacks.
func (e *Editor) ImportPNG(c *ui.Context, data []byte) error {
	// A cart with errors still has its palette.
	built, _ := e.space.Outline()
	decoded, err := cmp.Or(built, &cart.Cart{}).ReadPicture(data)
	if err != nil {
		return err
	}
	size := decoded.Rect.Size()
	if rows := ui.Choose(e.space.Text(work.Objects) == nil, dims.SheetSize, dims.MaxSheetRows); size.X > dims.SheetSize || size.Y > rows {
		return fmt.Errorf("it is %dx%d pixels, and the sheet holds %dx%d", size.X, size.Y, dims.SheetSize, rows)
	}
	picture := paint.Grid{Size: size, Cells: paint.Convert[paint.Cell](decoded.Pix)}
	if err := sheet.Of(e.space).ReadOnly(e.picker.Block()); err != nil {
		return err
	}
	block := sheet.Covering(picture.Bounds()).Add(e.picker.Block().Min)
	if size.Y > dims.SheetSize {
		if err := e.space.GrowSheet(min(block.Max.Y*dims.SpritesPerRow, dims.MaxSprites)); err != nil {
			return err
		}
	}
	s := sheet.Of(e.space)
	e.picker.Pick(paint.MoveInside(block, image.Rect(0, 0, dims.SpritesPerRow, s.Own()/dims.SpritesPerRow)))
	pixels := s.Read()
	pixels.Put(sheet.Pixels(e.picker.Block()).Min, picture)
	if err := s.Write(pixels); err != nil {
		return err
	}
	e.board.Selection = image.Rectangle{}
	c.Say("Put %dx%d at sprite %d", size.X, size.Y, e.picker.Sprite())
	return nil
}
