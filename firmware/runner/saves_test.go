package runner_test

import (
	"maps"
	"reflect"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/firmware/runner"
	"github.com/fc/fc/firmware/saves"
)

const counter = `cartdata"game" function _update() dset(0,dget(0)+1) save_value("n",dget(0)) printh(dget(0),"log") end `

func startSaving(t *testing.T, store saves.Memory, code string, recording *replay.Recording) *runner.Runner {
	t.Helper()
	r := runner.New(luaCart(t, code), runner.Options{Record: true, Config: func(*cart.Cart) console.Config {
		return console.Config{Saves: store, Warn: func(err error) { t.Error(err) }}
	}})
	t.Cleanup(r.Close)
	if err := r.Start(recording, 0); err != nil {
		t.Fatal(err)
	}
	return r
}

func expectCount(t *testing.T, store saves.Memory, want string) {
	t.Helper()
	numbers, values, log := string(store["data-game.p8d.txt"]), string(store["values-game.txt"]), string(store["log-log.p8l"])
	if !strings.HasPrefix(numbers, "000"+want[len(want)-1:]) || !strings.Contains(values, `"n" `+want[len(want)-1:]) || strings.ReplaceAll(log, "\n", "") != want {
		t.Errorf("saved %.8q, %q and the log %q, want a count of %s", numbers, values, log, want)
	}
}

func TestSavesWorkAfterEachRerun(t *testing.T) {
	store := saves.Memory{}
	r := startSaving(t, store, counter, nil)
	for range 3 {
		step(r, 2)
		rerun(t, r)
	}
	step(r, 1)
	r.Close()
	expectCount(t, store, "1234567")
}

func TestARerunWritesOnlyOnceItHasCaughtUp(t *testing.T) {
	for _, ending := range []string{"oops()", "stop()", "if"} {
		store := saves.Memory{}
		r := startSaving(t, store, counter, nil)
		step(r, 5)
		r.Hold(true)
		r.Hold(false)
		before := maps.Clone(store)
		r.SetCart(luaCart(t, counter+"function _draw() if dget(0)==2 then "+ending+" end end"))
		_ = r.Rerun() // One of the carts cannot start.
		finishSeek(r)
		r.Hold(true)
		r.Hold(false)
		if !reflect.DeepEqual(store, before) {
			t.Errorf("a replay that ended in %s changed the saves to %q", ending, store)
		}
		if ending != "stop()" {
			r.SetCart(luaCart(t, counter))
			rerun(t, r)
			step(r, 1)
			r.Close()
			expectCount(t, store, "123456")
		}
	}
}

func TestARerunFindsASaveThatOnlyTheNewCodeOpens(t *testing.T) {
	store := saves.Memory{}
	earlier := startSaving(t, store, counter, nil)
	step(earlier, 3)
	earlier.Close()
	r := startSaving(t, store, `function _update() end`, nil)
	step(r, 2)
	r.SetCart(luaCart(t, `cartdata"game" dset(0,dget(0)+4) function _update() end`))
	rerun(t, r)
	r.Close()
	if got := string(store["data-game.p8d.txt"]); !strings.HasPrefix(got, "0007") {
		t.Errorf("the save is %.8q", got)
	}
}

func TestARunFromARecordingNeverWritesThePlayersSaves(t *testing.T) {
	store := saves.Memory{}
	r := startSaving(t, store, counter, &replay.Recording{Frames: 2})
	step(r, 4)
	rerun(t, r)
	step(r, 4)
	r.Close()
	if len(store) > 0 || !r.OnRecordedSaves() {
		t.Errorf("the saves are %q", store)
	}
}
