package world

import (
	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/geom"
)

// NoAnimation is the Animation of a track that plays none.
const NoAnimation = -1

// Track is the state of one of an object's cart.MaxTracks animations. Slot 0 is the primary one.
type Track struct {
	// Animation is an index of the definitions' animations, or NoAnimation.
	Animation int
	Frame     int
	// Done is set once an animation that does not loop has shown its last frame for its time.
	Done   bool
	Offset geom.Point
}

type track struct {
	// running is false if there is nothing more for time to change.
	running bool
	// overridden is set once the game has put its own sprite or size in place of the primary animation's.
	overridden bool
	// frame is the definition of the frame that shows. It is nil in a slot that plays nothing.
	frame *cart.Frame `digest:"-"`
	ticks int
	// startedIn is the frame of the world in which it was set, which counts as its first tick.
	startedIn int
	Track
}

// Track is the state of a slot.
func (o *Object) Track(slot int) Track {
	if slot >= len(o.tracks) {
		return Track{Animation: NoAnimation}
	}
	t := o.tracks[slot].Track
	if o.tracks[slot].overridden {
		t.Animation = NoAnimation
	}
	return t
}

func (o *Object) track(slot int) *track {
	for len(o.tracks) <= slot {
		o.tracks = append(o.tracks, track{Track: Track{Animation: NoAnimation}})
	}
	return &o.tracks[slot]
}

// Play starts an animation in a slot, unless that one is there already. SetFrame restarts it.
func (o *Object) Play(slot, animation int) {
	if o.Track(slot).Animation != animation {
		o.track(slot).Animation = animation
		o.SetFrame(slot, 0)
	}
}

// SetFrame goes to the start of a frame of the slot's animation, and reports whether it has that frame.
func (o *Object) SetFrame(slot, frame int) bool {
	t := o.track(slot)
	// An object that ended before a Swap may name an animation that is gone.
	if t.Animation == NoAnimation || t.Animation >= len(o.world.wiring.defs.Animations) {
		return false
	}
	animation := &o.world.wiring.defs.Animations[t.Animation]
	if frame < 0 || frame >= len(animation.Frames) {
		return false
	}
	t.frame, t.Frame, t.ticks, t.startedIn = &animation.Frames[frame], frame, 0, o.world.state.frame
	t.Done, t.overridden, t.running = false, false, len(animation.Frames) > 1 || !animation.Loop
	if slot == 0 {
		o.showFrame(t.frame)
	}
	o.changed()
	return true
}

// SetDelay makes the frame that a slot shows last for so many more ticks, this once.
func (o *Object) SetDelay(slot, ticks int) {
	if t := o.track(slot); t.frame != nil {
		t.ticks = t.frame.Ticks - ticks
	}
}

// Stop empties a slot. Without its primary animation an object has no picture and no Main box.
func (o *Object) Stop(slot int) {
	if slot >= len(o.tracks) || o.tracks[slot].frame == nil {
		return
	}
	o.tracks[slot] = track{Track: Track{Animation: NoAnimation, Offset: o.tracks[slot].Offset}}
	if slot == 0 {
		// The size stays, so that the other animations still mirror about the same line.
		o.picture.look, o.picture.sprite, o.picture.main = Blank, cart.NoSprite, noBox
	}
	o.changed()
}

// SetTrackOffset moves a slot's pictures, for _ODraw_Offset and the Offset tests.
func (o *Object) SetTrackOffset(slot, x, y int) {
	o.track(slot).Offset = geom.Point{X: x, Y: y}
	o.changed()
}

// overridePrimary stops the primary animation from changing the picture.
func (o *Object) overridePrimary() {
	if len(o.tracks) > 0 && o.tracks[0].frame != nil {
		o.tracks[0].overridden, o.tracks[0].running = true, false
	}
}

func (o *Object) animate() {
	for slot := range o.tracks {
		t := &o.tracks[slot]
		if !t.running || t.startedIn == o.world.state.frame {
			continue
		}
		t.ticks++
		if t.ticks < t.frame.Ticks || o.SetFrame(slot, t.Frame+1) {
			continue
		}
		if o.world.wiring.defs.Animations[t.Animation].Loop {
			o.SetFrame(slot, 0)
		} else {
			t.Done, t.running = true, false
		}
	}
}

// drawnOffset is the part of a slot's offset that shows on the screen.
func (o *Object) drawnOffset(slot int) geom.Point {
	if o.objectType.Draw != cart.DrawOffset || slot >= len(o.tracks) {
		return geom.Point{}
	}
	return o.tracks[slot].Offset
}
