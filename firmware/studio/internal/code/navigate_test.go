package code_test

import (
	"strings"
	"testing"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/editortest"
	"github.com/fc/fc/firmware/studio/internal/work"
)

// project has names that lead from the Lua to the definitions, the script and an included file.
func project(t *testing.T) rig {
	r := editortest.OpenFolder(t, "Code", map[string]string{
		"a.cart": `fc cart 1
__lua__
spawn("bat",0,0)
#include lib.lua
-->8
function _draw() o.hp=1 end
o.hp=2
__hcscript__
~Function Flap
#_CallLua :squeak
~EndFunction
__objects__
[object.bat]
move_script = "Flap"
`,
		"lib.lua": "-- makes a noise\nfunction squeak(pitch) end\n",
	})
	return rig{r.Driver, t, r.Space}
}

// wantRest checks the text from the caret to the end of its line.
func (r rig) wantRest(want string) {
	r.t.Helper()
	r.do("shift-end ctrl-c left")
	if r.Clipboard != want {
		r.t.Fatalf("the caret is before %q, want %q", r.Clipboard, want)
	}
}

func TestDefinitionsLeadThroughEveryLanguageAndBack(t *testing.T) {
	r := project(t)
	r.do(strings.Repeat("right ", 8) + "ctrl-shift-d")
	r.wantRest("bat]")
	r.do("down end left left ctrl-shift-d")
	r.wantRest("Flap")
	r.do("down end left")
	r.clickButton("Definition")
	r.wantRest("squeak(pitch) end")
	r.do("ctrl-u")
	r.wantNotice("squeak(pitch)\nmakes a noise")
	r.clickButton("Go back")
	r.wantRest("k")
	r.do("ctrl-shift-b")
	r.wantRest(`p"`)
	r.do("ctrl-shift-b")
	r.wantRest(`at",0,0)`)
	r.do("ctrl-shift-b")
	r.wantNotice("no jump")
}

func TestDefinitionsOfOtherThings(t *testing.T) {
	r := project(t)
	r.do("ctrl-shift-d")
	r.wantNotice("spawn(")
	r.do("down ctrl-shift-d")
	r.wantRest("-- makes a noise")
	r.do("ctrl-shift-b ctrl-] down right right ctrl-shift-d")
	r.wantNotice("Definition 1 of 2")
	r.wantRest("hp=1 end")
	r.do("ctrl-a 'nobody' ctrl-shift-d")
	r.wantNotice("'nobody' is not defined")
}

func TestTheWayBackFollowsEdits(t *testing.T) {
	r := open(t, "function f() end\n\n\nf()")
	r.Mods = device.Ctrl
	r.Click(2, textTop+3*6+2)
	r.Mods = 0
	r.do("end '\n\n' ctrl-shift-b '.'")
	r.want(work.Lua, "function f() end\n\n\n\n\n.f()")
}

func TestTheListOfFunctions(t *testing.T) {
	r := project(t)
	r.do("ctrl-shift-o")
	for _, place := range []string{"tab 1 line 1", "script line 1", "objects line 1", "lib.lua line 2"} {
		r.wantNotice(place)
		r.do("down")
	}
	r.do("'fla' enter")
	r.wantRest("Flap")
	r.clickButton("Functions")
	r.Click(20, textTop+12)
	r.wantRest("_draw() o.hp=1 end")
	r.do("ctrl-shift-o 'zzz' enter down esc")
	r.wantRest("_draw() o.hp=1 end")
	r.do("'x' ctrl-shift-o ctrl-z")
	r.wantNotice("Line 1:10")
}
