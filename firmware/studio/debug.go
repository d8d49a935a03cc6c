package studio

import (
	"image"
	"slices"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/internal/debugger"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

// debugging joins the code editor to the game's debugger. It is the editor's code.Game.
type debugging struct {
	s *Studio
	// breakpoints are the editor's, as the game has them.
	breakpoints []debugger.Breakpoint
	// stepping is set while the game is on its way to the end of one of the editor's moves.
	stepping bool
	// stopped is set by a stop that the editor is to show.
	stopped bool
}

func (d *debugging) Debugger() *debugger.Debugger {
	if d.s.runner.game() == nil {
		return nil
	}
	return d.s.runner.bench.Debugger(d.shows)
}

// shows takes the stops that were asked for in the editor. The others are the inspector's.
func (d *debugging) shows(stop *debugger.Stop) bool {
	here := func(b debugger.Breakpoint) bool {
		return b.File == stop.Calls[0].Pos.File && b.Line == stop.Calls[0].Pos.Line
	}
	d.stopped = len(stop.Calls) > 0 && (d.stepping || stop.Reason == debugger.HitBreakpoint && slices.ContainsFunc(d.breakpoints, here))
	d.stepping = false
	return d.stopped
}

func (d *debugging) Place(at source.Pos) source.Pos {
	if at.File == d.s.runner.fileAtStart {
		at.File = d.s.project.Space.Texts[0].File
	}
	return at
}

// setBreakpoints gives the game the editor's breakpoints, each on the next line that has a statement.
func (d *debugging) setBreakpoints() {
	s := d.s
	d.breakpoints, d.stepping, d.stopped = nil, false, false
	if d.Debugger() == nil {
		return
	}
	if wanted := s.code.Breakpoints(); len(wanted) > 0 {
		lines := debugger.LinesOf(s.runner.game().Cart(), nil)
		for _, b := range wanted {
			if b.File == s.project.Space.Texts[0].File && lines[b.File] == nil {
				b.File = s.runner.fileAtStart
			}
			b.Line, _ = lines.AtOrAfter(b.File, b.Line)
			d.breakpoints = append(d.breakpoints, b)
		}
	}
	d.Debugger().SetBreakpoints(d.breakpoints)
}

// Forward shows the game, unless it stops again at once.
func (d *debugging) Forward(move func(*debugger.Debugger)) {
	s := d.s
	if !s.runner.canResume() {
		s.ui.Say("The game cannot go on; %s steps back, ctrl-r runs the cart", s.ui.KeyName("f7"))
		return
	}
	d.prepare()
	move(d.Debugger())
	d.stepping = true
	// A move may have to end one frame and begin the next.
	for range 2 {
		if d.stepping {
			d.stepUnseen()
		}
	}
	if !d.showStop() {
		s.router.showGame()
	}
}

// prepare readies a game to go on, even one that has called stop.
func (d *debugging) prepare() {
	d.setBreakpoints()
	if game := d.s.runner.game(); game.Machine().CanResume() {
		_ = game.Edit(func(g *firmware.Game) error {
			g.Machine().Resume()
			return nil
		})
		d.s.runner.bench.Notify("")
	}
}

func (d *debugging) stepUnseen(events ...device.Event) {
	d.s.runner.bench.Step(events, image.Pt(4*ui.ConsoleSize.X, 4*ui.ConsoleSize.Y))
}

const searchQuestion = "Searching backwards..."

// Backward leaves a long search to searchOn, behind a dialog that can end it.
func (d *debugging) Backward(move func(*debugger.Debugger) error) {
	d.setBreakpoints()
	d.goBack(move)
	if d.Debugger().Searching() {
		d.s.ui.Ask(searchQuestion, ui.Choice{Text: "Stop here", Key: "esc"})
	}
}

func (d *debugging) searchOn(c *ui.Context) {
	if c.Question() != searchQuestion {
		return
	}
	c.Redraw()
	d.goBack((*debugger.Debugger).SearchOn)
	if !d.Debugger().Searching() {
		c.CloseDialogs()
	}
}

func (d *debugging) goBack(move func(*debugger.Debugger) error) {
	d.s.router.showError(move(d.Debugger()))
	d.s.runner.bench.Runner().FollowTimeline(true)
	// The inspector is to see this stop as the editor's.
	d.stepping = true
	d.stepUnseen()
	d.stepping, d.stopped = false, false
}

// showStop goes to the code if the game has come to a stop of the editor's, and says whether it has.
func (d *debugging) showStop() bool {
	s, bench := d.s, d.s.runner.bench
	if r := bench.Runner(); !r.InPast() {
		r.FollowTimeline(bench.Inspecting())
	}
	if !d.stopped {
		return false
	}
	d.stopped = false
	if err := s.runner.err(); err != nil {
		s.showInCode(err)
		return true
	}
	if s.router.inGame || !s.router.onEditors() {
		// The game will not see the keys that are down come up.
		d.stepUnseen(device.Event{Kind: device.FocusLost})
		s.router.showEditor(s.code.Tab().Name)
	}
	return true
}

// stepFrame is the prompt's ".".
func (d *debugging) stepFrame() {
	s := d.s
	if !s.runner.canResume() {
		s.resume()
		return
	}
	d.prepare()
	d.Debugger().Continue()
	d.stepUnseen()
	switch {
	case s.runner.err() != nil:
		s.showInCode(s.runner.err())
	case d.showStop():
	case d.Debugger().Stopped() != nil:
		s.router.showGame()
	default:
		s.repl.showLastFrame(s.runner.game().Machine())
	}
}
