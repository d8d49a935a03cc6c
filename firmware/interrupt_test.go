package firmware_test

import (
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
)

func TestInterruptsChangeNoResult(t *testing.T) {
	const code = `fc cart 1
__lua__
o=spawn({width=8,height=8},0,0) n=0 sfx(0)
function work() for i=1,200 do memcpy(0x8000,0,0x4000) n+=rnd() end end
function _update()
 printh(n,"@clip")
 coresume(cocreate(work))
 o:move(btn(1) and 1 or 0,1)
 while n>250 do work() end
end
function _draw() work() print(stat(1)..n,0,0) end`
	c, err := cart.Parse("game.cart", []byte(code))
	if err != nil {
		t.Fatal(err)
	}
	var games [2]*firmware.Game
	for i := range games {
		if games[i], err = firmware.Start(c, console.Config{}); err != nil {
			t.Fatal(err)
		}
		defer games[i].Close()
	}
	plain, cut, interrupts := games[0], games[1], 0
	cut.Machine().SetInterrupt(func() bool { return true })
	for plain.Err() == nil {
		in := console.Input{Buttons: [console.Players]console.Buttons{console.Right}}
		_, _ = plain.Step(in), cut.Step(in)
		for ; cut.Machine().Suspended(); interrupts++ {
			_ = cut.Step(console.Input{})
		}
		if plain.Digest() != cut.Digest() {
			t.Fatalf("the games differ after frame %d", plain.Frames())
		}
	}
	if plain.Frames() < 2 || interrupts < 100 {
		t.Errorf("%d interrupts in %d frames, and then %v", interrupts, plain.Frames(), plain.Err())
	}
}
