package workbench_test

import (
	"image"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/carts"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/player"
	"github.com/fc/fc/firmware/workbench"
)

// onDisk writes a bundled game to a file, with more Lua, and loads it. It also gives the means to change that Lua and load it again.
func onDisk(b *testing.B, name string) (c *cart.Cart, write func(lua string), load func() (*cart.Cart, error)) {
	dir := b.TempDir()
	content, err := carts.File(name)
	if err == nil {
		err = os.WriteFile(filepath.Join(dir, "game.cart"), append(content, "\n__lua__\n#include more.lua\n"...), 0o644)
	}
	if err != nil {
		b.Fatal(err)
	}
	write = func(lua string) {
		if err := os.WriteFile(filepath.Join(dir, "more.lua"), []byte(lua), 0o644); err != nil {
			b.Fatal(err)
		}
	}
	write("")
	load = func() (*cart.Cart, error) { return cart.Load(filepath.Join(dir, "game.cart"), cart.Options{}) }
	if c, err = load(); err != nil {
		b.Fatal(err)
	}
	return c, write, load
}

// BenchmarkIdleTools steps the same game in a bare player and on a bench, turn
// about, and reports how much more the bench's frames cost.
func BenchmarkIdleTools(b *testing.B) {
	for _, name := range []string{"chase", "shooter", "wick"} {
		b.Run(name, func(b *testing.B) {
			c, _, load := onDisk(b, name)
			bare, bench := player.New(c, player.Options{}), workbench.New(c, workbench.Options{Load: load})
			defer bare.Close()
			defer bench.Close()
			var spent [2]time.Duration
			apps := [2]device.App{bare, bench}
			for frame := 0; b.Loop(); frame++ {
				events := []device.Event{{Kind: device.KeyDown + device.EventKind(frame/30%2), Key: device.KeyZ}}
				for turn := range apps {
					i, start := (turn+frame)%2, time.Now()
					apps[i].Step(events, view)
					spent[i] += time.Since(start)
				}
			}
			b.ReportMetric(100*(float64(spent[1])/float64(spent[0])-1), "%more")
		})
	}
}

// BenchmarkReload is the time from a save to the end of the first frame that has it, at the game's own pace.
func BenchmarkReload(b *testing.B) {
	for _, name := range []string{"shooter", "wick"} {
		b.Run(name, func(b *testing.B) {
			c, write, load := onDisk(b, name)
			bench := workbench.New(c, workbench.Options{Load: load})
			defer bench.Close()
			pace := time.NewTicker(time.Second / time.Duration(bench.Step(nil, view).FPS))
			defer pace.Stop()
			for n := 0; b.Loop(); n++ {
				write("version=" + strconv.Itoa(n))
				for got := ""; got != strconv.Itoa(n); got, _ = bench.Game().Eval("version") {
					<-pace.C
					bench.Step(nil, view)
				}
			}
		})
	}
}

// BenchmarkInspector is a frame of a game with the inspector open, in the window that a 1080p desktop gets.
func BenchmarkInspector(b *testing.B) {
	for _, name := range []string{"chase", "shooter", "wick"} {
		b.Run(name, func(b *testing.B) {
			c, _, _ := onDisk(b, name)
			bench := workbench.New(c, workbench.Options{Inspect: true})
			defer bench.Close()
			for frame := 0; b.Loop(); frame++ {
				bench.Step([]device.Event{{Kind: device.KeyDown + device.EventKind(frame/30%2), Key: device.KeyZ}}, image.Pt(768, 768))
			}
		})
	}
}
