package e2e_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/fc/fc/e2e/internal/rig"
)

func TestRewindingAndSavedStatesInTheWindow(t *testing.T) {
	// A PICO-8 cart with a loop of its own. Its block cannot move left or up, so only going back in time takes it there.
	const ratchet = `pico-8 cartridge
version 42
__lua__
local x,y=60,60
while true do
 if (btn(1)) x=min(x+4,100)
 if (btn(3)) y=min(y+4,100)
 cls(12) rectfill(x,y,x+7,y+7,8)
 flip()
end
`
	d := rig.NewDesktop(t)
	rig.Check(t, os.WriteFile(filepath.Join(d.Home, "game.p8"), []byte(ratchet), 0o644))
	w := d.Open(exec.Command(rig.Fcon(t), "game.p8"))
	w.AwaitScreen("the game", rig.BlockAt(60, 60))
	w.Hold("Right", func() { w.AwaitScreen("the block at the right", rig.BlockAt(100, 60)) })
	w.Key("ctrl+k")
	w.Hold("BackSpace", func() { w.AwaitScreen("the block back at its start", rig.BlockAt(60, 60)) })
	w.Hold("Down", func() { w.AwaitScreen("another future", rig.BlockAt(60, 100)) })
	w.Key("ctrl+l")
	w.AwaitScreen("the saved state", rig.BlockAt(100, 60))
	w.Key("ctrl+q")
	w.ExpectExit(0)

	w = d.Open(exec.Command(rig.Fcon(t), "game.p8"))
	w.AwaitScreen("a new game", rig.BlockAt(60, 60))
	w.Key("ctrl+l")
	w.AwaitScreen("the state from the other process", rig.BlockAt(100, 60))
	w.Key("ctrl+q")
	w.ExpectExit(0)
}
