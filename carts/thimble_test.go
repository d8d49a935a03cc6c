package carts_test

import (
	"testing"

	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/firmware/saves"
)

func TestThimbleIsFinishedByItsRecording(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays the whole game")
	}
	s := startGame(t, "thimble", saves.Memory{})
	s.replay(replay.Load("testdata/thimble.input"))
	s.expect(`mode=="won"`, `get_level()=="village"`, "game.hearts==6", "game.keys==0")
	s.expectMusic()
	s.play("0 x\nframes 2")
	s.expect(`mode=="title"`, "saved==nil", `#objects("hero")==0`)
}

func TestThimbleGoesOnFromItsSave(t *testing.T) {
	store := saves.Memory{}
	s := startGame(t, "thimble", store)
	s.play("1 x")
	s.eval(`game.needle=true enter("pond","meadow")`)
	s.play("frames 2")
	s.eval(`local key=objects("key")[1] hero.x,hero.y=key.x,key.y`)
	s.play("frames 2")
	s.Close()

	s = startGame(t, "thimble", store)
	s.play("1 x\nframes 3")
	s.expect(`mode=="play"`, `get_level()=="pond"`, "game.keys==1", `#objects("key")==0`, `#objects("acorn")==1`)
}
