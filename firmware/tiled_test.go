package firmware_test

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/internal/palette"
	"github.com/fc/fc/internal/picturetest"
)

// These tests compare what the machine draws of a map with what Tiled's own renderer does.

// mapFolder holds the pictures, tilesets and templates that the maps share.
type mapFolder struct {
	*testing.T
	dir string
}

func (f mapFolder) check(err error) {
	f.Helper()
	if err != nil {
		f.Fatal(err)
	}
}

func (f mapFolder) write(name, content string) {
	path := filepath.Join(f.dir, name)
	f.check(os.MkdirAll(filepath.Dir(path), 0o755))
	f.check(os.WriteFile(path, []byte(content), 0o644))
}

// noise writes a picture with no symmetry, of 15 colours that include black, and holes.
func (f mapFolder) noise(name string, width, height int, hole color.Color) {
	random, img := rand.New(rand.NewPCG(uint64(width), uint64(height))), image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		img.Set(i%width, i/width, hole)
		if random.IntN(3) > 0 {
			img.Set(i%width, i/width, palette.RGBA(byte(random.IntN(15))))
		}
	}
	var b bytes.Buffer
	f.check(png.Encode(&b, img))
	f.write(name, b.String())
}

func (f mapFolder) run(program string, args ...string) {
	f.Helper()
	command := exec.Command(program, args...)
	command.Dir, command.Env = f.dir, append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "HOME="+f.dir, "XDG_CONFIG_HOME="+f.dir)
	if output, err := command.CombinedOutput(); err != nil {
		f.Fatalf("%s: %v\n%s", program, err, output)
	}
}

func (f mapFolder) rasterize(name string, millis int) image.Image {
	f.run("tmxrasterizer", "--no-smoothing", "--advance-animations", fmt.Sprint(millis), name, "want.png")
	data, err := os.ReadFile(filepath.Join(f.dir, "want.png"))
	f.check(err)
	img, err := png.Decode(bytes.NewReader(data))
	f.check(err)
	return img
}

// load gives a cart that includes a map, and that cart flattened.
func (f mapFolder) load(name string) (included, flat *cart.Cart) {
	f.write("a.cart", "fc cart 1\n__lua__\nfunction _draw() camera(x,y) draw_world() end\n__objects__\n#include "+name+"\n")
	included, err := cart.Load(filepath.Join(f.dir, "a.cart"), cart.Options{})
	f.check(err)
	f.check(included.Warnings.Err())
	text, err := included.Encode(cart.FormatFC, nil)
	f.check(err)
	flat, err = cart.Parse("flat.cart", text)
	f.check(err)
	return included, flat
}

func (f mapFolder) screen(c *cart.Cart, camera image.Point, frames int) image.Image {
	game, err := firmware.Start(c, console.Config{})
	f.check(err)
	defer game.Close()
	f.check(game.Step(console.Input{}))
	_, err = game.Eval(fmt.Sprintf("x,y=%d,%d", camera.X, camera.Y))
	f.check(err)
	for range frames {
		f.check(game.Step(console.Input{}))
	}
	return game.Image()
}

// randomGIDs are tiles from first to last, with gaps and any of the flips in the mask.
func randomGIDs(count int, first, last, flips uint32) []uint32 {
	random, gids := rand.New(rand.NewPCG(uint64(count), uint64(first+last))), make([]uint32, count)
	for i := range gids {
		if random.IntN(5) > 0 {
			gids[i] = first + random.Uint32N(last-first+1) | random.Uint32()&flips
		}
	}
	return gids
}

func csvText(gids []uint32) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(gids), "[]"), " ", ",")
}

func csvData(gids []uint32) string { return `<data encoding="csv">` + csvText(gids) + `</data>` }

func base64Data(gids []uint32, compression string) string {
	data, _ := binary.Append(nil, binary.LittleEndian, gids)
	if compression != "" {
		var b bytes.Buffer
		w := map[string]io.WriteCloser{"zlib": zlib.NewWriter(&b), "gzip": gzip.NewWriter(&b)}[compression]
		_, _ = w.Write(data)
		_ = w.Close()
		data = b.Bytes()
	}
	return fmt.Sprintf("<data encoding=\"base64\" compression=%q>\n   %s\n  </data>", compression, base64.StdEncoding.EncodeToString(data))
}

func TestMapsLookAsTiledDrawsThem(t *testing.T) {
	if _, err := exec.LookPath("tmxrasterizer"); err != nil || testing.Short() {
		t.Skip("needs tmxrasterizer, and is slow")
	}
	dir := t.TempDir()
	f := mapFolder{t, dir}
	f.noise("art/tiles.png", 64, 32, color.Transparent)
	f.noise("art/spaced.png", 2*3+4*16+3*2, 2*3+2*16+2, color.NRGBA{R: 0xff, B: 0xff, A: 0xff})
	f.noise("art/tree.png", 21, 37, color.Transparent)
	f.noise("art/rock.png", 13, 9, color.Transparent)
	f.write("sets/tiles.tsx", `<tileset name="tiles" tilewidth="16" tileheight="16" tilecount="8" columns="4"><image source="../art/tiles.png" width="64" height="32"/></tileset>`)
	f.write("sets/things.tsx", `<tileset name="things" tilewidth="21" tileheight="37" tilecount="2" columns="0">
		<tile id="0"><image source="../art/tree.png"/></tile><tile id="1"><image source="../art/rock.png"/></tile></tileset>`)
	f.write("templates/tree.tx", `<template><tileset firstgid="1" source="../sets/things.tsx"/><object gid="1" width="21" height="37"/></template>`)

	const (
		external = `<tileset firstgid="1" source="sets/tiles.tsx"/>`
		things   = `<tileset firstgid="9" source="sets/things.tsx"/>`
		allFlips = 7 << 29
		animated = `<tileset firstgid="1" name="water" tilewidth="16" tileheight="16" tilecount="8" columns="4"><image source="art/tiles.png" width="64" height="32"/>
			<tile id="0"><animation><frame tileid="1" duration="100"/><frame tileid="2" duration="200"/><frame tileid="0" duration="100"/></animation></tile>
			<tile id="3"><animation><frame tileid="4" duration="300"/><frame tileid="5" duration="300"/></animation></tile></tileset>`
	)
	layer := func(attributes, data string) string {
		return `<layer name="l" width="10" height="10" ` + attributes + `>` + data + `</layer>`
	}
	plain, flipped := randomGIDs(100, 1, 8, 0), randomGIDs(100, 2, 7, allFlips)
	ground, top := layer("", csvData(plain)), csvData(flipped)
	var many string
	for i := range 11 {
		gids := make([]uint32, 100)
		copy(gids[7*i:], flipped[:20])
		many += layer("", csvData(gids))
	}
	chunk := func(x, y int) string {
		return fmt.Sprintf(`<chunk x="%d" y="%d" width="16" height="16">%s</chunk>`, x, y, csvText(randomGIDs(256, 1, uint32(6+x/16), allFlips)))
	}
	for name, c := range map[string]struct {
		attributes, body string
		// twin is what the rasterizer draws instead, since it has no camera.
		twin   string
		grid   string
		camera image.Point
		millis int
	}{
		"csv":                   {body: external + ground},
		"base64":                {body: external + layer("", base64Data(plain, ""))},
		"zlib":                  {body: external + layer("", base64Data(flipped, "zlib"))},
		"gzip":                  {body: external + layer("", base64Data(flipped, "gzip"))},
		"flips":                 {body: external + ground + layer("", top), camera: image.Pt(29, 31)},
		"margins, colour key":   {body: `<tileset firstgid="1" name="s" tilewidth="16" tileheight="16" margin="3" spacing="2"><image source="art/spaced.png" trans="ff00ff"/></tileset>` + ground + layer("", top)},
		"tiles of 13 by 14":     {grid: `tilewidth="13" tileheight="14"`, body: `<tileset firstgid="1" name="s" tilewidth="13" tileheight="14"><image source="art/tiles.png"/></tileset>` + ground},
		"tall tiles":            {body: external + things + ground + layer("", csvData(randomGIDs(100, 9, 10, allFlips))), camera: image.Pt(5, 20)},
		"render order":          {attributes: `renderorder="left-up"`, body: external + things + layer("", csvData(randomGIDs(100, 9, 10, 0)))},
		"tile offset":           {body: `<tileset firstgid="1" name="s" tilewidth="16" tileheight="16"><tileoffset x="3" y="-5"/><image source="art/tiles.png"/></tileset>` + layer("", top)},
		"groups and offsets":    {body: external + ground + `<group offsetx="3" offsety="9"><group offsetx="2">` + layer(`offsety="1"`, top) + `</group></group>`},
		"hidden layers":         {body: external + ground + layer(`visible="0"`, top) + `<group visible="0">` + layer("", top) + `</group>`},
		"eleven layers":         {body: external + many},
		"in front of objects":   {body: external + ground + `<objectgroup name="o"/>` + layer("", top)},
		"image layer":           {body: external + `<imagelayer name="i" offsetx="30" offsety="11"><image source="art/spaced.png" trans="ff00ff"/></imagelayer>` + ground},
		"repeating image layer": {body: external + `<imagelayer name="i" offsetx="5" offsety="7" repeatx="1" repeaty="1"><image source="art/rock.png"/></imagelayer>` + ground, camera: image.Pt(20, 30)},
		"infinite":              {attributes: `infinite="1"`, body: external + layer("", `<data encoding="csv">`+chunk(-16, -16)+chunk(0, -16)+chunk(0, 0)+`</data>`), camera: image.Pt(200, 190)},
		"animated at first":     {body: animated + ground + layer("", top), millis: 50},
		"animated later":        {body: animated + ground + layer("", top), millis: 350},
		"animated again":        {body: animated + ground + layer("", top), millis: 650},
		"parallax": {
			body: external + layer(`parallaxx="0.5" parallaxy="0.25"`, top) + ground, camera: image.Pt(24, 32),
			twin: external + layer(`offsetx="12" offsety="24"`, top) + ground,
		},
		"tile objects and templates": {body: external + things + ground + `<objectgroup name="o" offsetx="2" offsety="1">
			<object id="1" gid="9" x="30" y="60" width="21" height="37"/><object id="2" gid="2147483657" x="37" y="55" width="21" height="37"/>
			<object id="3" gid="10" x="70" y="40" width="39" height="18"/><object id="4" gid="3" x="60" y="80" width="16" height="16" rotation="90"/>
			<object id="5" template="templates/tree.tx" x="90" y="110"/><object id="6" gid="4" x="9" y="99" width="16" height="16" visible="0"/></objectgroup>`},
	} {
		t.Run(name, func(t *testing.T) {
			f := mapFolder{t, dir}
			start := fmt.Sprintf(`<map version="1.8" orientation="orthogonal" width="10" height="10" %s %s backgroundcolor="#1d2b53">`,
				cmp.Or(c.grid, `tilewidth="16" tileheight="16"`), c.attributes)
			f.write("m.tmx", start+c.body+"</map>")
			f.write("twin.tmx", start+cmp.Or(c.twin, c.body)+"</map>")
			f.run("tiled", "--export-map", "json", "m.tmx", "m.tmj")
			if strings.Contains(c.body, "template") {
				// Debian's rasterizer does not read templates, so the editor applies them first.
				f.run("tiled", "--detach-templates", "--export-map", "tmx", "m.tmx", "twin.tmx")
			}
			want := image.NewRGBA(image.Rect(0, 0, 128, 128))
			draw.Draw(want, want.Rect, image.NewUniform(palette.RGBA(1)), image.Point{}, draw.Src)
			draw.Draw(want, want.Rect, f.rasterize("twin.tmx", c.millis), c.camera, draw.Over)

			xml, flat := f.load("m.tmx")
			json, _ := f.load("m.tmj")
			for form, game := range map[string]*cart.Cart{"XML": xml, "JSON": json, "flattened": flat} {
				if diff := picturetest.Diff(f.screen(game, c.camera, max(c.millis*60/1000, 1)), want); diff != "" {
					t.Errorf("%s: %s", form, diff)
				}
			}
		})
	}
}
