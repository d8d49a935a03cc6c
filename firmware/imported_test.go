package firmware_test

import (
	"fmt"
	"image/color"
	"path/filepath"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
)

const fallingHero = `fc cart 1
__lua__
hero=objects("start")[1]
touched=""
on_collision_between("hero","door",function(_,door) touched=door.to..door.width.."x"..door.height end)
function _update60() hero:move(0,3) end
__objects__
[object.hero]
sprite = 1
#include m.tmx
`

func TestAnImportedLevelPlaysFlattensAndReloads(t *testing.T) {
	f := mapFolder{t, t.TempDir()}
	f.noise("tiles.png", 16, 16, color.Transparent)
	f.write("a.cart", fallingHero)
	load := func(column string) *cart.Cart {
		f.write("m.tmx", fmt.Sprintf(`<map orientation="orthogonal" width="1" height="5" tilewidth="16" tileheight="16">
			<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>
			<layer name="solid"><data encoding="csv">%s</data></layer>
			<objectgroup><object name="start" type="Hero" x="4"/><object type="door" y="12" width="30" height="14">
			<properties><property name="to" value="yard"/></properties></object></objectgroup></map>`, column))
		c, err := cart.Load(filepath.Join(f.dir, "a.cart"), cart.Options{})
		f.check(err)
		return c
	}
	wantAfterAFall := func(game *firmware.Game, want string) {
		t.Helper()
		for range 30 {
			f.check(game.Step(console.Input{}))
		}
		if got, err := game.Eval(`hero.y.." "..touched`); err != nil || got != want {
			t.Errorf("got %s with error %v, want %s", got, err, want)
		}
	}
	included := load("0,0,1,0,1")
	text, err := included.Encode(cart.FormatFC, nil)
	f.check(err)
	flat, err := cart.Parse("a.cart", text)
	f.check(err)
	for _, c := range []*cart.Cart{included, flat} {
		game, err := firmware.Start(c, console.Config{})
		f.check(err)
		t.Cleanup(game.Close)
		wantAfterAFall(game, `"24 yard30x14"`)
		f.check(game.Reload(load("0,0,0,0,1")))
		wantAfterAFall(game, `"56 yard30x14"`)
	}
}
