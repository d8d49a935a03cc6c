package firmware_test

import (
	"testing"

	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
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
