package e2e_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fc/fc/e2e/internal/rig"
)

const scoring = `fc cart 1
__lua__
cartdata"score"
function _init() printh("start "..dget(0)) end
function _update()
 if btnp(5) then dset(0,dget(0)+1) printh("score "..dget(0)) end
end
function _draw() cls(12) rectfill(60,60,67,67,8) end
`

func TestSavesWorkAfterAnEditIsReplayed(t *testing.T) {
	d := rig.NewDesktop(t)
	cart := filepath.Join(d.Home, "game.cart")
	rig.Check(t, os.WriteFile(cart, []byte(scoring), 0o644))
	w := d.Open(exec.Command(rig.Fcon(t), cart))
	w.Expect("start 0")
	w.Key("x")
	w.Expect("score 1")

	// The new _draw fails without the new _init.
	edited := strings.NewReplacer("_init()", "_init() x=20", "(60,60,67", "(x,60,x+7").Replace(scoring)
	rig.Check(t, os.WriteFile(cart, []byte(edited), 0o644))
	w.AwaitScreen("the replayed game", rig.BlockAt(20, 60))
	w.Key("x")
	w.Await("the second point", func() bool { return w.Stdout.Skip("score 2") })
	w.Key("ctrl+r")
	w.Await("the saved score", func() bool { return w.Stdout.Skip("start 2") })
}
