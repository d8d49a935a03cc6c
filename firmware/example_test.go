package firmware_test

import (
	"fmt"
	"log"
	"os"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
)

func Example() {
	c, err := cart.Parse("dot.lua", []byte(`
		x=0
		function _update() if btn(➡️) then x+=1 end end
		function _draw() cls() pset(x,0,8) end`))
	if err != nil {
		log.Fatal(err)
	}
	game, err := firmware.Start(c, console.Config{Seed: 1, Output: os.Stdout})
	if err != nil {
		log.Fatal(err)
	}
	defer game.Close()

	var in console.Input
	in.Buttons[0] = console.Right
	for range 30 {
		if err := game.Step(in); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Image().At(30, 0), len(game.Machine().Samples()))
	// Output: {255 0 77 255} 735
}
