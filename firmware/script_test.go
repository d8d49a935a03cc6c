package firmware_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/lua"
)

// playBoth runs three frames of a cart whose Lua starts on line 3, and gives what it printed and its fault.
func playBoth(t *testing.T, text string) (printed, report string) {
	t.Helper()
	c, err := cart.Parse("both.cart", []byte("fc cart 1\n__lua__\n"+text))
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	game, err := firmware.Start(c, console.Config{Output: &out})
	if err != nil {
		t.Fatal(source.Report(err))
	}
	defer game.Close()
	for i := 0; i < 3 && err == nil; i++ {
		err = game.Step(console.Input{})
	}
	return out.String(), source.Report(err)
}

const bothScript = `
__hcscript__
~Alias :Score :U7
~Alias :Health :E2
~Alias :Coins :Pa5
~Alias :Top :99
~Function Heal
  ~Eval _Health += _Score
  #_CallLua :healed
  #_Wait :1
  #_Log :"later {_Health}"
~EndFunction
~Function Outer
  #_CallFunc :Inner
~EndFunction
~Function Inner
  #_CallLua :back
~EndFunction
~Function Divide
  ~Eval U0 = 1 / U1
~EndFunction
__objects__
[player.hero]
sprite = 1
[object.bat]
extra = [0, 0, 3]
`

func TestLuaAndScriptShareVariablesAndCalls(t *testing.T) {
	printed, report := playBoth(t, `
hero,bat=spawn("hero",5,6),spawn("bat",0,0)
hc_set("Score",2.9) hero:set("a5",-1.5) hero:set("_Player_X_Vel",384)
printh(hc_get("U7").." "..hc_get("_Top").." "..hero:get("_Coins").." "..hero.vx.." "..hero:get("_Object_Y"))
hc_set("U0",true) hc_set("U1",bat) hc_set("U2",100000)
printh(hc_get("U0").." "..tostr(hc_object("U1")==bat).." "..tostr(hc_object("U0")).." "..hc_get("U2").." "..hc_get("U1._Health"))
function healed(o,player) printh(o:get("Health").." "..tostr(player==hero)) end
hc_call("Heal",bat) hc_call("_Heal",hero)`[1:]+bothScript)
	if want := "2 99 -2 1.5 6\n1 true [nil] 100000 3\n5 false\n2 true\nlater 5\nlater 2\n"; printed != want || report != "" {
		t.Errorf("printed:\n%s%swant:\n%s", printed, report, want)
	}
}

func TestFaultsAcrossTheLanguages(t *testing.T) {
	for code, pattern := range map[string]string{
		`hc_get("Scor")`:                    `^both.cart:3:\d+: unknown name 'Scor'; did you mean '_Score'`,
		`hc_get("E2")`:                      `^both.cart:3:\d+: 'E2' is an Extra variable; use o:get`,
		`hc_get(7)`:                         `^both.cart:3:\d+: the name must be a string`,
		`hc_set("U256",1)`:                  `^both.cart:3:\d+: .*U0 to U255`,
		`hc_set("Top",1)`:                   `^both.cart:3:\d+: 'Top' can only be read`,
		`hc_set("U0")`:                      `^both.cart:3:\d+: the value must be a number, not nil`,
		`hc_set("_act",3)`:                  `^both.cart:3:\d+: the level is 3, but the cart has none`,
		`spawn("bat",0,0):get("a5")`:        `^both.cart:3:\d+: .*the object is not a player`,
		`spawn("bat",0,0):set("E16",1)`:     `^both.cart:3:\d+: bad index: object 'bat' has no E16`,
		`hc_call("Hael")`:                   `^both.cart:3:\d+: the script has no function 'Hael'; did you mean 'Heal'`,
		`hc_call("Heal",{})`:                `^both.cart:3:\d+: the second argument must be an object`,
		`function bak() end hc_call"Outer"`: `^both.cart:19:3: there is no Lua function 'back'`,

		`function back(o) hc_call("Outer",o) end back(spawn"bat")`: `^both.cart:19:3: [^\n]*more than 200 deep[^\n]*\(in object 'bat'\)`,
		`function back() hc_call"Divide" end function _init() hc_call"Outer" end`: `^both.cart:22:3: division by zero\n.*\^\n` +
			`  in Divide \(both.cart:22:3\)\n  in back \(both.cart:3[:\d]*\)\n  in Inner \(both.cart:19:3\)\n  in Outer \(both.cart:16:3\)\n  in _init \(both.cart:3[:\d]*\)\n$`,
		`function back() x=nil+1 end function _init() hc_call"Outer" end`: `^both.cart:3:.*\n` +
			`  in back \(both.cart:3[:\d]*\)\n  in Inner \(both.cart:19:3\)\n  in Outer \(both.cart:16:3\)\n  in _init \(both.cart:3[:\d]*\)\n$`,
		// A coroutine keeps a script's fault to itself, and the script can run again afterwards.
		`assert(not coresume(cocreate(function() hc_call"Divide" end))) hc_set("U1",1) hc_call"Divide" assert(hc_get"U0"==1)`: `^$`,
	} {
		if _, report := playBoth(t, code+bothScript); !regexp.MustCompile("(?s)" + pattern).MatchString(report) {
			t.Errorf("%s\ngot:\n%swant a match for: %s", code, report, pattern)
		}
	}
}

func TestLuaExamplesThatNeedTheScriptRun(t *testing.T) {
	ran := 0
	for _, entry := range lua.Reference() {
		if entry.Topic == "Headcannon script" {
			if _, report := playBoth(t, entry.Example); report != "" {
				t.Errorf("%s: %s", entry.Name, report)
			}
			ran++
		}
	}
	if ran == 0 {
		t.Error("no examples were found")
	}
}
