package inspector

import (
	"fmt"

	"github.com/fc/fc/firmware"
)

// maxCompared is how many values are compared in a frame. Those nearest to a heading come first.
const maxCompared = 1500

// changes is what the last frame did to the variables.
type changes struct {
	// before has the values that game had after so many frames, or is nil.
	before []row
	game   *firmware.Game
	frames int

	rows    []row
	changed map[string]bool
	// partial is set if the game has more than maxCompared values.
	partial bool
}

func (c *changes) begin(game *firmware.Game, selected int) {
	c.game, c.frames = game, game.Frames()
	c.before, _ = leaves(roots(game, selected))
}

// covers says whether the frame that the game has just run, or is running, is the one that begin preceded.
func (c *changes) covers(game *firmware.Game) bool {
	if game.Machine().Suspended() {
		return c.game == game && c.frames == game.Frames()
	}
	return c.game == game && c.frames == game.Frames()-1
}

func (c *changes) compare(game *firmware.Game, selected int) {
	c.rows, c.changed = nil, map[string]bool{}
	if !c.covers(game) {
		return
	}
	before := make(map[string]string, len(c.before))
	for _, r := range c.before {
		before[r.path.key()] = r.value
	}
	now, partial := leaves(roots(game, selected))
	c.partial = partial
	for _, r := range now {
		if was, known := before[r.path.key()]; known && was != r.value {
			r.value = was + " -> " + r.value
			c.rows, c.changed[r.path.key()] = append(c.rows, r), true
		}
	}
}

func (c *changes) has(p path) bool { return c.changed[p.key()] }

func (c *changes) list(game *firmware.Game) (heading string, rows []row) {
	switch {
	case !c.covers(game):
		return "Step to see what a frame changes", nil
	case len(c.rows) == 0 && !c.partial:
		return fmt.Sprintf("Frame %d changed no variable", c.frames+1), nil
	case c.partial:
		return fmt.Sprintf("Changed in frame %d, of the first %d values", c.frames+1, maxCompared), c.rows
	}
	return fmt.Sprintf("Changed in frame %d", c.frames+1), c.rows
}

// leaves lists the plain values under some nodes, breadth first.
func leaves(nodes []node) (found []row, partial bool) {
	var queue []row
	for _, n := range nodes {
		queue = append(queue, row{node: n, path: path{n.name}})
	}
	for i := 0; i < len(queue); i++ {
		r := queue[i]
		if r.children == nil {
			found = append(found, r)
		} else if len(queue) >= maxCompared {
			partial = true
		} else {
			for _, n := range r.children() {
				queue = append(queue, row{node: n, path: r.path.child(n.name)})
			}
		}
	}
	return found, partial
}
