package firmware

import (
	"fmt"
	"image"
	"regexp"
	"slices"
	"strconv"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
	"github.com/fc/fc/internal/tiles"
)

var (
	// movesMap finds the registers with which a cart gives the map another place and size.
	movesMap = regexp.MustCompile(`(?i)0x5f5[67]|2440[67]`)
	sprCall  = regexp.MustCompile(`\bspr\(\s*(\d+)\s*[,)]`)
)

// checkLevelAreas warns of a level that reaches beyond the map, or into cells that hold a sprite which is in use.
func checkLevelAreas(c *cart.Cart) (warnings source.Errors) {
	if len(c.Objects.Levels) == 0 || slices.ContainsFunc(c.Lua, func(line source.Line) bool { return movesMap.MatchString(line.Text) }) {
		return nil
	}
	used := usedSprites(c)
	for _, level := range c.Objects.Levels {
		if slices.ContainsFunc(c.Maps, func(m *tiles.Map) bool { return m.Level == level.Name }) {
			continue
		}
		if fault := areaFault(image.Rect(level.X, level.Y, level.X+level.Width, level.Y+level.Height), used); fault != "" {
			warning := source.Errorf(level.Pos, "level '%s' %s", level.Name, fault)
			warning.Warning = true
			warnings = append(warnings, warning)
		}
	}
	return warnings
}

func areaFault(cells image.Rectangle, used map[int]bool) string {
	if cells.Max.X > dims.MapWidth || cells.Max.Y > dims.MapHeight {
		return fmt.Sprintf("reaches tile %d, %d, beyond the map, which ends at %d, %d", cells.Max.X-1, cells.Max.Y-1, dims.MapWidth-1, dims.MapHeight-1)
	}
	// A row of the map is two rows of the sheet, and a cell is two pixels.
	const rowBytes, perRow = dims.MapWidth / 2, dims.ScreenSize / dims.SpriteSize
	for y := max(cells.Min.Y, dims.MapOwnHeight); y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			if sprite := y*2/dims.SpriteSize*perRow + x%rowBytes*2/dims.SpriteSize; used[sprite] {
				return fmt.Sprintf("reaches into row %d of the map, which shares its memory with sprite %d, and the cart uses that sprite", y, sprite)
			}
		}
	}
	return ""
}

// usedSprites finds the sprites that a frame, the top half of the map or a plain call of spr shows.
func usedSprites(c *cart.Cart) map[int]bool {
	const perRow = dims.ScreenSize / dims.SpriteSize
	used := map[int]bool{}
	for _, animation := range c.Objects.Animations {
		for _, f := range animation.Frames {
			for i := 0; i < f.Width*f.Height && f.Sprite != cart.NoSprite; i++ {
				used[f.Sprite+i/f.Width*perRow+i%f.Width] = true
			}
		}
	}
	for _, sprite := range c.ROM[memmap.Map:][:dims.MapWidth*dims.MapOwnHeight] {
		used[int(sprite)] = true
	}
	for _, line := range c.Lua {
		for _, call := range sprCall.FindAllStringSubmatch(line.Text, -1) {
			if sprite, err := strconv.Atoi(call[1]); err == nil {
				used[sprite] = true
			}
		}
	}
	return used
}
