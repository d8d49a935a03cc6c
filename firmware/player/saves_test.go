package player_test

import (
	"errors"
	"image"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware/player"
	"github.com/fc/fc/firmware/saves"
	"github.com/fc/fc/internal/picturetest"
)

type fullDisk struct{ saves.Memory }

func (fullDisk) Save(string, []byte) error { return errors.New("no space left on device") }

func TestAFailedSaveIsShown(t *testing.T) {
	c, err := cart.Parse("game.cart", []byte("fc cart 1\n__lua__\ncartdata'game' dset(0,1) function _draw() cls(12) end"))
	if err != nil {
		t.Fatal(err)
	}
	p := player.New(c, player.Options{Config: func(*cart.Cart) console.Config { return console.Config{Saves: fullDisk{}} }})
	defer p.Close()
	picturetest.Match(t, "not-saved", p.Step(nil, image.Pt(512, 512)).Surface)
}
