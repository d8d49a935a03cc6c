package world

import (
	"cmp"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/fc/fc/console/geom"
	"github.com/fc/fc/console/world/internal/grid"
	"github.com/fc/fc/internal/p8scii"
)

const (
	maxTags      = 64
	maxTagLength = 256
	// solidTag marks the objects that stop movers.
	solidTag = "solid"
)

var (
	errTooManyTags = fmt.Errorf("an object may have %d tags", maxTags)
	errTagLength   = fmt.Errorf("a tag must be 1 to %d characters long", maxTagLength)
)

// kind is the objects that have a tag, or come from the definition of that name.
type kind struct {
	name string
	// members is in spawn order and exact, unless untidy is set.
	members []*Object `digest:"-"`
	untidy  bool      `digest:"-"`
	count   int
	// rules counts the rules that name the kind, which keep it when it has no member.
	rules int
	// index is nil until something asks where the members are.
	index *grid.Grid `digest:"-"`
	// spread covers all that is in the index.
	spread geom.Box `digest:"-"`
}

type membership struct {
	kind  *kind
	entry grid.Entry `digest:"-"`
}

type kinds struct {
	named map[string]*kind
	// These three are kept when they have no member.
	everything, tiled, solid kind
	// unfiled are the objects whose place in an index is out of date.
	unfiled []*Object
	found   []uint16
	// departures counts the times that an object has left a kind.
	departures int
}

// kindName is a name in P8SCII, as Lua has it. Definitions and scripts have theirs in UTF-8.
func kindName(name string) string {
	for i := range len(name) {
		if name[i] >= utf8.RuneSelf {
			return p8scii.FromUTF8(name)
		}
	}
	return name
}

// existing is the kind of that name, or nil if nothing uses it. No name means every object.
func (w *World) existing(name string) *kind {
	switch name {
	case "":
		return &w.everything
	case solidTag:
		return &w.solid
	}
	return w.named[kindName(name)]
}

func (w *World) kind(name string) *kind {
	k := w.existing(name)
	if k == nil {
		if w.named == nil {
			w.named = map[string]*kind{}
		}
		k = &kind{name: kindName(name)}
		w.named[k.name] = k
	}
	return k
}

func (w *World) forgetIfUnused(k *kind) {
	if k.count == 0 && k.rules == 0 && w.named[k.name] == k {
		delete(w.named, k.name)
	}
}

func bySerial(a, b *Object) int { return cmp.Compare(a.serial, b.serial) }

// list is the members in spawn order. It is valid until an object joins or the kind is listed again.
func (k *kind) list() []*Object {
	if k.untidy {
		k.members = slices.DeleteFunc(k.members, func(o *Object) bool { return !o.is(k) })
		slices.SortFunc(k.members, bySerial)
		k.members, k.untidy = slices.Compact(k.members), false
	}
	return k.members
}

func (o *Object) is(k *kind) bool { return o.alive && o.membership(k) >= 0 }

func (o *Object) membership(k *kind) int {
	for i := range o.kinds {
		if o.kinds[i].kind == k {
			return i
		}
	}
	return -1
}

func (o *Object) join(k *kind) {
	if o.is(k) {
		return
	}
	if len(k.members) > 2*k.count+16 {
		k.list()
	}
	if last := len(k.members) - 1; last >= 0 && k.members[last].serial >= o.serial {
		k.untidy = true
	}
	k.members, o.kinds = append(k.members, o), append(o.kinds, membership{kind: k})
	if k.count++; k.index != nil {
		o.indexed = true
		o.refileLater()
	}
}

func (o *Object) leave(k *kind) {
	if i := o.membership(k); o.alive && i >= 0 {
		o.world.drop(&o.kinds[i])
		o.kinds = slices.Delete(o.kinds, i, i+1)
	}
}

// leaveAll keeps the object's own list, so that its tags can still be read.
func (o *Object) leaveAll() {
	for i := range o.kinds {
		o.world.drop(&o.kinds[i])
	}
	o.indexed = false
}

func (w *World) drop(m *membership) {
	if m.entry != 0 {
		m.kind.index.Remove(m.entry)
		m.entry = 0
	}
	w.departures++
	m.kind.count--
	m.kind.untidy = true
	w.forgetIfUnused(m.kind)
}

// Tag adds a tag. It does nothing to a destroyed object.
func (o *Object) Tag(tag string) error {
	switch {
	case tag == "" || len(tag) > maxTagLength:
		return errTagLength
	case !o.alive || o.HasTag(tag):
	case len(o.kinds) > maxTags:
		return errTooManyTags
	default:
		o.join(o.world.kind(tag))
	}
	return nil
}

// Untag takes a tag away. The name of the object's definition stays.
func (o *Object) Untag(tag string) {
	if kindName(tag) != kindName(o.objectType.Name) && o.HasTag(tag) {
		o.leave(o.world.existing(tag))
	}
}

// HasTag reports whether the object has the tag, or a definition of that name.
func (o *Object) HasTag(tag string) bool {
	tag = kindName(tag)
	return tag != "" && slices.ContainsFunc(o.kinds, func(m membership) bool { return m.kind.name == tag })
}

// Tags lists the object's tags in P8SCII, in the order in which it got them.
func (o *Object) Tags() (tags []string) {
	for _, m := range o.kinds {
		if name := m.kind.name; name != "" && name != kindName(o.objectType.Name) {
			tags = append(tags, name)
		}
	}
	return tags
}

// Objects appends the living of a kind, or all for "", in spawn order.
func (w *World) Objects(list []*Object, name string) []*Object {
	k := w.existing(name)
	if k == nil {
		return list
	}
	w.cycles += k.count
	return append(list, k.list()...)
}

// CountOf is the number of the living of a kind.
func (w *World) CountOf(name string) int {
	if k := w.existing(name); k != nil {
		return k.count
	}
	return 0
}

func (o *Object) refileLater() {
	if o.unfiled {
		return
	}
	w := o.world
	if len(w.unfiled) >= 2*MaxObjects {
		w.unfiled = slices.DeleteFunc(w.unfiled, func(o *Object) bool { return !o.alive })
	}
	o.unfiled, w.unfiled = true, append(w.unfiled, o)
}

// refile brings every index up to date.
func (w *World) refile() {
	for _, o := range w.unfiled {
		if o.unfiled = false; !o.alive {
			continue
		}
		bounds := o.Bounds()
		for i := range o.kinds {
			switch m := &o.kinds[i]; {
			case m.kind.index == nil:
			case bounds.Empty():
				m.kind.index.Remove(m.entry)
				m.entry = 0
			default:
				m.entry = m.kind.index.Put(m.entry, o.slot, bounds)
				m.kind.spread = cover(m.kind.spread, bounds)
			}
		}
	}
	w.cycles += len(w.unfiled)
	clear(w.unfiled)
	w.unfiled = w.unfiled[:0]
}

// near is the slots of the kind's members whose bounds may overlap area, in no
// set order. It is valid until the next call.
func (w *World) near(k *kind, area geom.Box) []uint16 {
	w.found = w.found[:0]
	if k.count == 0 || area.Empty() {
		return nil
	}
	if k.index == nil {
		k.index, k.spread = new(grid.Grid), noBox
		for _, o := range k.list() {
			o.indexed = true
			o.refileLater()
		}
	}
	if len(w.unfiled) > 0 {
		w.refile()
	}
	if w.LoopX || w.LoopY {
		w.findLooped(k, area)
	} else {
		w.found = k.index.Find(w.found, area)
	}
	w.cycles += testCycles + len(w.found)
	return w.found
}
