package firmware_test

import (
	"flag"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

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
	frames := 3000
	if testing.Short() {
		frames = 300
	}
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
		if found++; found%*seekEvery != 0 {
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
