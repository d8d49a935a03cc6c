//go:build !js

package export

import (
	"bytes"
	"image"

	"github.com/tc-hib/winres"

	"github.com/fc/fc/internal/dims"
)

// addIcon returns a copy of a Windows program with the icon that Explorer shows for it.
func addIcon(program []byte, picture *image.RGBA) ([]byte, error) {
	var sizes []image.Image
	for _, side := range []int{16, 32, 48, 64, 128, 256} {
		sizes = append(sizes, withAlpha{resize(picture, dims.ScreenSize, side)})
	}
	icon, err := winres.NewIconFromImages(sizes)
	if err != nil {
		return nil, err
	}
	var resources winres.ResourceSet
	if err := resources.SetIcon(winres.ID(1), icon); err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = resources.WriteToEXE(&out, bytes.NewReader(program))
	return out.Bytes(), err
}
