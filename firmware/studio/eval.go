package studio

import (
	"errors"
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

// cursorY is the register that has the y at which print goes on.
const cursorY = 0x5f27

// scratch runs the prompt's Lua while there is no game to run it in.
type scratch struct {
	game *firmware.Game
	// revision is that of the work whose ROM it has.
	revision int
	// sounding is the machine that is heard at the prompt, or nil.
	sounding *console.Machine
	samples  [device.SampleRate/ui.FPS + 1]int16
}

func (s *scratch) close() {
	if s.game != nil {
		s.game.Close()
	}
	s.game, s.sounding = nil, nil
}

// scratchGame is the work without its code.
func (s *Studio) scratchGame() (*firmware.Game, error) {
	if s.scratch.game == nil {
		blank := cart.Cart{Name: s.space.Name(), Meta: cart.Meta{Extensions: true}}
		if c, _ := s.space.Cart(); c != nil {
			blank.Meta, blank.Samples = c.Meta, c.Samples
		}
		blank.ROM = s.space.ROM
		game, err := firmware.Start(&blank, s.options.Player.Config(&blank))
		if err != nil {
			return nil, err
		}
		s.scratch.game = game
	} else if s.scratch.revision != s.space.Revision() {
		copy(s.scratch.game.Machine().Mem[:], s.space.ROM[:])
	}
	s.scratch.revision = s.space.Revision()
	return s.scratch.game, nil
}

// eval runs a line of Lua on the prompt's paper, among the game's variables if there is a game.
// It reports whether the line meant anything: it neither failed nor came to nil.
func (s *Studio) eval(line string) bool {
	// An endless loop holds the window for some seconds, in which it may be killed.
	s.keepDraft()
	if p := s.game.player; p != nil && p.Game() != nil {
		// The game's camera and palette would hide what the line prints, but it needs them again.
		m := p.Game().Machine()
		registers := m.Mem[mem.Registers : mem.Registers+0x40]
		defer copy(registers, slices.Clone(registers))
		m.Gfx.Reset()
		return s.evalIn(p.Game(), line)
	}
	game, err := s.scratchGame()
	return !s.fail(err) && s.evalIn(game, line)
}

func (s *Studio) evalIn(game *firmware.Game, line string) bool {
	m, paper := game.Machine(), &s.prompt.Paper
	copy(m.Mem[mem.Screen:], paper.Pixels[:])
	m.Gfx.Cursor(0, paper.Y)
	heard := m.Audio.Status()
	values, err := game.Eval(line)
	if m.Audio.Status() != heard || game == s.scratch.game {
		s.scratch.sounding = m
	}
	s.takePaper(m)
	if err != nil {
		s.fail(errors.New(firstFault(err).Message))
	} else if values != "" {
		s.prompt.Print(values, ui.Blue)
	}
	return err == nil && values != "nil"
}

func (s *Studio) takePaper(m *console.Machine) {
	copy(s.prompt.Paper.Pixels[:], m.Mem[mem.Screen:])
	s.prompt.Paper.Y = int(m.Mem[cursorY])
}

// promptOver shows the prompt on what a game has left on its screen, as PICO-8 does.
func (s *Studio) promptOver(m *console.Machine) {
	s.showPrompt()
	s.prompt.Clear()
	s.takePaper(m)
	if m.Status() == console.Ended {
		s.scratch.sounding = m
		// A misspelt _draw is the usual reason why a game does nothing.
		if warnings := firmware.Check(m.Cart); len(warnings) > 0 {
			s.prompt.Print(warnings[0].Message, ui.Orange)
		}
	}
}

func (s *Studio) playScratch(c *ui.Context) {
	if m := s.scratch.sounding; m != nil {
		samples := s.scratch.samples[:device.SampleRate/ui.FPS+c.Ticks%2]
		m.Audio.Render(samples)
		c.Play(samples)
	}
}
