package cart_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"testing"

	"github.com/fc/fc/cart"
)

// pack writes values as Aseprite does. An int is a WORD.
func pack(values ...any) (data []byte) {
	for _, value := range values {
		switch v := value.(type) {
		case int:
			data = binary.LittleEndian.AppendUint16(data, uint16(v))
		case string:
			data = append(append(data, pack(len(v))...), v...)
		default:
			data, _ = binary.Append(data, binary.LittleEndian, v)
		}
	}
	return data
}

func sized(data []byte) []byte { return pack(uint32(len(data)+4), data) }

type aseChunk = []byte

// aseFile has a canvas of 12x8, and frame i lasts 100*(i+1) ms.
type aseFile struct {
	depth  int
	frames [][]aseChunk
}

func (f aseFile) bytes() []byte {
	const transparentIndex = 2
	data := pack(0xa5e0, len(f.frames), 12, 8, f.depth, uint32(1), 100, [8]byte{}, byte(transparentIndex), [99]byte{})
	for i, chunks := range f.frames {
		data = append(data, sized(pack(0xf1fa, len(chunks), 100*(i+1), 0, uint32(0), bytes.Join(chunks, nil)))...)
	}
	return sized(data)
}

func aseLayer(flags, kind, level int) aseChunk {
	return sized(pack(0x2004, flags, kind, level, 0, 0, 0, byte(255), [3]byte{}, "layer", uint32(0)))
}

func aseCel(layer, x, y, width, height int, pixels []byte) aseChunk {
	return sized(pack(0x2005, layer, x, y, byte(255), 2, 0, [5]byte{}, width, height, deflate(pixels)))
}

func aseLink(layer, x, y, frame int) aseChunk {
	return sized(pack(0x2005, layer, x, y, byte(255), 1, 0, [5]byte{}, frame))
}

func aseTag(name string, from, to int, direction byte, repeat int) aseChunk {
	return sized(pack(0x2018, 1, [8]byte{}, from, to, direction, repeat, [10]byte{}, name))
}

// aseSlice takes the frame, x, y, width and height of each key.
func aseSlice(name string, keys ...[5]int32) aseChunk {
	return sized(pack(0x2022, uint32(len(keys)), uint32(0), uint32(0), name, keys))
}

// asePalette is the console's red and green, and then a blue at the transparent index.
var asePalette = sized(pack(0x0004, 1, []byte{0, 3, 0xff, 0x00, 0x4d, 0x00, 0xe4, 0x36, 0x29, 0xad, 0xff}))

var aseHero = aseFile{depth: 8, frames: [][]aseChunk{
	{
		asePalette, aseLayer(1, 0, 0), aseLayer(0, 1, 0), aseLayer(1, 0, 1), aseLayer(1, 0, 0),
		aseTag("run", 0, 2, 0, 0), aseTag("back", 1, 2, 1, 0), aseTag("sway", 0, 2, 2, 0), aseTag("die", 0, 2, 3, 2),
		aseSlice("Main", [5]int32{0, 1, 2, 3, 4}), aseSlice("attack", [5]int32{1, 8, 0, 4, 2}, [5]int32{2, 0, 0, 0, 0}), aseSlice("hurt 2", [5]int32{2, 0, 0, 1, 1}),
		aseCel(0, 8, 1, 3, 1, []byte{0, 0, 0}), aseCel(2, 8, 1, 3, 1, []byte{1, 1, 1}), aseCel(3, 9, 1, 3, 1, []byte{1, 2, 2}),
	},
	{aseLink(0, 8, 1, 0)},
	{},
}}

// aseTilemap has two tiles of 2x1, and shows the second as it is and mirrored.
var aseTilemap = aseFile{depth: 8, frames: [][]aseChunk{{
	asePalette, aseLayer(1, 2, 0),
	sized(pack(0x2023, [3]uint32{0, 2, 2}, 2, 1, [16]byte{}, "set", uint32(len(deflate([]byte{2, 2, 0, 1}))), deflate([]byte{2, 2, 0, 1}))),
	sized(pack(0x2005, 0, 8, 1, byte(255), 3, 0, [5]byte{}, 2, 1, 32, [4]uint32{0xff, 0x100, 0x200, 0x400}, [10]byte{}, deflate(pack([]uint32{1, 0x101})))),
}}}

// rowOf is pixels 8 to 11 of a frame's row 1.
func rowOf(c *cart.Cart, f cart.Frame) (row [4]int) {
	for i := range row {
		row[i] = colourOf(c, f.Sprite, 8+i, 1)
	}
	return row
}

func TestAnAsepriteFileGivesAnimations(t *testing.T) {
	c := imported(t, "#include art/hero.aseprite\n[object.hero]\nanimation = \"hero_run\"", contents{"art/hero.aseprite": string(aseHero.bytes())})
	var played []string
	for _, a := range c.Objects.Animations {
		line := fmt.Sprint(a.Name, " ", a.Loop)
		for _, f := range a.Frames {
			line += fmt.Sprint(" ", f.Ticks)
		}
		played = append(played, line)
	}
	equal(t, played, []string{"hero true 6 12 18", "hero_run true 6 12 18", "hero_back true 18 12", "hero_sway true 6 12 18 12", "hero_die false 18 12 6 12 18"})
	frames, main := c.Objects.Animations[0].Frames, cart.Box{X1: 1, Y1: 2, X2: 3, Y2: 5}
	equal(t, frames, []cart.Frame{
		{Sprite: 256, Ticks: 6, Width: 2, Height: 1, Main: main},
		{Sprite: 258, Ticks: 12, Width: 2, Height: 1, Main: main, Attack: []cart.Box{{X1: 8, X2: 11, Y2: 1}}},
		{Sprite: 260, Ticks: 18, Width: 2, Height: 1, Main: main, Hurt: []cart.Box{{}}},
	}, withoutPlaces)
	equal(t, [][4]int{rowOf(c, frames[0]), rowOf(c, frames[1]), rowOf(c, frames[2])}, [][4]int{{8, 11, 8, 0}, {8, 8, 8, 0}, {}})
	equal(t, warningsOf(c), nil)
}

func TestDurationsFollowTheCartsFrameRate(t *testing.T) {
	for code, want := range map[string]int{
		"": 6, "__lua__\nfunction _update() end": 3, "__lua__\n-- function _update() end": 6,
		"__lua__\n_update=f\nfunction _update60() end": 6, "__meta__\nfps = 30": 3,
		"__lua__\n// _update=f\nx='_update=f'": 6, "__lua__\nx='--' --[[\n]] function _update() end": 3,
	} {
		c := imported(t, "#include h.ase\n"+code, contents{"h.ase": string(aseHero.bytes())})
		equal(t, c.Objects.Animations[0].Frames[0].Ticks, want)
	}
}

func TestAsepriteColourModes(t *testing.T) {
	one := func(depth, flags int, pixels ...byte) aseFile {
		return aseFile{depth, [][]aseChunk{{asePalette, aseLayer(flags, 0, 0), aseCel(0, 8, 1, 2, 1, pixels)}}}
	}
	for _, c := range []struct {
		file aseFile
		want [4]int
	}{
		{one(32, 1, 0xff, 0xa3, 0x00, 0xff, 0xff, 0xa3, 0x00, 0), [4]int{9}},
		{one(16, 1, 0xc3, 0xff, 0xc3, 0), [4]int{6}},
		{one(8, 1|8, 2, 0), [4]int{12, 8}},
		{aseTilemap, [4]int{8, 11, 11, 8}},
	} {
		game := imported(t, "#include s.ase", contents{"s.ase": string(c.file.bytes())})
		frame := game.Objects.Animations[0].Frames[0]
		equal(t, rowOf(game, frame), c.want)
		equal(t, frame.Main, cart.Box{X2: 11, Y2: 7})
	}
}

func TestAnAsepriteSheetGivesAnimations(t *testing.T) {
	frame := func(x int) string {
		return fmt.Sprintf(`{"frame": {"x": %d, "y": 0, "w": 2, "h": 3}, "spriteSourceSize": {"x": 9, "y": 1}, "sourceSize": {"w": 12, "h": 8}, "duration": 50}`, x)
	}
	meta := `, "meta": {"image": "C:\\art\\tiles.png", "frameTags": [{"name": "hit", "from": 0, "to": 1, "direction": "reverse", "repeat": "1"}],
		"slices": [{"name": "hurt", "keys": [{"frame": 0, "bounds": {"x": 1, "y": 1, "w": 2, "h": 2}}]}]}}`
	for _, frames := range []string{`[` + frame(0) + `,` + frame(16) + `]`, `{"h 9": ` + frame(0) + `, "h 10": ` + frame(16) + `}`} {
		c := imported(t, "#include h.json", contents{"h.json": `{"frames": ` + frames + meta})
		hit := c.Objects.Animations[1]
		equal(t, fmt.Sprint(hit.Name, hit.Loop, hit.Frames[0].Ticks, hit.Frames[0].Hurt), "h_hitfalse 3 [{1 1 2 2}]")
		equal(t, [][4]int{rowOf(c, hit.Frames[0]), rowOf(c, hit.Frames[1])}, [][4]int{{0, 2, 2, 0}, {0, 1, 1, 0}})
	}
}

// FuzzAseprite checks that any file is refused with a place, or gives a cart that flattens.
func FuzzAseprite(f *testing.F) {
	f.Add(aseHero.bytes())
	f.Add(aseTilemap.bytes())
	f.Add(aseFile{32, [][]aseChunk{{aseLayer(1, 0, 0), sized(pack(0x2005, 0, 0, 0, byte(200), 0, 0, [5]byte{}, 1, 1, []byte{1, 2, 3, 4}))}}}.bytes())
	folder := folderOf("#include s.ase", contents{"s.ase": ""})
	f.Fuzz(func(t *testing.T, data []byte) {
		folder["s.ase"].Data = data
		c, err := cart.LoadFS(folder, "a.cart")
		wantPlaces(t, err)
		if err == nil {
			equal(t, parse(t, "flat.cart", encode(t, c, cart.FormatFC)).Objects, c.Objects, withoutPlaces)
		}
	})
}
