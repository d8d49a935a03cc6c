package debugger

import (
	"cmp"

	"github.com/fc/fc/cart/source"
)

// moment names an event of a run. Marks are the events that are seen even while statements are
// not watched: breakpoint() and errors. Statements are counted from the latest mark, so a moment
// has the same name whether or not those before it were watched.
type moment struct{ frame, marks, statements int }

func (m moment) before(n moment) bool {
	return cmp.Or(cmp.Compare(m.frame, n.frame), cmp.Compare(m.marks, n.marks), cmp.Compare(m.statements, n.statements)) < 0
}

// visit is a call's stay on one line, which may have several statements. A loop that goes back along the line starts another.
type visit struct {
	line *source.Line
	col  int
	// hit says that the visit has had its stop.
	hit bool
}

// listener is the Debugger as a debuggee.Listener.
type listener Debugger

// ignores says that the code that is running is no part of the game's frames, as a line at the prompt is not.
func (d *Debugger) ignores() bool {
	return d.evaluating || d.options.Wait == nil && d.game.Machine().InJob()
}

func (l *listener) LuaDepth() int { return l.lua.Depth() }

func (l *listener) Enter(tailCall bool) {
	if d := (*Debugger)(l); !d.ignores() {
		depth := d.depth()
		d.visits = d.visits[:min(depth, len(d.visits))]
		d.goal.enter(depth, tailCall)
		if d.search != nil && d.search.watchpoint != nil && !d.search.ended {
			d.search.watchpoint.enter(depth)
		}
	}
}

// visit moves the call at that depth to a place, and says whether that starts a line.
func (d *Debugger) visit(depth int, line *source.Line, col int) (v *visit, starts bool) {
	for len(d.visits) <= depth {
		d.visits = append(d.visits, visit{})
	}
	d.visits = d.visits[:depth+1]
	v = &d.visits[depth]
	starts = v.line != line || col < v.col
	*v = visit{line: line, col: col, hit: v.hit && !starts}
	return v, starts
}

func (l *listener) Statement(line *source.Line, col int) {
	d := (*Debugger)(l)
	if d.ignores() {
		return
	}
	d.now.statements++
	if d.machine.InJob() {
		d.tests.depth = max(d.tests.depth, d.callCount())
	}
	d.redoEdits()
	if !d.mayStop() || d.endsSearch() {
		return
	}
	if d.search != nil && d.search.watchpoint != nil {
		d.search.watchpoint.see(d)
		return
	}
	depth := d.depth()
	v, starts := d.visit(depth, line, col)
	var hit bool
	var err error
	if !v.hit && (d.search == nil || d.search.forBreakpoint) && d.goal.at == nil {
		hit, err = d.hitsBreakpoint(line)
		v.hit = hit
	}
	if d.search != nil {
		d.search.see(d.now, hit, starts, depth)
		return
	}
	reason := HitBreakpoint
	if !hit {
		if !d.goal.reached(d.now, starts, depth) {
			return
		}
		reason = d.goal.reason
	}
	v.hit = true
	stop := d.here(reason, false)
	stop.Err, stop.startsLine = err, starts
	d.halt(stop)
}

func (d *Debugger) mark() {
	d.now.marks++
	d.now.statements = 0
}

func (l *listener) Breakpoint() {
	d := (*Debugger)(l)
	if d.ignores() {
		return
	}
	d.mark()
	d.redoEdits()
	if !d.mayStop() || d.endsSearch() {
		return
	}
	depth := d.depth()
	hit := depth >= len(d.visits) || !d.visits[depth].hit
	switch {
	case d.search != nil:
		d.search.see(d.now, hit, false, depth)
	case d.goal.at == nil && hit, d.goal.at != nil && d.goal.reached(d.now, false, depth):
		d.halt(d.here(HitBreakpoint, false))
	}
}

func (l *listener) Error(err *source.Error) {
	d := (*Debugger)(l)
	if d.evaluating {
		return
	}
	if !d.ignores() {
		d.mark()
	}
	if d.crash != nil {
		// An error that is passed on gains calls, if any are left. Its first stack is the one that shows the cause.
		first := source.List(d.crash.Err)[0]
		if first.Pos == err.Pos && first.Message == err.Message && (len(err.Calls) > len(first.Calls) || d.callCount() == 0) {
			return
		}
	}
	if d.game.Err() == nil {
		d.crash = d.here(Crashed, true)
		d.crash.Err = new(*err)
	}
}
