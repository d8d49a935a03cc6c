package inspector

import (
	"fmt"

	"github.com/fc/fc/firmware"
)

// maxCompared is how many values are compared in a frame. Those nearest to a heading come first.
const maxCompared = 1500

// changes is what the last frame did to the variables.
type changes struct {
	// before has the values that game had after so many frames. Their children are no longer valid.
	before []row
	game   *firmware.Game
	frames int
	// wholeBefore and whole say that there were no more than maxCompared values, then and now.
	wholeBefore, whole bool

	// after is what compare last saw, until the game changes. It spares the next begin a walk.
	after   []row
	rows    []row
	changed map[string]bool
}

func (c *changes) begin(v values, selected int) {
	rows, whole := c.after, c.whole
	if rows == nil || !c.covers(v.game) {
		rows, whole = walk(v.roots(selected), maxCompared)
	}
	*c = changes{before: rows, game: v.game, frames: v.game.Frames(), wholeBefore: whole}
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

func (c *changes) compare(game *firmware.Game, roots []node) {
	c.rows, c.changed = nil, map[string]bool{}
	if !c.covers(game) {
		return
	}
	now, whole := walk(roots, maxCompared)
	c.after, c.whole = now, whole
	was, is := plainValues(c.before), plainValues(now)
	add := func(r row, text string) {
		r.value, r.children = text, nil
		c.rows, c.changed[r.path.key()] = append(c.rows, r), true
	}
	for _, r := range now {
		if old, existed := was[r.path.key()]; existed && old != r.plainValue() {
			add(r, old+" -> "+r.value)
		} else if c.wholeBefore && lacksOnly(was, r) {
			add(r, "new: "+r.value)
		}
	}
	for _, r := range c.before {
		if whole && lacksOnly(is, r) {
			add(r, "gone: "+r.value)
		}
	}
}

func plainValues(rows []row) map[string]string {
	byKey := make(map[string]string, len(rows))
	for _, r := range rows {
		byKey[r.path.key()] = r.plainValue()
	}
	return byKey
}

// lacksOnly says whether some values lack a row, but not the table or object that it is part of.
func lacksOnly(values map[string]string, r row) bool {
	parent := r.path[:len(r.path)-1].key()
	_, has := values[r.path.key()]
	_, hasParent := values[parent]
	return !has && !r.heading && (hasParent || parent == "" || parent == luaHeading || parent == scriptHeading)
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
