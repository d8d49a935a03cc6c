package carts_test

import (
	"math"
	"testing"

	"github.com/fc/fc/carts"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/firmware/saves"
)

// A session is a bundled game being played by a test.
type session struct {
	*firmware.Game
	t *testing.T
	// audible counts the frames that had sound.
	audible int
}

func startGame(t *testing.T, name string, store saves.Memory) *session {
	t.Helper()
	c, err := carts.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	game, err := firmware.Start(c, console.Config{Saves: store})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(game.Close)
	return &session{Game: game, t: t}
}

// play takes the text of an input file, whose frames count from now.
func (s *session) play(input string) {
	s.t.Helper()
	s.replay(replay.Parse("input", []byte(input)))
}

func (s *session) replay(recording *replay.Recording, err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
	for tape := recording.Play(); !tape.Ended(); {
		if err := s.Replay(tape.Next()); err != nil {
			s.t.Fatalf("frame %d: %v", s.Frames(), err)
		}
		for _, level := range s.Machine().Samples() {
			if math.Abs(float64(level)) > 100 {
				s.audible++
				break
			}
		}
	}
}

func (s *session) eval(lua string) string {
	s.t.Helper()
	shown, err := s.Eval(lua)
	if err != nil {
		s.t.Fatalf("%s: %v", lua, err)
	}
	return shown
}

// expect checks Lua expressions, each of which must be true.
func (s *session) expect(conditions ...string) {
	s.t.Helper()
	for _, condition := range conditions {
		if s.eval(condition) != "true" {
			s.t.Errorf("at frame %d, it is not so that %s", s.Frames(), condition)
		}
	}
}

func (s *session) expectMusic() {
	s.t.Helper()
	if s.audible < s.Frames()*3/4 {
		s.t.Errorf("only %d of %d frames had sound", s.audible, s.Frames())
	}
}

func TestChaseEndsWhenAGhostCatchesTheHero(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a whole game")
	}
	store := saves.Memory{}
	s := startGame(t, "chase", store)
	s.replay(replay.Load("testdata/chase.input"))
	s.expect(`mode=="over"`, "score>30", "best==score", "#ghosts>3")
	s.expectMusic()
	best := s.eval("best")
	s.play("0 x")
	s.expect(`mode=="play"`, "score==0", "#ghosts==1")
	s.Close()

	s = startGame(t, "chase", store)
	s.play("frames 1")
	s.expect(`mode=="title"`, "best=="+best)
}

func TestShooterIsLostByStandingStill(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays a whole game")
	}
	store := saves.Memory{}
	s := startGame(t, "shooter", store)
	s.play("1-2400 x")
	s.expect(`mode=="over"`, "score>0", "best==score")
	best := s.eval("best")
	s.play("1 x")
	s.expect(`mode=="play"`, "score==0", "lives==3", `#objects("enemy")==0`)
	s.Close()

	s = startGame(t, "shooter", store)
	s.play("frames 1")
	s.expect(`mode=="title"`, "best=="+best)
}

func TestShooterIsPlayedPastItsFirstBoss(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays for a minute and a half")
	}
	s := startGame(t, "shooter", saves.Memory{})
	s.replay(replay.Load("testdata/shooter.input"))
	s.expect(`mode=="play"`, "wave_number>=5", "boss==nil", "power>1", "score>20000")
	s.expectMusic()
}

func TestEveryWaveOfShooterCanBeWon(t *testing.T) {
	if testing.Short() {
		t.Skip("it plays the whole game")
	}
	const longestLap = 6 * 60 * 60
	s := startGame(t, "shooter", saves.Memory{})
	s.play("1 x")
	for s.eval("lap") == "0" && s.Frames() < longestLap {
		// A ship that cannot be hurt stays under the oldest enemy.
		s.eval(`ship.safe=99 local e=objects("enemy")[1] if e then ship.x=middle(e)-8 end`)
		s.play("0-9 x")
	}
	s.expect("lap==1", "wave_number==10", "#objects()<60")
}
