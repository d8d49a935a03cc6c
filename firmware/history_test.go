package firmware_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/firmware/saves"
)

const walker = `x=0
function _update()
 if btn(1) then x+=1 end
 printh(x)
end
`

func (r *rig) seek(frame int) *rig {
	r.t.Helper()
	if err := r.Seek(frame); err != nil {
		r.t.Fatal(err)
	}
	return r
}

func (r *rig) expectValue(expression, want string) {
	r.t.Helper()
	// The program's own Eval leaves no edit in the history.
	if got, err := r.Lua().Eval(expression); got != want || err != nil {
		r.t.Errorf("at frame %d, %s is %s (%v), want %s", r.Frames(), expression, got, err, want)
	}
}

// withAndWithoutSnapshots runs a test twice, since both ways of seeking must give the same.
func withAndWithoutSnapshots(t *testing.T, code string, config func() console.Config, test func(*rig)) {
	for name, budget := range map[string]int{"replayed": 0, "from snapshots": 64 << 20} {
		t.Run(name, func(t *testing.T) {
			game := start(t, code, config())
			game.KeepHistory(budget)
			test(game)
		})
	}
}

func noConfig() console.Config { return console.Config{} }

func TestSeekGoesBothWaysAndPrintsNothing(t *testing.T) {
	withAndWithoutSnapshots(t, walker, noConfig, func(game *rig) {
		game.play(200, "0-99 right").printed.Reset()
		end := game.Digest()
		game.seek(40).expectValue("x", "40")
		game.seek(0).seek(200).expect("")
		if game.Digest() != end {
			game.t.Error("the game is not as it was")
		}
		for _, frame := range []int{-1, 201} {
			if game.Seek(frame) == nil || game.Frames() != 200 {
				game.t.Errorf("it went to frame %d", frame)
			}
		}
	})
}

func TestAStepStartsANewFuture(t *testing.T) {
	withAndWithoutSnapshots(t, walker, noConfig, func(game *rig) {
		game.play(200, "0-199 right").seek(70).printed.Reset()
		if got := game.Recording().Frames; got != 70 {
			game.t.Errorf("the run so far has %d frames", got)
		}
		game.play(2, "").expect("70 70")
		game.play(98, "")
		if game.LastFrame() != 170 {
			game.t.Errorf("the timeline ends at %d", game.LastFrame())
		}
		game.seek(10).seek(160).expectValue("x", "70")
	})
}

func TestSeeksMakeEditsAgain(t *testing.T) {
	withAndWithoutSnapshots(t, "x=0 function _update() x+=1 end", noConfig, func(game *rig) {
		game.play(100, "")
		if _, err := game.Eval("x=1000"); err != nil {
			game.t.Fatal(err)
		}
		if err := game.play(100, "").Reload(luaCart(game.t, "x=0 function _update() x+=2 end")); err != nil {
			game.t.Fatal(err)
		}
		end := game.play(100, "").Digest()
		for _, at := range []struct {
			frame int
			x     string
		}{{99, "99"}, {250, "1200"}, {100, "1000"}, {199, "1099"}} {
			game.seek(at.frame).expectValue("x", at.x)
		}
		if game.seek(0).seek(300).Digest() != end {
			game.t.Error("the game is not as it was")
		}
	})
}

func TestTheRecordedInputRunsOnUnderEditedCode(t *testing.T) {
	withAndWithoutSnapshots(t, walker, noConfig, func(game *rig) {
		game.play(200, "0-149 right").seek(100)
		if err := game.Reload(luaCart(game.t, "x=0\nfunction _update()\n if btn(1) then x+=10 end\nend")); err != nil {
			game.t.Fatal(err)
		}
		before, visits := game.Digest(), 0
		err := game.Preview(150, func(*firmware.Game) bool { visits++; return true })
		if err != nil || visits != 150 || game.Digest() != before || game.LastFrame() != 200 {
			game.t.Errorf("the preview made %d visits, or changed the game: %v", visits, err)
		}
		for game.Advance() {
		}
		game.expectValue("x", "600")
		game.seek(120).expectValue("x", "300")
	})
}

func TestGoingBackNeverDamagesASave(t *testing.T) {
	const code = `cartdata("game") n=0
function _update60() n+=1 dset(0,n) if btn(4) then dset(1,n) end if btn(5) then dset(2,n) end printh(n,"log") end`
	var store saves.Memory
	withAndWithoutSnapshots(t, code, func() console.Config {
		store = saves.Memory{}
		return console.Config{Saves: store}
	}, func(game *rig) {
		expectSaved := func(want string) {
			game.t.Helper()
			game.Machine().Save()
			start(game.t, `cartdata("game") printh(dget(0).." "..dget(1).." "..dget(2))`, console.Config{Saves: store}).play(1, "").expect(want)
		}
		game.play(200, "149 o").seek(50).seek(170).seek(100)
		expectSaved("200 150 0")
		if lines := bytes.Count(store["log-log.p8l"], []byte("\n")); lines != 200 {
			game.t.Errorf("the log has %d lines", lines)
		}
		game.play(20, "9 x").seek(115).play(5, "")
		expectSaved("200 150 0")
		game.play(90, "")
		expectSaved("210 150 110")
		if game.warnings.Len() > 0 {
			game.t.Error(&game.warnings)
		}
	})
}

func TestAnEditInMidFrameIsKept(t *testing.T) {
	game := start(t, "x=0 function _update() x+=1 for i=1,2000000 do end x*=2 end", console.Config{})
	game.KeepHistory(testBudget)
	game.play(2, "").Machine().SetInterrupt(func() bool { return true })
	if _, err := game.play(1, "").Eval("x=100"); err != nil || !game.Machine().Suspended() {
		t.Fatal("the game is not in mid-frame:", err)
	}
	game.Machine().SetInterrupt(nil)
	game.play(2, "").seek(2).expectValue("x", "6")
	for game.Advance() {
	}
	game.expectValue("x", "402")
}

func TestTheMenuIsReplayed(t *testing.T) {
	withAndWithoutSnapshots(t, "x=0 menuitem(1,'more',function() x+=1 end) function _update() end", noConfig, func(game *rig) {
		game.play(100, "30 menu 1 o\n60 menu 1 o").UseMenu(replay.MenuAction{Slot: 1, Button: console.O})
		game.seek(100).expectValue("x", "2")
		game.seek(30).expectValue("x", "0")
		game.seek(31).expectValue("x", "1")
	})
}

func TestHistoryStaysWithinItsBudgetAndOutOfTheCartsMemory(t *testing.T) {
	const budget, code = 4 << 20, "t={} function _update() t[#t%500+1]={} used=stat(0) end"
	plain, game := start(t, code, console.Config{}), start(t, code, console.Config{})
	game.KeepHistory(budget)
	for range 100 {
		game.play(10, "").SaveState()
	}
	if snapshots, size := game.HistorySize(); snapshots < 4 || size > budget {
		t.Errorf("%d snapshots take %d bytes", snapshots, size)
	}
	if plain.play(1000, "").Digest() != game.Digest() {
		t.Error("keeping history changed the game")
	}
}

func TestAHeapTooLargeToCopySaysSo(t *testing.T) {
	game := start(t, "t={} for i=1,20000 do t[i]={i} end x=0 function _update() x+=1 end", console.Config{})
	game.play(10, "").KeepHistory(4 << 20)
	want := game.play(10, "").Digest()
	if game.play(50, "").seek(20).Digest() != want {
		t.Error("the game is not as it was")
	}
	if warnings := game.warnings.String(); strings.Count(warnings, "fewer snapshots") != 1 {
		t.Errorf("it warned %q", warnings)
	}
}
