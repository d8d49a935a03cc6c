package e2e_test

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/e2e/internal/rig"
)

func TestTheCodeEditorDebugsInTheWindow(t *testing.T) {
	desktop := rig.NewDesktop(t)
	file := filepath.Join(desktop.Home, "g.cart")
	rig.Check(t, os.WriteFile(file, []byte("fc cart 1\n__lua__\nprinth('one')\nprinth('two')\nprinth('three')\n"), 0o644))
	w := desktop.Open(exec.Command(rig.Fcon(t), "edit", file))
	const forest, firstLineY, lineHeight = 3, 19, 6
	awaitStopAt := func(line int) {
		w.AwaitScreen("the stopped line", func(screen *image.RGBA) bool {
			return screen.RGBAAt(110, firstLineY+line*lineHeight) == gfx.RGBA(forest)
		})
	}
	w.Key("Down", "F9", "ctrl+r")
	awaitStopAt(1)
	w.Key("F10")
	awaitStopAt(2)
	w.Expect("one", "two")
	w.Key("F7", "F7")
	awaitStopAt(0)
	w.Key("F9", "F8")
	awaitStopAt(1)
	w.Key("F8")
	w.Expect("three")
}
