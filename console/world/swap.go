package world

import (
	"fmt"
	"slices"

	"github.com/fc/fc/cart"
)

// Swap puts new definitions into the running world, matching them by name. It
// binds the script's names again, so it also follows a Link.
//
// An object keeps its place and its variables, but takes each start value that
// was edited. One whose definition is gone is destroyed. In the loaded level,
// objects come and go with edited placements, but players and kept objects stay where they are.
func (w *World) Swap(defs *cart.Objects) {
	old, oldLevel := w.wiring.defs, w.state.level
	w.define(defs)
	objects, fields := w.Objects(nil, ""), []cart.Fields(nil)
	for _, o := range objects {
		fields = append(fields, o.startFields())
		o.swap(old)
	}
	w.state.level, w.state.nextLevel = matchLevel(old, defs, w.state.level), matchLevel(old, defs, w.state.nextLevel)
	w.loadTriggers(w.state.triggers)
	if w.state.level != noLevel {
		w.swapLevel(old, &old.Levels[oldLevel], &defs.Levels[w.state.level])
	}
	for i, o := range objects {
		o.swapFields(fields[i])
	}
}

func matchLevel(old, now *cart.Objects, index int) int {
	if index == noLevel {
		return noLevel
	}
	return slices.IndexFunc(now.Levels, func(l cart.Level) bool { return l.Name == old.Levels[index].Name })
}

func (o *Object) swap(old *cart.Objects) {
	was, w := o.objectType, o.world
	if was.number >= 0 {
		i := slices.IndexFunc(w.wiring.defs.Definitions, func(d cart.Definition) bool { return d.Name == was.Name && d.Player == was.Player })
		if i < 0 {
			o.Discard()
			return
		}
		o.retype(&w.wiring.types[i])
	}
	for slot := range max(len(o.tracks), len(o.objectType.Tracks)) {
		o.swapTrack(slot, old, was)
	}
	o.changed()
}

// edited is the new start value if it differs from the old, and otherwise the live one.
func edited[T comparable](live, old, now T) T {
	if old != now {
		return now
	}
	return live
}

// retype gives the object the new version of its type, and each start value that was edited.
func (o *Object) retype(t *objectType) {
	was, velocity, plane := o.objectType, o.Velocity(), o.Plane()
	o.pinTiledSize()
	o.objectType = t
	if was.movesByExtra() != t.movesByExtra() {
		o.SetVelocity(velocity.X, velocity.Y)
	}
	o.SetPlane(edited(plane, was.Plane, t.Plane))
	if o.Player != nil {
		o.SetTracing(edited(o.Tracing(), was.Paths, t.Paths))
	}
	o.SetPriority(edited(o.priority, was.Priority, t.Priority))
	o.SetFlags(o.flags&^(was.Flags^t.Flags) | t.Flags&^was.Flags)
	o.Offscreen, o.Visible = edited(o.Offscreen, was.Offscreen, t.Offscreen), edited(o.Visible, !was.Hidden, !t.Hidden)
	placed := 0
	if o.placement != nil {
		placed = len(o.placement.Extra)
	}
	for i, value := range t.extra {
		if i == len(o.Extra) {
			o.Extra = append(o.Extra, value)
		} else if i >= placed && (i >= len(was.extra) || value != was.extra[i]) {
			o.Extra[i] = value
		}
	}
	for _, tag := range was.Tags {
		if !slices.Contains(t.Tags, tag) {
			o.Untag(tag)
		}
	}
	for _, tag := range t.Tags {
		if !slices.Contains(was.Tags, tag) {
			o.join(o.world.ensureKind(tag))
		}
	}
	if t.Collide == cart.CollideTiled {
		o.join(&o.world.index.tiled)
	} else {
		o.leave(&o.world.index.tiled)
	}
}

// startTrack is what a type starts with in a slot.
func (t *objectType) startTrack(slot int) cart.Track {
	if slot < len(t.Tracks) {
		return t.Tracks[slot]
	}
	return cart.Track{Animation: NoAnimation}
}

// swapTrack keeps a slot's place in its animation. A slot that still plays what
// the old definition started it with takes what the new one starts it with.
func (o *Object) swapTrack(slot int, old *cart.Objects, was *objectType) {
	before, picture := *o.track(slot), o.picture
	from, to := was.startTrack(slot), o.objectType.startTrack(slot)
	animation := to.Animation
	switch {
	case before.Animation == from.Animation:
	case before.Animation == NoAnimation:
		return
	case old.Animations[before.Animation].Name != "":
		name := old.Animations[before.Animation].Name
		if i := slices.IndexFunc(o.world.wiring.defs.Animations, func(a cart.Animation) bool { return a.Name == name }); i >= 0 {
			animation = i
		}
	}
	o.SetTrackOffset(slot, edited(before.Offset.X, from.OffsetX, to.OffsetX), edited(before.Offset.Y, from.OffsetY, to.OffsetY))
	if animation == NoAnimation {
		o.Stop(slot)
		return
	}
	t := o.track(slot)
	t.Animation = animation
	o.SetFrame(slot, min(before.Frame, len(o.world.wiring.defs.Animations[animation].Frames)-1))
	t.ticks, t.startedIn = before.ticks, before.startedIn
	t.Done = before.Done && !o.world.wiring.defs.Animations[animation].Loop
	if before.overridden {
		o.picture = picture
		o.overridePrimary()
	}
}

func (w *World) swapLevel(old *cart.Objects, was, now *cart.Level) {
	if was.X != now.X || was.Y != now.Y || was.Width != now.Width || was.Height != now.Height {
		w.Bounds = w.area()
	}
	w.LoopX, w.LoopY = edited(w.LoopX, was.LoopX, now.LoopX), edited(w.LoopY, was.LoopY, now.LoopY)
	w.Background = edited(w.Background, was.Background, now.Background)
	if was.Music != now.Music {
		w.playMusic(now.Music)
	}
	// An unchanged placement is left alone, also when its object has been collected.
	unmatched := map[string][]*cart.Placement{}
	for i := range was.Placements {
		key := placementKey(old, &was.Placements[i])
		unmatched[key] = append(unmatched[key], &was.Placements[i])
	}
	kept := map[*cart.Placement]*cart.Placement{}
	var added []*cart.Placement
	for i := range now.Placements {
		p := &now.Placements[i]
		key := placementKey(w.wiring.defs, p)
		if same := unmatched[key]; len(same) > 0 {
			kept[same[0]], unmatched[key] = p, same[1:]
		} else {
			added = append(added, p)
		}
	}
	w.swapPlacements(now, kept, added)
}

func (w *World) swapPlacements(level *cart.Level, kept map[*cart.Placement]*cart.Placement, added []*cart.Placement) {
	var unplaced []*Object
	for _, o := range w.Objects(nil, "") {
		if o.placement == nil {
			continue
		}
		o.placement = kept[o.placement]
		switch {
		case o.placement != nil:
		case o.Player != nil || o.objectType.Keep:
			unplaced = append(unplaced, o)
		default:
			o.Discard()
		}
	}
	fresh := map[*cart.Placement]bool{}
	for _, p := range added {
		player := w.wiring.defs.Definitions[p.Definition].Player
		i := slices.IndexFunc(unplaced, func(o *Object) bool { return o.alive && (player && o.Player != nil || o.Type() == p.Definition) })
		if i < 0 {
			fresh[p] = true
			continue
		}
		unplaced[i].placement = p
		unplaced[i].setID(p.ID)
		unplaced = slices.Delete(unplaced, i, i+1)
	}
	w.placeAll(level, fresh)
}

// placementKey is all that is written of a placement but its fields, which a living object can take.
func placementKey(defs *cart.Objects, p *cart.Placement) string {
	key := fmt.Sprintf("%q %d %d %d %d %t %t %q %q %t", defs.Definitions[p.Definition].Name, p.X, p.Y, p.Width, p.Height, p.FlipX, p.FlipY, p.Tags, p.ID, p.Once)
	for _, v := range p.Extra {
		key += fmt.Sprintf(" %d%s", v.Number, v.Name)
	}
	return key
}
