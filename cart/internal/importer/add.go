package importer

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/fc/fc/internal/cartkeys"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/palette"
	"github.com/fc/fc/internal/tiles"
	"github.com/fc/fc/internal/tomltree"
)

// Cart is what files are added to.
type Cart struct {
	Palette palette.Own
	// FPS turns durations into ticks.
	FPS int
	// Objects is the cart's own __objects__.
	Objects *tomltree.Node

	// Add appends to these.
	Sprites       tiles.Sheet
	Maps          []*tiles.Map
	AnimatedTiles []tiles.Animation

	sheet sheet
	kinds *kinds
	// named holds the levels and animations of the files so far.
	named map[[2]string]bool
}

// Added is what one file gives besides sprites and maps.
type Added struct {
	// Lines take the place of the #include.
	Lines    []string
	Warnings []string
	// The file's new sprites are from FirstSprite up to but not including EndSprite.
	FirstSprite, EndSprite int
}

// adder adds one file to a cart.
type adder struct {
	*Cart
	*File
	Added
	// nearest is the strip in the palette's colours, and visible in those that a sprite can draw.
	nearest, visible *image.Paletted
	// used caches coloursIn for each paint.
	used  []uint16
	looks map[look]tiles.Cell
	// recent has the last look of each paint, so most cells need no lookup in looks.
	recent []lookCell
	// lost is a colour that could not be kept, and lostZero says that colour 0 was replaced.
	lost     *color.NRGBA
	lostZero bool
	// unknown are the kinds that no definition has, and renamed the fields that had reserved names.
	unknown, renamed []string
}

// Add gives a file's pictures their sprites, and its levels their maps.
func (c *Cart) Add(f *File) (Added, error) {
	if c.kinds == nil {
		c.sheet = sheet{sprites: &c.Sprites, next: c.Sprites.Sprites(), cells: map[sprite]tiles.Cell{}, blocks: map[string]int{}}
		c.kinds, c.named = newKinds(c.Objects), map[[2]string]bool{}
	}
	a := &adder{Cart: c, File: f, Added: Added{FirstSprite: c.sheet.next}, looks: map[look]tiles.Cell{}, recent: make([]lookCell, len(f.cells.list))}
	c.sheet.shelf = image.Rectangle{}
	a.quantize()
	for _, animation := range f.animations {
		if err := c.name(cartkeys.AnimationGroup, animation.name); err != nil {
			return Added{}, err
		}
		a.animation(animation)
	}
	for _, l := range f.levels {
		if err := c.name(cartkeys.LevelGroup, l.Name); err != nil {
			return Added{}, err
		}
		background, err := a.level(l.Level)
		if err != nil {
			return Added{}, err
		}
		c.Maps = append(c.Maps, a.makeMap(l, background))
	}
	a.EndSprite = c.sheet.next
	if a.EndSprite > dims.MaxSprites {
		return Added{}, errTooManySprites
	}
	a.warn()
	return a.Added, tiles.Check(c.Maps[len(c.Maps)-len(f.levels):], c.AnimatedTiles)
}

func (c *Cart) name(group, name string) error {
	if c.named[[2]string{group, name}] || c.Objects.Get(group).Get(name) != nil {
		return fmt.Errorf("the cart has another %s %q; rename one of them", group, name)
	}
	c.named[[2]string{group, name}] = true
	return nil
}

func (a *adder) printf(format string, args ...any) {
	a.Lines = append(a.Lines, fmt.Sprintf(format, args...))
}

func (a *adder) ticks(millis int) int {
	return int(min((int64(millis)*int64(a.FPS)+500)/1000, tiles.MaxTicks))
}

func (a *adder) quantize() {
	var far *image.Point
	a.nearest, far = a.Palette.Quantize(a.strip, dims.Colors)
	if far != nil {
		a.lost = new(a.strip.NRGBAAt(far.X, far.Y))
	}
}

// colours gives a cell in the palette. Sprites do not draw colour 0, so where that
// would show something else, a pixel that is nearest to it takes the next nearest.
func (a *adder) colours(p paint, covers bool) tiles.Pixels {
	start := a.rows[p] * side * side
	colours := tiles.Pixels(a.nearest.Pix[start:])
	for i, colour := range colours {
		if covers && colour == 0 && a.cells.list[p].drawn>>i&1 != 0 {
			colours[i], a.lostZero = a.visibleColours()[start+i]+1, true
		}
	}
	return colours
}

func (a *adder) visibleColours() []byte {
	if a.visible == nil {
		var others palette.Own
		for i := 1; i < dims.Colors && (i < len(a.Palette) || len(a.Palette) < 2); i++ {
			others = append(others, a.Palette.RGBA(byte(i)))
		}
		a.visible, _ = others.Quantize(a.strip, len(others))
	}
	return a.visible.Pix
}

func (a *adder) warn() {
	var losses []string
	advice := ""
	switch {
	case a.lost != nil:
		losses = append(losses, fmt.Sprintf("colours that are not in the palette, such as #%02x%02x%02x", a.lost.R, a.lost.G, a.lost.B))
	case a.lostZero:
		losses = append(losses, "pixels of colour 0, which sprites do not draw")
	}
	if losses != nil && a.Palette == nil {
		advice = `, or with palette = "auto" in __meta__ its own`
	}
	if a.blended {
		losses = append(losses, "opacity or blending")
	}
	if losses != nil {
		a.Warnings = append(a.Warnings, "has "+strings.Join(losses, ", and ")+"; the nearest colours are used"+advice)
	}
	if a.unknown != nil {
		a.Warnings = append(a.Warnings, fmt.Sprintf("has objects of no known definition, which stay unseen: %s; define each, as in [%s.%s]%s",
			someOf(a.unknown), cartkeys.ObjectGroup, tomltree.QuoteKey(a.unknown[0]), a.kinds.hint(a.unknown[0])))
	}
	if a.renamed != nil {
		a.Warnings = append(a.Warnings, fmt.Sprintf("has fields whose names every object uses already: %s; read each with an underscore, as o.%s_, or rename it",
			someOf(a.renamed), a.renamed[0]))
	}
}

func someOf(names []string) string {
	const shown = 8
	text := strings.Trim(fmt.Sprintf("%.40q", names[:min(len(names), shown)]), "[]")
	if len(names) > shown {
		text += fmt.Sprintf(" and %d more", len(names)-shown)
	}
	return strings.ReplaceAll(text, `" "`, `", "`)
}

func appendNew(list []string, name string) []string {
	if slices.Contains(list, name) {
		return list
	}
	return append(list, name)
}
