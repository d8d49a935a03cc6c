package studio_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware/studio"
)

const counter = "n=0\nfunction _update() n+=1 end\nfunction _draw() cls(3) camera(50,50) end\n"

func (h *home) play(name string) *user {
	h.t.Helper()
	c, err := cart.Load(h.path(name), cart.Options{})
	h.check(err)
	return h.start(func(s *studio.Studio) error { return s.Play(name, c) })
}

func (u *user) wantOutput(want string) {
	u.t.Helper()
	if got := u.output.String(); got != want {
		u.t.Fatalf("games printed %q, want %q", got, want)
	}
}

func (u *user) wantPixel(x, y int, colour byte) {
	u.t.Helper()
	if got := u.Frame.Surface.RGBAAt(x, y); got != gfx.RGBA(colour) {
		u.t.Fatalf("the pixel at %d,%d is %v, want colour %d", x, y, got, colour)
	}
}

func TestCtrlRRunsTheUnsavedWork(t *testing.T) {
	u := newHome(t, "g.cart", header).edit("g")
	u.studio.Space().ROM[0] = 9
	u.Type("function _draw()\ncls(3) spr(0,0,0)\nend")
	u.Press("ctrl-r")
	u.Wait(2)
	u.wantPixel(0, 0, 9)
	u.wantPixel(64, 64, 3)
	u.wantDrafts(1)
	u.wantFile("g.cart", header)
	u.Press("ctrl-s")
	u.wantShowing("game")
	u.want("the cart", u.read("g.cart"), "spr(0,0,0)")
	u.Press("esc")
	u.wantShowing("Code")
}

func TestEscLeadsFromAPlayedCartToItsEditors(t *testing.T) {
	u := newHome(t, "g.cart", header+counter).play("g.cart")
	u.wantPixel(64, 64, 3)
	u.Press("esc")
	u.Send(device.Event{Kind: device.KeyDown, Key: device.KeyEscape, Repeat: true})
	u.wantShowing("Code")
	u.wantLua(counter)
}

func TestCtrlRInAGameLoadsTheChangedFile(t *testing.T) {
	u := newHome(t, "g.cart", header+counter).play("g.cart")
	u.write("g.cart", header+"function _draw() cls(8) end")
	u.Press("ctrl-r")
	u.wantPixel(64, 64, 8)
}

func TestACartDroppedOnAGameIsPlayed(t *testing.T) {
	u := newHome(t, "g.cart", header+counter, "red.cart", header+"function _draw() cls(8) end").play("g.cart")
	u.Drop(u.path("red.cart"))
	u.wantPixel(64, 64, 8)
}

func TestQuittingAGameAsksOnlyAboutUnsavedWork(t *testing.T) {
	h := newHome(t, "g.cart", header+counter)
	u := h.play("g.cart")
	u.Send(closeWindow)
	if !u.Frame.Quit {
		t.Error("it did not quit")
	}
	u = h.play("g.cart")
	u.Press("esc", "space", "ctrl-r")
	u.Send(closeWindow)
	u.wantQuestion("not saved")
}

func TestAPadPlaysFromTheLauncherAndComesBack(t *testing.T) {
	u := newHome(t).launcher()
	u.pad(device.PadA)
	u.Wait(1)
	u.wantOutput("demo\n")
	u.pad(device.PadStart, device.PadArrowUp, device.PadA)
	u.wantShowing("launcher")
	if u.Frame.Quit {
		t.Error("the console quit")
	}
}

func TestErrorsAreShownAtTheirPlace(t *testing.T) {
	for name, c := range map[string]struct{ cart, keys, message, place string }{
		"syntax":     {header + "a=1\nb='é' )\n", "", "')'", "Line 2:7"},
		"included":   {header + "\n#include a.lua\n", "esc", "nil", "Line 3:2"},
		"script":     {header + "a=1\n__hcscript__\n~Function A\n#_Nothing\n~EndFunction\n", "", "_Nothing", "Line 2:1"},
		"definition": {header + "a=1\n__objects__\n[object.a]\nsprit = 1\n", "", "did you mean 'sprite'", "Line 2:1"},
		"tab":        {header + "a=1\n-->8\n\nfunction _draw() a() end\n", "esc", "call", "Line 2:18"},
	} {
		t.Run(name, func(t *testing.T) {
			u := newHome(t, "g.cart", c.cart, "a.lua", "\nfunction _draw()\n nothing()\nend\n").edit("g")
			u.Press("ctrl-r")
			u.Wait(1)
			u.Press(strings.Fields(c.keys)...)
			u.wantShowing("Code")
			u.wantNotice(c.message)
			u.Press("ctrl-home", "ctrl-j", "ctrl-c")
			u.wantNotice(c.place)
		})
	}
}

func TestEachWarningIsToldOnceAfterARun(t *testing.T) {
	u := newHome(t, "g.cart", header+"function _draw() end\nfunction update() end\n").edit("g")
	u.Press("ctrl-r", "esc")
	u.wantNotice("Warning: lua line 2\n'update' is never called; did you mean '_update'")
	u.Press("ctrl-r", "esc")
	u.wantNotice("Line 1:1")
	u.Press("ctrl-j", "ctrl-c")
	u.wantNotice("Line 2:10")
}

func TestThePromptNumbersLinesAsTheEditorDoes(t *testing.T) {
	u := newHome(t, "g.cart", header+"function _draw() end\n-->8\n\nfunction f() g() end\n").edit("g")
	u.Press("ctrl-r")
	u.Wait(1)
	u.Press("esc", "esc", "esc")
	u.command("f()", "tab 1 line 2: ")
	u.Press("esc", "ctrl-]", "ctrl-]", "ctrl-]", "enter", ")", "esc")
	u.command("export g.p8", "objects line 2: ")
}

func TestTheViewAndTheZoomOutlastTheCart(t *testing.T) {
	u := newHome(t).edit("")
	u.Press("ctrl-t", "ctrl--", "ctrl-n")
	if got := u.Frame.Surface.Rect.Size(); got != u.View {
		t.Errorf("a window of %v has a surface of %v", u.View, got)
	}
}

func TestAWarningWaitsForTheCodeEditor(t *testing.T) {
	u := newHome(t, "g.cart", header+"function _draw() end\nfunction update() end\n").edit("g")
	u.Press("f2", "ctrl-r", "esc")
	u.wantShowing("Sprites")
	if notice := u.UI.Notice(); strings.Contains(notice, "update") {
		t.Errorf("the sprite editor says %q", notice)
	}
	u.Press("f1")
	u.wantNotice("did you mean '_update'")
}

func TestAPlayedCartsErrorIsTheStudios(t *testing.T) {
	u := newHome(t, "g.cart", header+"nothing()\n").play("g.cart")
	if u.studio.Err() == nil {
		t.Error("there is no error")
	}
}

func TestThePromptSeesTheGamesVariablesAndResumes(t *testing.T) {
	u := newHome(t, "g.cart", header+counter).edit("g")
	u.Press("ctrl-r")
	u.Wait(2)
	u.Press("esc", "esc")
	u.command("n=100 pset(120,0,8)", "")
	u.wantPixel(120, 0, 8)
	u.command("resume", "")
	u.Wait(1)
	u.Press("esc", "esc")
	u.command("printh(n..' '..peek(0x5f28))", "")
	u.wantOutput("101 0\n")
}

func TestAGameThatStopsOrEndsLeadsToThePrompt(t *testing.T) {
	for code, reply := range map[string]string{"cls(3)": "no game", "function _update() cls(3) stop() end": ""} {
		u := newHome(t, "g.cart", header+code).edit("g")
		u.Press("ctrl-r")
		u.Wait(2)
		u.wantShowing("prompt")
		u.wantPixel(64, 64, 3)
		u.command("resume", reply)
	}
}

func TestAGameThatDoesNothingSaysWhy(t *testing.T) {
	u := newHome(t, "g.cart", header+"function _drew() cls() end").edit("g")
	u.Press("ctrl-r")
	u.Wait(2)
	u.want("the prompt", u.studio.Reply(), "'_draw'")
}

func TestLuaAtThePromptDrawsSoundsAndRemembers(t *testing.T) {
	u := newHome(t, "g.cart", header+"printh('not run')\n__gfx__\n9\n__sfx__\n001000002f0502f050\n").edit("g")
	u.Press("esc")
	u.command("load=2", "")
	u.command("printh(load+1) spr(0,120,0)", "")
	u.wantOutput("3\n")
	u.wantPixel(120, 0, 9)
	u.command("load*4", "8")
	u.command("sfx(0)", "0")
	if slices.Max(u.Wait(5)) < 1000 {
		t.Error("the sound effect is silent")
	}
	u.command("nothing()", "nothing")
	u.command("help spr", "spr(")
}

func TestCtrl7TakesALabelThatCanBeUndone(t *testing.T) {
	u := newHome(t, "g.cart", header+counter).play("g.cart")
	u.Press("ctrl-7", "esc", "ctrl-z", "ctrl-s")
	u.wantFile("g.cart", header+counter)
	u.Press("ctrl-y", "ctrl-s")
	u.want("the cart", u.read("g.cart"), "__label__\n3333")
}

func TestScreenshotsOfAnUnsavedCartGoToThePromptsFolder(t *testing.T) {
	u := newHome(t).edit("demo")
	u.Press("ctrl-r", "f6")
	u.want("the screenshot", u.read("demo_1.png"), "PNG")
}

func TestFullScreenOutlastsEveryPageChange(t *testing.T) {
	u := newHome(t, "g.cart", header+counter).edit("g")
	u.Send(device.Event{Kind: device.FullScreen, On: true})
	for _, chord := range []string{"ctrl-r", "esc", "ctrl-o"} {
		u.Press(chord)
		if !u.Frame.FullScreen {
			t.Fatalf("%s left full screen", chord)
		}
	}
}

func TestTheEditorsOpenWhereAScriptedGameIs(t *testing.T) {
	u := newHome(t, "g.cart", "fc cart 1\n__hcscript__\n; mine\n__objects__\n[player.hero]\nsprite = 1\n"+
		"[level.one]\nplace = [{ object = 'hero', x = 400, y = 160 }]\n").edit("g")
	u.Press("ctrl-c")
	u.want("the first line", u.Clipboard, "; mine")
	u.Press("f3")
	u.Point(64, 44)
	u.wantNotice("x 50 y 20")
}
