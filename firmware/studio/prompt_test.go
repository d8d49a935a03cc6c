package studio_test

import (
	"bytes"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

func TestThePromptsFileCommands(t *testing.T) {
	u := newHome(t, "game.cart", header+"a\n", "old/first.cart", header+"b\n").prompt()
	u.command("ls", "old/\ngame.cart")
	u.command("load", "type: load name")
	u.command("load gane.cart", "did you mean 'game.cart'")
	u.command("load game", "loaded game.cart")
	u.command("cd nowhere", "no folder 'nowhere'")
	u.command("cd old", "old")
	u.command(`save("my copy")`, "saved my copy.cart")
	u.wantFile("old/my copy.cart", header+"a\n")
	u.command("LOAD 'first'", "loaded first.cart")
	u.wantLua("b\n")
	u.command("load demo", "loaded copy of demo")
	u.command("reboot", "type help")
	u.wantLua("")
}

func TestRebootAsksAboutTheWork(t *testing.T) {
	u := newHome(t).edit("")
	u.Type("x")
	u.Press("esc")
	u.command("reboot", "")
	u.wantLua("x")
	u.answer("not saved", 1)
	u.wantLua("")
	u.wantDrafts(0)
}

func TestThePromptCompletesAndRecalls(t *testing.T) {
	u := newHome(t, "Game.cart", header).prompt()
	u.Type("lo\t G\t\n")
	u.want("the reply", u.studio.Reply(), "loaded Game.cart")
	u.Type("ls\n")
	u.Press("up", "up", "enter")
	u.want("the reply", u.studio.Reply(), "loaded Game.cart")
}

func TestALongListWaitsForAKey(t *testing.T) {
	h := newHome(t)
	for letter := 'a'; letter <= 'z'; letter++ {
		h.write(string(letter)+".cart", header)
	}
	u := h.prompt()
	u.command("ls", "z.cart")
	u.wantNotice("more")
	u.Press("space")
	u.wantNotice("editors")
}

func TestHelpAtThePrompt(t *testing.T) {
	u := newHome(t).prompt()
	u.command("help", "reboot")
	for line := range strings.SplitSeq(u.studio.Reply(), "\n") {
		if len(line) > 32 {
			t.Errorf("%q is wider than the screen", line)
		}
	}
	u.want("the widest command", u.studio.Reply(), "manual [word] read")
	u.command("help hurt", "take a hit")
	u.command("help _endif", "endif")
	u.command("help hurts", "did you mean")
	u.command("help move", "o:move")
	u.wantNotice("more")
}

func TestImportTakesSpritesFromAPicture(t *testing.T) {
	var art cart.Cart
	art.ROM[0] = 0x98
	u := newHome(t, "art.png", string(art.Sheet())).prompt()
	u.command("import art.png", "put 128x128 at sprite 0")
	u.wantShowing("prompt")
	if got := u.studio.Space().ROM[0]; got != art.ROM[0] {
		t.Errorf("the first pixels are %#x; the status bar says %q", got, u.UI.Notice())
	}
}

func TestADroppedPictureIsImportedAsOneUndoStep(t *testing.T) {
	var art cart.Cart
	art.ROM[0] = 0x98
	u := newHome(t, "héro 1.PNG", string(art.Sheet()), "cut.png", "\x89PNG\r\n\x1a\n", "folder.png/a", "").launcher()
	for name, message := range map[string]string{"cut.png": "damaged", "folder.png": "folder, not a file", "gone.png": "no such file"} {
		u.Drop(u.path(name))
		u.wantNotice("cannot use " + name)
		u.wantNotice(message)
	}
	u.Press("f1")
	u.Type("x")
	u.Drop(u.path("héro 1.PNG"))
	u.wantShowing("Sprites")
	if u.studio.Space().ROM[0] != art.ROM[0] {
		t.Errorf("the picture was not imported; the status bar says %q", u.UI.Notice())
	}
	u.Press("ctrl-z")
	u.wantLua("x")
	if got := u.studio.Space().ROM[0]; got != 0 {
		t.Errorf("after undo the first pixels are %#x", got)
	}
}

func TestExportTakesTheUnsavedWork(t *testing.T) {
	h := newHome(t, "mine.png", "art")
	h.options.Export = func(c *cart.Cart, path string) (string, error) {
		if path != h.path("game.html") {
			return "", errors.New("no such target")
		}
		return "wrote " + c.Lua.String(), nil
	}
	u := h.edit("")
	u.Type("x=1")
	u.Press("esc")
	for name, want := range map[string]string{"game.html": "wrote x=1", "game.doc": "no such target"} {
		u.command("export "+name, "exporting")
		u.await("the export", func() bool { return strings.Contains(u.studio.Reply(), want) })
	}
	u.command("export flat.cart", "wrote flat.cart")
	u.want("the cart", u.read("flat.cart"), "x=1")
	u.command("export mine.png", "")
	u.answer("already exists", 0)
	u.wantFile("mine.png", "art")
}

func TestALoopThatFlipsDoesNotHangThePrompt(t *testing.T) {
	newHome(t).prompt().command("while true do flip() end", "endless loop")
}

func TestExportAsksBeforeItReplacesAPageThatItDidNotWrite(t *testing.T) {
	h := newHome(t, "index.html", "my site")
	h.options.Export = func(_ *cart.Cart, path string) (string, error) { return "wrote", os.WriteFile(path, nil, 0o644) }
	u := h.prompt()
	u.command("export index.html", "")
	u.answer("already exists", 1)
	u.await("the export", func() bool { return strings.Contains(u.studio.Reply(), "wrote") })
	u.command("export index.html", "exporting")
}

func TestOddArguments(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	u := newHome(t, "sub/a.cart", header).prompt()
	for _, line := range []string{"save sub/", "save .", "save ..", "save ~", "save .cart", "export sub/"} {
		u.command(line, "needs a name")
	}
	u.command("save nowhere/a", "no folder 'nowhere/'")
	u.command("save ~/mine", "saved mine.cart")
	u.command("cd ~", home)
	u.command("ls", "mine.cart")
	u.command("dir = 1", "")
	u.command("dir += 1", "")
	u.command("dir*3", "6")
	u.command("teleport", "help lists them")
	u.command("lod mine", "did you mean 'load'")
	u.command("import nope.png", "nope.png: there is no such file")
}

func TestASlowExportSaysWhyAndLeavesItsOutcomeAtThePrompt(t *testing.T) {
	h, outcomes := newHome(t), make(chan error, 1)
	h.options.Export = func(*cart.Cart, string) (string, error) { return "wrote it", <-outcomes }
	u := h.prompt()
	defer close(outcomes)
	for want, outcome := range map[string]error{"wrote it": nil, "disk full": errors.New("disk full")} {
		u.command("export game.html", "exporting")
		u.Wait(5 * ui.FPS)
		u.want("the reply", u.studio.Reply(), "builds its player")
		u.Press("f2")
		outcomes <- outcome
		u.await("the export", func() bool { return strings.Contains(u.UI.Notice(), want) })
		u.want("the reply", u.studio.Reply(), want)
		u.Press("f1", "esc")
	}
}

func TestACommandFromTheWideViewIsEchoed(t *testing.T) {
	echo := func(keys ...string) []byte {
		u := newHome(t).edit("")
		u.Press(keys...)
		u.Press("esc", "esc")
		u.Type("help cls\n")
		u.wantShowing("prompt")
		return u.Picture().Pix
	}
	if !bytes.Equal(echo("ctrl-t"), echo()) {
		t.Error("the prompt differs from the one that the small view leads to")
	}
}
