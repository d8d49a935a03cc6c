// Package editorset puts the editors of a cart's art, objects and sound on one page.
package editorset

import (
	"github.com/fc/fc/firmware/studio/internal/editors"
	"github.com/fc/fc/firmware/studio/internal/music"
	"github.com/fc/fc/firmware/studio/internal/objects"
	"github.com/fc/fc/firmware/studio/internal/sfx"
	"github.com/fc/fc/firmware/studio/internal/sheet"
	"github.com/fc/fc/firmware/studio/internal/sprites"
	"github.com/fc/fc/firmware/studio/internal/tilemap"
	"github.com/fc/fc/firmware/studio/internal/tracker"
	"github.com/fc/fc/firmware/studio/internal/work"
)

// NewPage makes the editors' page, with the code editor on its first tab, and the others after it.
func NewPage(space *work.Space, code editors.Editor) *editors.Page {
	var page *editors.Page
	picker, playback := sheet.NewPicker(space), tracker.NewPlayback(&space.ROM)
	sounds := sfx.New(space, playback)
	openSound := func(effect int) {
		sounds.Open(effect)
		page.Show(sfx.Name)
	}
	page = editors.New(space, code,
		sprites.New(space, picker), tilemap.New(space, picker), objects.New(space, picker),
		sounds, music.New(space, playback, openSound))
	return page
}
