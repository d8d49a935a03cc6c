package world

import (
	"fmt"
	"maps"
	"slices"

	"github.com/fc/fc/cart"
)

// placeAll spawns the objects of some of a level's placements, or of all for nil. It skips those that
// the game has destroyed for good, and those whose definition has an object that was kept from elsewhere.
func (w *World) placeAll(level *cart.Level, only map[*cart.Placement]bool) {
	kept, keptIDs := map[int]bool{}, map[string]*Object{}
	for _, o := range w.state.slots {
		if o != nil && o.objectType.Keep && o.placement == nil {
			kept[o.Type()], keptIDs[o.id] = true, o
		}
	}
	seen := map[string]int{}
	for i := range level.Placements {
		p := &level.Placements[i]
		key := w.onceKey(level, p, seen)
		if only != nil && !only[p] || kept[p.Definition] || w.state.destroyed[key] {
			continue
		}
		// An id is unique only in its own level, so a visitor gives way.
		if visitor := keptIDs[kindName(p.ID)]; visitor != nil {
			visitor.setID("")
		}
		w.place(p, key)
	}
}

// onceKey names a placement that is marked once, in P8SCII, and is empty for any other. Games save these
// names, so they must not depend on the order of the placements. seen counts the names given so far.
func (w *World) onceKey(level *cart.Level, p *cart.Placement, seen map[string]int) string {
	if !p.Once {
		return ""
	}
	key := level.Name + "/" + p.ID
	if p.ID == "" {
		key += fmt.Sprintf("%s@%d,%d", w.wiring.defs.Definitions[p.Definition].Name, p.X, p.Y)
	}
	seen[key]++
	if seen[key] > 1 {
		key += fmt.Sprintf("#%d", seen[key])
	}
	return kindName(key)
}

// place spawns the object of a placement. It does nothing if the world is
// full, which can happen only in a Swap or beside kept objects.
func (w *World) place(p *cart.Placement, onceKey string) {
	o, err := w.Create(p.Definition, float64(p.X), float64(p.Y))
	if err != nil {
		return
	}
	o.placement, o.onceKey = p, onceKey
	o.fields = mergeFields(o.fields, p.Fields)
	o.sizeAsPlaced(p)
	o.setExtra(w.numbers(p.Extra))
	if p.FlipX {
		o.SetFlag(FlipX, true)
	}
	if p.FlipY {
		o.SetFlag(FlipY, true)
	}
	for _, tag := range p.Tags {
		o.join(w.ensureKind(tag))
	}
	o.setID(p.ID)
	if len(w.state.watches) > 0 {
		w.state.unannounced = append(w.state.unannounced, o)
	}
}

// ID is the name that the object's placement gave it, in P8SCII, or "".
func (o *Object) ID() string { return o.id }

// OnceKey is the name by which Destroyed would list the object, or "" if its placement is not marked once.
func (o *Object) OnceKey() string { return o.onceKey }

func (o *Object) setID(id string) {
	if o.idIsKind {
		o.Untag(o.id)
	}
	o.id, o.idIsKind = kindName(id), id != "" && !o.HasTag(id)
	if o.idIsKind {
		o.join(o.world.ensureKind(id))
	}
}

func (w *World) rememberDestroyed(onceKey string) {
	if onceKey == "" {
		return
	}
	if w.state.destroyed == nil {
		w.state.destroyed = map[string]bool{}
	}
	w.state.destroyed[onceKey] = true
}

// Destroyed lists, in order, the names of the placements that are marked once and that the game has destroyed.
func (w *World) Destroyed() []string { return slices.Sorted(maps.Keys(w.state.destroyed)) }

// SetDestroyed replaces that list, and discards the living objects that it names.
func (w *World) SetDestroyed(names []string) {
	w.state.destroyed = nil
	for _, name := range names {
		w.rememberDestroyed(name)
	}
	for _, o := range w.state.slots {
		if o != nil && w.state.destroyed[o.onceKey] {
			o.Discard()
		}
	}
	w.charge(testCycles*len(names) + len(w.state.slots))
}

// sizeAsPlaced gives an object with no picture the size of its placement. It stays blank, and so unseen.
func (o *Object) sizeAsPlaced(p *cart.Placement) {
	if p.Width == 0 && p.Height == 0 || o.picture.look != Blank {
		return
	}
	o.SetSize(float64(max(p.Width, 1)), float64(max(p.Height, 1)))
	o.picture.look = Blank
}
