package debugger_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware/internal/debugger"
	"github.com/fc/fc/firmware/runner"
	"github.com/fc/fc/internal/must"
)

const file = "game.cart"

// rig debugs a cart whose lines are named by comments: "--@name" in Lua and ";@name" in script.
type rig struct {
	*debugger.Debugger
	t      *testing.T
	runner *runner.Runner
	lines  []string
}

func parse(t *testing.T, text string) *cart.Cart {
	t.Helper()
	c, err := cart.Parse(file, []byte("fc cart 1\n__lua__\n"+text))
	must.Do(t, err)
	return c
}

func start(t *testing.T, text string) *rig {
	t.Helper()
	return startWith(t, debugger.Options{}, text)
}

func startWith(t *testing.T, options debugger.Options, text string) *rig {
	t.Helper()
	r := &rig{Debugger: debugger.New(options), t: t, lines: strings.Split("\n\n\n"+text, "\n")}
	r.runner = runner.New(parse(t, text), runner.Options{Record: true, History: 32 << 20})
	t.Cleanup(r.runner.Close)
	r.runner.FollowTimeline(true)
	r.Follow(r.runner)
	must.Do(t, r.runner.Start(nil, 0))
	return r
}

func equal[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func (r *rig) label(at source.Pos) string {
	if _, name, ok := strings.Cut(r.lines[at.Line], "@"); ok {
		return name
	}
	return fmt.Sprint("line ", at.Line)
}

// breakAt takes the names of lines, each with any condition after a space.
func (r *rig) breakAt(names ...string) {
	var list []debugger.Breakpoint
	for _, name := range names {
		name, condition, _ := strings.Cut(name, " ")
		for n, line := range r.lines {
			if strings.HasSuffix(line, "@"+name) {
				list = append(list, debugger.Breakpoint{File: file, Line: n, Condition: condition})
			}
		}
	}
	equal(r.t, len(list), len(names))
	r.SetBreakpoints(list)
}

// run lets the game go to its next stop, and names the line.
func (r *rig) run(how func()) string {
	how()
	for range 300 {
		r.runner.Step()
		if r.Stopped() != nil {
			return r.where()
		}
	}
	return "no stop"
}

func (r *rig) where() string {
	if stop := r.Stopped(); stop != nil && len(stop.Calls) > 0 {
		return r.label(stop.Calls[0].Pos)
	}
	return "nowhere"
}

// path names the lines of so many stops.
func (r *rig) path(how func(), stops int) string {
	var names []string
	for range stops {
		names = append(names, r.run(how))
	}
	return strings.Join(names, " ")
}

func (r *rig) back(how func() error, stops int) string {
	r.t.Helper()
	var names []string
	for range stops {
		must.Do(r.t, how())
		names = append(names, r.where())
	}
	return strings.Join(names, " ")
}

func (r *rig) stack() string {
	var names []string
	for _, call := range r.Stopped().Calls {
		names = append(names, call.Name+":"+r.label(call.Pos))
	}
	return strings.Join(names, " ")
}

// find follows names from a scope of a frame.
func (r *rig) find(frame int, scope string, names ...string) debugger.Value {
	r.t.Helper()
	for _, v := range r.Scopes(frame) {
		if v.Name != scope {
			continue
		}
		for _, name := range names {
			child, ok := v.Child(name)
			if !ok {
				r.t.Fatalf("%s has no %s, only %s", v.Name, name, list(v))
			}
			v = child
		}
		return v
	}
	r.t.Fatalf("frame %d has no scope %s", frame, scope)
	return debugger.Value{}
}

func list(v debugger.Value) string {
	var items []string
	for child := range v.Children {
		items = append(items, child.Name+"="+child.Text)
	}
	return strings.Join(items, " ")
}

func (r *rig) eval(frame int, code string) string {
	v, err := r.Execute(frame, code)
	if err != nil {
		return "error: " + err.Error()
	}
	return v.Text
}
