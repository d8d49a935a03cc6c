package studio_test

import (
	"image"
	"strings"
	"testing"

	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

const (
	loop = "function _draw() end\n"
	// drawn has a sprite 0 and a sprite 1 that any flip or turn changes.
	drawn = header + loop + "__gfx__\n1200000034000000\n"
)

func (u *user) wantUnchanged() {
	u.t.Helper()
	if u.studio.Space().Modified() {
		u.t.Fatal("the typing changed the cart")
	}
}

func TestACommandTypedInAnEditorGoesToThePrompt(t *testing.T) {
	for _, editor := range []string{"f1", "f2", "f3", "f4", "f5", "f6"} {
		for way, arrive := range map[string][]string{"from a game": {"ctrl-r", "esc"}, "from the prompt": {"esc", "esc"}} {
			t.Run(editor+" "+way, func(t *testing.T) {
				u := newHome(t, "a.cart", drawn).edit("a")
				u.Press(editor)
				before := u.studio.Space().ROM
				for line, reply := range map[string]string{"save": "saved a.cart", "ls": "a.cart", "help sfx": "sfx(", "info": "tokens"} {
					u.Press(editor)
					u.Press(arrive...)
					u.Type(line + "\n")
					u.wantShowing("prompt")
					u.want("the reply to "+line, u.studio.Reply(), reply)
					u.wantUnchanged()
				}
				u.wantLua(loop)
				if u.studio.Space().ROM != before {
					t.Error("the typing changed the art or the sound")
				}
			})
		}
	}
}

func TestAnyWordAfterAGameGoesToThePromptUntilTheMouseMoves(t *testing.T) {
	u := newHome(t, "a.cart", drawn).edit("a")
	u.Press("f2", "ctrl-r", "esc")
	u.Type("?flr(6.5)\n")
	u.want("the reply", u.studio.Reply(), "")
	u.wantShowing("prompt")
	u.wantUnchanged()
	u.Press("ctrl-r", "esc")
	u.Point(30, 30)
	u.Press("v")
	if !u.studio.Space().Modified() {
		t.Error("V did not flip the sprite")
	}
}

func TestCodeThatLooksLikeACommandStaysCode(t *testing.T) {
	for _, line := range []string{"save()", "run = 1", "load 'x'", "dir += 1", "x=1\nsave"} {
		u := newHome(t, "a.cart", drawn).edit("a")
		u.Press("ctrl-r", "esc")
		u.Type(line + "\n")
		u.wantLua(line + "\n" + loop)
	}
}

func TestAWordTypedAtTheLauncherGoesToThePrompt(t *testing.T) {
	for _, c := range []struct {
		u           *user
		line, reply string
	}{
		{newHome(t).launcher(), "help", "reboot"},
		{newHome(t).boot(), "help", "reboot"},
		{newHome(t).launcher(), "export a.cart", "wrote a.cart"},
	} {
		c.u.Type(c.line + "\n")
		c.u.want("the reply to "+c.line, c.u.studio.Reply(), c.reply)
		if lua := c.u.studio.Space().Texts[0].String(); strings.Contains(lua, c.line[2:]) {
			t.Errorf("%q left the code %q", c.line, lua)
		}
	}
}

func TestEscFirstDismissesABanner(t *testing.T) {
	u := newHome(t, "a.cart", header+"x=\n").edit("a")
	u.Press("ctrl-r")
	u.wantNotice("expected")
	u.Press("esc")
	u.wantShowing("Code")
	u.wantNotice("Line")
	u.Type("save\n")
	u.want("the reply", u.studio.Reply(), "saved")
	u.wantFile("a.cart", header+"x=\n")
}

func TestACommandTypedAtMoreIsKept(t *testing.T) {
	u := newHome(t).prompt()
	u.Type("help move\n")
	u.wantNotice("more")
	u.Type("save new\n")
	u.want("the reply", u.studio.Reply(), "saved new.cart")
}

func TestFunctionKeysLeaveThePrompt(t *testing.T) {
	u := newHome(t).prompt()
	u.Press("f2")
	u.wantShowing("Sprites")
	u.Press("esc", "f1")
	u.wantShowing("Code")
}

func TestAHintLeavesTheCaretsPlaceInSight(t *testing.T) {
	u := newHome(t).edit("")
	u.Point(87, 3)
	u.wantNotice("Sprites (f2)\nLine")
	u.Type("x")
	if got := u.UI.Notice(); !strings.HasPrefix(got, "Line") {
		t.Errorf("after a key the status bar says %q", got)
	}
}

func TestTheCaretStaysInSightWhenTheViewChanges(t *testing.T) {
	u := newHome(t, "a.cart", header+strings.Repeat(strings.Repeat("x", 70)+"\n", 200)).edit("a")
	wantCaret := func(after string) {
		t.Helper()
		u.Send()
		picture := u.Picture()
		for i := range picture.Rect.Dx() * picture.Rect.Dy() {
			if picture.RGBAAt(i%picture.Rect.Dx(), i/picture.Rect.Dx()) == gfx.RGBA(ui.Red) {
				return
			}
		}
		t.Errorf("there is no caret after %s", after)
	}
	u.View = image.Pt(640, 900)
	u.Press("ctrl-t", "pgdn", "end")
	for range 70 {
		u.Press("down")
	}
	u.View = image.Pt(640, 300)
	wantCaret("a resize")
	u.View = image.Pt(640, 900)
	u.Press("ctrl-t")
	wantCaret("Ctrl-T")
}

func TestTheFirstLetterOfACommandIsUndoneToo(t *testing.T) {
	for _, keys := range [][]string{{"f2"}, {"f2", "ctrl-r", "esc"}, {"f5", "tab"}} {
		for _, line := range []string{"folder", "reload", "save"} {
			u := newHome(t, "a.cart", drawn).edit("a")
			u.Press(keys...)
			u.Type(line + "\n")
			u.wantShowing("prompt")
			u.wantUnchanged()
			u.wantFile("a.cart", drawn)
		}
	}
}

func TestAWordThatChangesTheCartIsPointedOutAndCanBeTakenBack(t *testing.T) {
	for word, keys := range map[string][]string{"svae": {"f2"}, "if": {"f2"}, "far": {"f2"}, "hello": {"f5", "tab"}, "o.k": {"f5"}} {
		t.Run(word, func(t *testing.T) {
			u := newHome(t, "a.cart", drawn).edit("a")
			u.Press(keys...)
			u.Type(word)
			u.idle()
			u.idle()
			u.wantNotice("typing '" + word)
			u.Press("enter")
			u.wantShowing("prompt")
			u.wantUnchanged()
		})
	}
}

func TestShortcutsAndNotesAreNoWords(t *testing.T) {
	for text, keys := range map[string][]string{"rrr": {"f2"}, "fwfwfw": {"f2"}, "zxcvb qwe": {"f5", "tab"}} {
		u := newHome(t, "a.cart", drawn).edit("a")
		u.Press(keys...)
		editor := u.studio.Showing()
		u.Type(text)
		if notice := u.UI.Notice(); strings.Contains(notice, "typing") {
			t.Errorf("after %s the status bar says %q", text, notice)
		}
		u.Press("enter")
		u.wantShowing(editor)
		if !u.studio.Space().Modified() {
			t.Errorf("%s changed nothing", text)
		}
	}
}

func TestADialogTakesTheNameOfACommand(t *testing.T) {
	u := newHome(t).edit("")
	u.Press("f2", "ctrl-s")
	u.Type("exit\n")
	u.wantNotice("saved exit.cart")
}
