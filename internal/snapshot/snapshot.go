// Package snapshot saves all the memory that a value reaches, and later puts it back in place.
//
// Since everything returns to the address that it had, no pointer needs translating. Compiled
// code, closures, tables hashed by address and slices that point into their own struct all stay
// valid, and what was made after the snapshot becomes garbage.
//
// Every field is saved, so a new one cannot be forgotten. That includes the caches that package
// digest leaves out, which so stay true to the state. There are these exceptions:
//
//   - A field tagged `snapshot:"-"` is left alone. That is for a tool's listener or a link to the
//     host. It must be tagged `digest:"-"` too: nothing that the digest counts can be left out.
//   - What a Shared type leads to never changes, and is not copied.
//   - Functions and unsafe pointers are saved but not looked into. See Referrer.
//   - A library's struct that holds pointers is refused. See Restorer.
package snapshot

import (
	"bytes"
	"errors"
	"reflect"
	"slices"
	"unsafe"
)

// Shared marks a type whose values, and all that they reach, are no part of the state.
type Shared interface{ SharedBySnapshots() }

// Referrer is a struct that reaches memory which its fields' types do not show.
type Referrer interface {
	// Referent gives a pointer to follow, or nil, and any text that the value keeps alive.
	Referent() (pointer any, text string)
}

// Restorer is a struct that rebuilds its `snapshot:"-"` fields, once all memory has been put back.
type Restorer interface{ AfterRestore() }

// ErrTooLarge is the error of a snapshot that would pass its limit.
var ErrTooLarge = errors.New("the state is too large to copy")

// refusal is the panic that ends a copy with an error.
type refusal struct{ error }

// Snapshot is the saved memory. It can be restored any number of times.
type Snapshot struct {
	blocks []block
	// plain and pointers have the blocks' contents, in order, except for what is in pages.
	plain    []byte
	pointers []unsafe.Pointer
	// pages have the whole pages of long runs of bytes. Few change, so snapshots share them.
	pages []*page
	maps  []savedMap
	// kept estimates the memory that the snapshot keeps from being collected, besides its own.
	kept int
}

const pageSize = 2 << 10

type page [pageSize]byte

// block is a row of values in memory.
type block struct {
	start  unsafe.Pointer
	layout *layout
	count  int
}

func (b block) eachRun(visit func(live []byte)) {
	l := b.layout
	if l.isWhole() {
		visit(bytesAt(b.start, run{0, l.size * uintptr(b.count)}))
		return
	}
	for i := range uintptr(b.count) {
		for _, r := range l.runs {
			visit(bytesAt(unsafe.Add(b.start, i*l.size), r))
		}
	}
}

type savedMap struct {
	live         reflect.Value
	keys, values reflect.Value
}

// partSize is the size from which a struct is taken for a part of the machine, which lasts as long as that does.
const partSize = 4 << 10

// Bytes is the memory that the snapshot holds, if it shares none. Besides the copies, it counts the originals that are
// smaller than partSize, since they stay alive after the game has dropped them.
func (s *Snapshot) Bytes() int {
	own := len(s.plain) + len(s.pages)*pageSize + len(s.pointers)*int(wordSize) + len(s.blocks)*int(unsafe.Sizeof(block{}))
	return own + s.kept
}

// Copier takes snapshots. It keeps what it has learnt of types, and is not safe for concurrent use.
type Copier struct {
	shared      func(reflect.Type) bool
	sharedTypes map[reflect.Type]bool
	layouts     map[reflect.Type]*layout
	// targets has, for a pointer type, the layout of what it points at, or nil if that is not to be copied.
	targets map[reflect.Type]*layout

	// These belong to the snapshot being taken. Its buffers are used again for the next.
	draft Snapshot
	limit int
	seen  addressSet
	// pages has the copy of each page by its address, and formerPages those of the snapshot before.
	pages, formerPages map[uintptr]*page
}

// NewCopier makes a copier for which the types that shared accepts are Shared too.
func NewCopier(shared func(reflect.Type) bool) *Copier {
	return &Copier{
		shared: shared, sharedTypes: map[reflect.Type]bool{}, layouts: map[reflect.Type]*layout{}, targets: map[reflect.Type]*layout{},
		pages: map[uintptr]*page{}, formerPages: map[uintptr]*page{},
	}
}

// Take saves all that a pointer reaches, unless that would hold more than limit bytes.
func (c *Copier) Take(root any, limit int) (s *Snapshot, err error) {
	defer func() {
		c.reset()
		if cause := recover(); cause != nil {
			refused, ok := cause.(refusal)
			if !ok {
				panic(cause)
			}
			err = refused.error
		}
	}()
	d := &c.draft
	c.limit = limit
	c.follow(root)
	// The list of blocks is also the queue, so a long linked list needs no deep stack.
	for i := 0; i < len(d.blocks); i++ {
		c.save(d.blocks[i])
	}
	return &Snapshot{slices.Clone(d.blocks), slices.Clone(d.plain), slices.Clone(d.pointers), slices.Clone(d.pages), d.maps, d.kept}, nil
}

func (c *Copier) reset() {
	const maxSpareBytes = 8 << 20
	d := &c.draft
	clear(c.formerPages)
	c.pages, c.formerPages = c.formerPages, c.pages
	if d.Bytes() > maxSpareBytes {
		c.draft, c.seen = Snapshot{}, addressSet{}
		return
	}
	c.seen.clear()
	clear(d.pages)
	clear(d.blocks)
	clear(d.pointers)
	*d = Snapshot{blocks: d.blocks[:0], plain: d.plain[:0], pointers: d.pointers[:0], pages: d.pages[:0]}
}

func (c *Copier) save(b block) {
	d, l := &c.draft, b.layout
	if d.Bytes() > c.limit {
		panic(refusal{ErrTooLarge})
	}
	b.eachRun(c.saveBytes)
	if l.isPlain() {
		return
	}
	for i := range uintptr(b.count) {
		value := unsafe.Add(b.start, i*l.size)
		for _, offset := range l.pointers {
			d.pointers = append(d.pointers, *pointerAt(value, offset))
		}
		c.followLinks(value, l)
	}
}

func (c *Copier) saveBytes(live []byte) {
	d := &c.draft
	for ; len(live) >= pageSize; live = live[pageSize:] {
		at := uintptr(unsafe.Pointer(&live[0]))
		saved := c.formerPages[at]
		if saved == nil || !bytes.Equal(saved[:], live[:pageSize]) {
			saved = (*page)(bytes.Clone(live[:pageSize]))
		}
		c.pages[at], d.pages = saved, append(d.pages, saved)
	}
	d.plain = append(d.plain, live...)
}

func (c *Copier) followLinks(value unsafe.Pointer, l *layout) {
	for i := range l.links {
		link := &l.links[i]
		field := unsafe.Add(value, link.offset)
		if link.kind != referrerLink && *pointerAt(field, 0) == nil {
			continue
		}
		switch link.kind {
		case pointerLink:
			c.addOnce(*pointerAt(field, 0), c.targetOf(link))
		case sliceLink:
			// Slices are seldom shared, and saving one twice does no harm.
			slice := *(*[]struct{})(field)
			target := c.targetOf(link)
			c.draft.kept += cap(slice) * int(target.size)
			if len(slice) > 0 {
				c.draft.blocks = append(c.draft.blocks, block{*pointerAt(field, 0), target, len(slice)})
			}
		case mapLink:
			c.saveMap(reflect.NewAt(link.typ, field).Elem())
		case interfaceLink:
			c.follow(reflect.NewAt(link.typ, field).Elem().Interface())
		case stringLink:
			c.countText(*(*string)(field))
		case referrerLink:
			// This is reflect.NewAt(...).Interface(), which would be too slow for each of Lua's values.
			referrer := link.referrer
			*pointerAt(unsafe.Pointer(&referrer), wordSize) = field
			pointer, text := referrer.Referent()
			c.follow(pointer)
			c.countText(text)
		}
	}
}

func (c *Copier) targetOf(l *link) *layout {
	if l.target == nil {
		l.target = c.layoutOf(l.typ.Elem())
	}
	return l.target
}

// follow takes the content of an interface. A library's type there is an error or a weak pointer, which never changes.
func (c *Copier) follow(content any) {
	if content == nil {
		return
	}
	v := reflect.ValueOf(content)
	if v.Kind() != reflect.Pointer {
		if !isForeign(v.Type()) {
			// It cannot change, but what it points at can.
			copied := reflect.New(v.Type())
			copied.Elem().Set(v)
			c.followLinks(copied.UnsafePointer(), c.layoutOf(v.Type()))
		}
		return
	}
	l, known := c.targets[v.Type()]
	if !known {
		if t := v.Type().Elem(); !isForeign(t) && !c.isShared(t) {
			l = c.layoutOf(t)
		}
		c.targets[v.Type()] = l
	}
	if l != nil && !v.IsNil() {
		c.addOnce(v.UnsafePointer(), l)
	}
}

func (c *Copier) addOnce(p unsafe.Pointer, l *layout) {
	if c.isNew(p, l) {
		c.draft.blocks = append(c.draft.blocks, block{p, l, 1})
		if l.size < partSize {
			c.draft.kept += int(l.size)
		}
	}
}

func (c *Copier) isNew(p unsafe.Pointer, l *layout) bool {
	return c.seen.add(address{uintptr(p), l})
}

// countText counts a long text once, however many places hold it.
func (c *Copier) countText(text string) {
	const short = 256
	if len(text) <= short || c.isNew(unsafe.Pointer(unsafe.StringData(text)), nil) {
		c.draft.kept += len(text)
	}
}

func (c *Copier) saveMap(field reflect.Value) {
	if !c.isNew(field.UnsafePointer(), nil) {
		return
	}
	t, count := field.Type(), field.Len()
	m := savedMap{
		live: reflect.ValueOf(field.Interface()),
		keys: reflect.MakeSlice(reflect.SliceOf(t.Key()), count, count), values: reflect.MakeSlice(reflect.SliceOf(t.Elem()), count, count),
	}
	keyLayout, valueLayout := c.layoutOf(t.Key()), c.layoutOf(t.Elem())
	for i, entries := 0, field.MapRange(); entries.Next(); i++ {
		key, value := m.keys.Index(i), m.values.Index(i)
		key.SetIterKey(entries)
		value.SetIterValue(entries)
		c.followLinks(unsafe.Add(m.keys.UnsafePointer(), uintptr(i)*keyLayout.size), keyLayout)
		c.followLinks(unsafe.Add(m.values.UnsafePointer(), uintptr(i)*valueLayout.size), valueLayout)
	}
	c.draft.maps = append(c.draft.maps, m)
	c.draft.kept += 3 * count * int(keyLayout.size+valueLayout.size)
}

func bytesAt(value unsafe.Pointer, r run) []byte {
	return unsafe.Slice((*byte)(unsafe.Add(value, r.offset)), r.length)
}

func pointerAt(value unsafe.Pointer, offset uintptr) *unsafe.Pointer {
	return (*unsafe.Pointer)(unsafe.Add(value, offset))
}
