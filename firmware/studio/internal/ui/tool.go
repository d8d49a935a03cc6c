package ui

import (
	"image"

	"github.com/fc/fc/firmware/internal/canvas"
)

// Icons that several editors use.
var (
	LeftIcon  = canvas.NewBitmap("..#", ".##", "###", ".##", "..#")
	RightIcon = canvas.NewBitmap("#..", "##.", "###", "##.", "#..")
	PlayIcon  = canvas.NewBitmap("##...", "####.", "#####", "####.", "##...")
	StopIcon  = canvas.NewBitmap("#####", "#####", "#####", "#####", "#####")
	AddIcon   = canvas.NewBitmap("..#..", "..#..", "#####", "..#..", "..#..")
)

// Tool is a Button with an icon, in colours for an editor's grey ground.
func (c *Context) Tool(r image.Rectangle, b Button) bool {
	ink := Silver
	switch {
	case b.Disabled:
		ink = Navy
	case b.On:
		ink = Yellow
		c.Plate(r, Black)
	case c.Hover(r):
		ink = White
	}
	c.Icon(r, b.Icon, ink)
	return c.Pushed(r, b)
}
