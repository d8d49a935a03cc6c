package studio

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/saves"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/workbench"
)

// origin is where a game was started, which says where its end leads.
type origin uint8

const (
	fromCommandLine origin = iota
	fromLauncher
	fromEditors
)

// game is the run of the cart, which stands still while a page shows.
type game struct {
	// player is nil if there is no run.
	player  *workbench.Bench
	origin  origin
	showing bool
	// name is what the run's messages call the cart's own file.
	name string
}

// Play starts with a cart running, so that Esc leads to its editors. Name is
// the file or the bundled game that c was read from.
func (s *Studio) Play(name string, c *cart.Cart) error {
	if err := s.Edit(name); err != nil {
		return err
	}
	s.start(c, fromCommandLine)
	return nil
}

// Err is the fault of the game that Play started, for as long as that is the game.
func (s *Studio) Err() error {
	if s.game.player == nil || s.game.origin != fromCommandLine {
		return nil
	}
	return s.game.player.Err()
}

// start is the one place where a game begins.
func (s *Studio) start(c *cart.Cart, from origin) {
	options := workbench.Options{
		Options: s.options.Player, Load: s.loadSaved, SetLabel: s.setLabel,
		Captures: saves.Folder(filepath.Dir(cmp.Or(s.space.Path(), s.target, s.path(s.space.Name())))), CartCaptures: s.options.CartCaptures,
		Inspect: s.game.player != nil && s.game.player.Inspecting(),
	}
	options.Leave = "editors"
	s.endGame()
	s.options.Player.Replay, s.options.Player.Until = nil, 0
	s.game = game{player: workbench.New(c, options), origin: from, name: c.Name}
	s.showGame()
}

func (s *Studio) run() { s.runFrom(fromEditors) }

func (s *Studio) play() { s.runFrom(fromLauncher) }

// runFrom runs the work, saved or not. A fault that keeps it from starting is shown in the code.
func (s *Studio) runFrom(from origin) {
	unread := s.refresh()
	c, err := s.space.Cart()
	if _, clash := errors.AsType[clashError](unread); unread != nil && !clash {
		err = unread
	}
	if err != nil {
		s.options.Player.Report(err)
		s.showFault(err)
		return
	}
	s.keepDraft()
	s.options.Player.Report(c.Warnings)
	if s.start(c, from); from == fromEditors && s.game.player.Err() != nil {
		s.leaveGame()
	} else if unread != nil {
		s.game.player.Notify("running the editors' version")
	}
}

func (s *Studio) underWay() bool {
	p := s.game.player
	return p != nil && p.Err() == nil && p.Game().Status() == console.Running
}

func (s *Studio) resume() {
	if !s.underWay() {
		s.say("no game is under way; ctrl-r runs the cart")
		return
	}
	s.showGame()
}

func (s *Studio) showGame() {
	s.leavePage()
	s.game.showing = true
}

func (s *Studio) endGame() {
	if s.game.player != nil {
		s.game.player.Close()
	}
	s.game = game{}
	s.scratch.close()
}

// stepGame runs a frame of the game. If it leaves the game, it gives back the events that are for the page.
func (s *Studio) stepGame(events []device.Event, view image.Point) (device.Frame, []device.Event) {
	// The player knows the window only by events.
	own := []device.Event{{Kind: device.FullScreen, On: s.fullScreen}}
	for i, e := range events {
		switch {
		case e.Repeat && e.Mods&device.Ctrl != 0:
		case asksToQuit(e) && !s.space.Modified():
			s.shutDown()
		case ui.Is(e, "ctrl-s") && s.space.Path() != "" && s.space.Save(s.space.Path(), false) == nil:
			s.game.player.Notify("saved " + s.cartName())
		case e.Kind == device.Dropped && cart.FormatOf(e.Text) != "":
			s.showDesk()
			if s.load(e.Text, s.play); !s.game.showing {
				return device.Frame{}, nil
			}
			own = own[:1]
		case asksToQuit(e) || e.Kind == device.Dropped || ui.Is(e, "ctrl-s"):
			s.game.player.Step(append(own, device.Event{Kind: device.FocusLost}), view)
			s.showDesk()
			return device.Frame{}, events[i:]
		case ui.Is(e, "ctrl-r"):
			if s.runFrom(s.game.origin); !s.game.showing {
				return device.Frame{}, nil
			}
			own = own[:1]
		default:
			own = append(own, e)
		}
	}
	frame := s.game.player.Step(own, view)
	s.fullScreen = frame.FullScreen
	s.followGame(frame)
	if esc := slices.IndexFunc(events, func(e device.Event) bool { return ui.Is(e, "esc") }); esc >= 0 {
		return frame, events[esc+1:]
	}
	return frame, nil
}

// followGame leaves the game if its frame asks for that.
func (s *Studio) followGame(frame device.Frame) {
	p := s.game.player
	switch {
	case frame.Quit && s.game.origin == fromLauncher:
		s.endGame()
		s.showLauncher()
	case frame.Quit && s.game.origin == fromEditors:
		s.endGame()
		s.showDesk()
	case frame.Quit && !s.space.Modified():
		s.shutDown()
	case frame.Quit:
		s.endGame()
		s.showDesk()
		s.askToQuit()
	case p.Left():
		s.leaveGame()
	case s.game.origin == fromEditors && p.Err() == nil && p.Game().Status() != console.Running:
		s.promptOver(p.Game().Machine())
	}
}

// leaveGame turns to the editors, at the game's fault if it has one.
func (s *Studio) leaveGame() {
	if err := s.game.player.Err(); err != nil {
		s.showFault(err)
		return
	}
	if s.showDesk(); s.game.origin == fromEditors {
		s.mentionWarning()
	}
}

// mentionWarning tells of one warning that has not been told yet, since a
// misspelt name often makes a game do nothing rather than fail.
func (s *Studio) mentionWarning() {
	c, err := s.space.Cart()
	if err != nil {
		return
	}
	for _, warning := range firmware.Check(c) {
		if !slices.Contains(s.mentioned, warning.Message) {
			s.mentioned = append(s.mentioned, warning.Message)
			s.code.MarkFault(warning)
			s.ui.Explain(fmt.Sprintf("Line %d (ctrl-j in the code)\n%s", warning.Pos.Line, warning.Message))
			return
		}
	}
}

func (s *Studio) showFault(err error) {
	fault := firstFault(err)
	if fault.Pos.File == s.game.name {
		fault.Pos.File = s.space.Texts[0].File
	}
	s.showDesk()
	s.desk.Show(s.code.Tab().Name)
	s.code.ShowFault(s.ui, &fault)
}

// loadSaved is the cart once another program has saved one of its files.
func (s *Studio) loadSaved() (*cart.Cart, error) {
	_, err := s.space.Refresh()
	if conflict, ok := errors.AsType[*cart.ConflictError](err); ok {
		return nil, source.Errorf(source.Pos{File: conflict.Path}, "it has unsaved changes in the editors too")
	} else if err != nil {
		return nil, err
	}
	return s.space.Cart()
}

func (s *Studio) setLabel(picture *gfx.Picture) {
	s.space.Label = picture
	s.space.Commit("")
}
