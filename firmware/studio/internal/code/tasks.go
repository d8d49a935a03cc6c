package code

import (
	"fmt"
	"runtime/debug"

	"github.com/fc/fc/firmware/studio/internal/ui"
)

// A task reads the whole cart, which a keystroke must never wait for. So it starts in a pause,
// and works on a goroutine of its own, where it must not touch the editor. It returns the function that shows its result.
type task func() (show func())

// tasks start in turn, each once the cart has been left alone for so many frames. Prepare returns nil if there is nothing to do.
var tasks = []struct {
	frames  int
	prepare func(*Editor) task
}{
	{ui.FPS / 5, (*Editor).completionTask},
	{ui.FPS / 3, (*Editor).sizeTask},
	{ui.FPS, (*Editor).problemsTask},
}

// quickLines is how much Lua is read well within a frame, so that its result need not wait for the next.
const quickLines = 500

// pause is the time since the cart last changed.
type pause struct {
	revision, frames int
	// next is the first of the tasks that has not been started.
	next int
	// running is nil unless a task is under way, and outdated is set once the cart has changed under that.
	running  chan func()
	outdated bool
}

// Tick does the work that waits for a pause.
func (e *Editor) Tick(c *ui.Context) {
	p := &e.pause
	if revision := e.space.Revision(); revision != p.revision {
		*p = pause{revision: revision, running: p.running, outdated: true}
	}
	p.frames++
	select {
	case show := <-p.running:
		p.finish(c, show)
	default:
	}
	if p.running == nil && p.next < len(tasks) && p.frames >= tasks[p.next].frames {
		e.startNextTask(c)
	}
	if e.problems.warn {
		e.showNewWarning(c)
	}
}

func (e *Editor) startNextTask(c *ui.Context) {
	p := &e.pause
	work := tasks[p.next].prepare(e)
	p.next++
	if work == nil {
		return
	}
	done := make(chan func(), 1)
	p.running, p.outdated = done, false
	go func() {
		defer func() {
			// The studio saves a draft if its own goroutine panics, so a bug is passed on to that.
			if bug := recover(); bug != nil {
				report := fmt.Sprintf("%v\n%s", bug, debug.Stack())
				done <- func() { panic(report) }
			}
		}()
		done <- work()
	}()
	if len(e.analyse().Cart.Lua) <= quickLines {
		p.finish(c, <-done)
	}
}

func (p *pause) finish(c *ui.Context, show func()) {
	p.running = nil
	if !p.outdated {
		show()
		c.Redraw()
	}
}
