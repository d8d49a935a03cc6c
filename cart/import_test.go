package cart_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/must"
	"github.com/fc/fc/internal/palette"
	"github.com/fc/fc/internal/tiles"
)

// squares is a PNG of squares side by side: square i has colour i+1, and the last is only its lower left half.
func squares(side, count int) string {
	img := image.NewNRGBA(image.Rect(0, 0, side*count, side))
	for i := range side * side * count {
		if x, y := i%(side*count), i/(side*count); x/side < count-1 || x%side <= y {
			img.Set(x, y, palette.RGBA(byte(x/side%15+1)))
		}
	}
	var b bytes.Buffer
	_ = png.Encode(&b, img)
	return b.String()
}

func deflate(data []byte) []byte {
	var b bytes.Buffer
	w := zlib.NewWriter(&b)
	_, _ = w.Write(data)
	_ = w.Close()
	return b.Bytes()
}

// folderOf has a.cart, whose __objects__ is the given text, and tiles.png, which has four tiles of 16x16.
func folderOf(objects string, others contents) fstest.MapFS {
	folder := fstest.MapFS{"a.cart": {Data: []byte(header + "__objects__\n" + objects + "\n")}, "tiles.png": {Data: []byte(squares(16, 4))}}
	for name, content := range others {
		folder[name] = &fstest.MapFile{Data: []byte(content)}
	}
	return folder
}

// imported loads that cart, and checks that it flattens to the same game.
func imported(t *testing.T, objects string, others contents) *cart.Cart {
	t.Helper()
	c, err := cart.LoadFS(folderOf(objects, others), "a.cart")
	must.Do(t, err)
	flat := parse(t, "flat.cart", encode(t, c, cart.FormatFC))
	sameGame(t, flat, c)
	equal(t, flat.Maps, c.Maps)
	equal(t, flat.AnimatedTiles, c.AnimatedTiles)
	equal(t, flat.Palette, c.Palette)
	if fmt.Sprint(flat.Sprites) != fmt.Sprint(c.Sprites) {
		t.Error("the flattened cart has other sprites")
	}
	return c
}

func warningsOf(c *cart.Cart) (messages []string) {
	for _, w := range c.Warnings {
		messages = append(messages, w.Message)
	}
	return messages
}

// colourOf is a pixel of the picture whose top left is sprite n.
func colourOf(c *cart.Cart, n, x, y int) int {
	left, top := dims.SpriteCorner(n)
	return int(c.Sprites.Row(top + y)[(left+x)/2] >> (x % 2 * 4) & 15)
}

// flagRows writes the flags of each cell of a layer in hex, and an empty cell as "..".
func flagRows(c *cart.Cart, l tiles.Layer) (rows []string) {
	for y := range l.Height {
		var row []string
		for _, cell := range l.Row(y) {
			if n := cell.Sprite(); n == 0 {
				row = append(row, "..")
			} else {
				row = append(row, fmt.Sprintf("%02x", c.Sprites[n/dims.Sprites-1].Flags[n%dims.Sprites]))
			}
		}
		rows = append(rows, strings.Join(row, " "))
	}
	return rows
}

const tilesetStart = `<tileset firstgid="1" name="t" tilewidth="16" tileheight="16"><image source="tiles.png"/>`

// tmx is a map of 3x1 tiles.
func tmx(tileset, body string) string {
	return `<map version="1.10" orientation="orthogonal" width="3" height="1" tilewidth="16" tileheight="16">` + tilesetStart + tileset + `</tileset>` + body + `</map>`
}

func tileLayer(attributes, inside, csv string) string {
	return `<layer width="3" height="1" ` + attributes + `>` + inside + `<data encoding="csv">` + csv + `</data></layer>`
}

func property(name, kind, value string) string {
	return fmt.Sprintf(`<properties><property name=%q type=%q value=%q/></properties>`, name, kind, value)
}

func TestWhatIsSolidInATiledMap(t *testing.T) {
	for name, c := range map[string]struct {
		tileset, body string
		solid         tiles.Solidity
		hidden        bool
		want          []string
	}{
		"scenery":   {"", tileLayer(`name="a"`, "", "1,0,0"), tiles.SolidNone, false, []string{"00 00 .. .. .. ..", "00 00 .. .. .. .."}},
		"by name":   {"", tileLayer(`name="Collisions"`, "", "1,0,4"), tiles.SolidAll, false, []string{"01 01 .. .. 01 01", "01 01 .. .. 01 01"}},
		"hidden":    {"", tileLayer(`name="solid" visible="0"`, "", "0,2,0"), tiles.SolidAll, true, []string{".. .. 01 01 .. ..", ".. .. 01 01 .. .."}},
		"by group":  {"", `<group>` + property("plane", "int", "2") + tileLayer("", "", "1,0,0") + `</group>`, tiles.SolidAll, false, []string{"04 04 .. .. .. ..", "04 04 .. .. .. .."}},
		"one way":   {"", tileLayer("", property("one_way", "bool", "true"), "1,0,0"), tiles.SolidByFlags, false, []string{"81 81 .. .. .. ..", "00 00 .. .. .. .."}},
		"by tile":   {`<tile id="1">` + property("Solid", "", "true") + `</tile>`, tileLayer("", "", "1,2,0"), tiles.SolidByFlags, false, []string{"00 00 01 01 .. ..", "00 00 01 01 .. .."}},
		"a slope":   {`<tile id="3">` + property("slope", "bool", "true") + `</tile>`, tileLayer("", "", "4,0,0"), tiles.SolidAll, false, []string{"41 .. .. .. .. ..", "01 41 .. .. .. .."}},
		"own shape": {`<tile id="0"><objectgroup><object x="0" y="4" width="8" height="12"/></objectgroup></tile>`, tileLayer(`name="solid"`, "", "1,0,0"), tiles.SolidAll, true, []string{"41 .. .. .. .. ..", "01 .. .. .. .. .."}},
		"shapes": {
			"", `<objectgroup name="collision"><object x="0" y="8" width="16" height="8"/><object x="32" y="16"><polygon points="0,0 16,-16 16,0"/></object></objectgroup>`,
			tiles.SolidAll, true, []string{".. .. .. .. .. 41", "01 01 .. .. 41 01"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			game := imported(t, "#include m.tmx", contents{"m.tmx": tmx(c.tileset, c.body)})
			layers := game.Maps[0].Layers
			last := layers[len(layers)-1]
			equal(t, flagRows(game, last), c.want)
			equal(t, last.Solid, c.solid)
			equal(t, last.Hidden, c.hidden)
			equal(t, warningsOf(game), nil)
		})
	}
}

func TestTiledObjectsArePlaced(t *testing.T) {
	c := imported(t, "[object.hero]\nsprite = 1\n[object.coin]\nsprite = 2\n[object.door]\n#include maps/Cave.tmx", contents{
		"maps/coin.tx": `<template><object type="Coin" width="8" height="8"><properties><property name="worth" type="int" value="5"/><property name="rare" type="bool" value="true"/></properties></object></template>`,
		"maps/Cave.tmx": strings.Replace(tmx(`<tile id="1" type="hero">`+property("speed", "float", "1.5")+`</tile>`, `
			<properties><property name="Music" type="int" value="3"/><property name="loop_x" type="bool" value="true"/><property name="sort" value="deep"/></properties>`+
			tileLayer(`name="back"`, "", "1,1,1")+`<objectgroup name="things" offsetx="1">
			<object id="1" name="start" gid="2147483650" x="10" y="40" width="16" height="16"/>
			<object id="2" name="gold" template="coin.tx" x="4" y="5">`+property("worth", "int", "9")+`</object>
			<object id="3" name="gold" class="DOOR" x="20" y="0" width="12" height="30"/>
			<object id="4" type="lever" x="3" y="4"><polyline points="0,0 8,-2"/><properties><property name="opens" type="object" value="3"/>
				<property name="text">"a"
b</property><property name="once" type="bool" value="true"/></properties></object>
			</objectgroup>`+tileLayer(`name="back"`, "", "0,2,0")), "tiles.png", "../tiles.png", 1),
	})
	level := c.Objects.Levels[0]
	point := func(x, y float64) cart.Fields { return cart.Fields{{Name: "x", Value: x}, {Name: "y", Value: y}} }
	equal(t, level, cart.Level{
		Name: "Cave", Width: 6, Height: 2, Music: 3, LoopX: true, Fields: cart.Fields{{Name: "sort", Value: "deep"}},
		Placements: []cart.Placement{
			{Definition: 0, X: 11, Y: 24, FlipX: true, ID: "start", Fields: cart.Fields{{Name: "speed", Value: 1.5}}},
			{Definition: 1, X: 5, Y: 5, ID: "gold", Fields: cart.Fields{{Name: "rare", Value: true}, {Name: "worth", Value: 9.0}}},
			{Definition: 2, X: 21, Width: 12, Height: 30, ID: "#3", Tags: []string{"gold"}},
			{Definition: 3, X: 4, Y: 2, Width: 8, Height: 2, Once: true, Fields: cart.Fields{
				{Name: "opens", Value: "#3"}, {Name: "points", Value: []any{point(4, 4), point(12, 2)}}, {Name: "text_", Value: "\"a\"\nb"},
			}},
		},
	}, withoutPlaces)
	layers := c.Maps[0].Layers
	equal(t, fmt.Sprint(layers[0].Name, layers[0].Front, " ", layers[1].Name, layers[1].Front), "backfalse back_2true")
	equal(t, c.Objects.Definitions[3].Name, "lever")
	equal(t, c.Objects.Definitions[3].Hidden, true)
	equal(t, warningsOf(c), []string{
		`maps/Cave.tmx has objects of no known definition, which stay unseen: "lever"; define each, as in [object.lever]`,
		`maps/Cave.tmx has fields whose names every object uses already: "text"; read each with an underscore, as o.text_, or rename it`,
	})
	equal(t, c.SpriteSource(layers[0].Cells[0].Sprite()), level.Pos.File)
	equal(t, c.SpriteSource(255), "")
}

func TestLostColoursAndBlendingGiveOneWarning(t *testing.T) {
	files := contents{"m.tmx": tmx("", tileLayer(`tintcolor="#40ff80"`, "", "1,2,3")+tileLayer(`opacity="0.3"`, "", "3,3,0"))}
	c := imported(t, "#include m.tmx", files)
	if got := warningsOf(c); len(got) != 1 || !strings.Contains(got[0], "not in the palette") || !strings.Contains(got[0], "blending") {
		t.Errorf("the warnings are %q", got)
	}
	c = imported(t, "#include m.tmx\n__meta__\npalette = \"auto\"", files)
	equal(t, warningsOf(c), []string{"m.tmx has opacity or blending; the nearest colours are used"})
	// Colour 3 at 30% over the tinted colour 1.
	mixed := c.Palette.RGBA(byte(colourOf(c, c.Maps[0].Layers[1].Cells[0].Sprite(), 0, 0)))
	equal(t, fmt.Sprint(mixed), "{5 71 54 255}")
}

func TestImportedArtFollowsTheCartsOwn(t *testing.T) {
	c := imported(t, "#include m.tmx\n#include n.tmx\n__gfx__\n"+strings.Repeat("77\n", 129), contents{
		"m.tmx": tmx("", tileLayer("", "", "4,2147483652,0")), "n.tmx": tmx("", tileLayer("", "", "4,0,0")),
	})
	equal(t, c.Maps[0].Layers[0].Row(0)[:4], []tiles.Cell{512, 0, 0, 512 | tiles.FlipX})
	equal(t, c.Maps[1].Layers[0].Cells[0], 512)
}

func TestASaveInTheOtherToolIsNoticed(t *testing.T) {
	inTempDir(t, contents{"a.cart": header + "__objects__\n#include m.tmx\n", "m.tmx": tmx("", tileLayer("", "", "4,0,0")), "tiles.png": squares(16, 4)})
	equal(t, load(t, "a.cart").Files, []string{"a.cart", "m.tmx", "tiles.png"})
	doc, err := cart.Open("a.cart", cart.Options{})
	must.Do(t, err)
	write(t, "tiles.png", squares(16, 5))
	equal(t, doc.Stale(), []string{"tiles.png"})
	doc, err = doc.Refreshed()
	must.Do(t, err)
	c, err := doc.Cart()
	must.Do(t, err)
	equal(t, colourOf(c, c.Maps[0].Layers[0].Cells[1].Sprite(), 7, 0), 4)
}

func TestABadImportIsOneLineThatSaysWhatToDo(t *testing.T) {
	if testing.Short() {
		t.Skip("it reads files that are past the limits")
	}
	good := tmx("", tileLayer(`name="a"`, "", "1,2,3"))
	changed := func(from, to string) string { return strings.Replace(good, from, to, 1) }
	packed := func(size int) string {
		return changed(`"csv">1,2,3`, `"base64" compression="zlib">`+base64.StdEncoding.EncodeToString(deflate(make([]byte, size))))
	}
	noise := image.NewNRGBA(image.Rect(0, 0, 1040, 1040))
	for i, seed := 0, uint32(1); i < 1040*1040; i, seed = i+1, seed*1664525+1013904223 {
		noise.Set(i%1040, i/1040, palette.RGBA(byte(seed>>31+1)))
	}
	var noisePNG bytes.Buffer
	must.Do(t, png.Encode(&noisePNG, noise))
	var parallax string
	for i := range 9 {
		parallax += tileLayer(fmt.Sprintf(`parallaxx="0.%d"`, i), "", "1,0,0")
	}
	sprite := string(aseFile{depth: 32, frames: [][]aseChunk{{aseLayer(1, 0, 0), aseCel(0, 0, 0, 1, 1, []byte{1, 2, 3, 255})}}}.bytes())
	for _, c := range [][3]string{
		{"m.tmx", changed("orthogonal", "isometric"), "the map is isometric, and only orthogonal maps can be used; change"},
		{"m.tmx", changed(`name="t"`, `source="gone.tsx"`), "the tileset gone.tsx: no such file; put it there"},
		{"m.tmx", changed("tiles.png", "tile.png"), `layer "a": the picture tile.png: no such file; did you mean`},
		{"m.tmx", changed("tiles.png", "../tiles.png"), `layer "a": the picture ../tiles.png: it is outside the cart's folder; `},
		{"m.tmx", changed("tiles.png", `C:\art\tiles.png`), `layer "a": the picture C:/art/tiles.png: an absolute path is not allowed; move`},
		{"m.tmx", changed("tiles.png", "a.cart"), `layer "a": the picture a.cart: it is not a PNG`},
		{"m.tmx", changed(`width="3"`, `width="2049"`), "too many tiles: it is 32784x16 pixels"},
		{"m.tmx", changed(`width="3" height="1"`, `width="2000000000" height="2000000000"`), "too many tiles"},
		{"m.tmx", changed("1,2,3", "1,2"), `layer "a": it is damaged or cut short (it has 2 tiles where 3x1 should be); save it again`},
		{"m.tmx", changed("1,2,3", "1,2,9"), `layer "a": the tileset "t" has no tile 8; restore`},
		{"m.tmx", changed(`"csv">1,2,3`, `"base64" compression="zstd">AAAA`), `layer "a": its tiles are stored as "zstd"; in Map Properties`},
		{"m.tmx", packed(50 << 20), `layer "a": it is damaged or cut short (its compressed data is longer than its stated size)`},
		{"m.tmx", good[:len(good)-20], "it is damaged or cut short (XML syntax error"},
		{"m.tmx", changed("1.10", "2.0"), "it is of Tiled format 2.0, and this console reads 1.x; update"},
		{"m.tmx", tmx("", tileLayer("", property("plane", "int", "6"), "1,2,3")), `layer "": the property plane is "6"; make it`},
		{"m.tmx", tmx("", parallax), "too many layers"},
		{"m.tmx", tmx("", `<imagelayer><image source="noise.png"/></imagelayer>`), "too many sprites"},
		{"m.tmx", tmx("", `<objectgroup>`+strings.Repeat(`<object type="a"/>`, 4097)+`</objectgroup>`), "too many objects"},
		{"taken.tmx", good, `the cart has another level "taken"; rename`},
		{"m.tmj", `{"orientation": "orthogonal", "width": "x"}`, `it is damaged or cut short ("Width" cannot be a JSON string)`},
		{"m.tsx", "<tileset/>", "it is not a level itself; include a .tmx"},
		{"m.json", `{"a": 1}`, "it is not a Tiled map, an LDtk project or"},
		{"w.ldtk", `{"jsonVersion": "2.0.0", "levels": 3}`, "it is of LDtk format 2.0.0"},
		{"w.ldtk", `{"jsonVersion": "1.5.3", "levels": [`, "it is damaged or cut short"},
		{"w.ldtk", `{"jsonVersion": "1.5.3", "levels": [{"externalRelPath": "w/a.ldtkl"}]}`, "the level w/a.ldtkl: no such file"},
		{"s.ase", sprite[:len(sprite)-3], "it is damaged or cut short (frame 1 of 1 is missing); save it again"},
		{"s.ase", sprite[:12] + "\x40" + sprite[13:], "its colour depth 64 is of a newer Aseprite; update"},
		{"s.ase", sprite[:8] + "\xff\xff\xff\xff" + sprite[12:], "a picture of 65535x65535 pixels is too large"},
		{"s.ase", string(aseFile{depth: 32, frames: [][]aseChunk{{aseLayer(1, 0, 0), aseCel(0, 0, 0, 9000, 9000, nil)}}}.bytes()), "it is damaged or cut short (its compressed data is too short)"},
	} {
		_, err := cart.LoadFS(folderOf("[level.taken]\n#include "+c[0], contents{c[0]: c[1], "noise.png": noisePNG.String()}), "a.cart")
		wantError(t, err, "a.cart:4: cannot include "+c[0]+": "+c[2])
	}
	_, err := cart.LoadFS(folderOf("__gfx__\n#include m.tmx", contents{"m.tmx": good}), "a.cart")
	wantError(t, err, "a.cart:4: cannot include m.tmx: a file of Tiled, LDtk or Aseprite belongs in __objects__")
}

const ldtkProject = `{"jsonVersion": "1.5.3", "defaultGridSize": 16,
"defs": {
 "layers": [
  {"uid": 1, "intGridValues": [{"value": 1, "identifier": "dirt", "color": "#ab5236"}, {"value": 2, "identifier": "ladder", "color": "#ffec27"}, {"value": 3, "identifier": "one_way", "color": "#ab5236"}]},
  {"uid": 2, "parallaxFactorX": 0.25}],
 "tilesets": [{"uid": 7, "relPath": "tiles.png", "tileGridSize": 16, "__cWid": 4}]},
"levels": [
 {"identifier": "Hall", "iid": "L1", "pxWid": 48, "pxHei": 16, "__bgColor": "#29adff", "worldX": 5, "__neighbours": [{"levelIid": "L2", "dir": "e"}],
  "fieldInstances": [{"__identifier": "Music", "__type": "Int", "__value": 2}],
  "layerInstances": [
   {"__identifier": "Leaves", "__type": "Tiles", "layerDefUid": 2, "__tilesetDefUid": 7, "gridTiles": [{"px": [16, 0], "src": [48, 0], "f": 1}]},
   {"__identifier": "Things", "__type": "Entities", "__gridSize": 16, "entityInstances": [
    {"__identifier": "Hero", "iid": "E1", "px": [24, 16], "__pivot": [0.5, 1], "width": 8, "height": 12, "__tags": ["actor"], "fieldInstances": [
     {"__identifier": "goal", "__type": "EntityRef", "__value": {"entityIid": "E2", "levelIid": "L2"}},
     {"__identifier": "path", "__type": "Array<Point>", "__value": [{"cx": 2, "cy": 1}]},
     {"__identifier": "none", "__type": "String", "__value": null}]}]},
   {"__identifier": "Collisions", "__type": "IntGrid", "layerDefUid": 1, "__gridSize": 16, "__cWid": 3, "intGridCsv": [1, 2, 3]},
   {"__identifier": "Back", "__type": "AutoLayer", "__tilesetDefUid": 7, "autoLayerTiles": [{"px": [0, 0], "src": [0, 0]}, {"px": [0, 0], "src": [48, 0]}]}]},
 {"identifier": "Yard", "iid": "L2", "externalRelPath": "w/Yard.ldtkl", "layerInstances": null}]}`

func TestAnLDtkProjectGivesItsLevels(t *testing.T) {
	c := imported(t, "[object.hero]\nsprite = 1\n[object.door]\n#include w.ldtk", contents{
		"w.ldtk": "\xef\xbb\xbf" + strings.ReplaceAll(ldtkProject, "\n", "\r\n"),
		"w/Yard.ldtkl": `{"identifier": "Yard", "iid": "L2", "pxWid": 20, "pxHei": 8, "layerInstances": [{"__type": "Entities", "entityInstances": [
			{"__identifier": "Door", "iid": "E2", "px": [4, 0], "width": 8, "height": 24, "fieldInstances": [{"__identifier": "name", "__type": "String", "__value": "west"}]}]}]}`,
	})
	hall, yard := c.Objects.Levels[0], c.Objects.Levels[1]
	equal(t, hall, cart.Level{
		Name: "Hall", Width: 6, Height: 2, Music: 2, Background: 12,
		Fields: cart.Fields{
			{Name: "neighbours", Value: []any{cart.Fields{{Name: "level", Value: "Yard"}, {Name: "side", Value: "e"}}}},
			{Name: "world_x", Value: 5.0}, {Name: "world_y", Value: 0.0},
		},
		Placements: []cart.Placement{{X: 20, Y: 4, ID: "E1", Tags: []string{"actor"}, Fields: cart.Fields{
			{Name: "goal", Value: "west"}, {Name: "goal_level", Value: "Yard"},
			{Name: "path", Value: []any{cart.Fields{{Name: "x", Value: 32.0}, {Name: "y", Value: 16.0}}}},
		}}},
	}, withoutPlaces)
	equal(t, fmt.Sprint(yard.Width, yard.Placements[0].ID, yard.Placements[0].Height), "3west24")
	back, walls, leaves := c.Maps[0].Layers[0], c.Maps[0].Layers[1], c.Maps[0].Layers[2]
	equal(t, flagRows(c, walls), []string{"01 01 00 00 81 81", "01 01 00 00 00 00"})
	equal(t, [3]int{colourOf(c, back.Cells[0].Sprite(), 7, 0), colourOf(c, back.Cells[0].Sprite(), 0, 7), colourOf(c, walls.Cells[2].Sprite(), 0, 0)}, [3]int{1, 4, 10})
	equal(t, flagRows(c, leaves), []string{".. 00", "00 00"})
	equal(t, fmt.Sprint(walls.Front, leaves.Front, leaves.ScrollX, leaves.OffsetX), "false true 0.75 16")
	equal(t, warningsOf(c), nil)
}

// FuzzImportedMaps takes the format from the content, as a .json does.
func FuzzImportedMaps(f *testing.F) {
	f.Add(ldtkProject)
	f.Add(tmx(`<tile id="0"><animation><frame tileid="1" duration="9"/><frame tileid="2" duration="50"/></animation></tile>`,
		tileLayer(`name="solid" opacity="0.5"`, "", "1,2,3")+`<objectgroup><object gid="4" x="3" y="9" width="5" height="7" rotation="9"/></objectgroup>`))
	f.Fuzz(func(t *testing.T, text string) {
		name := "m.json"
		if strings.HasPrefix(text, "<") {
			name = "m.tmx"
		}
		_, err := cart.LoadFS(folderOf("#include "+name, contents{name: text}), "a.cart")
		wantPlaces(t, err)
	})
}

// BenchmarkLoadTiled loads one layer of random tiles. The second size has ten times the tiles of the first.
func BenchmarkLoadTiled(b *testing.B) {
	for _, size := range [][3]int{{1024, 256, 8}, {4096, 640, 8}, {1024, 256, 16}} {
		width, height, side := size[0], size[1], size[2]
		var csv strings.Builder
		for i, seed := 0, uint32(1); i < width*height; i, seed = i+1, seed*1664525+1013904223 {
			fmt.Fprint(&csv, seed>>24, ",")
		}
		folder := folderOf("#include m.tmx", contents{"tiles.png": squares(side, 255), "m.tmx": fmt.Sprintf(
			`<map orientation="orthogonal" width="%d" height="%d" tilewidth="%d" tileheight="%[3]d"><tileset firstgid="1" tilewidth="%[3]d" tileheight="%[3]d">`+
				`<image source="tiles.png"/></tileset><layer name="solid"><data encoding="csv">%s</data></layer></map>`, width, height, side, &csv)})
		b.Run(fmt.Sprintf("%dx%d of %d pixels", width, height, side), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, err := cart.LoadFS(folder, "a.cart")
				must.Do(b, err)
			}
		})
	}
}
