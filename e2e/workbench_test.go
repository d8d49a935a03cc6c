package e2e_test

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/fc/fc/e2e/internal/rig"
	"github.com/fc/fc/internal/palette"
)

const slider = `local x=60
function _update() if btn(➡️) then x=min(x+4,120) end end
function _draw() cls(12) rectfill(x,60,x+7,67,8) end
`

func TestSavingAFileChangesTheRunningGame(t *testing.T) {
	d := rig.NewDesktop(t)
	d.Save("main.lua", slider)
	d.Save("game.cart", "fc cart 1\n__lua__\n#include main.lua\n")
	w := d.Open(exec.Command(rig.Fcon(t), "./game"))
	w.Hold("Right", func() { w.AwaitScreen("the block at the right", rig.BlockAt(120, 60)) })

	// A game that was restarted or replayed would have its block at 60 or 100.
	edited := strings.NewReplacer("60,x+7,67", "40,x+7,47", "120", "100").Replace(slider)
	d.Save("main.lua", edited)
	w.AwaitScreen("the block higher, and still at the right", rig.BlockAt(120, 40))

	d.Save("main.lua", edited+"end")
	w.Await("the error", func() bool { return w.Stderr.Skip("main.lua:4:1: ") })
	w.Hold("Right", func() { w.AwaitScreen("the game going on", rig.BlockAt(100, 40)) })

	d.Save("main.lua", strings.Replace(edited, "x=min(x+4,100)", "x=8", 1))
	w.AwaitScreen("the error gone", func(screen *image.RGBA) bool { return screen.RGBAAt(0, 0) == palette.RGBA(12) })
	w.Key("F5")
	w.AwaitScreen("the input replayed on the new code", rig.BlockAt(8, 40))
	w.Key("ctrl+r")
	w.AwaitScreen("the game restarted", rig.BlockAt(60, 40))

	w.Key("F7")
	w.AwaitScreen("the notice of the label", func(screen *image.RGBA) bool { return screen.RGBAAt(0, 127) == palette.RGBA(1) })
	for _, capture := range []struct{ key, file, mark string }{{"ctrl+s", "game.cart", "__label__"}, {"F6", "game_1.png", "PNG"}, {"F9", "game_1.gif", "GIF89a"}} {
		w.Key(capture.key)
		w.Await(capture.mark+" in "+capture.file, func() bool {
			content, _ := os.ReadFile(filepath.Join(d.Home, capture.file))
			return strings.Contains(string(content), capture.mark)
		})
	}
	w.Key("ctrl+q")
	w.ExpectExit(0)
}

func TestTheInspectorHoldsStepsAndAnswers(t *testing.T) {
	d := rig.NewDesktop(t)
	rig.Check(t, os.WriteFile(filepath.Join(d.Home, "game.lua"), []byte(`
		box=spawn({width=16,height=16,color=3},40,40)
		n=0 function _update() n+=1 end`), 0o644))
	w := d.Open(exec.Command(rig.Fcon(t), "game.lua"))
	w.Resize(640, 640)
	w.Key("F2")
	const scale = 3
	outlined := func(colour byte, box image.Rectangle) func(*image.RGBA) bool {
		return func(capture *image.RGBA) bool {
			game := capture.SubImage(image.Rect(0, 0, 128*scale, 128*scale)).(*image.RGBA)
			return rig.Find(game, palette.RGBA(colour)) == image.Rectangle{box.Min.Mul(scale), box.Max.Mul(scale)}
		}
	}
	w.AwaitCapture("the Main box", outlined(12, image.Rect(40, 40, 56, 56)))
	w.Click(image.Pt(48*scale, 48*scale), image.Pt(640, 640))
	w.AwaitCapture("the selection", outlined(7, image.Rect(39, 39, 57, 57)))

	enter := func(line string) {
		w.Key("Return")
		w.Type(line)
		w.Key("Return", "Escape")
	}
	enter(`n=0 box.x=80 printh("moved")`)
	w.Expect("moved")
	w.Key("F3")
	w.AwaitCapture("the picture after a step", func(capture *image.RGBA) bool { return capture.RGBAAt(48*scale, 48*scale) == palette.RGBA(0) })
	enter(`printh("frames "..n)`)
	w.Expect("frames 1\n")
}

func TestAFaultInTheWindowLeavesARecordingOfItself(t *testing.T) {
	d := rig.NewDesktop(t)
	rig.Check(t, os.WriteFile(filepath.Join(d.Home, "game.lua"), []byte(`
		printh("ready")
		function _update() luck=rnd() assert(not btn(❎),luck) end`), 0o644))
	w := d.Open(exec.Command(rig.Fcon(t), "game.lua"))
	w.Expect("ready")
	w.Key("x")
	var advice []string
	w.Await("the advice", func() bool {
		advice = regexp.MustCompile(`(game.lua:3:.*)\n(?s:.*)--input "(.*)"`).FindStringSubmatch(w.Stderr.String())
		return advice != nil
	})
	w.Key("ctrl+q")
	w.ExpectExit(1)

	for _, flags := range [][]string{{"--headless"}, {"--until", "100000", "--frames", "100000"}} {
		again := d.Start(exec.Command(rig.Fcon(t), append(flags, "--input", advice[2], "game.lua")...))
		again.ExpectExit(1)
		if !strings.Contains(again.Stderr.String(), advice[1]) {
			t.Errorf("with %v the replay gave %q, want %q", flags, again.Stderr.String(), advice[1])
		}
	}
}
