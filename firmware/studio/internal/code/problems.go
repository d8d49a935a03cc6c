package code

import (
	"cmp"
	"errors"
	"image"
	"slices"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware/internal/analysis"
	"github.com/fc/fc/firmware/studio/internal/text"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

// problem is an error or a warning. Its text is nil if it is in none of the cart's texts.
type problem struct {
	place
	end     text.Pos
	message string
	// where names the place for a message.
	where   string
	warning bool
}

func (p problem) colour() byte { return ui.Choose(p.warning, ui.Orange, ui.Red) }

// problems are what is wrong with the cart.
type problems struct {
	// list has what the analysis found at a revision of the workspace, errors first.
	list     []problem
	revision int

	// reported is the last problem that a run led to, or nil. An error's line is marked until the next edit.
	reported   *problem
	reportedAt int
	// crashed is set if it stopped a running game, so that the analysis cannot say whether it is mended.
	crashed bool

	// warn asks for a warning to be shown, and seen has the messages of those that have been.
	warn bool
	seen []string
}

func (e *Editor) problemOf(err *source.Error) problem {
	lines := e.numbering()
	p := problem{message: lines.Message(err), where: lines.Place(err.Pos), warning: err.Warning}
	p.text, p.at, _ = e.space.Locate(err.Pos)
	return p
}

func (e *Editor) problemsTask() task {
	a := e.analyse()
	return func() func() {
		found := a.Diagnostics()
		return func() { e.setProblems(found) }
	}
}

func (e *Editor) setProblems(found []analysis.Diagnostic) {
	var errs, warnings []problem
	for _, d := range found {
		p := e.problemOf(&source.Error{Pos: d.Start, Message: d.Message, Warning: d.Warning})
		_, p.end, _ = e.space.Locate(d.End)
		if p.warning {
			warnings = append(warnings, p)
		} else if p.text != nil {
			errs = append(errs, p)
		}
	}
	e.problems.list, e.problems.revision = append(errs, warnings...), e.space.Revision()
}

func (e *Editor) report(p problem, crashed bool) {
	e.problems.reported, e.problems.reportedAt, e.problems.crashed = &p, e.space.Revision(), crashed
}

// ShowError goes to the place of an error, and marks its line.
func (e *Editor) ShowError(c *ui.Context, err *source.Error) {
	p := e.problemOf(err)
	e.report(p, len(err.Calls) > 0)
	e.search.field, e.functions, e.problems.warn = nil, nil, false
	e.goToProblem(c, p)
}

// ForgetError drops the error that ShowError gave, once a game has run past it.
func (e *Editor) ForgetError() { e.problems.reported = nil }

// Warn has the editor give one warning that the user has not seen, when it next shows.
// A misspelt name often makes a game do nothing rather than fail.
func (e *Editor) Warn() { e.problems.warn = true }

func (e *Editor) showNewWarning(c *ui.Context) {
	e.problems.warn = false
	e.setProblems(e.analyse().Diagnostics())
	for _, p := range e.problems.list {
		if p.warning && !slices.Contains(e.problems.seen, p.message) {
			e.problems.seen = append(e.problems.seen, p.message)
			e.report(p, false)
			c.Warn("Warning: " + p.where + "\n" + p.message + ui.Choose(p.text != nil, "\nCtrl-J goes there", ""))
			return
		}
	}
}

func (e *Editor) problemCommand(c *ui.Context) ui.Choice {
	return ui.Choice{Text: "Next problem", Key: "ctrl-j", Do: func() { e.nextProblem(c) }}
}

// nextProblem goes to the problem that was last reported, and from each problem to the next.
func (e *Editor) nextProblem(c *ui.Context) {
	e.setProblems(e.analyse().Diagnostics())
	ps := &e.problems
	list := ps.list
	if p := ps.reported; p != nil && (ps.crashed || ps.reportedAt == e.space.Revision()) {
		list = append([]problem{*p}, slices.DeleteFunc(slices.Clone(list), func(other problem) bool { return other.place == p.place })...)
	}
	if len(list) == 0 {
		c.Say("No errors or warnings")
		return
	}
	next := 0
	for i, p := range list {
		if p.place == e.here() {
			next = (i + 1) % len(list)
		}
	}
	e.goToProblem(c, list[next])
}

func (e *Editor) goToProblem(c *ui.Context, p problem) {
	message := p.message
	if p.text != nil {
		e.Reveal(p.text, p.at)
		e.centre = true
	} else if p.where != "" {
		message = p.where + ": " + message
	}
	if p.warning {
		c.Warn("Warning\n" + message)
	} else {
		c.Fail(errors.New(message))
	}
}

// errorLine is the line to mark as having stopped the cart, or -1.
func (e *Editor) errorLine() int {
	if p := e.problems.reported; p != nil && !p.warning && e.problems.reportedAt == e.space.Revision() && p.text == e.text {
		return p.at.Line
	}
	return -1
}

// underlineProblems marks those of line n, which is drawn at origin. Under the pointer, one gives its message.
func (e *Editor) underlineProblems(c *ui.Context, n int, origin image.Point) {
	if e.problems.revision != e.space.Revision() {
		return
	}
	for _, p := range slices.Backward(e.problems.list) {
		if p.text != e.text || p.at.Line != n {
			continue
		}
		left := origin.X + e.xOf(c, p.at)
		width := cmp.Or(max(origin.X+e.xOf(c, p.end)-left, 0), c.Face.Cell.X)
		for x := max(left, 0); x < min(left+width-1, c.Screen.Max.X); x += 2 {
			c.Fill(ui.Box(x, origin.Y+c.Face.Cell.Y-1, 1, 1), p.colour())
		}
		c.Hint(ui.Box(left, origin.Y, width, c.Face.Cell.Y), p.message, "")
	}
}
