package carts_test

import (
	"testing"

	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/firmware/saves"
)

// wickAt starts the first level, and puts the hero somewhere in it.
func wickAt(t *testing.T, x, y string) *sitting {
	s := sit(t, "wick", saves.Memory{})
	s.play("0 o\nframes 60")
	s.eval(`hero=objects("wick")[1] hero.x,hero.y=` + x + "," + y)
	return s
}

func TestWickIsFinishedByItsRecording(t *testing.T) {
	s := sit(t, "wick", saves.Memory{})
	if c := s.Machine().Cart; len(c.Lua) > 0 || len(firmware.Check(c)) > 0 {
		t.Errorf("it has %d lines of Lua, and these warnings: %v", len(c.Lua), firmware.Check(c))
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

func TestWickIsHurtSnuffedAndLitAgainAtTheLantern(t *testing.T) {
	s := wickAt(t, "424", "40")
	s.play("frames 60")
	for _, left := range []string{"2", "1", "0"} {
		s.eval(`hero:set("Mercy",0) local burr=objects("burr")[1] hero.x,hero.y=burr.x,burr.y`)
		s.play("frames 3")
		s.expect(`hero:get"Hearts"==` + left)
		s.play("frames 20")
	}
	s.play("frames 100")
	s.expect(`hero:get"Hearts"==3`, `hc_get"Deaths"==1`, "hero.x==424", "hero.y==40", `hc_get"Curtain"==0`)
}

func TestWicksCrossingLeadsDownOneRampAndUpTheOther(t *testing.T) {
	s := wickAt(t, "424", "40")
	s.play("0-49 right")
	s.expect("hero.plane==1", "hero.y>68", `hero:get"_Player_On_Path"==1`)
	s.play("0-49 right")
	s.expect("hero.plane==0", "hero.x>520", "hero.y==104")
	s.play("0-109 left")
	s.expect("hero.x<440", "hero.y==104")
	s.play("0-84 right")
	s.expect("hero.plane==0", "hero.x>512", "hero.y==32")
}

func TestBricksClearsAWallAndIsThenLost(t *testing.T) {
	s := sit(t, "bricks", saves.Memory{})
	s.replay(replay.Load("testdata/bricks.input"))
	s.expect("round==2", "score>=240", "serving", `hc_get"Speed"==380`)
	for s.eval("lives") != "0" && s.Frames() < 20000 {
		s.play("0 o\n1-299 left")
	}
	s.expect("lives==0")
	s.play("0 o")
	s.expect("round==1", "score==0", "lives==3", `#objects"brick"==24`)
}
