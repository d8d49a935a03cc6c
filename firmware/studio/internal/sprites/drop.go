package sprites

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware/studio/internal/paint"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

const largestFile = 8 << 20

// drop puts a dropped PNG at the picked sprite, or as near as it fits, and picks the sprites that it covers.
func (e *Editor) drop(c *ui.Context) {
	path := c.Event.Text
	if c.Event.Kind != device.Dropped || !strings.EqualFold(filepath.Ext(path), ".png") {
		return
	}
	c.Use()
	picture, err := readPicture(path)
	if err != nil {
		c.Fail(fmt.Errorf("cannot use %s: %w", filepath.Base(path), err))
		return
	}
	e.picker.Pick(sheet.Covering(picture.Bounds()).Add(e.picker.Block().Min))
	e.board.Grid.Put(sheet.Pixels(e.picker.Block()).Min, picture)
	e.board.Selection = image.Rectangle{}
	c.Say("Put %dx%d at sprite %d", picture.Size.X, picture.Size.Y, e.picker.Sprite())
}

func readPicture(path string) (paint.Grid, error) {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return paint.Grid{}, errors.New("there is no such file")
	case err == nil && (!info.Mode().IsRegular() || info.Size() > largestFile):
		return paint.Grid{}, fmt.Errorf("it is not a file of at most %d MB", largestFile>>20)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return paint.Grid{}, err
	}
	picture, err := cart.ReadPicture(data)
	if err != nil {
		return paint.Grid{}, err
	}
	size := picture.Rect.Size()
	if max(size.X, size.Y) > gfx.Size {
		return paint.Grid{}, fmt.Errorf("it is %dx%d pixels, and the sheet is %[3]dx%[3]d", size.X, size.Y, gfx.Size)
	}
	return paint.Grid{Size: size, Cells: picture.Pix}, nil
}
