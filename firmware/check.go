package firmware

import (
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/hcscript"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/lua"
)

// Check finds a cart's errors and warnings without running it.
func Check(c *cart.Cart) source.Errors {
	_, errs := hcscript.Compile(c)
	return slices.Concat(c.Warnings, checkPlacements(c.Objects.Levels), checkLevelAreas(c), lua.CheckWithScript(c, hcscript.NamesOf(c)), errs, audio.CheckSamples(c.Samples))
}

// checkPlacements warns of a level whose objects all seem to be positioned from
// the level's corner instead of the map's. It takes all of them, since a single
// object may well start outside on purpose.
func checkPlacements(levels []cart.Level) (warnings source.Errors) {
	for _, level := range levels {
		left, top := level.X*dims.SpriteSize, level.Y*dims.SpriteSize
		inside := func(x, y int) bool {
			return x >= left && y >= top && x < left+level.Width*dims.SpriteSize && y < top+level.Height*dims.SpriteSize
		}
		plausible := func(p cart.Placement) bool { return inside(p.X, p.Y) || !inside(left+p.X, top+p.Y) }
		if len(level.Placements) == 0 || slices.ContainsFunc(level.Placements, plausible) {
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
