package cart_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/internal/must"
	"github.com/fc/fc/internal/palette"
	"github.com/fc/fc/internal/tiles"
)

func frozen2(t testing.TB) string { return read(t, "testdata/format2.cart") }

func TestFormat2OpensWhole(t *testing.T) {
	c := parse(t, "a.cart", frozen2(t))
	sky := tiles.Layer{
		Name: "sky", Width: 2, Height: 1, Cells: []tiles.Cell{1, 1 | tiles.FlipX},
		ScrollX: 0.5, OffsetX: -3, OffsetY: 4, RepeatX: true, RepeatY: true, Transparent: tiles.Opaque,
	}
	ground, ledges, vines := tiles.NewLayer("ground", 300, 4), tiles.NewLayer("ledges 2", 300, 4), tiles.NewLayer("vines", 300, 4)
	ground.Solid = tiles.SolidAll
	copy(ground.Row(1), []tiles.Cell{0, 256 | tiles.FlipY, 0, 1 | tiles.FlipX | tiles.FlipY})
	copy(ground.Row(3), append(slices.Repeat([]tiles.Cell{1}, 299), 256))
	ledges.Hidden, ledges.Solid, ledges.Plane, ledges.OneWay, ledges.Cells[2] = true, tiles.SolidAll, 2, true, 1
	vines.Front, vines.Solid, vines.Cells[0] = true, tiles.SolidNone, 256
	equal(t, c.Maps, []*tiles.Map{{Level: "cave", Width: 300, Height: 4, Layers: []tiles.Layer{sky, ground, ledges, vines}}})
	equal(t, c.AnimatedTiles, []tiles.Animation{{Sprite: 1, Frames: []tiles.Frame{{Cell: 1, Ticks: 8}, {Cell: 256 | tiles.FlipX, Ticks: 2}}}})
	equal(t, c.Palette[1:3], palette.Own{{R: 0x1a, G: 0x1c, B: 0x2c, A: 0xff}, {R: 0xef, G: 0x7d, B: 0x57, A: 0xff}})
	equal(t, []int{len(c.Sprites), int(c.Sprites[0].Pixels[0]), int(c.Sprites[0].Flags[0]), c.Objects.Levels[0].Width, len(c.Warnings)}, []int{1, 0x32, 0x81, 300, 0})

	flat := encode(t, c, cart.FormatFC)
	sameGame(t, parse(t, "flat.cart", flat), c)
	equal(t, flat[:10], "fc cart 2\n")
	equal(t, encode(t, parse(t, "a.cart", frozen(t)), cart.FormatFC)[:10], header)
	for _, lost := range []string{"the sprites from 256 on", "__layers__", "the palette"} {
		if losses := c.Losses(cart.FormatP8).Error(); !strings.Contains(losses, lost) {
			t.Errorf("a .p8 is not said to lose %s: %s", lost, losses)
		}
	}
}

func TestLayerErrorsNameThePlaceAndTheCause(t *testing.T) {
	const level, layer = "[level.a]\nsize = [4, 2]\n", "[level.a]\nsize = [4, 2]\n[layer.a.b]\n"
	var nine, huge string
	for i := range 9 {
		nine += fmt.Sprintf("[layer.a.l%d]\n", i)
		huge += fmt.Sprintf("[level.l%d]\nsize = [4096, 1024]\n[layer.l%[1]d.b]\n", i)
	}
	for text, want := range map[string]string{
		"[level.a]":                          "3:8: the map of level 'a' needs a size",
		"[level.a]\nsize = [4097, 1]":        "4:9: width in tiles 4097 is out of range: it must be from 1 to 4096",
		"[level.a]\nsize = [4096, 1025]":     "4:8: 4096x1025 tiles is out of range",
		level + "[layer.aa.b]":               "5:8: these layers need a [level.aa] with a size in __layers__",
		level + "[layer.a]\nb = {}":          "6:1: 'b' must start with a line of its own",
		level + nine:                         "13:10: too many layers: a level has at most 8",
		huge:                                 "29:11: too many tiles",
		layer + "1 2 3 4 5":                  "6:9: bad row of tiles: the row is too long: the layer is 4 tiles wide",
		layer + "1*99999999999999999999":     "6:1: bad row of tiles: the row is too long",
		layer + "1 16384":                    "6:3: bad row of tiles: sprite 16384 is out of range",
		layer + "1 2x":                       "6:3: bad row of tiles: expected a sprite number",
		layer + "1*":                         "6:1: bad row of tiles: expected a sprite number",
		layer + "1\n2\n3":                    "8: too many rows: layer 'b' is 2 tiles high",
		layer + "scroll = nan":               "6:10: 'scroll' must be a number from -64 to 64",
		layer + "solid = true\nscroll = 0.5": "7:10: a solid layer must move with the level",
		layer + "repeatx = true":             "6:1: unknown key 'repeatx'; did you mean 'repeat_x'?",
		"[tile.water]\nframes = [1]":         "3:7: an animated tile is named by its sprite",
		"[tile.4]":                           "3:7: animated tile 4 needs frames",
	} {
		_, err := cart.Parse("a.cart", []byte(header+"__layers__\n"+text))
		wantError(t, err, "a.cart:"+want)
	}
	wantError(t, parse(t, "a.cart", header+"__layers__\n"+level).Warnings, "a.cart:3:8: warning: this map is not used until __objects__ has a [level.a]")
}

func TestRowsAsPeoplePasteThem(t *testing.T) {
	c := parse(t, "a.cart", header+"__layers__\r\n[level.a]\r\nsize = [5, 1]\r\n[layer.a.b]\r\n\t1,\u00a002H\t0 3*2, # note\r\n")
	equal(t, c.Maps[0].Layers[0].Cells, []tiles.Cell{1, 2 | tiles.FlipX, 0, 3, 3})
}

func TestAnotherToolsLayersSectionIsKept(t *testing.T) {
	const section = "__layers__\n{ \"notes\": 1 }\n"
	c := parse(t, "a.cart", header+section)
	wantError(t, c.Warnings, "a.cart:2: warning: this __layers__ has no line such as")
	equal(t, encode(t, c, cart.FormatFC), header+section)
}

func TestEditingMapsChangesOnlyTheirLines(t *testing.T) {
	original := frozen2(t)
	for name, test := range map[string]struct {
		edit     func(m *tiles.Map, a *tiles.Animation)
		old, now string
	}{
		"a cell":    {func(m *tiles.Map, _ *tiles.Animation) { m.Layers[1].Row(2)[5] = 7 }, "1hv\n.\n", "1hv\n.*5 7\n"},
		"a new row": {func(m *tiles.Map, _ *tiles.Animation) { m.Layers[2].Row(2)[0] = 7 }, ". . 1\n", ". . 1\n.\n7\n"},
		"a key":     {func(m *tiles.Map, _ *tiles.Animation) { m.Layers[0].OffsetX = 9 }, "[-3, 4]", "[9, 4]"},
		"a new key": {func(m *tiles.Map, _ *tiles.Animation) { m.Layers[0].Front = true }, "sky]\n", "sky]\nfront = true\n"},
		"a default": {func(m *tiles.Map, _ *tiles.Animation) { m.Layers[0].RepeatY = false }, "repeat_y = true\n", ""},
		"a name":    {func(m *tiles.Map, _ *tiles.Animation) { m.Layers[1].Name = "rock" }, "cave.ground", "cave.rock"},
		"a removal": {func(m *tiles.Map, _ *tiles.Animation) { m.Layers = m.Layers[:3] }, "\n[layer.cave.vines]\nfront = true\nsolid = false\n256\n", ""},
		"frames": {
			func(_ *tiles.Map, a *tiles.Animation) { a.Frames = a.Frames[:1] },
			"[\n  1,\n  { sprite = 256, ticks = 2, flip_x = true },\n]", "[1]",
		},
	} {
		t.Run(name, func(t *testing.T) {
			inTempDir(t, contents{"a.cart": original})
			d := open(t, "a.cart")
			maps, animated := d.Maps()
			test.edit(maps[0], &animated[0])
			must.Do(t, d.SetMaps(maps, animated))
			must.Do(t, d.Save(false))
			equal(t, read(t, "a.cart"), strings.Replace(original, test.old, test.now, 1))
		})
	}
}

func randomLayer(r *rand.Rand, name string) tiles.Layer {
	l := tiles.NewLayer(name, 1+r.IntN(9), 1+r.IntN(4))
	for i := range l.Cells {
		l.Cells[i] = []tiles.Cell{0, 0, 0, 5, 5, 5, 16383 | tiles.FlipY}[r.IntN(7)]
	}
	l.Front, l.Hidden, l.RepeatX, l.OneWay = r.IntN(2) == 0, r.IntN(2) == 0, r.IntN(2) == 0, r.IntN(2) == 0
	l.Solid, l.Plane, l.OffsetY = tiles.Solidity(r.IntN(3)), r.IntN(2), r.IntN(2)
	if l.Solid != tiles.SolidAll {
		l.ScrollX = []float64{1, 1.0 / 3, 1e-9}[r.IntN(3)]
	}
	return l
}

func editAtRandom(r *rand.Rand, maps []*tiles.Map, animated []tiles.Animation, name string) ([]*tiles.Map, []tiles.Animation) {
	if len(maps) == 0 || r.IntN(8) == 0 {
		maps = append(maps, &tiles.Map{Level: name, Width: 3, Height: 2})
	}
	at := r.IntN(len(maps))
	m := maps[at]
	switch i, kind := r.IntN(len(m.Layers)+1), r.IntN(10); {
	case kind == 0:
		maps = slices.Delete(maps, at, at+1)
	case kind == 1:
		m.Level, m.Width = "renamed "+name, 1+r.IntN(9)
	case kind == 2:
		r.Shuffle(len(m.Layers), func(a, b int) { m.Layers[a], m.Layers[b] = m.Layers[b], m.Layers[a] })
	case kind == 3:
		animated = append(animated[r.IntN(len(animated)+1):], tiles.Animation{Sprite: 2 + r.IntN(16000), Frames: []tiles.Frame{{Cell: 3, Ticks: 1 + r.IntN(2)}, {Ticks: 2}}})
	case i == len(m.Layers) && i < tiles.MaxLayers:
		m.Layers = slices.Insert(m.Layers, r.IntN(i+1), randomLayer(r, name))
	case i == len(m.Layers):
	case kind == 4:
		m.Layers = slices.Delete(m.Layers, i, i+1)
	default:
		m.Layers[i] = randomLayer(r, m.Layers[i].Name)
	}
	return maps, animated
}

func TestAnyEditOfMapsIsSavedAndCanBeUndone(t *testing.T) {
	top, section, _ := strings.Cut(frozen2(t), "[layer.cave.ground]")
	ground, rest, _ := strings.Cut(section, "[layer.cave.vines]")
	start := contents{"a.cart": top + "#include ground.txt\n[layer.cave.vines]" + rest, "ground.txt": "[layer.cave.ground]" + ground}
	unordered := cmpopts.SortSlices(func(a, b any) bool {
		key := func(v any) string {
			if m, ok := v.(*tiles.Map); ok {
				return m.Level
			}
			return fmt.Sprint(v)
		}
		return key(a) < key(b)
	})
	for seed := range uint64(6) {
		inTempDir(t, start)
		r, d := rand.New(rand.NewPCG(seed, 0)), open(t, "a.cart")
		for round := range 8 {
			savedMaps, savedAnimated := d.Maps()
			maps, animated := d.Maps()
			for n := range 1 + r.IntN(5) {
				maps, animated = editAtRandom(r, maps, animated, fmt.Sprint("n", round, n))
			}
			must.Do(t, d.SetMaps(maps, animated))
			must.Do(t, d.SetMaps(savedMaps, savedAnimated))
			equal(t, len(d.Unsaved()), 0)
			must.Do(t, d.SetMaps(maps, animated))
			must.Do(t, d.Save(false))
			gotMaps, gotAnimated := open(t, "a.cart").Maps()
			for _, m := range maps {
				equal(t, tiles.MapOf(gotMaps, m.Level), m, cmpopts.EquateEmpty())
			}
			equal(t, len(gotMaps), len(maps))
			equal(t, gotAnimated, animated, unordered, cmpopts.EquateEmpty())
		}
	}
}

func TestTheFirstMapRaisesTheFormat(t *testing.T) {
	inTempDir(t, contents{"a.cart": header + "__lua__\ncls()\n"})
	d := open(t, "a.cart")
	wantError(t, d.SetMaps([]*tiles.Map{{Level: "a"}}, nil), "level 'a': 0x0 tiles is out of range")
	must.Do(t, d.SetMaps([]*tiles.Map{{Level: "a", Width: 2, Height: 1}}, nil))
	must.Do(t, d.Save(false))
	equal(t, read(t, "a.cart"), "fc cart 2\n__lua__\ncls()\n__layers__\n[level.a]\nsize = [2, 1]\n")
}

// FuzzLayers reads a __layers__ section. What loads must flatten to the same maps, and be left alone by an edit that changes nothing.
func FuzzLayers(f *testing.F) {
	_, section, _ := strings.Cut(frozen2(f), "__layers__\n")
	section, _, _ = strings.Cut(section, "__gff__")
	f.Add(section)
	f.Add("[layer.'a b'.c] # d\n1*3,2hv #\nscroll=-1e-3\n[level.'a b']\nsize=[\n9,1]\n")
	f.Fuzz(func(t *testing.T, text string) {
		content := header + "__layers__\n" + text
		c, err := cart.Parse("a.cart", []byte(content))
		wantPlaces(t, err)
		if err != nil {
			return
		}
		must.Do(t, tiles.Check(c.Maps, c.AnimatedTiles))
		flat, err := c.Encode(cart.FormatFC, nil)
		wantPlaces(t, err)
		if err == nil {
			sameGame(t, parse(t, "flat.cart", string(flat)), c)
		}
		d, err := cart.OpenBytes([]byte(content), cart.Options{})
		must.Do(t, err)
		before := d.Unsaved()
		must.Do(t, d.SetMaps(d.Maps()))
		equal(t, d.Unsaved(), before)
	})
}

// BenchmarkLoadMap loads a layer in which no two neighbours are alike, so that no row has a run.
func BenchmarkLoadMap(b *testing.B) {
	for _, size := range [][2]int{{1024, 256}, {2560, 1024}} {
		l := tiles.NewLayer("ground", size[0], size[1])
		for i := range l.Cells {
			l.Cells[i] = tiles.Cell(1 + i*7919%16000)
		}
		c := parse(b, "a.cart", header+"__objects__\n[level.a]\n")
		c.Maps = []*tiles.Map{{Level: "a", Width: l.Width, Height: l.Height, Layers: []tiles.Layer{l}}}
		text := []byte(encode(b, c, cart.FormatFC))
		b.Run(fmt.Sprintf("tiles=%dx%d", size[0], size[1]), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, err := cart.Parse("a.cart", text)
				must.Do(b, err)
			}
		})
	}
}

func TestLayersThatCouldNotBeOpenedAgainAreNotSaved(t *testing.T) {
	if testing.Short() {
		t.Skip("writes 12 million tiles")
	}
	layer, m := tiles.NewLayer("", 4096, 1024), &tiles.Map{Level: "a", Width: 4096, Height: 1024}
	for i := range layer.Cells {
		layer.Cells[i] = tiles.Cell(1000+i%2) | tiles.FlipX
	}
	for _, layer.Name = range []string{"a", "b", "c"} {
		m.Layers = append(m.Layers, layer)
	}
	doc := cart.New()
	must.Do(t, doc.SetMaps([]*tiles.Map{m}, nil))
	if err := doc.SaveAs(filepath.Join(t.TempDir(), "a.cart"), false); err == nil || !strings.Contains(err.Error(), "too large to open again") {
		t.Errorf("saving gives %v", err)
	}
}
