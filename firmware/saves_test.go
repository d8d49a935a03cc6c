package firmware_test

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/saves"
)

const savedData = "data-game.p8d.txt"

var afternoon = time.Date(2031, 5, 6, 15, 42, 0, 0, time.FixedZone("", 3600))

func runWithSaves(t *testing.T, store console.Store, code string) *rig {
	t.Helper()
	game := start(t, code, console.Config{Saves: store}).play(1, "")
	for game.Status() == console.Running && game.Frames() < 100 {
		game.play(1, "")
	}
	game.Close()
	return game
}

func TestCartDataOutlivesTheRun(t *testing.T) {
	store := saves.Memory{}
	runWithSaves(t, store, `printh(cartdata"game") dset(0,50000) dset(1,0.1) poke4(0x5e08,-1.5) dset(64,1)`).expect("false")
	runWithSaves(t, store, `printh(cartdata"game") printh(dget(0)) printh(dget(1)==0.1) printh(dget(2)) printh(dget(64))`).expect("true 50000 true -1.5 0")
	runWithSaves(t, store, `printh(cartdata"other") printh(dget(0))`).expect("false 0")
}

func TestCartDataIsSavedWithinASecond(t *testing.T) {
	store := saves.Memory{}
	start(t, `cartdata"game" function _update() dset(0,min(dget(0)+1,5)) end`, console.Config{Saves: store}).play(35, "")
	if got := string(store[savedData]); !strings.HasPrefix(got, "00050000") {
		t.Errorf("with the game still running, the save is %.8q", got)
	}
}

func TestDamagedSaveIsSetAside(t *testing.T) {
	store := saves.Memory{savedData: []byte("0001")}
	game := runWithSaves(t, store, `printh(cartdata"game") dset(0,2)`)
	game.expect("false")
	if got := string(store[savedData+".damaged-1"]); got != "0001" || !strings.Contains(game.warnings.String(), "damaged-1") {
		t.Errorf("kept %q, and said %q", got, &game.warnings)
	}
	runWithSaves(t, store, `cartdata"game" printh(dget(0))`).expect("2")
}

type failingStore struct {
	saves.Memory
	onLoad, onSave error
}

func (s *failingStore) Load(name string) ([]byte, error) {
	if s.onLoad != nil {
		return nil, s.onLoad
	}
	return s.Memory.Load(name)
}

func (s *failingStore) Save(name string, data []byte) error {
	if s.onSave != nil {
		return s.onSave
	}
	return s.Memory.Save(name, data)
}

func TestUnreadableSaveIsNotReplaced(t *testing.T) {
	store := &failingStore{Memory: saves.Memory{savedData: []byte("precious")}, onLoad: errors.New("permission denied")}
	game := runWithSaves(t, store, `cartdata"game" dset(0,1)`)
	if got := string(store.Memory[savedData]); got != "precious" || !strings.Contains(game.warnings.String(), "permission denied") {
		t.Errorf("the file holds %q, and the warning is %q", got, &game.warnings)
	}
}

func TestFailedSaveWarnsOnceAndIsTriedAgain(t *testing.T) {
	store := &failingStore{Memory: saves.Memory{}, onSave: errors.New("disk full")}
	game := start(t, `cartdata"game" dset(0,1) function _update() end`, console.Config{Saves: store}).play(100, "")
	store.onSave = nil
	game.play(31, "")
	if warnings := game.warnings.String(); strings.Count(warnings, "disk full") != 1 || store.Memory[savedData] == nil {
		t.Errorf("warned %q, and saved %q", warnings, store.Memory[savedData])
	}
}

func TestCartWritesGoToTheSaves(t *testing.T) {
	store := saves.Memory{}
	runWithSaves(t, store, `printh("a","../../log") printh("b","/etc/log") poke(5,9) cstore() cstore(0,5,1,"../other.p8")`)
	runWithSaves(t, store, `printh(@5) reload(9,0,1,"../other.p8") printh(@9)`).expect("9 9")
	for name := range store {
		if !filepath.IsLocal(name) || filepath.Base(name) != name {
			t.Errorf("%q is not a plain name", name)
		}
	}
	if got := string(store["log-log.p8l"]); got != "a\nb\n" {
		t.Errorf("the log holds %q, among %v", got, slices.Collect(maps.Keys(store)))
	}
	runWithSaves(t, store, "printh(@5)\n__gfx__\n1").expect("0")
}

func TestWritesAreLimited(t *testing.T) {
	for code, want := range map[string]string{
		`for i=1,65 do printh("x","log"..i) end`: "a cart may write 64 files",
		`cartdata"../up"`:                        "the id must be",
	} {
		if err := start(t, code, console.Config{}).Step(console.Input{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", code, err, want)
		}
	}
}

func TestOtherCartsAreReachedOnlyInTheFolder(t *testing.T) {
	outer := t.TempDir()
	dir := filepath.Join(outer, "game")
	secret := filepath.Join(outer, "secret.cart")
	err := errors.Join(
		os.MkdirAll(filepath.Join(dir, "levels"), 0o755),
		os.WriteFile(secret, []byte("fc cart 1\n__lua__\nprinth'leaked'\n__gfx__\n7"), 0o644),
		os.WriteFile(filepath.Join(dir, "levels", "two.cart"), []byte("fc cart 1\n__lua__\nprinth(stat(6)..stat(100)) extcmd'go_back'"), 0o644),
		os.Symlink(secret, filepath.Join(dir, "link.cart")),
		os.Symlink(outer, filepath.Join(dir, "up")))
	if err != nil {
		t.Fatal(err)
	}
	game := start(t, `
		if @0x8000==1 then printh"back" return end
		poke(0x8000,1)
		for name in all{"../secret","link","up/secret",[[`+secret+`]]} do printh((load(name))) reload(0,0,1,name) end
		printh(@0 ..#ls".."..#ls"up"..ls"levels"[1])
		load("levels/two","menu","go:")`,
		console.Config{Shelf: firmware.Shelf(filepath.Join(dir, "game.cart"), cart.Options{})})
	game.play(20, "").expect("false false false false 000two.cart go:menu back")
}

func TestRecordingHoldsAllThatARunDependsOn(t *testing.T) {
	const code = `
		cartdata"game" poke(0x5f2d,1)
		menuitem(1,"bonus",function() dset(0,dget(0)+100) end)
		function _update()
			if btnp(5) then sfx(0) run() end
			dset(0,dget(0)+1)
			printh(dget(0)..rnd()..stat(32)..stat(31)..stat(94))
			pset(rnd(128),rnd(128),7)
		end`
	store := saves.Memory{}
	runWithSaves(t, store, `cartdata"game" dset(0,7)`)
	played := start(t, code, console.Config{Seed: 99, Saves: store, Clock: afternoon})
	played.play(30, "2-9 mouse 5 6\n4 type \"k\"\n7 menu 1 o\n12 x")

	file := string(played.Recording().Encode())
	again := start(t, code, firmware.ReplayConfig(console.Config{}, input(t, file))).play(30, file)
	if diff := cmp.Diff(played.printed.String(), again.printed.String()); diff != "" || *again.Machine().Picture() != *played.Machine().Picture() {
		t.Errorf("the replay differs: %s", diff)
	}
	other := start(t, code, console.Config{}).play(30, file)
	if *other.Machine().Picture() == *played.Machine().Picture() {
		t.Error("the seed made no difference")
	}
}

func FuzzSave(f *testing.F) {
	f.Add([]byte(strings.Repeat(strings.Repeat("0", 64)+"\r\n", 8) + "1=50000\n"))
	f.Add([]byte("0001"))
	f.Fuzz(func(t *testing.T, file []byte) {
		store := saves.Memory{savedData: slices.Clone(file)}
		game := runWithSaves(t, store, `printh(cartdata"game") dset(0,dget(0)+1)`)
		if kept, setAside := store[savedData+".damaged-1"]; game.printed.String() != "true\n" && (!setAside || string(kept) != string(file)) {
			t.Error("the save was neither read nor kept")
		}
		runWithSaves(t, store, `printh(cartdata"game")`).expect("true")
	})
}

func TestDsetWithoutCartdataWarnsOnce(t *testing.T) {
	for code, want := range map[string]int{"": 1, `cartdata("a")`: 0, asPICO8: 0} {
		r := start(t, "function _update() dset(0,1) end "+code, console.Config{}).play(2, "")
		if got := strings.Count(r.warnings.String(), "dset saves nothing"); got != want {
			t.Errorf("with %q there were %d warnings, want %d", code, got, want)
		}
	}
}
