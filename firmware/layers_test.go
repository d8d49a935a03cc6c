package firmware_test

import (
	"image/color"
	"strings"
	"testing"

	"github.com/fc/fc/console"
)

// caveData has a full sprite 1, a slope 2 that rises to the right, and sprites 256 and 257 in colours 9 and 10.
var caveData = `
__objects__
[object.box]
sprite = 1
[level.cave]
background = 12
[level.ring]
loop_x = true
[level.shared]
__layers__
[level.cave]
size = [4096, 16]
[layer.cave.hills]
size = [2, 1]
scroll = [0.5, 0]
repeat_x = true
257 .
[layer.cave.ground]
solid = true
.
.
.
. . 2 . 2h . 2v
256*4096
[layer.cave.ledge]
visible = false
plane = 1
one_way = true
offset = [3, 12]
1
[layer.cave.vines]
front = true
solid = false
.
. 257 258
[level.ring]
size = [20, 4]
[layer.ring.ground]
solid = true
256 .*18 257
[tile.258]
ticks = 2
frames = [256, 257, 0]
__gff__
000140
__gfx__
` + caveRows()

func caveRows() (rows string) {
	for y := range 8 {
		rows += "0000000077777777" + strings.Repeat("0", 7-y) + strings.Repeat("4", y+1) + "\n"
	}
	return rows + strings.Repeat("0\n", 120) + strings.Repeat("99999999aaaaaaaa\n", 8)
}

func inCave(t *testing.T, code string) *rig {
	t.Helper()
	return start(t, "function p(...) for v in all{...} do printh(v) end end\n"+code+caveData, console.Config{})
}

func TestLayersInLua(t *testing.T) {
	for name, test := range map[string]struct{ code, want string }{
		"mget": {`p(mget(4095,4), mget(4096,4), mget(40,0,"hills"), mget(4,3,"ground"))`, "256 0 257 2 true false"},
		"mset": {`mset(9,0,300) mset(9,0,2,"vines",false,true) p(mget(9,0), peek(0x2009), mget(9,0,"vines"))`, "300 0 2 false true"},
		"reload": {
			`mset(0,4,0) sset(0,128,1) fset(256,3) reload() p(mget(0,4), sget(0,128), fget(256))`, "256 9 0",
		},
		"order":    {`spawn("box",4,8) draw_world() p(pget(5,9), pget(9,9), pget(4,17), pget(0,32))`, "7 10 12 9"},
		"parallax": {`camera(30002,8) draw_world() p(pget(30002+6,8), pget(30002+7,8), pget(30002+14,15), pget(30002,32))`, "12 10 10 9"},
		"map": {
			`cls() map(1,1,0,0,1,4) p(pget(0,0), pget(0,24), pget(8,24)) cls() map(0,0,0,0,2,4,0,"ledge") p(pget(2,12), pget(3,12))`, "10 9 0 0 7",
		},
		"tline":    {`cls() tline(0,0,7,0,4000,4) tline(0,1,7,1,0,0) tline(0,2,7,2,0,0,1/8,0,0,"hills") p(pget(0,0), pget(0,1), pget(0,2))`, "9 0 10"},
		"floor":    {`o=spawn("box",32000,0) o:move(0,99) p(o.y) mset(4000,4,0) o:move(0,9) p(o.y)`, "24 33"},
		"scenery":  {`fset(257,1) o=spawn("box",11,0) o:move(0,12) p(o.y)`, "12"},
		"one way":  {`o=spawn("box",0,0) o.plane=1 o:move(0,99) p(o.y) o.y=30 o:move(0,-30) p(o.y)`, "4 0"},
		"slopes":   {`for x in all{17,33,49} do p(flr(raycast(x+.5,20,x+.5,99).y)) end`, "30 25 24"},
		"paging":   {`memset(0x8000,0,0x2000) poke(0x5f54,0x80) p(flr(raycast(17.5,20,17.5,99).y))`, "30"},
		"long ray": {`hit=raycast(0,0,32000,40) p(hit.x, hit.y)`, "25600 32"},
		"the end":  {`sset(0,255,3) sset(0,256,3) fset(512,1) p(sget(0,255), sget(0,256), fget(512))`, "3 0 0"},
	} {
		t.Run(name, func(t *testing.T) { inCave(t, "function _init() "+test.code+" end").play(1, "").expect(test.want) })
	}
}

func TestAnUnknownLayerIsAnError(t *testing.T) {
	err := inCave(t, `function _init() mget(0,0,"grond") end`).Step(console.Input{})
	if want := "level 'cave' has no layer 'grond'; did you mean 'ground'?"; err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestEachLevelKeepsItsOwnTiles(t *testing.T) {
	inCave(t, `n=0
function _update60()
 n+=1 p(mget(0,4)) mset(0,4,n)
 load_level(n%2==1 and "shared" or "cave")
end`).play(4, "").expect("256 0 1 2")
}

func TestALevelsOwnMapLoops(t *testing.T) {
	inCave(t, `function _init() load_level("ring") end
function _update60()
 if get_level()!="ring" then return end
 camera(150,0) draw_world() p(pget(159,0), pget(160,0), pget(168,0))
 o=spawn("box",4,0) o.x=8 mset(0,0,0) o:move(-99,0) p(o.x) stop()
end`).play(2, "").expect("10 9 0 0")
}

func TestTilesAnimate(t *testing.T) {
	inCave(t, `function _draw() draw_world() p(pget(16,8)) end`).play(7, "").expect("9 9 10 10 12 12 9")
}

func TestScriptWorksOnTheLevelsMap(t *testing.T) {
	inCave(t, `function _init() hc_call("Dig") p(hc_get"U0", mget(3000,0), pget(0,0)) end
__hcscript__
~Function :Dig
#_Set_Tile :3000 :0 :257
~Eval U0 = tile(4000, 4)
#_Draw_Map :3000 :0 :0 :0 :1 :1
~EndFunction
`).play(1, "").expect("256 257 10")
}

func TestAnEditKeepsWhatTheGameWrote(t *testing.T) {
	const code = `function _init() mset(1,4,1) mset(2,4,1) sset(0,128,1) sset(8,128,1) end
function _draw() cls() end
function _update60() printh(mget(1,4).." "..mget(2,4).." "..mget(3,4).." "..sget(0,128)..sget(8,128).." "..level_info().width) end`
	g := start(t, code+caveData, console.Config{}).play(1, "")
	g.expect("1 1 256 11 32768")
	edited := strings.NewReplacer("256*4096", "256 256 2 2", "[4096, 16]", "[9, 16]", "9aaa", "9baa", "[level.cave]\nsize", "[level.shared]\nsize = [1, 1]\n[level.cave]\nsize").Replace(caveData)
	if err := g.Reload(luaCart(t, code+edited+"__meta__\npalette = [\"#123456\"]\n")); err != nil {
		t.Fatal(err)
	}
	g.play(1, "").expect("1 2 2 111 72")
	if got, want := g.Image().RGBAAt(127, 127), (color.RGBA{R: 0x12, G: 0x34, B: 0x56, A: 0xff}); got != want {
		t.Errorf("colour 0 is %v, want %v", got, want)
	}
}

func TestAnEditCanGiveTheLoadedLevelAMap(t *testing.T) {
	const code = "function _update60() printh(mget(0,0)) end\n__objects__\n[level.a]\n"
	g := start(t, code, console.Config{}).play(1, "")
	if err := g.Reload(luaCart(t, code+"__layers__\n[level.a]\nsize = [1, 1]\n[layer.a.b]\n7\n")); err != nil {
		t.Fatal(err)
	}
	g.play(1, "").expect("0 7")
}

func TestWritesBesideMemoryAreStateAndLeaveTheCartAlone(t *testing.T) {
	c := luaCart(t, `function _update60()
 printh(mget(0,4)..sget(0,128)..fget(256))
 if (btn(0)) mset(0,4,1)
 if (btn(1)) sset(0,128,1)
 if (btn(2)) fset(256,1)
end`+caveData)
	for _, button := range []string{"left", "right", "up"} {
		g := startCart(t, c, console.Config{}).play(1, "0 "+button)
		g.expect("25690")
		written := g.Digest()
		g.Machine().Gfx.RestoreMaps()
		g.Machine().Gfx.RestoreSprites()
		if g.Digest() == written {
			t.Errorf("the write of %s is not in the digest", button)
		}
	}
}
