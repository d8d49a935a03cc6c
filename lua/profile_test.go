package lua_test

import (
	"testing"
	"time"

	"github.com/fc/fc/internal/must"
	"github.com/fc/fc/lua/internal/luatest"
)

func TestProfileFindsTheDearLine(t *testing.T) {
	g := luatest.Start(t, `function slow()
 x=1
 poke(0x4300,@0x4300+5)
end
function _update()
 slow() slow()
 poke(0x4300,@0x4300+1)
 flip()
end`)
	// The cart moves the clock on itself, and so does each frame, which must not count.
	g.Program.Profile(func() time.Duration { return time.Duration(int(g.Mem[0x4300]) + 1000*g.Frames()) })
	must.Do(t, g.Play(6))
	costs := g.Program.Costs()
	slow, update := costs[0], costs[1]
	if slow.Function != "slow" || slow.Pos.Line != 1 || slow.Calls != 6 || slow.Time != 30 || slow.Lines[0].Number != 3 || slow.Lines[0].Time != 30 {
		t.Errorf("first: %+v", slow)
	}
	if update.Function != "_update" || update.Calls != 3 || update.Time != 3 || update.Lines[0].Number != 7 {
		t.Errorf("second: %+v", update)
	}
	g.Program.Profile(nil)
	if g.Program.Costs() != nil {
		t.Error("costs remain after the profile has ended")
	}
}
