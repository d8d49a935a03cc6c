package inspector

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/internal/debugger"
)

const (
	firstWindow = 16
	// searchSlice is how long a search should keep the host waiting.
	searchSlice = 40 * time.Millisecond
)

// search looks for the frame that last changed a value. It reads the value after every frame,
// since a bisection would miss a change that was undone. Frames only run forwards, so it
// takes a window of them at a time, from the newest back.
type search struct {
	path path
	// origin is the frame at which the user asked. The frames up to end are still to be read.
	origin, end, window int
}

// found is the answer to the last search.
type found struct {
	key   string
	frame int
}

// findLastChange starts a search for the picked row. Asked again at the answer, it looks for the change before.
func (in *Inspector) findLastChange() {
	game := in.runner.Game()
	in.Hold()
	switch {
	case game == nil:
		return
	case in.picked == nil:
		in.message = "click a variable first"
		return
	}
	p, now := in.values().outsideCalls(in.picked), game.Frames()
	if p == nil {
		in.findChangeInCall()
		return
	}
	in.picked = p
	in.search = &search{path: in.picked, origin: now, end: now, window: firstWindow}
	if in.found == (found{in.picked.key(), now}) {
		in.search.end--
	}
	if game.Machine().Suspended() {
		in.searchOpenFrame()
	}
}

// findChangeInCall goes back by lines, since the picked row is a local and lasts only for its call.
func (in *Inspector) findChangeInCall() {
	v, names := in.values(), in.picked[2:]
	local, ok := v.local(in.picked)
	if !ok {
		in.message = "its call is not under way"
		return
	}
	c, err := in.debugger.ReverseToChange(local, func(value debugger.Value) string { return contents(v.node(value)) })
	in.releases = true
	name := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == "(upvalues)" })
	switch {
	case err != nil:
		in.message = source.List(err)[0].Message
	case c == nil:
		in.message = fmt.Sprintf("no earlier change of %s in this call and frame", name)
	default:
		in.picked = slices.Concat(path{callsHeading, v.calls()[0].name}, names)
		in.message = fmt.Sprintf("after this line, %s goes from %s to %s", name, c.From, c.To)
	}
}

// local gives the variable at a path that goes through a call.
func (v values) local(p path) (value debugger.Value, ok bool) {
	frame := slices.IndexFunc(v.calls(), func(n node) bool { return n.name == p[1] })
	if frame < 0 {
		return value, false
	}
	scopes, names := v.debugger.Scopes(frame), p[2:]
	value = scopes[0]
	if i := slices.IndexFunc(scopes, func(s debugger.Value) bool { return strings.EqualFold("("+s.Name+")", p[2]) }); i > 0 {
		value, names = scopes[i], p[3:]
	}
	for _, name := range names {
		if value, ok = value.Child(name); !ok {
			return value, false
		}
	}
	return value, true
}

// searchOpenFrame looks at the part of a suspended frame that has run.
func (in *Inspector) searchOpenFrame() {
	s := in.search
	now := in.values().read(s.path)
	in.seek(s.origin)
	if before := in.values().read(s.path); before.whole != now.whole {
		in.finishSearch(change{s.origin + 1, before, now})
	}
}

// reading is the value at a path in one frame.
type reading struct {
	// whole includes what a table holds.
	shown, whole string
	isTable      bool
}

func (v values) read(p path) reading {
	along := v.resolve(p)
	n := along[len(along)-1]
	return reading{n.value, contents(n), n.children != nil}
}

// contents is a value with what it holds.
func contents(n node) string {
	rows, _ := walk([]node{n}, maxCompared)
	var whole strings.Builder
	for _, r := range rows {
		fmt.Fprintln(&whole, r.path.key(), r.value)
	}
	return whole.String()
}

// change is a value before and after a frame.
type change struct {
	frame         int
	before, after reading
}

func (in *Inspector) continueSearch(game *firmware.Game) {
	s, began := in.search, time.Now()
	if s.end <= 0 {
		in.goTo(s.origin)
		in.message = fmt.Sprintf("no earlier change of %s", s.path)
		return
	}
	start := max(s.end-s.window, 0)
	in.seek(start)
	seekTime := time.Since(began)
	last, value := change{}, in.values().read(s.path)
	_ = game.Preview(s.end-start, func(game *firmware.Game) bool { // The seek has reported any error.
		if next := in.values().read(s.path); next.whole != value.whole {
			last, value = change{game.Frames(), value, next}, next
		}
		return true
	})
	if last.frame > 0 && in.search != nil {
		in.finishSearch(last)
		return
	}
	s.end = start
	// Where seeks are slow, few and long windows are the quickest.
	if took := time.Since(began); took < searchSlice/2 || took < 4*seekTime {
		s.window *= 2
	}
}

func (in *Inspector) finishSearch(c change) {
	path := in.search.path
	in.goTo(c.frame)
	in.found = found{path.key(), c.frame}
	in.message = fmt.Sprintf("%s changed from %s to %s", path, c.before.shown, c.after.shown)
	if c.before.isTable && c.after.isTable {
		in.message = fmt.Sprintf("%s changed in this frame", path)
	}
}
