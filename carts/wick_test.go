package carts_test

import (
	"testing"

	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/firmware/saves"
)

func TestWickIsFinishedByItsRecording(t *testing.T) {
	s := startGame(t, "wick", saves.Memory{})
	if lua := s.Machine().Cart.Lua; len(lua) > 0 {
		t.Errorf("it has %d lines of Lua", len(lua))
	}
	if testing.Short() {
		t.Skip("it plays the whole game")
	}
	s.replay(replay.Load("testdata/wick.input"))
	s.expect(`hc_get"Won">150`, `hc_get"_act"==2`, `hc_get"Deaths"==1`, `hc_get"Banked">15`, `#objects"storm"==0`)
	s.expectMusic()
	s.play("0 o\n60 o\nframes 120")
	s.expect(`hc_get"_act"==1`, `hc_get"Deaths"==0`, `hc_get"Banked"==0`, `hc_get"Won"==0`)
}
