package carts_test

import (
	"strings"
	"testing"

	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/firmware/saves"
	"github.com/fc/fc/internal/must"
)

// watchScoot defines watch(), which notes in seen what the hero is doing.
const watchScoot = `
seen={loops=0,climb=0,ride=0,scattered=0,safe={}}
local sides,foot="",0
function watch()
 local hero=objects("hero")[1]
 if (not hero) return
 local side=hero.path_side
 sides=side and (sub(sides,-1)==side[1] and sides or sides..side[1]) or ""
 if sub(sides,-5)=="brtlb" then seen.loops+=1 sides="b" end
 if side=="right" then seen.climb=max(seen.climb,foot-hero.y) else foot=hero.y end
 for raft in all(objects"raft") do
  if (side and hero.path_speed==0 and hero.y+16==raft.y and abs(hero.x-raft.x-16)<32) seen.ride+=1
 end
 seen.sprung=seen.sprung or hero:get_animation()=="leap" and hero.vy<-5
 seen.scattered=max(seen.scattered,#objects"loose_ring")
 seen.safe[hc_get"Safe_X"]=true
end`

func TestScootIsFinishedByItsRecording(t *testing.T) {
	store := saves.Memory{}
	s := startGame(t, "scoot", store)
	if lua := s.Machine().Cart.Lua; len(lua) > 0 {
		t.Errorf("it has %d lines of Lua", len(lua))
	}
	if testing.Short() {
		t.Skip("it plays the whole game")
	}
	s.eval(strings.TrimSpace(watchScoot))
	for tape := must.Get(replay.Load("testdata/scoot.input"))(t).Play(); !tape.Ended(); {
		must.Get(s, s.Replay(tape.Next()))(t).eval("watch()")
	}
	s.expect("level_info().width>=60*128", "seen.loops==4", "seen.climb>100", "seen.sprung", "seen.ride>60", "seen.scattered==20")
	s.eval(`flags=0 for flag in all(objects"flag") do if (seen.safe[flag.x]) flags+=1 end`)
	s.expect("flags==3", `hc_get"State"==hc_get"Counted"`, `hc_get"Clock"<60*60`, `hc_get"Record"==1`, `hc_get"Score">=4000+50*hc_get"Rings"`)

	s.play("0 o\nframes 120")
	s.expect(`hc_get"State"==hc_get"Racing"`, `hc_get"Rings"==0`, `hc_get"Score"==0`, `objects("hero")[1].x<128`)
	s.Close()

	// A slower run, on another day, is no record.
	s = startGame(t, "scoot", store)
	s.play("0 o\nframes 60")
	s.eval(`hc_set("Clock",90*60) objects("hero")[1].x=objects("gong")[1].x`)
	s.play("frames 240")
	s.expect(`hc_get"State">=hc_get"Finished"`, `hc_get"Record"==0`)
	s.expectMusic()
}
