package firmware_test

import (
	"bytes"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/saves"
)

func TestTwoConsolesKeepEachOthersChanges(t *testing.T) {
	for _, c := range []struct{ write, read, conflict string }{
		{`dset(%d,%d)`, `printh(dget(i))`, "slot 1"},
		{`save_value(%d,%d)`, `printh(load_value(i))`, `the value "1"`},
		{`poke(99,%[2]d) cstore(%[1]d,99,1)`, `printh(@i)`, "address 0x0001"},
	} {
		for _, slot := range []int{2, 1} {
			store := saves.Memory{}
			open := func(slot, n int) *rig {
				code := `cartdata"game" load_value"x" flip() ` + fmt.Sprintf(c.write, slot, n)
				return start(t, code, console.Config{Saves: store}).play(1, "")
			}
			first, second := open(1, 10), open(slot, 20)
			first.play(1, "").Close()
			second.play(1, "").Close()
			said, shown := second.warnings.String(), second.Machine().SaveSession().TakeNotice()
			if conflict := slot == 1; strings.Contains(said, c.conflict) != conflict || (shown != "") != conflict {
				t.Errorf("%s in slot %d: warned %q, and showed %q", c.write, slot, said, shown)
			}
			runWithSaves(t, store, fmt.Sprintf(`cartdata"game" for i=1,%d do %s end`, slot, c.read)).expect([]string{1: "20", 2: "10 20"}[slot])
		}
	}
}

func TestConsolesThatSaveAtOnceLoseNothing(t *testing.T) {
	folder := saves.Folder(t.TempDir()).Sub("saves")
	var all sync.WaitGroup
	for first := range 2 {
		game := start(t, fmt.Sprintf(`cartdata"game" for i=%d,15,2 do dset(i,1) flip() end`, first), console.Config{Saves: folder})
		all.Go(func() {
			for range 8 {
				_ = game.Step(console.Input{})
				game.Machine().Save()
			}
		})
	}
	all.Wait()
	runWithSaves(t, folder, `cartdata"game" n=0 for i=0,15 do n+=dget(i) end printh(n)`).expect("16")
}

func TestAFullLogRollsOverAndCostsNoSave(t *testing.T) {
	old := bytes.Repeat([]byte("an earlier line\n"), 10<<20/16)
	store := saves.Memory{"log-notes.p8l": old}
	runWithSaves(t, store, `cartdata"game" printh("new","notes") dset(0,1) printh("newer","notes")`)
	if !bytes.Equal(store["log-notes.p8l.1"], old) || string(store["log-notes.p8l"]) != "new\nnewer\n" || store[savedData] == nil {
		t.Errorf("the log has %.30q, the older one %d bytes, and the save %.8q", store["log-notes.p8l"], len(store["log-notes.p8l.1"]), store[savedData])
	}
}

func TestARunMayLogWithoutEnd(t *testing.T) {
	store := saves.Memory{}
	const code = `cartdata"game" s="x" for i=1,19 do s..=s end n=0 function _update() n+=1 printh(s..n,"notes") dset(0,n) end`
	start(t, code, console.Config{Saves: store}).play(50, "").Close()
	if log := store["log-notes.p8l"]; len(log) > 8<<20 || !bytes.HasSuffix(log, fmt.Appendf(nil, "x%d\n", store[savedData][3]-'0'+16*(store[savedData][2]-'0'))) {
		t.Errorf("the log has %d bytes and ends in %q, and the save is %.8q", len(log), log[len(log)-4:], store[savedData])
	}
}

func TestCstoreTellsPathsApart(t *testing.T) {
	const names = `for i,name in ipairs{"slot1/save.p8","slot2/save.p8","save.p8","a b","a_b"} do `
	store := saves.Memory{}
	runWithSaves(t, store, names+`poke(0,i) cstore(0,0,1,name) end`)
	runWithSaves(t, store, names+`reload(0,0,1,name) printh(@0) end reload(0,0,1,[[.\slot2\SAVE.p8]]) printh(@0) printh(reload(0,0,1,"slot3/save.p8"))`).
		expect("1 2 3 4 5 2 0")
}

func TestCstoreOfTheFirstReleaseIsFoundAndKept(t *testing.T) {
	const name = "cstore-save.p8-c1617daf.rom"
	released := append([]byte("fc rom 1\n\x07\x08"), make([]byte, 0x4300-2)...)
	store := saves.Memory{name: bytes.Clone(released)}
	runWithSaves(t, store, `poke(0,1) cstore(0,0,1,"slot1/save.p8")`)
	runWithSaves(t, store, `for n=1,2 do reload(0,0,2,"slot"..n.."/save.p8") printh(@0 ..@1) end`).expect("18 78")
	if !bytes.Equal(store[name], released) {
		t.Error("the release's file has changed")
	}
}

func TestARecordingHoldsNothingThatTheRunWrote(t *testing.T) {
	game := start(t, `cartdata"game" function _update() dset(0,dget(0)+1) printh("x","log") end`, console.Config{Saves: saves.Memory{}}).play(70, "")
	if config := firmware.ReplayConfig(console.Config{}, game.Recording()); len(config.Saves.(saves.Memory)) != 0 {
		t.Errorf("the recording has %q", game.Recording().Saves)
	}
}

func TestDsetWarnsOnceAtEachLineThatLosesItsValue(t *testing.T) {
	for call, want := range map[string]string{
		`dset(0,"maze")`: "only numbers", `dset(0,true)`: "only numbers", `dset(0,{})`: "only numbers", `dset(0)`: "only numbers",
		`dset(64,1)`: "slots 0 to 63", `dset(-1,1)`: "slots 0 to 63", `dset("best",1)`: "takes a slot",
		`dset(63.5,"12")`: "", "dset(64,'x') " + asPICO8: "",
	} {
		code, meta, _ := strings.Cut(call, "\n")
		r := start(t, "cartdata'game' function _update()\n"+code+" end\n"+meta, console.Config{}).play(3, "")
		if got := r.warnings.String(); strings.Count(got, "game.cart:4:") != min(len(want), 1) || !strings.Contains(got, want) {
			t.Errorf("%s warned %q, want %q", call, got, want)
		}
	}
}
