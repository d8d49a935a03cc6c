package studio_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/saves"
	"github.com/fc/fc/firmware/studio/internal/work"
)

var closeWindow = device.Event{Kind: device.Close}

func TestANewCartIsSavedUnderTheNameThatIsTyped(t *testing.T) {
	u := newHome(t).edit("")
	u.Type("x=1")
	u.want("the title", u.Frame.Title, "untitled.cart*")
	u.Press("ctrl-s")
	u.Type("My gäme\n")
	u.wantFile("My gäme.cart", header+"x=1\n")
	u.want("the title", u.Frame.Title, "My gäme.cart - FC")
	u.Press("ctrl-z", "ctrl-s")
	u.wantFile("My gäme.cart", header+"x=\n")
}

func TestEditingAMissingFileMakesItEvenAfterACrash(t *testing.T) {
	u := newHome(t).edit("fresh")
	u.Type("x=1")
	u.crash()
	u = u.launcher()
	u.answer("unsaved work on fresh.cart", 0)
	u.Press("ctrl-s")
	u.wantFile("fresh.cart", header+"x=1\n")
}

func TestEditRefusesANameThatCouldNotBeSaved(t *testing.T) {
	u := newHome(t).boot()
	for _, name := range []string{".", "nowhere/", "nowhere/g"} {
		u.want("the error", fmt.Sprint(u.studio.Edit(name)), "none can be made")
	}
}

func TestASaveChangesOnlyTheEditedLinesInTheirOwnFile(t *testing.T) {
	const main = "\ufefffc cart 1\r\n\r\n__LUA__  \r\n#include lib/a.lua\r\n__objects__\r\n# the hero\r\n[object.hero]   # odd  layout\r\nsprite   = 1"
	u := newHome(t, "g.cart", main, "lib/a.lua", "a=1\r\nb=2").edit("g")
	u.Type("c")
	u.Press("ctrl-s")
	u.wantFile("g.cart", main)
	u.wantFile("lib/a.lua", "ca=1\r\nb=2")

	u.Press("ctrl-f")
	u.Type("= 1")
	u.Press("esc", "right")
	u.Type("6")
	u.Press("ctrl-s")
	u.wantFile("g.cart", main+"6")
}

func TestATypedIncludeBringsInItsText(t *testing.T) {
	u := newHome(t, "g.cart", header, "a.lua", "a=1\n").edit("g")
	u.Type("#include a.lua")
	u.Press("ctrl-tab")
	u.Type("b")
	u.Press("ctrl-s")
	u.wantFile("a.lua", "ba=1\n")
}

func TestQuittingAsksAboutUnsavedWork(t *testing.T) {
	for choice, want := range []struct {
		quits  bool
		file   string
		drafts int
	}{{true, header + "ya\n", 0}, {true, header + "a\n", 0}, {false, header + "a\n", 1}} {
		u := newHome(t, "g.cart", header+"a\n").edit("g")
		u.Type("y")
		u.Press("ctrl-l")
		u.Send(closeWindow)
		u.Send(closeWindow)
		u.answer("not saved", choice)
		u.wantQuestion("")
		if u.Frame.Quit != want.quits {
			t.Errorf("choice %d: quit is %v", choice, u.Frame.Quit)
		}
		u.studio.Close()
		u.wantFile("g.cart", want.file)
		u.wantDrafts(want.drafts)
	}
}

func TestQuittingDoesNotAskOnceEveryEditIsUndone(t *testing.T) {
	u := newHome(t, "g.cart", header+"a\n").edit("g")
	u.Type("y")
	u.idle()
	u.Press("ctrl-z", "ctrl-q")
	if !u.Frame.Quit {
		t.Error("it did not quit")
	}
	u.wantDrafts(0)
}

func TestAFileChangedOnDiskIsNotOverwrittenSilently(t *testing.T) {
	const theirs = header + "theirs\n"
	conflict := func() *user {
		u := newHome(t, "g.cart", header+"a\n").edit("g")
		u.Type("y")
		u.write("g.cart", theirs)
		u.idle()
		u.Press("ctrl-s")
		u.wantFile("g.cart", theirs)
		return u
	}
	u := conflict()
	u.answer("changed by another program", 0)
	u.Type("mine\n")
	u.wantFile("g.cart", theirs)
	u.wantFile("mine.cart", header+"ya\n")

	u = conflict()
	u.answer("changed by another program", 1)
	u.wantLua("theirs\n")
	u.Press("ctrl-z", "ctrl-s")
	u.wantFile("g.cart", header+"ya\n")

	u = conflict()
	u.answer("changed by another program", 2)
	u.wantFile("g.cart", header+"ya\n")
}

func TestAnotherCartIsNotOverwrittenSilently(t *testing.T) {
	u := newHome(t, "g.cart", header+"a\n").prompt()
	u.command("save g", "")
	u.answer("g.cart already exists", 2)
	u.wantFile("g.cart", header+"a\n")
}

func TestAnUneditedCartFollowsItsFile(t *testing.T) {
	u := newHome(t, "g.cart", header+"a\n").edit("g")
	u.write("g.cart", header+"b\n__gfx__\n7\n")
	u.idle()
	u.Point(60, 60)
	u.wantLua("b\n")
	if space := u.studio.Space(); space.ROM[0] != 7 || space.Modified() {
		t.Errorf("the first pixel is %d, and modified is %v", space.ROM[0], space.Modified())
	}
}

func TestAnUneditedIncludeFollowsItsFileBesideUnsavedWork(t *testing.T) {
	u := newHome(t, "g.cart", header+"#include a.lua\n", "a.lua", "a=1\n").edit("g")
	u.Press("ctrl-shift-tab", "enter")
	u.write("a.lua", "a=2\n")
	u.idle()
	u.Press("ctrl-tab")
	c, err := u.studio.Space().Cart()
	u.check(err)
	u.want("the Lua", c.Lua.String(), "\na=2")
	u.Press("ctrl-s")
	u.wantFile("g.cart", header+"\n#include a.lua\n")
	u.wantFile("a.lua", "a=2\n")
}

func TestAFailedSaveKeepsTheWork(t *testing.T) {
	for cause, damage := range map[string]func(u *user){
		"read-only":    func(u *user) { u.check(os.Chmod(u.path("in/g.cart"), 0o444)) },
		"no such file": func(u *user) { u.check(os.RemoveAll(u.path("in"))) },
	} {
		u := newHome(t, "in/g.cart", header+"a\n").edit("in/g")
		u.Type("y")
		damage(u)
		u.Send(closeWindow)
		u.answer("not saved", 0)
		u.wantNotice("not saved")
		if u.Frame.Quit {
			t.Fatalf("%s: it quit", cause)
		}
		u.wantDrafts(1)
		u.Press("ctrl-shift-s")
		u.Type("other\n")
		u.wantFile("other.cart", header+"ya\n")
		u.wantDrafts(0)
	}
}

func TestUnsavedWorkIsOfferedAfterACrash(t *testing.T) {
	h := newHome(t, "g.cart", header+"#include a.lua\n", "a.lua", "a\n", "other.cart", header)
	u := h.edit("g")
	u.Type("y")
	u.studio.Space().ROM[0] = 7
	u.Point(60, 60)
	u.crash()
	h.wantFile("a.lua", "a\n")

	h.edit("other").wantQuestion("")
	h.edit("g").answer("unsaved work on g.cart", 1)
	u = h.launcher()
	u.answer("unsaved work on g.cart", 0)
	h.wantDrafts(1)
	u.Press("ctrl-s")
	h.wantFile("a.lua", "ya\n")
	u.want("the cart", h.read("g.cart"), "__gfx__\n70")
	h.wantDrafts(0)
}

func TestWorkWithoutAPauseIsKeptToo(t *testing.T) {
	u := newHome(t).edit("")
	u.Type(strings.Repeat("ab ", 110))
	u.wantDrafts(1)
	u.studio.Crash()
	later := u.edit("")
	later.answer("unsaved work on untitled.cart", 0)
	later.want("the Lua", later.studio.Space().Text(work.Lua).String(), strings.Repeat("ab ", 90))
}

func TestRecoveredWorkDoesNotOverwriteALaterChange(t *testing.T) {
	h := newHome(t, "g.cart", header+"a\n")
	u := h.edit("g")
	u.Type("y")
	u.crash()
	h.write("g.cart", header+"later\n")
	// The second crash must not make the change look old.
	u = h.edit("g")
	u.answer("unsaved work", 0)
	u.crash()
	u = h.edit("g")
	u.answer("unsaved work", 0)
	u.Press("ctrl-s")
	u.answer("changed by another program", 3)
	h.wantFile("g.cart", header+"later\n")
}

func TestWorkOutlivesItsFile(t *testing.T) {
	h := newHome(t, "g.cart", header+"a\n")
	u := h.edit("g")
	u.Type("y")
	u.crash()
	h.check(os.Remove(h.path("g.cart")))
	u = h.edit("g")
	u.answer("unsaved work", 0)
	u.wantLua("ya\n")
}

func TestTextThatNoFileCouldHoldOutlastsACrash(t *testing.T) {
	for _, pasted := range []string{"pico-8 cartridge\nversion 42\n__lua__\nx=1\n__gfx__\n0077\nmine\n", header + " __init__\n--fc plain line:\n"} {
		for name, nth := range map[string]int{"": 0, "g": 0, "project": 1} {
			h := newHome(t, "g.cart", header, "project.cart", header+"#include a.lua\n", "a.lua", "")
			u := h.edit(name)
			u.studio.Space().Texts[nth].Set(pasted)
			u.Point(60, 60)
			if name == "g" {
				u.Press("ctrl-s")
				u.wantNotice("not saved: g.cart:")
			}
			u.crash()
			u = h.edit(name)
			u.answer("unsaved work", 0)
			if got := u.studio.Space().Texts[nth].String(); got != pasted {
				t.Errorf("%q has %q, want %q; the status bar says %q", name, got, pasted, u.UI.Notice())
			}
		}
	}
}

func TestWorkOnAnIncludeThatHasGoneIsKept(t *testing.T) {
	h := newHome(t, "g.cart", header+"#include a.lua\n", "a.lua", "a\n")
	u := h.edit("g")
	u.Type("y")
	u.crash()
	h.check(os.Remove(h.path("a.lua")))
	u = h.edit("g")
	u.answer("unsaved work", 0)
	u.wantNotice("a.lua: put that back")
	h.write("a.lua", "")
	u = h.edit("g")
	u.answer("unsaved work", 0)
	u.Press("ctrl-s")
	u.answer("changed by another program", 2)
	h.wantFile("a.lua", "ya\n")
}

func TestARunningConsolesWorkIsNotOfferedToAnother(t *testing.T) {
	h := newHome(t, "g.cart", header)
	first := h.edit("g")
	first.Type("y")
	first.idle()
	h.edit("g").wantQuestion("")
	h.launcher().wantQuestion("")
	first.studio.Close()
	h.edit("g").wantQuestion("unsaved work")
}

func TestADamagedDraftIsLeftAlone(t *testing.T) {
	h := newHome(t)
	h.check(h.options.Drafts.Save("x.draft", []byte(`{"format":1,"fil`)))
	h.edit("").wantQuestion("")
	h.wantDrafts(1)
}

func TestADraftOfFormat1Opens(t *testing.T) {
	h := newHome(t)
	content, err := os.ReadFile(filepath.Join("testdata", "format1.draft"))
	h.check(err)
	h.check(h.options.Drafts.Save("x.draft", content))
	u := h.edit("")
	u.answer("unsaved work", 0)
	u.wantLua("x=1\n")
}

func TestTheUserHearsIfNoDraftCanBeKept(t *testing.T) {
	h := newHome(t, "file", "")
	h.options.Drafts = saves.Folder(h.path("file"))
	u := h.edit("")
	u.Type("y")
	u.idle()
	u.wantNotice("no spare copy")
}

func TestAPICO8CartHasOnlyLuaUntilItIsSavedAsACart(t *testing.T) {
	const p8 = "pico-8 cartridge\nversion 42\n__lua__\n"
	u := newHome(t, "g.p8", p8+"a=1\n").edit("g")
	u.Press("ctrl-tab")
	u.Type("b")
	u.Press("esc")
	u.command("save g", "saved g.p8")
	u.wantFile("g.p8", p8+"ba=1\n")
	u.command("save g.cart", "saved g.cart")
	u.Press("esc", "ctrl-tab")
	u.wantNotice("script")
}

func TestADroppedCartOpensAndOtherFilesAreRefused(t *testing.T) {
	u := newHome(t, "g.cart", header+"a\n", "bad.cart", "what").edit("")
	u.Drop(u.path("notes.txt"))
	u.wantNotice("is not a cart, a PNG")
	u.Drop(u.path("bad.cart"))
	u.wantNotice("bad.cart")
	u.Drop(u.path("g.cart"))
	u.wantLua("a\n")
}
