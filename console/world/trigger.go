package world

import (
	"slices"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/internal/dims"
)

// trigger is one of the loaded level's triggers.
type trigger struct {
	*cart.Trigger `digest:"-"`
	// inside has the objects that have entered it and, unless it is for once, have not left.
	inside []*Object
}

// loadTriggers makes the loaded level's triggers. One that a reload has left unchanged
// remembers who is inside, so that it is not set off again.
func (w *World) loadTriggers(old []trigger) {
	w.state.triggers = nil
	if w.state.level == noLevel {
		return
	}
	inside := map[cart.Trigger][]*Object{}
	for _, t := range old {
		inside[withoutPlaces(*t.Trigger)] = t.inside
	}
	written := w.wiring.defs.Levels[w.state.level].Triggers
	for i := range written {
		w.state.triggers = append(w.state.triggers, trigger{&written[i], slices.Clone(inside[withoutPlaces(written[i])])})
	}
}

func withoutPlaces(t cart.Trigger) cart.Trigger {
	return cart.Trigger{Box: t.Box, Script: cart.Value{Name: t.Script.Name}, Lua: cart.Value{Name: t.Lua.Name}, Kind: t.Kind, Once: t.Once}
}

// testPlayerTriggers follows each pixel step of a player.
func (w *World) testPlayerTriggers(player *Object) error {
	triggers, box := w.state.triggers, player.triggerBox()
	w.charge(len(triggers) / 4)
	for i := range triggers {
		t := &triggers[i]
		within := box.Overlaps(w.nearestCopy(geom.Box(t.Box), box))
		if !within && len(t.inside) == 0 || !player.alive || t.Kind != "" && !player.HasTag(t.Kind) {
			continue
		}
		if err := w.visitTrigger(t, player, within, within); err != nil {
			return err
		}
		// The function may have moved the player.
		box = player.triggerBox()
	}
	return nil
}

// testObjectTriggers follows a frame's movement. Objects that are not players may
// jump many pixels at once, so their whole way since the last frame is tested.
func (w *World) testObjectTriggers() error {
	triggers := w.state.triggers
	for i := range triggers {
		t := &triggers[i]
		t.inside = slices.DeleteFunc(t.inside, func(o *Object) bool { return !o.alive })
		if t.Kind == "" {
			continue
		}
		w.scratch.triggering = w.Objects(w.scratch.triggering[:0], t.Kind)
		w.charge(len(w.scratch.triggering))
		for _, o := range w.scratch.triggering {
			if o.Player != nil || !o.alive {
				continue
			}
			box := o.triggerBox()
			area := w.nearestCopy(geom.Box(t.Box), box)
			if err := w.visitTrigger(t, o, swept(box, o.travelled(), area), box.Overlaps(area)); err != nil {
				return err
			}
		}
	}
	return nil
}

// visitTrigger calls the trigger's function if the object has met it from outside, and notes whether it is still within.
func (w *World) visitTrigger(t *trigger, o *Object, met, within bool) error {
	w.charge(len(t.inside) / 16)
	i, stays := slices.Index(t.inside, o), within || t.Once
	if i >= 0 && !stays {
		t.inside = slices.Delete(t.inside, i, i+1)
	}
	if i >= 0 || !met {
		return nil
	}
	if stays {
		t.inside = append(t.inside, o)
	}
	if w.wiring.Enter == nil {
		return nil
	}
	return w.wiring.Enter(t.Trigger, o)
}

// triggerBox is the Main box or, without one, the pixel of the position.
func (o *Object) triggerBox() geom.Box {
	if box := o.MainBox(); !box.Empty() {
		return box
	}
	return geom.Box{}.Add(o.origin)
}

// travelled is how far the object has come in this frame. A jump of a screen more than
// its velocity explains, as back to a checkpoint, passes through nothing and is zero.
func (o *Object) travelled() geom.Point {
	moved, v := o.movedSinceRules(), o.Velocity()
	if float64(max(moved.X, -moved.X)) > dims.ScreenSize+max(v.X, -v.X) || float64(max(moved.Y, -moved.Y)) > dims.ScreenSize+max(v.Y, -v.Y) {
		return geom.Point{}
	}
	return moved
}

// swept reports whether a box, which has just moved by so much in a straight line, met the area on the way.
func swept(box geom.Box, moved geom.Point, area geom.Box) bool {
	if !box.Union(box.Add(geom.Point{}.Sub(moved))).Overlaps(area) {
		return false
	}
	// What is left to test is the axis across the movement. These are doubled, to stay whole.
	gapX, gapY := float64(area.X1+area.X2-box.X1-box.X2), float64(area.Y1+area.Y2-box.Y1-box.Y2)
	width, height := float64(area.X2-area.X1+box.X2-box.X1+1), float64(area.Y2-area.Y1+box.Y2-box.Y1+1)
	d := moved.Vec()
	across := float64(gapX*d.Y) - float64(gapY*d.X)
	return max(across, -across) <= float64(width*max(d.Y, -d.Y))+float64(height*max(d.X, -d.X))
}
