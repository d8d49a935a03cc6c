package player

import (
	"time"

	"github.com/fc/fc/console"
	"github.com/fc/fc/console/gfx"
)

// stallTime is how long a cart may go without a flip before the player says that it is still working.
const stallTime = 10 * time.Second

// stall follows a cart that is slow to finish a frame.
type stall struct {
	stepBegan time.Time
	// interrupted is set if the last step was cut short for taking more than a timeSlice.
	interrupted bool
	// length is the time since the last flip, and picture what the cart has shown since the last step.
	length  time.Duration
	picture gfx.Picture
	// drawing is set if the picture has changed in that time.
	drawing bool
}

func (s *stall) interrupt() bool {
	s.interrupted = time.Since(s.stepBegan) >= timeSlice
	return s.interrupted
}

// interrupted says that the game is in the middle of a slow frame.
func (p *Player) interrupted() bool { return p.stall.interrupted }

// noteStall counts a step towards stallTime. The notice stays for as long as the cart
// seems dead. One that draws without ever flipping shows that it is not, and gets it just once.
func (p *Player) noteStall() {
	s, m := &p.stall, p.Game().Machine()
	if m.Flipped() || m.Status() != console.Running || p.runner.Held() {
		s.length, s.drawing = 0, false
		return
	}
	before := s.length
	s.length += time.Second / time.Duration(m.FPS())
	if s.interrupted {
		s.length = before + time.Since(s.stepBegan)
	}
	if picture := m.Picture(); *picture != s.picture {
		s.picture, s.drawing = *picture, before > 0
	}
	if s.length >= stallTime && (before < stallTime || !s.drawing) {
		p.Notify("still working. " + p.using.restartHint())
	}
}
