package e2e_test

import (
	"image"
	"os/exec"
	"strings"
	"testing"

	"github.com/fc/fc/e2e/internal/rig"
	"github.com/fc/fc/internal/palette"
)

const tracked = `x=0 speed=1
function _update() if btn(➡️) then x+=speed end end
function _draw() cls(12) rectfill(x,60,x+7,67,8) end
`

func TestTheTimelineInTheWindow(t *testing.T) {
	d := rig.NewDesktop(t)
	d.Save("game.lua", tracked)
	d.Save("run.input", "0-59 right\n99 up\n")
	w := d.Open(exec.Command(rig.Fcon(t), "game.lua", "--input", "run.input", "--until", "80", "--hold"))
	size := image.Pt(640, 640)
	w.Resize(size.X, size.Y)
	expect := func(what string, x int) {
		t.Helper()
		const scale = 3
		w.AwaitCapture(what, func(capture *image.RGBA) bool {
			game := capture.SubImage(image.Rect(0, 0, 128*scale, 128*scale)).(*image.RGBA)
			return rig.Find(game, palette.RGBA(8)) == image.Rect(x*scale, 60*scale, (x+8)*scale, 68*scale)
		})
	}
	expect("the game held at frame 80", 60)

	onTrack := func(frame int) image.Point { return image.Pt(6+frame*627/100, 560) }
	const xRow = 74
	w.Click(image.Pt(420, xRow), size)
	w.AwaitCapture("the row picked", func(capture *image.RGBA) bool { return capture.RGBAAt(560, xRow) == palette.RGBA(2) })
	w.Click(image.Pt(620, xRow), size)
	w.AwaitCapture("the cursor at frame 60", func(capture *image.RGBA) bool { return capture.RGBAAt(onTrack(60).X, 560) == palette.RGBA(7) })
	w.Key("shift+F3")
	expect("the frame before the last change of x", 59)

	w.Point(onTrack(59), size)
	w.Xdotool("mousedown", "1")
	w.Point(onTrack(40), size)
	expect("the game following the drag", 40)
	w.Point(onTrack(20), size)
	w.Xdotool("mouseup", "1")
	expect("the end of the drag", 20)
	w.Key("F3")
	expect("a step on the recorded input", 21)

	d.Save("game.lua", strings.Replace(tracked, "speed=1", "speed=2", 1))
	w.AwaitCapture("the mark of the save", func(capture *image.RGBA) bool { return capture.RGBAAt(onTrack(21).X, 560) == palette.RGBA(11) })
	w.Key("F2")
	expect("the rest of the input, on the new code", 21+2*39)
	w.Key("ctrl+q")
	w.ExpectExit(0)
}
