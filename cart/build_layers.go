package cart

import (
	"slices"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/cartkeys"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/spell"
	"github.com/fc/fc/internal/tiles"
)

func (b *builder) readLayers() {
	e := b.section(sectionLayers)
	lines, foreign := ownLayers(e)
	for _, s := range foreign {
		b.cart.unknownSections = append(b.cart.unknownSections, s.section)
		b.report(asWarning(s.file.errorf(s.section.first-1, "this __layers__ has no line such as [level.cave], so it is kept but not used")))
	}
	if len(lines) == 0 || len(e.errs) > 0 {
		return
	}
	p := parseLayers(lines, b.cachedLayers())
	b.layers.keepOnly(p.maps)
	b.report(p.errs...)
	b.cart.Maps, b.cart.AnimatedTiles = p.maps, p.animated
	b.mapPlaces = map[string]source.Pos{}
	for _, block := range p.blocks {
		if block.table.group == cartkeys.LevelGroup {
			b.mapPlaces[block.table.names[0]] = block.node.KeyPlace.Pos()
		}
	}
}

// attachMaps gives each level that has a map of its own the size of that map.
func (b *builder) attachMaps() {
	levels := b.cart.Objects.Levels
	names := make([]string, len(levels))
	for i := range levels {
		names[i] = levels[i].Name
	}
	area := 0
	for n, m := range b.cart.Maps {
		i := slices.Index(names, m.Level)
		if i < 0 {
			if len(b.errs) == 0 && len(b.cart.Warnings) < maxErrors {
				b.report(asWarning(source.Errorf(b.mapPlaces[m.Level], "this map is not used until __objects__ has a [level.%s]%s", tomlKey(m.Level), spell.Hint(m.Level, names))))
			}
			continue
		}
		level := &levels[i]
		level.X, level.Y, level.Width, level.Height = 0, 0, m.Width, m.Height
		for _, l := range m.Layers {
			area += len(l.Cells)
		}
		switch {
		case area > tiles.MaxTotal:
			b.report(source.Errorf(level.Pos, "too many tiles: all the layers of a cart have at most %d; make some smaller", tiles.MaxTotal))
			return
		case tiles.MapOf(b.cart.Maps[:n], m.Level) != nil:
			b.report(source.Errorf(level.Pos, "level '%s' has a map in __layers__ too; remove one of them", m.Level))
		}
	}
}

// checkSprites refuses a picture that is not on the sheet that this cart has.
func (b *builder) checkSprites() {
	sprites := b.cart.Sprites.Sprites()
	for _, a := range b.cart.Objects.Animations {
		for _, f := range a.Frames {
			if len(b.errs) < maxErrors && f.Sprite+(f.Height-1)*dims.SpritesPerRow >= sprites {
				b.errs = append(b.errs, source.Errorf(f.Pos, "a picture of %dx%d sprites at sprite %d runs off the sheet, which ends at sprite %d; more rows in __gfx__ add more",
					f.Width, f.Height, f.Sprite, sprites-1))
				break
			}
		}
	}
}
