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
