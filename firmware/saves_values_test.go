package firmware_test

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/saves"
)

const savedValues = "values-game.txt"

// sameValue is a Lua function that compares two values, and the order of their keys.
const sameValue = `
	function same(a,b)
		if (type(a)!="table" or type(b)!="table") return a==b
		local ka,kb=next(a),next(b)
		while ka!=nil and ka==kb and same(a[ka],b[kb]) do ka,kb=next(a,ka),next(b,kb) end
		return ka==nil and kb==nil and #a==#b
	end
	cartdata"game" `

func TestValuesComeBackAsTheyWereSaved(t *testing.T) {
	const values = sameValue + `
		srand(3)
		function make(depth)
			local kind=flr(rnd(depth>0 and 7 or 4))
			if (kind==0) return rnd()<.5
			if (kind==1) return rnd{0,-1,50000,.1,1e300,-1e-300,2^53,1/0,rnd()}
			local s="" for i=1,rnd(9) do s..=chr(flr(rnd(256))) end
			if (kind<4) return s
			local t={}
			for i=1,rnd(5) do add(t,make(depth-1)) end
			for i=1,rnd(5) do t[make(0)]=make(depth-1) end
			return t
		end
		values={} for i=1,100 do values[i]=make(3) end `
	store := saves.Memory{}
	runWithSaves(t, store, values+`for i=1,100 do save_value(chr(i,255,10),values[i]) end`)
	runWithSaves(t, store, values+`for i=1,100 do if not same(values[i],load_value(chr(i,255,10))) then printh(i) end end printh"done"`).expect("done")
}

func TestValuesAreCopiesUnderTheirID(t *testing.T) {
	store := saves.Memory{}
	runWithSaves(t, store, `cartdata"game" t={1} save_value("a",{t,t}) t[1]=2 load_value"a"[1][1]=3
		save_value("b",false) save_value("c",1) save_value("c",nil) printh(load_value"a"[1][1])`).expect("1")
	runWithSaves(t, store, `cartdata"game" printh(load_value"a"[2][1]) printh(load_value"b") printh(load_value"c")
		cartdata"other" printh(load_value"a")`).expect("1 false [nil] [nil]")
	runWithSaves(t, store, `printh(save_value) `+asPICO8).expect("[nil]")
	runWithSaves(t, store, `save_value=(save_value or 1)+1 printh(save_value)`).expect("2")
}

func TestAValueOfAMegabyteOfAnyBytesFits(t *testing.T) {
	const code = `cartdata"game" s=chr(200) for i=1,20 do s..=s end s=sub(s,9) `
	store := saves.Memory{}
	start(t, code+`function _update() save_value("s",s) stop() end`, console.Config{Saves: store}).play(30, "").Close()
	start(t, code+`function _update() printh(load_value"s"==s) stop() end`, console.Config{Saves: store}).play(30, "").expect("true")
}

func TestABadValueIsAnErrorAtItsLineAndTheOldOneStays(t *testing.T) {
	for code, want := range map[string]string{
		`t={bag={}} t.bag[2]=t`:                 "'v.bag[2]' leads back to 'v'",
		`t={1,{go=print}}`:                      "'v[2].go' is a function",
		`t={["a b"]=cocreate(print)}`:           `'v["a b"]' is a thread`,
		`t={x={[{}]=1}}`:                        "'v.x' has a table as a key",
		`t={spawn({},0,0)}`:                     "'v[1]' is an object",
		`t="x" for i=1,20 do t..=t end t..="x"`: "more than 1 MB",
		`t={} for i=1,60 do t={t,t} end`:        "more than 1 MB",
		`t={} for i=1,5000 do t={t} end`:        "1000 deep",
	} {
		store := saves.Memory{}
		game := start(t, "cartdata'game' save_value('v',7) function _update() "+code+"\nsave_value('v',t) end", console.Config{Saves: store})
		for range 3 {
			_ = game.Step(console.Input{})
		}
		if err := game.Err(); err == nil || !strings.HasPrefix(err.Error(), "game.cart:4:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", code, err, want)
		}
		game.Close()
		runWithSaves(t, store, `cartdata"game" printh(load_value"v")`).expect("7")
	}
	for code, want := range map[string]string{
		`save_value("v",1)`: "call cartdata", `load_value"v"`: "call cartdata", `cartdata"a" save_value({},1)`: "the name", `cartdata"a" save_value"v"`: "no value",
	} {
		if err := start(t, code, console.Config{}).Step(console.Input{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", code, err, want)
		}
	}
}

func frozenValues(t *testing.T) []byte {
	t.Helper()
	file, err := os.ReadFile("testdata/format1/saves/values-frozen.txt")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestFormat1ValuesOpen(t *testing.T) {
	const code = sameValue + `printh(same(load_value"hero",{3,-4.5,1e300,name="a\"\\\n❎",[7]=true,[false]={{}}})) printh(load_value"best")`
	file := frozenValues(t)
	fromNotepad := append([]byte("\ufeff"), bytes.ReplaceAll(file, []byte("\n"), []byte("\r\n"))...)
	for _, file := range [][]byte{file, fromNotepad} {
		store := saves.Memory{savedValues: file}
		played := runWithSaves(t, store, code)
		played.expect("true 50000")
		recording := input(t, string(played.Recording().Encode()))
		start(t, code, firmware.ReplayConfig(console.Config{}, recording)).play(1, "").expect("true 50000")
	}
}

func TestValuesThatCannotBeReadAreNeverLost(t *testing.T) {
	const code = `cartdata"game" printh(load_value"best") save_value("best",1)`
	file := bytes.TrimSpace(frozenValues(t))
	for size := range len(file) {
		store := saves.Memory{savedValues: file[:size]}
		runWithSaves(t, store, code).expect("[nil]")
		if kept, ok := store[savedValues+".damaged-1"]; !ok || !bytes.Equal(kept, file[:size]) {
			t.Fatalf("a file cut to %d bytes was not kept", size)
		}
	}
	const newer = "fc values 2\nanything"
	store := saves.Memory{savedValues: []byte(newer)}
	if said := runWithSaves(t, store, code).warnings.String(); !strings.Contains(said, "newer") || string(store[savedValues]) != newer {
		t.Errorf("a newer file became %q, with the warning %q", store[savedValues], said)
	}
}
