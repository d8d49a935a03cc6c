package cart

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fc/fc/cart/internal/tilerows"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/cartkeys"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/spell"
	"github.com/fc/fc/internal/tiles"
	"github.com/fc/fc/internal/tomltree"
)

// The __layers__ section is TOML, except that the table of a layer also has rows of tiles.

const solidByFlags = "flags"

var layersHeader = regexp.MustCompile(`^\s*\[\s*(level|layer|tile)\s*\.`)

// layersParser reads that section.
type layersParser struct {
	tomlReader
	maps     []*tiles.Map
	animated []tiles.Animation
	// blocks are in written order.
	blocks []*block
	// byHeader finds a block by the place of its first line.
	byHeader map[source.Pos]*block
	// area is the size of the layers read so far.
	area  int
	cache layerCache
}

// block is a table's header and the lines that follow it.
type block struct {
	lines []expandedLine
	// rows are the indices in lines of the rows of tiles.
	rows []int
	// node is the table as it is written, and table what it stands for.
	node  *node
	table layersTable
}

func parseLayers(lines []expandedLine, cache layerCache) *layersParser {
	p := &layersParser{cache: cache, byHeader: map[source.Pos]*block{}}
	root, err := tomltree.Parse(p.split(lines))
	if err != nil {
		p.errs = source.List(err)
		return p
	}
	p.table(root, cartkeys.InLayers)
	levels := p.members(root.Get(cartkeys.LevelGroup), "[level.cave]")
	names := make([]string, len(levels))
	for i, n := range levels {
		names[i] = n.Key
		p.maps = append(p.maps, p.levelMap(n, root.Get(cartkeys.LayerGroup).Get(n.Key)))
	}
	if layers := root.Get(cartkeys.LayerGroup); p.hasKind(layers, tomltree.Table, "a table with a name, as in [layer.cave.ground]") {
		for _, n := range layers.Children {
			if root.Get(cartkeys.LevelGroup).Get(n.Key) == nil {
				p.errorf(n.KeyPlace, "these layers need a [level.%s] with a size in __layers__%s", tomlKey(n.Key), spell.Hint(n.Key, names))
			}
		}
	}
	p.animated = readEach(p.members(root.Get(cartkeys.TileGroup), "[tile.40]"), p.animatedTile)
	return p
}

// split divides the lines into blocks, and gives those that are TOML.
func (p *layersParser) split(lines []expandedLine) (toml source.Text) {
	current, inLayer := &block{}, false
	for _, line := range lines {
		text := strings.TrimSpace(line.Text)
		if header, ok := strings.CutPrefix(text, "["); ok {
			current, inLayer = &block{}, strings.HasPrefix(strings.TrimSpace(header), cartkeys.LayerGroup)
			p.blocks, p.byHeader[line.At(0)] = append(p.blocks, current), current
		}
		code, _, _ := strings.Cut(text, "#")
		switch {
		case isComment(text):
		case inLayer && code != "" && code[0] != '[' && !strings.Contains(code, "="):
			current.rows = append(current.rows, len(current.lines))
		default:
			toml = append(toml, line.Line)
		}
		current.lines = append(current.lines, line)
	}
	return toml
}

// members gives the tables of a group. Each must have a header of its own, such as the example.
func (p *layersParser) members(group *node, example string) (members []*node) {
	if !p.hasKind(group, tomltree.Table, "a table with a name, as in "+example) {
		return nil
	}
	for _, n := range group.Children {
		if n.Kind != tomltree.Table || n.Style != tomltree.Header || n.Key == "" || p.blockOf(n) == nil {
			p.errorf(n.KeyPlace, "'%s' must start with a line of its own, such as %s", n.Key, example)
			continue
		}
		p.blockOf(n).node = n
		members = append(members, n)
	}
	return members
}

func (p *layersParser) blockOf(n *node) *block { return p.byHeader[n.KeyPlace.Line.At(0)] }

func (p *layersParser) size(n *node, width, height int) (int, int) {
	parts := p.tuple(n, "width", "height")
	w, h := p.number(parts[0], "width in tiles", 1, tiles.MaxSide, width), p.number(parts[1], "height in tiles", 1, tiles.MaxSide, height)
	if err := tiles.CheckSize(w, h); err != nil {
		p.errorf(n.Place, "%v", err)
		return 1, 1
	}
	return w, h
}

func (p *layersParser) levelMap(n, layers *node) *tiles.Map {
	p.table(n, cartkeys.InLevelMap)
	if n.Get(cartkeys.Size) == nil {
		p.errorf(n.KeyPlace, "the map of level '%s' needs a size in tiles, as in size = [64, 16]", n.Key)
	}
	m := &tiles.Map{Level: n.Key}
	m.Width, m.Height = p.size(n.Get(cartkeys.Size), 1, 1)
	p.blockOf(n).table = mapTable(m)
	for _, layer := range p.members(layers, "[layer.cave.ground]") {
		if len(m.Layers) == tiles.MaxLayers {
			p.errorf(layer.KeyPlace, "too many layers: a level has at most %d", tiles.MaxLayers)
			break
		}
		m.Layers = append(m.Layers, p.layer(layer, m))
		p.blockOf(layer).table = layerTable(m, &m.Layers[len(m.Layers)-1])
	}
	return m
}

func (p *layersParser) layer(n *node, m *tiles.Map) tiles.Layer {
	p.table(n, cartkeys.InLayer)
	width, height := p.size(n.Get(cartkeys.Size), m.Width, m.Height)
	p.area += width * height
	if p.area > tiles.MaxTotal && len(p.errs) == 0 {
		p.errorf(n.KeyPlace, "too many tiles: all the layers of a cart have at most %d; make some smaller", tiles.MaxTotal)
	}
	if len(p.errs) > 0 {
		// The rows would give errors that only follow from a wrong size, and could take any amount of memory.
		width, height = 1, 1
	}
	l, b := tiles.Layer{Name: n.Key, Width: width, Height: height}, p.blockOf(n)
	rows := make([]string, len(b.rows))
	for y, i := range b.rows {
		rows[y] = b.lines[i].Text
	}
	l.Cells = p.cache.cells(m.Level, &l, rows, func() []tiles.Cell { return p.readTiles(tiles.NewLayer(n.Key, width, height), b) })
	l.Front, l.Hidden = p.boolean(n.Get(cartkeys.Front), false), !p.boolean(n.Get(cartkeys.Visible), true)
	l.RepeatX, l.RepeatY = p.boolean(n.Get(cartkeys.RepeatX), false), p.boolean(n.Get(cartkeys.RepeatY), false)
	l.ScrollX, l.ScrollY = p.scroll(n.Get(cartkeys.Scroll))
	l.OffsetX, l.OffsetY = p.offset(n.Get(cartkeys.Offset))
	l.Transparent = p.number(n.Get(cartkeys.Transparent), "colour", tiles.Opaque, dims.Colors-1, 0)
	p.solidity(n, &l)
	return l
}

// readTiles gives the cells of an empty layer with the block's rows in it, or nil after any error.
func (p *layersParser) readTiles(l tiles.Layer, b *block) []tiles.Cell {
	if len(p.errs) > 0 {
		return nil
	}
	for y, i := range b.rows {
		line := b.lines[i]
		if y == l.Height {
			p.errs = append(p.errs, source.Errorf(line.At(0), "too many rows: layer '%s' is %d tiles high", l.Name, l.Height))
			return nil
		}
		if offset, err := tilerows.Decode(l.Row(y), line.Text); err != nil {
			p.errs = append(p.errs, source.Errorf(line.At(offset+1), "bad row of tiles: %v", err))
			return nil
		}
	}
	return l.Cells
}

// scroll reads one factor for both axes, or one for each.
func (p *layersParser) scroll(n *node) (x, y float64) {
	if n != nil && n.Kind != tomltree.Array {
		x = p.factor(n)
		return x, x
	}
	parts := p.tuple(n, "x", "y")
	return p.factor(parts[0]), p.factor(parts[1])
}

func (p *layersParser) factor(n *node) float64 {
	if n == nil {
		return 1
	}
	f, err := strconv.ParseFloat(n.Text, 64)
	if n.Kind == tomltree.String || err != nil || math.IsNaN(f) || math.Abs(f) > tiles.MaxScroll {
		p.mismatch(n, "a number from -"+strconv.Itoa(tiles.MaxScroll)+" to "+strconv.Itoa(tiles.MaxScroll))
		return 1
	}
	return f
}

func (p *layersParser) solidity(n *node, l *tiles.Layer) {
	l.Plane, l.OneWay = p.number(n.Get(cartkeys.Plane), "plane", 0, tiles.Planes-1, 0), p.boolean(n.Get(cartkeys.OneWay), false)
	switch solid := n.Get(cartkeys.Solid); {
	case solid == nil:
		if n.Get(cartkeys.Plane) != nil || l.OneWay {
			l.Solid = tiles.SolidAll
		}
	case solid.Kind == tomltree.Bool && solid.Text == "true":
		l.Solid = tiles.SolidAll
	case solid.Kind == tomltree.Bool:
		l.Solid = tiles.SolidNone
	case solid.Kind != tomltree.String || solid.Text != solidByFlags:
		p.mismatch(solid, `true, false or "flags"`)
	}
	if l.Solid == tiles.SolidAll && !l.Fixed() {
		p.errorf(n.Get(cartkeys.Scroll).Place, "a solid layer must move with the level; remove scroll, or draw the solid tiles on a layer of their own")
	}
}

func (p *layersParser) animatedTile(n *node) tiles.Animation {
	p.table(n, cartkeys.InTile)
	sprite, err := strconv.Atoi(n.Key)
	if err != nil || sprite < 1 || sprite >= dims.MaxSprites || strconv.Itoa(sprite) != n.Key {
		p.errorf(n.KeyPlace, "an animated tile is named by its sprite, from 1 to %d, as in [tile.40]", dims.MaxSprites-1)
		sprite = 1
	}
	a, ticks := tiles.Animation{Sprite: sprite}, p.ticks(n, 1)
	for _, entry := range p.list(n.Get(cartkeys.Frames), tiles.MaxFrames) {
		frame := tiles.Frame{Ticks: ticks}
		if entry.Kind == tomltree.Integer {
			frame.Cell = tiles.Cell(p.sprite(entry, 0))
		} else if p.table(entry, cartkeys.InTileFrame) {
			frame = tiles.Frame{Cell: tiles.Cell(p.sprite(entry.Get(cartkeys.Sprite), 0)), Ticks: p.ticks(entry, ticks)}
			for i, key := range []string{cartkeys.FlipX, cartkeys.FlipY} {
				if p.boolean(entry.Get(key), false) {
					frame.Cell |= tiles.FlipX << i
				}
			}
		}
		a.Frames = append(a.Frames, frame)
	}
	if len(a.Frames) == 0 {
		p.errorf(n.KeyPlace, "animated tile %s needs frames, as in frames = [40, 41, 42]", n.Key)
		a.Frames = []tiles.Frame{{Ticks: 1}}
	}
	p.blockOf(n).table = tileTable(a)
	return a
}

// ownLayers takes out of an expansion the sections that have no table. Before that name
// had a meaning here, a cart could use it for another tool's data.
func ownLayers(e *expansion) (own []expandedLine, foreign []fileSection) {
	for _, s := range e.sections {
		hasTable := slices.ContainsFunc(s.section.lines, func(line string) bool {
			_, includes := includedName(line)
			return includes || layersHeader.MatchString(line[:min(len(line), maxDirective)])
		})
		if s.file == e.loader.main && !hasTable && slices.ContainsFunc(s.section.lines, notBlank) {
			foreign = append(foreign, s)
		}
	}
	return slices.DeleteFunc(e.lines, func(line expandedLine) bool { return slices.Contains(foreign, line.fileSection) }), foreign
}
