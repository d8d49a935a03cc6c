package world

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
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
	// anonymousPrefix starts the names that AnonymousKind gives.
	anonymousPrefix = "\x00kind "
)

var (
	errTooManyTags = fmt.Errorf("an object may have %d tags", maxTags)
	errTagLength   = fmt.Errorf("a tag must be 1 to %d characters long", maxTagLength)
)

// kind is the objects that have a tag, or come from the definition of that name.
type kind struct {
	name string
	// members is exact and in spawn order, unless unsorted is set.
	members  []*Object `digest:"-"`
	unsorted bool      `digest:"-"`
	count    int
	// rules counts the rules that name the kind, which keep it when it has no member.
	rules int
	// findsAllBoxes says that the grid covers the members' Attack and Hurt boxes too.
	findsAllBoxes bool
	// grid finds the members by place. It is nil until something asks where they are.
	grid *grid.Grid `digest:"-"`
	// gridBounds covers all that is in the grid.
	gridBounds geom.Box `digest:"-"`
}

// membership is an object's place in a kind.
type membership struct {
	kind  *kind
	entry grid.Entry `digest:"-"`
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

// AnonymousKind is a tag, the nth of its sort, that Tags leaves out. It stands for a kind that the cart does not name by text.
func AnonymousKind(n int) string { return anonymousPrefix + strconv.Itoa(n) }

// KindInUse reports whether a kind has a member, or a rule that names it.
func (w *World) KindInUse(name string) bool { return w.findKind(name) != nil }

// findKind is the kind of that name, or nil if nothing uses it. No name means every object.
func (w *World) findKind(name string) *kind {
	switch name {
	case "":
		return &w.index.all
	case solidTag:
		return &w.index.solid
	}
	return w.index.named[kindName(name)]
}

// ensureKind is the kind of that name, which it makes if there is none.
func (w *World) ensureKind(name string) *kind {
	k := w.findKind(name)
	if k == nil {
		if w.index.named == nil {
			w.index.named = map[string]*kind{}
		}
		k = &kind{name: kindName(name)}
		w.index.named[k.name] = k
	}
	return k
}

func (w *World) forgetIfUnused(k *kind) {
	if k.count == 0 && k.rules == 0 && w.index.named[k.name] == k {
		delete(w.index.named, k.name)
	}
}

func bySerial(a, b *Object) int { return cmp.Compare(a.serial, b.serial) }

// list is the members in spawn order. It is valid until an object joins or the kind is listed again.
func (k *kind) list() []*Object {
	if k.unsorted {
		k.members = slices.DeleteFunc(k.members, func(o *Object) bool { return !o.is(k) })
		slices.SortFunc(k.members, bySerial)
		k.members, k.unsorted = slices.Compact(k.members), false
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
		k.unsorted = true
	}
	k.members, o.kinds = append(k.members, o), append(o.kinds, membership{kind: k})
	k.count++
	if k.grid != nil {
		o.cache.inGrid = true
		o.queueForGrids()
	}
}

func (o *Object) leave(k *kind) {
	if i := o.membership(k); o.alive && i >= 0 {
		o.world.dropMember(&o.kinds[i])
		o.kinds = slices.Delete(o.kinds, i, i+1)
	}
}

// leaveAll takes a destroyed object out of its kinds. It keeps the object's own list, so that
// its tags can still be read.
func (o *Object) leaveAll() {
	for i := range o.kinds {
		o.world.dropMember(&o.kinds[i])
	}
	o.cache.inGrid = false
}

func (w *World) dropMember(m *membership) {
	if m.entry != 0 {
		m.kind.grid.Remove(m.entry)
		m.entry = 0
	}
	w.scratch.departures++
	m.kind.count--
	m.kind.unsorted = true
	w.forgetIfUnused(m.kind)
}

// Tag adds a tag. It does nothing to a destroyed object.
func (o *Object) Tag(tag string) error {
	switch {
	case tag == "" || len(tag) > maxTagLength:
		return errTagLength
	case !o.alive || o.HasTag(tag):
	case o.namedKinds() >= maxTags:
		return errTooManyTags
	default:
		o.join(o.world.ensureKind(tag))
	}
	return nil
}

// namedKinds counts the object's tags, and its definition's name.
func (o *Object) namedKinds() (count int) {
	for _, m := range o.kinds {
		if m.kind.name != "" {
			count++
		}
	}
	return count
}

// Untag takes a tag away. The name of the object's definition stays.
func (o *Object) Untag(tag string) {
	if kindName(tag) != kindName(o.objectType.Name) && o.HasTag(tag) {
		o.leave(o.world.findKind(tag))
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
		name := m.kind.name
		implied := name == kindName(o.objectType.Name) || o.idIsKind && name == o.id
		if name != "" && !implied && !strings.HasPrefix(name, anonymousPrefix) {
			tags = append(tags, name)
		}
	}
	return tags
}

// Objects appends the living objects of a kind, or all for "", in spawn order.
func (w *World) Objects(list []*Object, name string) []*Object {
	k := w.findKind(name)
	if k == nil {
		return list
	}
	defer w.endQuery(w.state.cycles)
	w.charge(k.count)
	return append(list, k.list()...)
}

// CountOf is the number of the living objects of a kind.
func (w *World) CountOf(name string) int {
	if k := w.findKind(name); k != nil {
		return k.count
	}
	return 0
}
