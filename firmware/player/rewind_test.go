package player_test

import (
	"bytes"
	"maps"
	"os"
	"strings"
	"testing"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/player"
	"github.com/fc/fc/firmware/saves"
)

const walker = `cartdata("walker") x=dget(0)
function _update() if btn(1) then x+=1 end if btn(4) then dset(0,x) end if btn(5) then oops() end end
function _draw() cls() circfill(x,64,4,8) end
`

var rewinding = player.Options{Rewind: true}

func (r *rig) wait(frames int) *rig {
	for range frames {
		r.step()
	}
	return r
}

func (r *rig) hold(key device.Key, frames int) *rig {
	r.step(down(key)).wait(frames - 1)
	return r.step(up(key))
}

func (r *rig) expectX(want string) *rig {
	r.t.Helper()
	if got, err := r.Game().Lua().Eval("x"); got != want || err != nil {
		r.t.Errorf("at frame %d, x is %s (%v), want %s", r.Game().Frames(), got, err, want)
	}
	return r
}

func (r *rig) loadState() *rig {
	r.step(ctrl('l'))
	for r.Seeking() {
		r.step()
	}
	return r
}

func TestAHeldKeyOrButtonRewinds(t *testing.T) {
	r := play(t, walker, rewinding).step(down(device.KeyArrowRight)).wait(49).expectX("50")
	r.step(up(device.KeyArrowRight), down(device.KeyBackspace)).wait(9).expectX("40")
	if len(r.frame.Samples) > 0 {
		t.Error("there is sound while rewinding")
	}
	r.step(up(device.KeyBackspace), device.Event{Kind: device.PadDown, Pad: device.PadLeftShoulder}).wait(4).expectX("35")
	r.step(device.Event{Kind: device.PadUp, Pad: device.PadLeftShoulder}).wait(30).expectX("35")
	if r.hold(device.KeyBackspace, 100).Game().Frames() != 2 {
		t.Errorf("a long rewind and a frame of play came to frame %d", r.Game().Frames())
	}
}

func TestAnExportRewindsOnlyIfItsMetaAsks(t *testing.T) {
	for meta, want := range map[string]string{"": "20", "__meta__\nrewind = true\n": "16"} {
		store := saves.Memory{}
		r := playOn(t, store, walker+meta, player.Options{}).hold(device.KeyArrowRight, 20)
		r.hold(device.KeyBackspace, 5).expectX(want).step(ctrl('k'))
		if saved := len(store) > 0; saved != (meta != "") {
			t.Errorf("with %q, a state was saved: %v", meta, saved)
		}
	}
}

func TestACartThatReadsTheKeyboardKeepsBackspace(t *testing.T) {
	r := play(t, "poke(0x5f2d,1) function _update() if stat(30) then printh(ord(stat(31))) end end", rewinding).wait(9)
	r.tap("backspace").expect("8")
	if r.step(device.Event{Kind: device.KeyDown, Key: device.KeyBackspace, Mods: device.Ctrl}).Game().Frames() != 10 {
		t.Error("Ctrl-Backspace did not rewind")
	}
}

func TestRewindingLeavesTheErrorScreen(t *testing.T) {
	r := play(t, walker, rewinding).hold(device.KeyArrowRight, 20).tap("x")
	if r.Err() == nil || r.hold(device.KeyBackspace, 3).Err() != nil {
		t.Fatalf("the error is %v", r.Err())
	}
	r.hold(device.KeyArrowRight, 5).expectX("24")
}

func TestAStateOutlivesItsFutureAndItsProcess(t *testing.T) {
	store := saves.Memory{}
	r := playOn(t, store, walker, rewinding).loadState().hold(device.KeyArrowRight, 30).step(ctrl('k'))
	r.hold(device.KeyBackspace, 25).hold(device.KeyArrowRight, 70).tap("z")
	r.loadState().expectX("30").hold(device.KeyBackspace, 12).expectX("20")
	r.loadState().expectX("30").Close()

	// The next run starts from a newer save, which loading the state must leave alone.
	before := maps.Clone(store)
	r = playOn(t, store, walker, rewinding).expectX("77").loadState().expectX("30").wait(400)
	if name := "data-walker.p8d.txt"; string(store[name]) != string(before[name]) {
		t.Errorf("the save has become\n%s", store[name])
	}
	r.hold(device.KeyArrowRight, 2).tap("z").Close()
	playOn(t, store, walker, rewinding).expectX("32")
}

func TestAStateSaysThatItLacksAnEdit(t *testing.T) {
	screenAfterLoading := func(edit bool) []byte {
		store := saves.Memory{}
		r := playOn(t, store, walker, rewinding).wait(5)
		if edit {
			if _, err := r.Game().Eval("x=50"); err != nil {
				t.Fatal(err)
			}
		}
		r.wait(5).step(ctrl('k')).Close()
		return playOn(t, store, walker, rewinding).loadState().step().expectX("0").frame.Surface.Pix
	}
	if bytes.Equal(screenAfterLoading(true), screenAfterLoading(false)) {
		t.Error("the notice is that of a state that has loaded whole")
	}
}

func TestTheFirstFormatOfAStateLoads(t *testing.T) {
	playOn(t, saves.Folder("testdata/format1"), walker, rewinding).loadState().expectX("35")
}

func TestAStateThatCannotBeReadIsLeftAlone(t *testing.T) {
	frozen, err := os.ReadDir("testdata/format1")
	if err != nil {
		t.Fatal(err)
	}
	name := frozen[len(frozen)-1].Name()
	for text, want := range map[string]string{"fc input 2\n": "needs a newer fcon", "fc input 1\nfraims 3\n": name + ":2", "": "how many frames"} {
		store := saves.Memory{name: []byte(text)}
		r := playOn(t, store, walker, rewinding).hold(device.KeyArrowRight, 9).loadState().expectX("9")
		if !strings.Contains(r.reported.String(), want) || string(store[name]) != text {
			t.Errorf("%q gave %q", text, &r.reported)
		}
	}
}
