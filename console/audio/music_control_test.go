package audio_test

import (
	"testing"

	"github.com/fc/fc/console/audio"
)

func droningMusic(t *testing.T) rig {
	r := newRig(t)
	r.drone(0, 16, note(33))
	r.pattern(0, 0)
	r.Music(0, 0, 0)
	r.ticks(40)
	return r
}

func (r rig) wantMusicLevel(t *testing.T, what string, share float64) {
	t.Helper()
	wantLevel(t, what, span(r.ticks(4), 1, 4), share)
}

func TestPausedMusicIsSilentAndKeepsItsPlace(t *testing.T) {
	r := droningMusic(t)
	before := r.Status()
	r.PauseMusic(true)
	r.wantMusicLevel(t, "paused", 0)
	r.ticks(100)
	wantEqual(t, "the place", r.Status(), before)
	r.drone(1, 1, note(45))
	wantPitch(t, "an effect", span(r.play(1, 40), 2, 30), 45)
	r.PauseMusic(false)
	r.wantMusicLevel(t, "resumed", 1)
	wantEqual(t, "the ticks", r.Status().Ticks, before.Ticks+4)

	r.PauseMusic(true)
	r.Music(0, 0, 0)
	r.wantMusicLevel(t, "a new tune", 1)
	r.PauseMusic(true)
	r.Music(-1, 500, 0)
	wantEqual(t, "playing after a stop", r.MusicPlaying(), false)
}

func TestAFadeLastsForOneTuneAndTheVolumeForAll(t *testing.T) {
	r := droningMusic(t)
	r.FadeMusic(0, 1000)
	r.ticks(59)
	r.wantMusicLevel(t, "halfway", 0.5)
	r.ticks(60)
	r.wantMusicLevel(t, "faded", 0)
	r.FadeMusic(audio.FullVolume/2, 0)
	r.SetMusicVolume(audio.FullVolume / 2)
	r.wantMusicLevel(t, "half of a half", 0.25)
	r.Music(0, 0, 0)
	r.wantMusicLevel(t, "a new tune", 0.5)
}
