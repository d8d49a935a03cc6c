package studio

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/player"
)

// buttonKeys says which keys press a game's two buttons.
func (s *Studio) buttonKeys() string {
	o, x := player.ButtonKeys(s.runner.options.Settings)
	return fmt.Sprintf("🅾️ is %s and ❎ is %s", cmp.Or(o, "no key"), cmp.Or(x, "no key"))
}

func (s *Studio) openKeyConfig() (err error) {
	s.keyConfig, err = player.NewKeyConfig(s.runner.options.Options)
	s.router.hidePage()
	return err
}

// stepKeyConfig runs the page of controls over the prompt. Once that has closed, rest has the events for the prompt.
func (s *Studio) stepKeyConfig(events []device.Event, view image.Point) (frame device.Frame, rest []device.Event) {
	if quit := slices.IndexFunc(events, isQuit); quit >= 0 {
		events, rest = []device.Event{{Kind: device.Close}}, events[quit:]
	}
	frame = s.keyConfig.Step(events, view)
	frame.Title = s.title()
	if frame.Quit {
		s.keyConfig = nil
		s.router.showMessage("in a game, " + s.buttonKeys())
		s.ui.Redraw()
	}
	return frame, rest
}
