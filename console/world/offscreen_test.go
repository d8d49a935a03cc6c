package world_test

import (
	"testing"

	"github.com/fc/fc/cart"
)

// view runs a frame of a cart that sets its camera only when it draws.
func (r *rig) view(x int) {
	r.check(r.Step())
	r.gfx.Camera(x, 0)
	r.check(r.DrawObjects())
	r.gfx.Camera(0, 0)
	r.EndFrame()
}

func TestOffscreenSparesWhatIsInViewWhenTheFrameIsDrawn(t *testing.T) {
	r := newRig(t, "")
	shot := func(x float64) *object {
		o := r.panel(x, 60, 4, 4)
		o.Offscreen = cart.OffscreenDestroy
		o.SetVelocity(1, 0)
		return o
	}
	first, far := shot(460), shot(2000)
	r.view(400)
	at(t, first, 461, 60)
	same(t, "in view in the first frame", first.Alive(), true)
	same(t, "out of range in the first frame", far.Alive(), false)

	second, left := shot(960), shot(470)
	first.SetPosition(970, 60)
	r.view(900)
	r.view(900)
	same(t, "spawned at a warp", second.Alive(), true)
	same(t, "taken along", first.Alive(), true)
	same(t, "left behind", left.Alive(), false)
}

func TestAFrozenObjectWakesWhenTheCartMovesItsCamera(t *testing.T) {
	r := newRig(t, "")
	near, far := r.panel(10, 60, 4, 4), r.panel(960, 60, 4, 4)
	r.view(400)
	for _, o := range []*object{near, far} {
		o.Offscreen = cart.OffscreenFreeze
		o.SetVelocity(1, 0)
	}
	r.view(400)
	r.gfx.Camera(900, 0)
	r.view(900)
	at(t, near, 10, 60)
	at(t, far, 961, 60)
}
