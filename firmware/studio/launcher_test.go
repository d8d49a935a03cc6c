package studio_test

import (
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

func (u *user) pad(buttons ...device.PadButton) {
	for _, button := range buttons {
		u.Send(device.Event{Kind: device.PadDown, Pad: button}, device.Event{Kind: device.PadUp, Pad: button})
	}
}

func TestTheBootChimesAndEndsAtTheLauncher(t *testing.T) {
	u := newHome(t).boot()
	u.wantShowing("boot")
	if sound := u.Wait(ui.FPS * 3 / 2); slices.Max(sound) < 1000 {
		t.Error("the boot is silent")
	}
	u.wantShowing("launcher")
	u.wantNotice("1/1  demo")
}

func TestTheLauncherEditsByKeysPadOrMouse(t *testing.T) {
	for way, editSecond := range map[string]func(u *user){
		"keys": func(u *user) { u.Press("down", "right", "e") },
		"pad":  func(u *user) { u.pad(device.PadArrowDown, device.PadArrowRight, device.PadX) },
		"mouse": func(u *user) {
			u.Click(130, 12)
			u.Click(300, 150)
			u.Click(96, 258)
		},
	} {
		t.Run(way, func(t *testing.T) {
			u := newHome(t, "a.cart", header+"a\n", "a.lua", "", ".hidden.cart", "", "b.p8", "pico-8 cartridge\nversion 42\n__lua__\nb\n").launcher()
			editSecond(u)
			u.wantShowing("Code")
			u.wantLua("b\n")
		})
	}
}

func TestTheLauncherShowsLabels(t *testing.T) {
	u := newHome(t, "a.cart", header+"__label__\n"+strings.Repeat(strings.Repeat("b", 128)+"\n", 128)).launcher()
	u.Press("down")
	if got := u.Frame.Surface.RGBAAt(160, 130); got != gfx.RGBA(11) {
		t.Errorf("the label is %v", got)
	}
}

func TestACartThatCannotBeReadGivesItsReason(t *testing.T) {
	u := newHome(t, "bad.cart", "what").launcher()
	u.Press("down", "enter")
	u.wantShowing("launcher")
	u.wantNotice("bad.cart:1: not a cart")
}

func TestEditingABundledGameEditsACopy(t *testing.T) {
	u := newHome(t).launcher()
	u.Press("e", "ctrl-s", "enter")
	u.wantFile("demo.cart", string(u.options.Bundled[0].Content))
}

func TestTheLauncherLeavesTheWorkAlone(t *testing.T) {
	u := newHome(t).edit("")
	u.Type("x")
	u.Press("ctrl-o", "n")
	u.answer("not saved", 2)
	u.Press("esc")
	u.wantShowing("Code")
	u.wantLua("x")
}

func TestAPadIsNeverStuck(t *testing.T) {
	u := newHome(t).launcher()
	u.pad(device.PadY)
	u.wantShowing("Code")
	u.pad(device.PadB, device.PadA)
	u.Wait(2)
	u.wantShowing("prompt")
	u.pad(device.PadStart, device.PadArrowDown, device.PadA)
	u.wantShowing("launcher")
	u.pad(device.PadA)
	u.Wait(1)
	u.pad(device.PadStart, device.PadArrowUp, device.PadArrowUp, device.PadA)
	u.wantShowing("Code")
	u.pad(device.PadA, device.PadA)
	u.Wait(1)
	u.wantShowing("game")
	u.wantOutput("demo\n")
	u.pad(device.PadStart, device.PadArrowUp, device.PadA)
	u.wantShowing("launcher")
	u.pad(device.PadB, device.PadArrowDown, device.PadA)
	if !u.Frame.Quit {
		t.Error("the console did not quit")
	}
}

func TestAProjectIsKnownByItsFolder(t *testing.T) {
	h := newHome(t, "jam/jam.cart", header+"#include main.lua\n", "jam/main.lua", "a=1\n", "other/x.cart", header)
	u := h.launcher()
	u.Press("down")
	u.wantNotice("1/4  jam")
	u.Press("e")
	u.want("the title", u.Frame.Title, "jam.cart")
	u = h.edit("jam/")
	u.Press("ctrl-c")
	u.want("the first line", u.Clipboard, "a=1")
}

func TestOddFilesDoNotUpsetTheLauncherOrThePrompt(t *testing.T) {
	h := newHome(t, "1 empty.p8", "", "1 日本語"+strings.Repeat(" long", 40)+".cart", "what", "1 日暮.cart", "what")
	if runtime.GOOS == "linux" {
		h.write("1\n\xff.cart", "what")
		h.write("1\n\xfe.cart", "what")
	}
	u := h.launcher()
	u.Press("down")
	for range ui.Choose(runtime.GOOS == "linux", 5, 3) {
		u.Press("enter")
		u.wantNotice("cart")
		u.Press("right")
	}
	u.Press("p")
	u.command("ls", "1 empty.p8")
	u.Type("load 1\t 日\t本\t\n")
	u.want("the reply", u.studio.Reply(), "not a cart")
	if runtime.GOOS == "linux" {
		h.write("a\nlonger line.cart", header)
		u = h.edit("a\nlonger line")
		u.Press("ctrl-shift-s", "enter")
		h.wantFile("a longer line.cart", header)
	}
}
