package player

import (
	"time"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware/replay"
)

// seekSlice is how long a Step runs at full speed, so that the window stays alive.
const seekSlice = 50 * time.Millisecond

// playback is a recording that has the controls. The zero value is none.
type playback struct {
	recording *replay.Recording
	tape      *replay.Tape
	// until, if not 0, is the frame to reach at full speed.
	until int
	// playsOn lets the recording keep the controls past that frame.
	playsOn bool
}

// Seeking says that a recording is being run at full speed.
func (p *Player) Seeking() bool { return p.playback.until > 0 && p.err == nil }

func (p *Player) seek() {
	for start := time.Now(); p.Seeking() && !p.frame.Quit && time.Since(start) < seekSlice; {
		p.runFrame(p.playback.tape.Next())
		switch {
		case p.err != nil, p.frame.Quit:
		case p.game.Status() != console.Running:
			p.playback = playback{}
		case p.game.Frames() < p.playback.until:
		case p.playback.playsOn:
			p.playback.until = 0
		default:
			p.handOver()
		}
	}
}

func (p *Player) nextPlayback() (frame replay.Frame, ok bool) {
	if tape := p.playback.tape; tape != nil && !tape.Ended() {
		return tape.Next(), true
	} else if tape != nil {
		p.handOver()
	}
	return replay.Frame{}, false
}

func (p *Player) handOver() {
	p.playback = playback{}
	p.Notify("end of replay: your turn")
}

// Rerun starts again and plays the input so far at full speed. If an earlier
// try met a fault on the way, it goes as far as that one was meant to. A
// recording that was being watched then plays on.
func (p *Player) Rerun() {
	switch was := p.playback; {
	case was.until > 0 || p.game == nil:
		p.start(was.recording, was.until)
		p.playback.playsOn = was.playsOn
	case was.tape != nil:
		p.start(was.recording, p.game.Frames())
		p.playback.playsOn = true
	default:
		recording := p.game.Recording()
		p.start(recording, recording.Frames)
	}
}

// Use makes c the cart that Restart and Rerun start.
func (p *Player) Use(c *cart.Cart) {
	p.cart = c
	p.dressWindow()
}
