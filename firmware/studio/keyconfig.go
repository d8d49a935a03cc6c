package studio

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/player"
)

// buttonKeys says which keys press a game's two buttons.
func (s *Studio) buttonKeys() string {
	o, x := player.ButtonKeys(s.runner.options.Settings)
	return fmt.Sprintf("In a game, 🅾️ is %s and ❎ is %s", cmp.Or(o, "no key"), cmp.Or(x, "no key"))
}

func (s *Studio) openKeyConfig() (err error) {
	s.keyConfig, err = player.NewKeyConfig(s.runner.options.Options)
	s.router.hidePage()
	return err
}

// stepKeyConfig runs the page of controls over the prompt. Once that has closed, rest has the events for the prompt.
func (s *Studio) stepKeyConfig(events []device.Event) (frame device.Frame, rest []device.Event) {
	for i, e := range events {
		rest = events[i+1:]
		if isQuit(e) {
			e, rest = device.Event{Kind: device.Close}, events[i:]
		}
		if closed := s.keyConfig.Handle(e); closed {
			s.keyConfig = nil
			s.router.showMessage(strings.ToLower(s.buttonKeys()))
			s.ui.Redraw()
			return frame, rest
		}
	}
	frame = s.keyConfig.Frame()
	frame.Title = s.title()
	return frame, nil
}
