package runner_test

import (
	"testing"

	"github.com/fc/fc/firmware/runner"
)

func seek(t *testing.T, r *runner.Runner, frame int) {
	t.Helper()
	if err := r.Seek(frame); err != nil {
		t.Fatal(err)
	}
}

func TestPlayingOnFromBeforeAReloadUsesTheNewestCode(t *testing.T) {
	r := start(t, trail, "", 0)
	step(r, 4)
	edited := luaCart(t, `seen="" function _update() seen..="x" end`)
	if err := r.Game().Reload(edited); err != nil {
		t.Fatal(err)
	}
	r.SetCart(edited)
	step(r, 2)
	seek(t, r, 2)
	step(r, 1)
	expectSeen(t, r, "11x")
}

func TestARerunInThePastKeepsTheFuture(t *testing.T) {
	r := start(t, trail, "0-2 right\n3-5 up", 6)
	step(r, 6)
	seek(t, r, 2)
	r.SetCart(luaCart(t, "seen='>' function _update() seen..=btn() end"))
	if err := r.Rerun(); err != nil {
		t.Fatal(err)
	}
	step(r, 2)
	expectSeen(t, r, ">22")
	seek(t, r, 6)
	expectSeen(t, r, ">222444")
}

func TestASeekMovesARecordingThatIsPlaying(t *testing.T) {
	r := start(t, trail, "0-2 right\n3-5 up", 0)
	step(r, 5)
	seek(t, r, 1)
	step(r, 6)
	expectSeen(t, r, "2224441")
}
