package studio

import (
	"fmt"
	"image"
	"path/filepath"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/sprites"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

// pages is the page that shows, with what works on every page.
type pages struct{ *Studio }

func (s pages) Size(view image.Point) image.Point { return s.page.Size(view) }

func (s pages) Tick(c *ui.Context) {
	s.page.Tick(c)
	s.playScratch(c)
	s.awaitExport()
}

// Intercept takes a request to quit even while a dialog is open.
func (s pages) Intercept(e device.Event) bool {
	if asksToQuit(e) {
		s.askToQuit()
	}
	return asksToQuit(e)
}

func asksToQuit(e device.Event) bool { return e.Kind == device.Close || ui.Is(e, "ctrl-q") }

func (s pages) Frame(c *ui.Context) {
	switch e := c.Event; {
	case s.game.showing || s.quit:
		// What follows in the same frame was meant for the game.
		c.Use()
	case e.Repeat && e.Key == device.KeyEscape:
		c.Use()
	case e.Kind == device.Dropped:
		s.drop(c, e.Text)
	}
	page := s.page
	page.Frame(c)
	switch {
	case c.Event.Kind == device.PadDown:
		s.askWay(c)
	case page != s.desk && page != s.prompt:
	case c.Pressed("esc"):
		s.show(ui.Choose[ui.Page](page == s.desk, s.prompt, s.desk))
	case c.Pressed("ctrl-r"):
		s.run()
	default:
		c.Shortcuts(s.desk.Commands)
	}
}

// askWay is the way out of a page for someone with only a pad.
func (s pages) askWay(c *ui.Context) {
	leave := ui.Choice{Text: "Quit", Do: s.askToQuit}
	switch {
	case s.page == s.launcher && c.PadPressed(device.PadB, device.PadBack):
		c.Ask("Leave the console?", ui.Choice{Text: "Stay"}, leave)
	case (s.page == s.desk || s.page == s.prompt) && c.PadPressed(device.PadA, device.PadB, device.PadStart, device.PadBack):
		play := ui.Choose(s.underWay(), ui.Choice{Text: "Back to the game", Do: s.resume}, ui.Choice{Text: "Run", Do: s.run})
		c.Ask("Editing needs a keyboard and a mouse.", play, ui.Choice{Text: "Open a cart", Do: s.showLauncher}, leave)
	}
}

// commands are the studio's part of the desk's menu.
func (s *Studio) commands() []ui.Choice {
	return []ui.Choice{
		{Text: "Save", Key: "ctrl-s", Do: func() { s.save(func() {}) }},
		{Text: "Save as", Key: "ctrl-shift-s", Do: func() { s.askName(func() {}) }},
		{Text: "Export", Do: s.askExport},
		{Text: "Back to the game", Do: s.resume},
		{Text: "New cart", Key: "ctrl-n", Do: s.newCart},
		{Text: "Open a cart", Key: "ctrl-o", Do: s.showLauncher},
		{Text: "Prompt", Key: "esc", Do: s.showPrompt},
		{Text: "Quit", Key: "ctrl-q", Do: s.askToQuit},
	}
}

// drop opens a dropped cart, and leaves a picture for the sprite editor.
func (s *Studio) drop(c *ui.Context, path string) {
	switch {
	case cart.FormatOf(path) != "":
		c.Use()
		s.load(path, ui.Choose(s.page == s.desk || s.page == s.prompt, s.showDesk, s.play))
	case strings.EqualFold(filepath.Ext(path), ".png"):
		s.showDesk()
		s.desk.Show(sprites.Name)
	default:
		c.Use()
		s.fail(fmt.Errorf("%s is neither a cart nor a PNG", filepath.Base(path)))
	}
}
