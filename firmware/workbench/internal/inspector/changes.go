package inspector

import (
	"fmt"

	"github.com/fc/fc/firmware"
)

// maxCompared is how many values are compared in a frame. Those nearest to a heading come first.
const maxCompared = 1500

// changes is what the last frame did to the variables.
type changes struct {
	// before has, by key, the plain values that game had after so many frames.
	before map[string]string
	game   *firmware.Game
	frames int
	// wholeBefore and whole say that there were no more than maxCompared values, then and now.
	wholeBefore, whole bool

	rows    []row
	changed map[string]bool
}

func (c *changes) begin(v values, selected int) {
	rows, whole := walk(v.roots(selected), maxCompared)
	*c = changes{before: make(map[string]string, len(rows)), game: v.game, frames: v.game.Frames(), wholeBefore: whole}
	for _, r := range rows {
		c.before[r.path.key()] = r.plainValue()
	}
}

// plainValue leaves out what a table holds, which has rows of its own.
func (n node) plainValue() string {
	if n.children != nil {
		return "{...}"
	}
	return n.value
}

// covers says whether the frame that the game has just run, or is running, is the one that begin preceded.
func (c *changes) covers(game *firmware.Game) bool {
	if game.Machine().Suspended() {
		return c.game == game && c.frames == game.Frames()
	}
	return c.game == game && c.frames == game.Frames()-1
}

func (c *changes) compare(v values, selected int) {
	c.rows, c.changed = nil, map[string]bool{}
	if !c.covers(v.game) {
		return
	}
	now, whole := walk(v.roots(selected), maxCompared)
	c.whole = whole
	for _, r := range now {
		was, existed := c.before[r.path.key()]
		switch {
		case r.heading, was == r.plainValue(), !existed && !c.hadPlaceFor(r.path):
			continue
		case existed:
			r.value = was + " -> " + r.value
		default:
			r.value = "new: " + r.value
		}
		r.children = nil
		c.rows, c.changed[r.path.key()] = append(c.rows, r), true
	}
}

// hadPlaceFor says whether a value that was not seen before is new, and not just part of a new table or object.
func (c *changes) hadPlaceFor(p path) bool {
	parent := p[:len(p)-1].key()
	_, existed := c.before[parent]
	return c.wholeBefore && (existed || parent == "" || parent == luaHeading || parent == scriptHeading)
}

func (c *changes) has(p path) bool { return c.changed[p.key()] }

func (c *changes) list(game *firmware.Game) (heading string, rows []row) {
	switch {
	case !c.covers(game):
		return "Step to see what a frame changes", nil
	case !c.whole:
		return fmt.Sprintf("Changed in frame %d, of the first %d values", c.frames+1, maxCompared), c.rows
	case len(c.rows) == 0:
		return fmt.Sprintf("Frame %d set no variable to a new value", c.frames+1), nil
	}
	return fmt.Sprintf("Changed in frame %d", c.frames+1), c.rows
}
