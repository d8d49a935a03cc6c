package firmware

import (
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/hcscript"
	"github.com/fc/fc/lua"
)

const tileSize = 8

// Check finds a cart's faults and warnings without running it.
func Check(c *cart.Cart) source.Errors {
	_, faults := hcscript.Compile(c)
	return slices.Concat(c.Warnings, checkPlacements(c.Objects.Levels), lua.Check(c), faults, audio.CheckSamples(c.Samples))
}

// checkPlacements warns of a level whose objects were placed by counting from
// its own corner, which leaves it empty. One object may well start outside.
func checkPlacements(levels []cart.Level) (warnings source.Errors) {
	for _, level := range levels {
		left, top := level.X*tileSize, level.Y*tileSize
		inside := func(x, y int) bool {
			return x >= left && y >= top && x < left+level.Width*tileSize && y < top+level.Height*tileSize
		}
		meant := func(p cart.Placement) bool { return inside(p.X, p.Y) || !inside(left+p.X, top+p.Y) }
		if len(level.Placements) == 0 || slices.ContainsFunc(level.Placements, meant) {
			continue
		}
		first := level.Placements[0]
		warning := source.Errorf(first.Pos, "level '%s' has all its objects outside it; they count from the map's corner, so did you mean x = %d, y = %d?",
			level.Name, left+first.X, top+first.Y)
		warning.Warning = true
		warnings = append(warnings, warning)
	}
	return warnings
}
