package studio

import (
	"github.com/fc/fc/firmware/studio/internal/code"
	"github.com/fc/fc/firmware/studio/internal/desk"
	"github.com/fc/fc/firmware/studio/internal/work"
)

// spritesTab is the editor that takes a dropped picture.
const spritesTab = "Sprites"

// editors are the desk's tabs, in order.
func editors(_ *work.Space, texts *code.Editor) []desk.Editor {
	return []desk.Editor{
		texts,
	}
}
