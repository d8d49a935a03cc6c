package studio_test

import (
	"bytes"
	"image"
	"strconv"
	"testing"

	"github.com/fc/fc/firmware/studio/internal/ui"
)

const debuggedLua = `function hurt(who,amount)
 local left=who.hp-amount
 who.hp=left
 printh(left)
end

function _init()
 hero={name="ada",hp=9,bag={"key"}}
end

function _update()
 local blow=2
 hurt(hero,blow)
 assert(hero.hp>0,"no health")
end
`

func (u *user) goToLine(line int) {
	u.Press("ctrl-l")
	u.Type(strconv.Itoa(line) + "\n")
}

// wantValue evaluates an expression at the stop.
func (u *user) wantValue(expression, want string) {
	u.t.Helper()
	u.wantShowing("Code")
	u.Press("ctrl-enter")
	u.Type(expression + "\n")
	u.wantNotice(expression + " = " + want)
}

func TestTheCodeEditorStopsAndStepsBothWays(t *testing.T) {
	u := newHome(t, "g.cart", header+debuggedLua).edit("g")
	u.goToLine(3)
	u.Press("shift-f9")
	u.Type("left<6\n")
	u.Press("ctrl-up", "enter", "enter", "ctrl-z", "ctrl-z", "ctrl-r")
	u.Wait(3)
	u.matchManual("debugger", 2)
	u.wantValue("left,who.hp", "5, 7")
	u.Press("f10")
	u.wantValue("who.hp", "5")
	u.Press("ctrl-f10", "f10")
	u.wantValue("blow", "nil")
	u.Press("f7", "f7")
	u.wantValue("hero.hp,blow", "7, 2")
	u.Press("shift-f10")
	u.wantValue("amount,left", "2, nil")
	u.Press("f8", "f8")
	u.Wait(2)
	u.wantValue("left", "3")
	u.Press("shift-f8")
	u.wantValue("left", "5")
}

func TestTheGutterAndThePanelTakeClicks(t *testing.T) {
	u := newHome(t, "g.cart", header+debuggedLua).edit("g")
	u.View = image.Pt(512, 300)
	u.Press("ctrl-t")
	u.Click(10, 55)
	u.Press("ctrl-r")
	u.Wait(1)
	u.Click(200, 205)
	u.matchManual("debugger-wide", 1)
	u.Click(200, 260)
	u.wantQuestion("Set left")
	u.Type("amount*50\n")
	u.Click(20, 205)
	u.wantValue("blow", "2")
	u.Press("ctrl-f9", "f8")
	u.Wait(1)
	u.wantShowing("game")
	u.want("the output", u.output.String(), "100\n98\n")
}

func TestACrashShowsItsLocalsInTheCodeAndCanBeLeftBackwards(t *testing.T) {
	u := newHome(t, "g.cart", header+debuggedLua).edit("g")
	u.Press("ctrl-r")
	u.Wait(6)
	u.Press("esc")
	u.wantNotice("no health")
	u.wantValue("blow,hero.hp", "2, -1")
	u.Press("f8")
	u.wantNotice("cannot go on")
	u.Press("f7", "ctrl-enter")
	u.Type("blow=-90\n")
	u.Press("f8")
	u.Wait(2)
	u.wantShowing("game")
	u.want("the output", u.output.String(), "91\n89\n")
}

func TestThePromptGoesOnAfterStop(t *testing.T) {
	u := newHome(t, "g.cart", header+`n=0
function _update()
 n+=1
 camera(500,300) clip(60,60,1,1) print("far",520,340,8)
 if n==2 then stop("█") printh("on "..peek2(0x5f28)) end
 printh(n)
end`).edit("g")
	u.Press("ctrl-r")
	u.Wait(3)
	u.wantShowing("prompt")
	u.wantPixel(2, 2, ui.Red)
	u.command(".", "")
	u.command(".", "")
	u.wantShowing("prompt")
	u.wantOutput("1\non 500\n2\n3\n")
	u.command("resume", "")
	u.Wait(2)
	u.wantShowing("game")
	u.want("the output", u.output.String(), "4\n5\n")
}

func TestNextProblemForgetsACrashOnceTheGameRuns(t *testing.T) {
	u := newHome(t, "g.cart", header+"function _update() assert(false,'oops') end\n").edit("g")
	u.Press("ctrl-r")
	u.Wait(2)
	u.Press("esc", "ctrl-j")
	u.wantNotice("oops")
	u.Press("ctrl-a")
	u.paste("function _update() end")
	u.Press("ctrl-r")
	u.Wait(2)
	u.Press("esc", "ctrl-j")
	u.wantNotice("No errors")
}

func TestAnObjectsPlaceIsRoundedInItsSummary(t *testing.T) {
	u := newHome(t, "g.cart", header+"o=spawn({sprite=1},1/3,8)\nfunction _update() assert(false) end\n").edit("g")
	u.Press("ctrl-r")
	u.Wait(2)
	u.Press("esc")
	u.wantValue("o", "object #1 at 0.33,8")
}

func TestTheTimelinesAnswerGoesWhenTheDebuggerContinues(t *testing.T) {
	timeline := func(hold string) []byte {
		u := newHome(t, "g.cart", header+"function _update() end\n").edit("g")
		u.Press("ctrl-r")
		u.Wait(2)
		u.Press("f1", hold, "esc", "f8")
		u.Wait(2)
		u.wantShowing("game")
		// The graph at the top differs from run to run.
		pixels := u.Picture().Pix
		return pixels[len(pixels)/2:]
	}
	if !bytes.Equal(timeline("shift-f4"), timeline("f2")) {
		t.Error("the answer to \"when?\" still shows")
	}
}
