package export

import (
	"errors"
	"image"
)

// addIcon is never reached in a browser, which has no Windows player, so its library is left out there.
func addIcon([]byte, *image.RGBA) ([]byte, error) { return nil, errors.ErrUnsupported }
