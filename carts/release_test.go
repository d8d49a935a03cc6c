package carts_test

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/internal/must"
)

// TestReleasedGamesPlayAsTheyDid replays frozen copies of a release's games. A
// line of NAME.sums is what that release gave: a frame number, and checksums of
// all the pixels and all the samples up to it.
func TestReleasedGamesPlayAsTheyDid(t *testing.T) {
	paths, _ := filepath.Glob("testdata/release*/*.cart")
	if len(paths) == 0 {
		t.Fatal("the frozen games are missing")
	}
	for _, path := range paths {
		stem := strings.TrimSuffix(path, ".cart")
		t.Run(strings.TrimPrefix(filepath.ToSlash(stem), "testdata/"), func(t *testing.T) {
			t.Parallel()
			recording := must.Get(replay.Load(stem + ".input"))(t)
			c := must.Get(cart.Load(path, cart.Options{}))(t)
			game := must.Get(firmware.Start(c, firmware.ReplayConfig(console.Config{}, recording)))(t)
			defer game.Close()

			lines := strings.Split(strings.TrimSpace(string(must.Get(os.ReadFile(stem+".sums"))(t))), "\n")
			if testing.Short() {
				lines = lines[:min(len(lines), 3)]
			}
			tape, pixels, samples := recording.Play(), crc32.NewIEEE(), crc32.NewIEEE()
			for _, want := range lines {
				for i := 0; i < 100 && !tape.Ended(); i++ {
					m := must.Get(game, game.Replay(tape.Next()))(t).Machine()
					pixels.Write(m.Picture()[:])
					samples.Write(must.Get(binary.Append(nil, binary.LittleEndian, m.Samples()))(t))
				}
				if got := fmt.Sprintf("%d %08x %08x", game.Frames(), pixels.Sum32(), samples.Sum32()); got != want {
					t.Fatalf("frame, pixels and samples are %s, and were %s", got, want)
				}
			}
		})
	}
}
