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

// ToolButton is a Button with an icon, in colours that suit an editor's grey background.
func (c *Context) ToolButton(r image.Rectangle, b Button) bool {
	colour := Silver
	switch {
	case b.Disabled:
		colour = Navy
	case b.On:
		colour = Yellow
		c.FillRounded(r, Black)
	case c.Hover(r):
		colour = White
	}
	c.Icon(r, b.Icon, colour)
	return c.InvisibleButton(r, b)
}

// FlatButton is a Button for a bar. It is drawn in the given colour, and has a background only while it is on.
func (c *Context) FlatButton(r image.Rectangle, b Button, colour byte) bool {
	switch {
	case b.On:
		colour = White
		c.Fill(r, Navy)
	case c.Hover(r):
		colour = Peach
	}
	if b.Icon != nil {
		c.Icon(r, b.Icon, colour)
	} else {
		c.CentredLabel(r, b.Text, colour)
	}
	return c.InvisibleButton(r, b)
}
