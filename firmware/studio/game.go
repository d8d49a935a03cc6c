package studio

// This file moves the user between the pages and the game.

import (
	"errors"
	"image"
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/internal/chord"
)

// Play starts with a cart running, so that Esc leads to its editors. Name is
// the file or the bundled game that c was read from.
func (s *Studio) Play(name string, c *cart.Cart) error {
	if err := s.Edit(name); err != nil {
		return err
	}
	s.startGame(c, fromCommandLine)
	return nil
}

// Hold holds the game, if there is one, in the inspector. One that is seeking through a replay arrives held.
func (s *Studio) Hold() {
	if s.runner.bench != nil {
		s.runner.bench.HoldInInspector()
	}
}

// Err is the error of the game that Play started, until another game replaces it.
func (s *Studio) Err() error {
	if s.runner.origin != fromCommandLine {
		return nil
	}
	return s.runner.err()
}

func (s *Studio) startGame(c *cart.Cart, from origin) {
	s.repl.reset()
	s.code.ForgetError()
	s.runner.start(c, s.project, from)
	s.debugging.setBreakpoints()
	s.router.showGame()
}

func (s *Studio) endGame() {
	s.runner.stop()
	s.repl.reset()
	s.router.inGame = false
}

func (s *Studio) run() { s.runFrom(fromEditors) }

func (s *Studio) play() { s.runFrom(fromLauncher) }

// runFrom runs the cart with its unsaved changes. An error that keeps it from starting is shown in the code.
func (s *Studio) runFrom(from origin) {
	mergeErr := s.mergeExternalChanges()
	_, conflict := errors.AsType[mergeConflictError](mergeErr)
	c, err := s.project.Space.Cart()
	if mergeErr != nil && !conflict {
		err = mergeErr
	}
	if err != nil {
		s.runner.report(err)
		s.showInCode(err)
		return
	}
	s.autosaver.save()
	s.runner.report(c.Warnings)
	s.startGame(c, from)
	if from == fromEditors && s.runner.err() != nil {
		s.leaveGame()
	} else if conflict {
		s.runner.bench.Notify("running the editors' version")
	}
}

func (s *Studio) resume() {
	if !s.runner.canResume() {
		s.router.showMessage("no game is under way; ctrl-r runs the cart")
		return
	}
	s.debugging.prepare()
	if d := s.debugging.Debugger(); d.Stopped() != nil && !s.runner.bench.Inspecting() {
		d.Continue()
	}
	s.router.showGame()
}

// stepGame handles the studio's own shortcuts, and runs a frame of the game with
// the other events. If the user leaves the game, rest has the events that follow.
func (s *Studio) stepGame(events []device.Event, view image.Point) (frame device.Frame, rest []device.Event) {
	// The game learns only from events whether the window is full screen.
	forGame := []device.Event{{Kind: device.FullScreen, On: s.fullScreen}}
	for i, e := range events {
		restarted := false
		switch {
		case e.Repeat && e.Mods&device.Ctrl != 0:
		case isQuit(e) && !s.project.Modified():
			s.quit()
		case chord.Is(e, "ctrl-s") && !s.web.losesSaves() && s.project.TrySave():
			s.runner.bench.Notify(s.savedMessage())
		case e.Kind == device.Dropped && cart.FormatOf(e.Text) != "":
			s.router.showEditors()
			s.load(e.Text, s.play)
			restarted = true
		case isQuit(e) || e.Kind == device.Dropped || chord.Is(e, "ctrl-s"):
			// These need a dialog or an editor. FocusLost releases the keys that the game has held.
			s.runner.bench.Step(append(forGame, device.Event{Kind: device.FocusLost}), view)
			s.router.showEditors()
			return device.Frame{}, events[i:]
		case chord.Is(e, "ctrl-r"):
			s.runFrom(s.runner.origin)
			restarted = true
		default:
			forGame = append(forGame, e)
		}
		if !s.router.inGame {
			return device.Frame{}, nil
		}
		if restarted {
			// The earlier events were meant for the previous game.
			forGame = forGame[:1]
		}
	}
	frame = s.runner.bench.Step(forGame, view)
	s.fullScreen = frame.FullScreen
	s.leaveGameIfAsked(frame)
	if esc := slices.IndexFunc(events, func(e device.Event) bool { return chord.Is(e, "esc") }); esc >= 0 {
		rest = events[esc+1:]
	}
	return frame, rest
}

// leaveGameIfAsked shows a page if the game has quit or ended, or if the user has pressed Esc.
func (s *Studio) leaveGameIfAsked(frame device.Frame) {
	switch from := s.runner.origin; {
	case frame.Quit && from == fromLauncher:
		s.endGame()
		s.showLauncher()
	case frame.Quit && from == fromEditors:
		s.endGame()
		s.router.showEditors()
	case frame.Quit && !s.project.Modified():
		s.quit()
	case frame.Quit:
		s.endGame()
		s.router.showEditors()
		s.askToQuit()
	case s.runner.bench.Left():
		s.leaveGame()
	case s.debugging.showStop():
	case from == fromEditors && s.runner.hasHalted():
		s.router.showPrompt()
		s.repl.showLastFrame(s.runner.game().Machine())
	}
}

// leaveGame shows the editors, at the game's error if it has one.
func (s *Studio) leaveGame() {
	s.typing = typing{arrived: true, fromGame: true}
	if err := s.runner.err(); err != nil {
		s.showInCode(err)
		return
	}
	// A save may have mended the game without a new start.
	s.code.ForgetError()
	s.router.showEditors()
	if s.runner.origin == fromEditors {
		s.code.Warn()
	}
}

// showInCode opens the code editor at the place of an error.
func (s *Studio) showInCode(err error) {
	first := firstError(err)
	first.Pos = s.debugging.Place(first.Pos)
	s.router.showEditor(s.code.Tab().Name)
	s.code.ShowError(s.ui, &first)
}
