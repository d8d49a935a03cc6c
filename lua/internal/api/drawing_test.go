package api_test

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fc/fc/console/audio"
	"github.com/fc/fc/lua/internal/luatest"
)

// inspection is Lua for looking at results: show prints values, and pixels
// gives a box of the screen as rows of hex digits.
const inspection = `
local function show(...)
 local line=""
 for i=1,select("#",...) do line..=tostr((select(i,...))).." " end
 printh(line)
end
local function pixels(w,h,x,y)
 local rows=""
 for j=0,(h or 1)-1 do
  if j>0 then rows..="/" end
  for i=0,w-1 do rows..=sub("0123456789abcdef",pget((x or 0)+i,(y or 0)+j)+1,pget((x or 0)+i,(y or 0)+j)+1) end
 end
 return rows
end
`

// A shown is some code, and the values that it shows.
type shown struct{ name, code, want string }

func checkShown(t *testing.T, cases []shown) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			if got := strings.Join(strings.Fields(luatest.Run(t, inspection+c.code)), " "); got != c.want {
				t.Errorf("%s\n got: %s\nwant: %s", c.code, got, c.want)
			}
		})
	}
}

func TestScreenAndPen(t *testing.T) {
	checkShown(t, []shown{
		{"the pen starts grey", `pset(0,0) show(pixels(2))`, "60"},
		{"a colour stays, even if nothing is drawn", `pset(-9,0,8) pset(1,0) show(pixels(2))`, "08"},
		{"nil and words are colour 0", `cls(3) pset(0,0,nil) pset(1,0,"red") pset(2,0,"9") show(pixels(4))`, "0093"},
		{"color gives the old pen", `show(color(0x21),color(),color())`, "6 33 6"},
		{"coordinates are floored", `pset(-0.5,0,7) pset(1.9,0,8) show(pixels(3))`, "080"},
		{"cls keeps the camera and not the clip", `camera(1,0) clip(5,5,1,1) cls(2) pset(1,0,7) show(camera()) show(pixels(2))`, "1 0 72"},
		{"the camera goes past 32767", `camera(100000,0) pset(100001,0,7) show(camera()) show(pixels(2))`, "100000 0 07"},
		{"clip gives the old box", `show(clip(-5,2,20,200)) show(clip(1,2,3)) show(clip())`, "0 0 128 128 0 2 15 126 0 0 128 128"},
		{"clip within the old box", `clip(1,0,3,1) clip(2,0,9,9,true) rectfill(0,0,9,9,7) show(pixels(5,2))`, "00770/00000"},
		{"boxes that do not meet", `clip(0,0,1,1) clip(2,0,9,9,true) rectfill(0,0,9,9,7) show(pixels(4))`, "0000"},
	})
}

func TestFigures(t *testing.T) {
	checkShown(t, []shown{
		{"corners in any order", `rect(2,2,0,0,1) rectfill(4,1,3,0,2) show(pixels(5,3))`, "11122/10122/11100"},
		{"a line goes on", `line(0,0,2,0,1) line(2,2,2) line(0,2) show(pixels(3,3))`, "112/002/222"},
		{"a broken line starts afresh", `line(0,0,0,0,1) line(3) line(2,0) line(3,0) show(pixels(4))`, "1033"},
		{"the radius is 4", `circfill(0,0) show(pixels(6))`, "666660"},
		{"small radii", `circ(0,0,0.9,1) circ(1,0,-0.1,2) circfill(3,0,1,3) show(pixels(6,2))`, "103330/000300"},
		{"ovals", `oval(0,0,4,2,1) ovalfill(5,0,9,2,2) show(pixels(10,3))`, "0111002220/1000122222/0111002220"},
		{"round corners take a size", `rrect(0,0,4,3,1,1) rrectfill(4,0,3,3,nil,2) show(pixels(8,3))`, "01102220/10012220/01102220"},
		{"an inverted fill", `poke(0x5f34,2) rectfill(1,0,2,0,0x1807) show(pixels(4,2))`, "7007/7777"},
	})
}

func TestColours(t *testing.T) {
	checkShown(t, []shown{
		{"pal gives the old colour", `show(pal(1,8),pal(17,9)) pset(0,0,1) show(pixels(1))`, "1 8 9"},
		{"the display palette leaves memory alone", `pal(1,-2,1) pset(0,0,1) show(pixels(1),peek(0x5f11))`, "1 254"},
		{"a list ends with colour 0", `pal(split"2,3,4,5,6,7,8,9,10,11,12,13,14,15,0,1",1) show(peek(0x5f10,3))`, "1 2 3"},
		{"keys that are not numbers", `pal({[3]=4,name=9}) show(peek(0x5f00,4))`, "16 1 2 4"},
		{"one palette is reset", `pal(1,2) pal(1,3,1) pal(1) show(@0x5f01,@0x5f11) pal(nil) show(@0x5f01)`, "2 1 1"},
		{"pal leaves the pattern", `fillp(0xa5a5.8) pal() show(fillp()==0xa5a5.8,fillp())`, "true 0"},
		{"patterns have two colours", `fillp(0x5000) rectfill(0,0,3,1,0x21) show(pixels(4,2))`, "1212/1111"},
		{"palt", `show(palt(0,false),palt(15,true),palt(0x4000),palt(),palt())`, "true false 1 16384 32768"},
	})
}

func TestSpritesAndMap(t *testing.T) {
	// Sprite 1 starts with the pixels 123/4.5, and cell 1,0 holds it.
	const art = `sset(8,0,1) sset(9,0,2) sset(10,0,3) sset(8,1,4) sset(10,1,5) mset(1,0,1) cls(9) `
	checkShown(t, []shown{
		{"spr", art + `spr(1,1,0) show(pixels(5,2))`, "91239/94959"},
		{"part of a sprite, flipped", art + `spr(1,0,0,3/8,0.25,true,0) show(pixels(4,2))`, "5949/3219"},
		{"nil sizes are 1", art + `spr(1,-5,0,nil,nil,true) show(pixels(4))`, "3219"},
		{"sspr", art + `sspr(8,0,2,1,0,0) sspr(8,0,2,1,0,1,4,1,true) show(pixels(5,2))`, "12999/22119"},
		{"sset uses the pen, and leaves it", `color(4) sset(0,0) sset(1,0,5) show(sget(0,0),sget(1,0),sget(-1,0),color())`, "4 5 0 4"},
		{"flags", `fset(1,5) fset(1,1,true) fset(1,0,false) fset(1,8,true) show(fget(1),fget(1,2),fget(1,0),fget(1,-1),fget(256))`, "6 true false false 0"},
		{"the whole map", art + `camera(8,0) map() camera() show(pixels(4))`, "1239"},
		{"any of the flags", art + `fset(1,2) map(1,0,0,0,1,1,5) mapdraw(1,0,3,0,1,1,6) show(pixels(6))`, "999123"},
		{"the map's lower half", `mset(0,32,0x21) show(sget(0,64),sget(1,64),mget(0,32),mget(128,0))`, "1 2 33 0"},
		{"tline", art + `tline(0,0,3,0,1,0) tline(0,1,3,1,1,0,0,1/16) show(pixels(4,2))`, "1239/1144"},
		{"tline in pixels", art + `tline(16) tline(0,0,2,0,10,0,-1,0) show(pixels(3))`, "321"},
	})
}

func TestPrint(t *testing.T) {
	// block is a one-off glyph: two pixels at the top left.
	const block = `\^:0300000000000000`
	checkShown(t, []shown{
		{"where it ends", `show(print("hoge",0,-20)) show(print("hello\nb❎",1,2))`, "16 -14 21 14"},
		{"any value", `show(print(nil,0,0),print(1.5,0,0),print({},0,0),(print(true,0,0)))`, "20 12 28 16"},
		{"nothing", `show(print()) show(cursor())`, "0 0 6"},
		{"the cursor goes on", `print("ab",5,5,8) print("c",9) show(cursor(1,2,3)) show(cursor())`, "5 17 9 1 2 3"},
		{"no new line", `print("ab\0",5,5) show(cursor())`, "13 5 6"},
		{"only the cursor form scrolls", `pset(0,6,7) print("",0,120) show(pget(0,0)) cursor(0,120) print("") show(pget(0,0),cursor())`, "0 7 0 120 7"},
		{"colour and background", `print("\#2\f8` + block + `",0,0) show(pixels(9),color())`, "882222220 8"},
		{"wide, tall and dotted", `print("\^w\^t` + block + `",0,0,1) print("\^p` + block + `",4,0) show(pixels(8,2))`, "11110101/11110000"},
		{"inverted", `print("\^i` + block + `",0,0,1) show(pixels(4,2))`, "0011/1111"},
		{"outlined", `print("\^o25a` + block + `",1,1,1) show(pixels(4,3))`, "0220/2112/0220"},
		{"moves", `show(print("a\-ka",0,0),print("a\tb",0,0),print("ab\b\bc\rd",0,0),print("\*5a",0,0),print("\^j23a",0,0))`, "12 20 8 20 12 18"},
		{"cell sizes", `show(print("\^x6\^y9ab",0,0))`, "12 9"},
		{"wrapping", `show(print("\^r3abcd",0,0))`, "12 12"},
		{"clearing", `print("\^c5",9,9) show(pixels(2))`, "55"},
		{"pokes", `print("\^@43000002ab\^!4302c") show(peek(0x4300,4))`, "97 98 99 0"},
		{"a custom font", `poke(0x5600,3,8,2) poke(0x5600+8*97,5,2) show(print("\14aa",0,0,7)) show(pixels(6,2))`, "6 2 707707/070070"},
		{"waiting", `local start=time() print("\^d2abc\^3") show(flr((time()-start)*30+0.5))`, "10"},
		{"a sound", `print("\a5 hi") show(stat(46),cursor())`, "5 0 6 6"},
	})
}

func TestPeekAndPoke(t *testing.T) {
	checkShown(t, []shown{
		{"several bytes", `poke(0x4300,1,258,-0.5,"4") show(peek(0x4300,5))`, "1 2 255 4 0"},
		{"no bytes", `show(peek(0,0)) show(peek(0,-1)) show(peek(0,nil))`, "0"},
		{"no value", `poke(0,7) poke(0) show(peek(0))`, "0"},
		{"addresses wrap", `poke2(-1,0x0201) show(peek(0xffff),peek(0x10000))`, "1 2"},
		{"signed words", `poke2(1,0xfffe,3) show(peek2(1,2))`, "-2 3"},
		{"numbers", `poke4(1,-1.5,0.25) show(peek4(1,2)) show(peek(1,4))`, "-1.5 0.25 0 128 254 255"},
		{"overlapping copies", `poke(0,1,2,3) memcpy(1,0,3) memset(0,9,1) show(peek(0,5))`, "9 1 2 3 0"},
		{"negative lengths", `poke(0,1) memcpy(1,0,-1) memset(0,9,-1) show(peek(0,2))`, "1 0"},
		{"all of upper memory", `memset(0x8000,7,0x8000) show(peek(0xffff),peek(0))`, "7 0"},
	})
}

func TestEffectsAndMusic(t *testing.T) {
	checkShown(t, []shown{
		{"sfx gives its channel", `show(sfx(1),sfx("2"),sfx(3,3),sfx(64)) show(stat(46),stat(47),stat(48),stat(49))`, "0 1 3 -1 1 2 -1 3"},
		{"from a note", `sfx(1,nil,7) show(stat(50))`, "7"},
		{"stopping", `sfx(1) sfx(2) sfx(1,-2) show(stat(46),stat(47)) sfx(-1) show(stat(47))`, "-1 2 -1"},
		{"music keeps its channels", `poke(0x3104,9) music(1,0,3) show(stat(54),sfx(1)) music(-1) show(stat(57))`, "1 2 false"},
		{"a fade", `poke(0x3100,9) music(0) music(-1,100) show(stat(57)) for i=1,4 do flip() end show(stat(57))`, "true false"},
	})
}

// samplesSection has a tenth of a second under each name.
func samplesSection(t *testing.T, names ...string) string {
	file, err := audio.EncodeWAV(slices.Repeat([]int16{1000}, 2205))
	if err != nil {
		t.Fatal(err)
	}
	section := "\n__samples__\n"
	for _, name := range names {
		section += fmt.Sprintf("[%s]\n%s\n", name, base64.StdEncoding.EncodeToString(file))
	}
	return section
}

func TestSamples(t *testing.T) {
	const wait = `for i=1,4 do flip() end `
	samples := samplesSection(t, "jump", "café ♥")
	checkShown(t, []shown{
		{"once", `play_sample("jump") show(sample_playing("jump"),sample_playing("café ♥")) ` + wait + `show(sample_playing())` + samples, "true false false"},
		{"lower and so longer", `play_sample("café ♥",1,0.5) ` + wait + `show(sample_playing())` + samples, "true"},
		{"looped", `play_sample("jump",nil,nil,true) ` + wait + `show(sample_playing()) stop_sample("jump") show(sample_playing())` + samples, "true false"},
	})
	for code, want := range map[string]string{
		`play_sample("jmup")`: "there is no sample 'jmup' in __samples__; did you mean 'jump'?",
		`play_sample()`:       "a sample's name is a string",
		`music("theme")`:      "music takes a pattern's number",
		`btn("left")`:         "without quotes",
		`btnp("❎")`:           "without quotes",
		`checkcol({},{})`:     "checkcol takes numbers",
		`sfx("jump")`:         "play_sample plays a sample by its name",
	} {
		if got := luatest.Fail(t, code+samples).Error(); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", code, got, want)
		}
	}
}

func TestDrawingUsesTheFramesTime(t *testing.T) {
	for _, call := range []string{
		"cls()", "rectfill(0,0,127,127)", "circfill(64,64,64)", "spr(0,0,0,16,16)", "sspr(0,0,8,8,0,0,128,128)",
		`print("\*za\*za\*za")`, "memcpy(0,0x6000,0x2000)", "memset(0,0,0x2000)", "peek(0,2000)",
	} {
		checkShown(t, []shown{{call, "local before=stat(1) " + call + " local cost=stat(1)-before show(cost>0.004,cost<0.1)", "true true"}})
	}
}

func TestWildNumbersDrawAndPlayWithinAFrameOrTwo(t *testing.T) {
	checkShown(t, []shown{{"every call", `
local huge=1e308*10
local wild={huge-huge,huge,-huge,1e9,-1e9,1e18,64}
local slow=""
for name in all(split("cls pset pget camera clip line rect rectfill rrect rrectfill circ circfill oval ovalfill color pal palt fillp "..
 "spr sspr sget sset fget fset map mget mset tline print cursor peek peek2 peek4 poke poke2 poke4 memcpy memset sfx music"," ")) do
 for try=1,40 do
  local args={}
  for i=1,10 do args[i]=rnd(wild) end
  reset()
  local start=time()
  _ENV[name](unpack(args))
  if time()-start>0.05 then slow..=name end
 end
end
show("slow:",slow)`, "slow:"}})
}
