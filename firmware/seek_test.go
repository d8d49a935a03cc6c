package firmware_test

import (
	"flag"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/carts"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/internal/cartname"
)

var (
	seekFolder = flag.String("carts", "", "a folder of carts for TestSeekingInAFolderOfCarts")
	seekFrames = flag.Int("frames", 300, "how long each of those is played")
	seekEvery  = flag.Int("every", 1, "test only every so manyth of them")
)

const testBudget = 128 << 20

// masher gives input that changes every few frames, the same each time.
func masher(frames int) []console.Input {
	random, inputs := rand.New(rand.NewPCG(1, 2)), make([]console.Input, frames)
	var held console.Buttons
	for i := range inputs {
		if random.IntN(8) == 0 {
			held = console.Buttons(random.IntN(64))
		}
		inputs[i].Buttons[0] = held
	}
	return inputs
}

// output sums up a frame's pixels and samples.
func output(g *firmware.Game) uint64 {
	sum := uint64(crc32.ChecksumIEEE(g.Machine().Picture()[:]))
	for _, sample := range g.Machine().Samples() {
		sum = sum*31 + uint64(sample)
	}
	return sum
}

// checkSeeks plays a cart without snapshots and with, and then seeks to random frames and plays on. Each
// frame must be as it first was. It returns the share of frames after which a snapshot could be taken.
func checkSeeks(t *testing.T, c *cart.Cart, config console.Config, frames int) (copyable float64) {
	t.Helper()
	const seeks, framesAfterSeek = 6, 12
	random, inputs := rand.New(rand.NewPCG(3, 4)), masher(frames)
	goals, digests := make([]int, seeks), map[int][32]byte{}
	for i := range goals {
		goals[i] = random.IntN(frames - framesAfterSeek)
		digests[goals[i]], digests[goals[i]+framesAfterSeek] = [32]byte{}, [32]byte{}
	}

	plain := startCart(t, c, config)
	defer plain.Close()
	var outputs []uint64
	for frame := 0; frame <= frames; frame++ {
		if frame > 0 {
			_ = plain.Step(inputs[frame-1]) // A game that has failed must do so again.
		}
		outputs = append(outputs, output(plain.Game))
		if _, wanted := digests[frame]; wanted {
			digests[frame] = plain.Digest()
		}
		if plain.Machine().CanSnapshot() {
			copyable += 1 / float64(frames+1)
		}
	}

	game := startCart(t, c, config)
	defer game.Close()
	game.KeepHistory(testBudget)
	compare := func(how string) {
		t.Helper()
		frame := game.Frames()
		if output(game.Game) != outputs[frame] {
			t.Fatalf("%s, frame %d has other pixels or samples", how, frame)
		}
		if want, known := digests[frame]; known && game.Digest() != want {
			t.Fatalf("%s, frame %d has another digest", how, frame)
		}
	}
	playTo := func(frame int, how string) {
		t.Helper()
		for game.Frames() < frame {
			_ = game.Step(inputs[game.Frames()])
			compare(how)
		}
	}
	playTo(frames, "while keeping history")
	for i, goal := range goals {
		how := fmt.Sprint("after a seek to ", goal)
		playTo(goal, how)
		game.seek(goal)
		compare(how)
		// One time in three it starts a new future, and otherwise keeps the old.
		for range framesAfterSeek {
			if i%3 == 2 || !game.Advance() {
				playTo(game.Frames()+1, how)
			}
			compare(how)
		}
	}
	if snapshots, _ := game.HistorySize(); snapshots == 0 && copyable > 0.5 {
		t.Errorf("there are no snapshots: %s", &game.warnings)
	}
	return copyable
}

func bundled(t testing.TB, name string) *cart.Cart {
	t.Helper()
	c, err := carts.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestSeekingInEveryBundledGame(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays every game many times over")
	}
	const frames = 3000
	for _, name := range carts.Names() {
		t.Run(name, func(t *testing.T) {
			if copyable := checkSeeks(t, bundled(t, name), console.Config{}, frames); copyable < 0.95 {
				t.Errorf("only %.0f%% of its frames can be copied", 100*copyable)
			}
		})
	}
}

func TestSeekingInAFolderOfCarts(t *testing.T) {
	if *seekFolder == "" {
		t.Skip("no -carts folder")
	}
	entries, err := os.ReadDir(*seekFolder)
	if err != nil {
		t.Fatal(err)
	}
	var found, ran, some, most int
	for _, entry := range entries {
		if !cartname.IsWhole(entry.Name()) {
			continue
		}
		found++
		if found%*seekEvery != 0 {
			continue
		}
		t.Run(entry.Name(), func(t *testing.T) {
			path := filepath.Join(*seekFolder, entry.Name())
			c, err := cart.Load(path, cart.Options{})
			if err == nil {
				err = firmware.Check(c).Err()
			}
			if err != nil {
				t.Skip(err)
			}
			copyable := checkSeeks(t, c, console.Config{Shelf: firmware.Shelf(path, cart.Options{})}, *seekFrames)
			ran++
			if copyable*float64(*seekFrames) > 1.5 {
				some++
			}
			if copyable > 0.5 {
				most++
			} else {
				t.Logf("%.0f%% of its frames can be copied", 100*copyable)
			}
		})
	}
	t.Logf("of %d carts, %d have snapshots after frame 0, and %d can have one at most frames", ran, some, most)
}

func TestSeekingWhereverAFrameCanEnd(t *testing.T) {
	const scribble = "n=0 function scribble() n+=1 pset(rnd(128),rnd(128),n) if n%20==0 then print('\\ac') end end\n"
	for name, test := range map[string]struct {
		code     string
		copyable bool
	}{
		"its own loop":          {"::again:: scribble() flip() goto again", true},
		"deep in calls":         {"function f(d,...) if d==0 then return flip() end scribble() f(d-1,d,...) n+=select('#',...) end while true do f(5) end", true},
		"in _init":              {"function _init() for i=1,50 do scribble() flip() end end function _draw() scribble() end", true},
		"in foreach":            {"function _draw() foreach({1,2,3},function(v) scribble() yield() end) end", true},
		"a return after flips":  {"for i=1,20 do scribble() flip() end function _draw() scribble() end do return end", true},
		"out of fuel":           {"while true do n+=1 end", true},
		"after its end":         {"print('\\as9cdefgab')", true},
		"run":                   {"function _draw() scribble() if n==30 then poke(0x8000,@0x8000+1) run() end end", true},
		"a waiting script":      {"function _draw() scribble() end\n__hcscript__\n~Function Update\n#_Wait :7\n~Eval U1 = U1 + 1\n~EndFunction\n", true},
		"flip in a coroutine":   {"coresume(cocreate(function() while true do scribble() flip() end end))", false},
		"flip in a metamethod":  {"t=setmetatable({},{__index=function() flip() return 1 end}) while true do scribble() n+=t.x end", false},
		"text that waits":       {"while true do print('a\\^3b') scribble() flip() end", false},
		"an error in the end":   {"function _draw() scribble() if n==60 then oops() end end", false},
		"stop in the end":       {"function _draw() scribble() if n==60 then stop() end end", false},
		"objects and their tag": {"on_collision_between('a','a',function(o) destroy(o) end) function _update() spawn({width=4,height=4,tags={'a'}},rnd(40),rnd(40)).vx=1 end", true},
	} {
		t.Run(name, func(t *testing.T) {
			c := luaCart(t, scribble+test.code)
			if copyable := checkSeeks(t, c, console.Config{}, 100); copyable > 0.9 != test.copyable {
				t.Errorf("%.0f%% of its frames can be copied", 100*copyable)
			}
		})
	}
}

func TestSeekingAcrossLoad(t *testing.T) {
	const code = "fc cart 1\n__lua__\nfor i=1,25 do poke(0x8000+rnd(99),i) cls(i) flip() end load('%s','back')"
	folder := fstest.MapFS{"a.cart": {Data: fmt.Appendf(nil, code, "b")}, "b.cart": {Data: fmt.Appendf(nil, code, "a")}}
	c, err := cart.LoadFS(folder, "a.cart")
	if err != nil {
		t.Fatal(err)
	}
	if copyable := checkSeeks(t, c, console.Config{Shelf: firmware.ShelfFS(folder)}, 200); copyable < 0.9 || copyable > 0.99 {
		t.Errorf("%.0f%% of its frames can be copied, which should be all but those that load", 100*copyable)
	}
}
