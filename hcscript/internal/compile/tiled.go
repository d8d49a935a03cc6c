package compile

import (
	"regexp"
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/world"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
)

var setsFlags = regexp.MustCompile(`\bfset\b`)

// checkTileFlags warns of a tiled object that has tiles, but none that is solid. data starts at its width.
func (c *compiler) checkTileFlags(d *cart.Definition, data []int32, at source.Pos) {
	plane, tiles := data[tileHeader-1], data[tileHeader:]
	first := slices.IndexFunc(tiles, func(sprite int32) bool { return sprite > 0 })
	if first < 0 || plane < 0 || plane >= world.Planes {
		return
	}
	solid := func(sprite int32) bool {
		return sprite >= dims.Sprites || sprite >= 0 && c.cart.ROM[memmap.Flags+int(sprite)]&(1<<plane) != 0
	}
	if slices.ContainsFunc(tiles, solid) || slices.ContainsFunc(c.cart.Lua, func(line source.Line) bool { return setsFlags.MatchString(line.Text) }) {
		return
	}
	c.warnf(c.word(at), "the tiled object '%s' is on plane %d, but none of its tiles has flag %[2]d, so it stops nothing; give sprite %d that flag",
		d.Name, plane, tiles[first])
}

// tileSpan is the Extra variables from first up to end that hold a tiled object's map.
func tileSpan(extra []int32) (first, end int64) {
	if len(extra) == 0 {
		return 0, 0
	}
	first = int64(extra[0])
	if first < 0 || first+1 >= int64(len(extra)) {
		return first, first + tileHeader
	}
	return first, first + tileHeader + max(int64(extra[first]), 0)*max(int64(extra[first+1]), 0)
}

func (c *compiler) checkTiles(d *cart.Definition, extra []int32, at source.Pos) {
	switch first, end := tileSpan(extra); {
	case !d.Tiled():
	case first < 1:
		c.errorf(c.word(at), "E0 of a tiled object says where its width, height, plane and tiles start, so it must be 1 or more, not %d", first)
	case end > int64(len(extra)):
		c.errorf(c.word(at), "the tiled object '%s' needs %d Extra variables, but it has %d: from E%d on, its width, height, plane and tiles",
			d.Name, end, len(extra), first)
	case d.Collide == cart.CollideTiled:
		c.checkTileFlags(d, extra[first:end], at)
	}
}
