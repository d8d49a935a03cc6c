package firmware_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
)

func TestLuaPassesValuesToAScriptAndTakesItsResult(t *testing.T) {
	start(t, `o=spawn({sprite=1},7,0)
printh(hc_call("Add",2,3.9))
printh(hc_call("Add",nil,true,1))
printh(hc_call("Beside",o,10,spawn({sprite=1},100,0)))
printh(select("#",hc_call("Late",5)))
printh(select("#",hc_call("Plain",o,"ignored")))
function try(...) return (coresume(cocreate(function(...) hc_call(...) end),...)) end
printh(try("Add",1) or try("Plain",1))
function inner() printh(hc_call("Add",20,20)) try("Add",0,-1) end
printh(hc_call("Outer",3))
function _update() end
__hcscript__
~Function Add :A :B
  ~Return _A + _B + 0 / (_B + 1)
~EndFunction
~Function Beside :Gap :Other
  ~Return _Object_X + _Gap + _Other._Object_X
~EndFunction
~Function Late :N
  #_Wait :1
  #_Log :_N
  ~Return _N
~EndFunction
~Function Plain
~EndFunction
~Function Outer :N
  #_CallLua :inner
  ~Return _N
~EndFunction`, console.Config{}).play(3, "").expect("5 2 117 0 0 false 40 3 5")
}

func TestLuaReadsHotspotsAndTheMusicsVolume(t *testing.T) {
	start(t, `o=spawn("gun",10,20)
function show(x,y) printh(tostr(x)..","..tostr(y)) end
show(o:get_hotspot())
o.flip_x=true
show(o:get_hotspot(0))
show(o:get_hotspot(1))
music_volume(0.25)
show(music_volume(9),music_volume())
__objects__
[object.gun]
sprite = 1
hotspots = [7, 2]`, console.Config{}).play(1, "").expect("17,22 10,22 [nil],[nil] 0.25,1")
}

func TestAFadeDarkensThePictureStepByStepAndComesBack(t *testing.T) {
	r := start(t, `function _draw() cls(7) end
function _update60()
 if btnp(4) then fade_palette(1,8) end
 if btnp(5) then fade_palette(0) end
 if btnp(2) then fade_palette(1,0,8) end
end`, console.Config{})
	var shown []byte
	for r.play(1, "0 o"); len(shown) < 9; r.play(1, "") {
		shown = append(shown, r.Machine().Picture()[0])
	}
	if shown[0] != 7 || shown[8] != 0 || len(slices.Compact(slices.Clone(shown))) < 6 {
		t.Errorf("white fades through %v", shown)
	}
	back := r.play(1, "0 x").Machine().Picture()[0]
	if red := r.play(1, "0 up").Machine().Picture()[0]; back != 7 || red != 8 {
		t.Errorf("back to %d, and then to %d", back, red)
	}
}

func TestAnOldCartKeepsItsOwnFadeFunctions(t *testing.T) {
	start(t, `printh(fade_music) fade_music=1 printh(type(pause_music))`, console.Config{}).play(1, "").expect("[nil] function")
}

func TestCheckKnowsTheNamesThatLuaTakesFromAScript(t *testing.T) {
	const rest = "\n__hcscript__\n~Alias :Score :U0\n~Alias :Health :E1\n~Function Heal\n~EndFunction\n"
	for code, want := range map[string]string{
		`o=spawn{} hc_set("Score",hc_get("_Score")+o:get("Health")) hc_call("Heal")`: "",
		`hc_get("_Scroe")`:                        "3:8: warning: unknown name '_Scroe'; did you mean '_Score'?",
		`hc_object("Scroe")`:                      "did you mean '_Score'?",
		`o=spawn{} o:get("Helth")`:                "did you mean '_Health'?",
		`hc_get("Health")`:                        "use o:get or o:set on its owner",
		`hc_set("_FrameCounter",1)`:               "can only be read",
		`hc_call("Hael")`:                         "no function 'Hael'; did you mean 'Heal'?",
		`o={} function o:get(k) end o:get("hat")`: "",
		`o={get=print} o:get("hat")`:              "",
		"function goal() end\n__objects__\n[level.a]\ntriggers = [{ box = [0,0,1,1], lua = \"gaol\" }]": "no Lua function 'gaol'; did you mean 'goal'?",
	} {
		if got := firmware.Check(luaCart(t, code+rest)).Error(); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s\n got %s\nwant %s", code, got, want)
		}
	}
}

func TestCheckDoesNotBlameCodeForObjectsThatCannotBeRead(t *testing.T) {
	c, err := cart.Parse("a.cart", []byte(`fc cart 1
__lua__
spawn("coin",0,0) load_level("cave")
__objects__
[object.coin
__hcscript__
~Function Init
  #_Spawn :coin :0 :0
  #_Anim_Start :0 :1
  #_Count_Objects :coin :U0
  ~Eval U0 = _Nope
~EndFunction`))
	if got := firmware.Check(c); err == nil || len(got) != 1 || got[0].Pos.Line != 11 {
		t.Errorf("loading gives %v, and the check gives %v", err, got)
	}
}

func TestALevelThatStartsAgainBringsItsTuneBack(t *testing.T) {
	for _, silence := range []string{"pause_music()", "fade_music(0)"} {
		r := start(t, `function _update60()
 if btnp(4) then `+silence+` end
 if btnp(5) then load_level("a") end
end
__sfx__
001000001805018050180501805018050180501805018050
__music__
03 00424344
__objects__
[level.a]
music = 0`, console.Config{})
		heard := func(input string) bool { return slices.Max(r.play(4, input).Machine().Samples()) > 0 }
		if got := []bool{heard(""), heard("0 o"), heard("0 x")}; !slices.Equal(got, []bool{true, false, true}) {
			t.Errorf("before %s, after it and after the load, the music is heard: %v", silence, got)
		}
	}
}

func TestALevelsTuneReplacesOneThatTheGameStarted(t *testing.T) {
	start(t, steps(`music(1)`, `printh(stat(54)) load_level("a")`, `printh(stat(54))`)+`__sfx__
001000001805018050180501805018050180501805018050
__music__
03 00424344
03 00424344
__objects__
[level.a]
music = 0`, console.Config{}).play(4, "").expect("1 0")
}
