package snapshot

import (
	"fmt"
	"reflect"
	"strings"
	"unsafe"
)

const wordSize = unsafe.Sizeof(uintptr(0))

// module is the start of the path of each of the console's own packages.
var module = strings.TrimSuffix(reflect.TypeFor[layout]().PkgPath(), "internal/snapshot")

// layout says where in a value of one type the things to copy and to follow are, so that
// a copy needs no reflection. All places are offsets from the value's start.
type layout struct {
	size uintptr
	// plain has the runs of bytes that hold no pointer. Pointers are copied one
	// by one, and kept apart, so that the garbage collector sees them.
	plain    []run
	pointers []uintptr
	links    []link
	// restorers are the parts that have an AfterRestore method.
	restorers []part
}

type run struct{ offset, length uintptr }

type part struct {
	offset uintptr
	typ    reflect.Type
}

// link is a part that leads to more memory.
type link struct {
	part
	kind linkKind
	// target is the layout of what a pointer or a slice leads to, once it is needed.
	target *layout
	// referrer is a nil pointer to the part's type.
	referrer Referrer
}

type linkKind uint8

const (
	pointerLink linkKind = iota
	sliceLink
	mapLink
	interfaceLink
	stringLink
	referrerLink
)

// isPlain reports whether values of the type, and so arrays of them, can be copied as bytes.
func (l *layout) isPlain() bool {
	return len(l.plain) == 1 && l.plain[0].length == l.size && len(l.restorers) == 0
}

// layoutOf panics with a refusal if the type has state that cannot be copied.
func (c *Copier) layoutOf(t reflect.Type) *layout {
	l := c.layouts[t]
	if l == nil {
		l = &layout{size: t.Size()}
		c.describe(l, t, 0, !c.isShared(t))
		c.layouts[t] = l
	}
	return l
}

func (c *Copier) isShared(t reflect.Type) bool {
	// A struct that embeds a shared type has its method, but is not shared for that.
	marked := reflect.PointerTo(t).Implements(reflect.TypeFor[Shared]())
	return marked && !embedsShared(t) || c.shared(t)
}

func embedsShared(t reflect.Type) bool {
	for i := 0; t.Kind() == reflect.Struct && i < t.NumField(); i++ {
		if field := t.Field(i); field.Anonymous {
			if field.Type.Implements(reflect.TypeFor[Shared]()) || reflect.PointerTo(field.Type).Implements(reflect.TypeFor[Shared]()) {
				return true
			}
		}
	}
	return false
}

// describe adds a part of type t to the layout. Its links are added only if follow is set.
func (c *Copier) describe(l *layout, t reflect.Type, at uintptr, follow bool) {
	follow = follow && !c.isShared(t)
	addLink := func(kind linkKind, leadsToState bool) {
		if follow && leadsToState {
			l.links = append(l.links, link{part: part{at, t}, kind: kind})
		}
	}
	// The words of strings, slices and interfaces are as package reflect has them.
	switch t.Kind() {
	case reflect.Pointer:
		l.pointers = append(l.pointers, at)
		addLink(pointerLink, !c.isShared(t.Elem()))
	case reflect.Map:
		l.pointers = append(l.pointers, at)
		addLink(mapLink, true)
	case reflect.Func, reflect.Chan, reflect.UnsafePointer:
		l.pointers = append(l.pointers, at)
	case reflect.Interface:
		l.pointers = append(l.pointers, at, at+wordSize)
		addLink(interfaceLink, true)
	case reflect.String:
		l.pointers = append(l.pointers, at)
		l.addPlain(at+wordSize, wordSize)
		addLink(stringLink, true)
	case reflect.Slice:
		l.pointers = append(l.pointers, at)
		l.addPlain(at+wordSize, 2*wordSize)
		addLink(sliceLink, true)
	case reflect.Array:
		c.describeArray(l, t, at, follow)
	case reflect.Struct:
		c.describeStruct(l, t, at, follow)
	default:
		l.addPlain(at, t.Size())
	}
}

func (c *Copier) describeArray(l *layout, t reflect.Type, at uintptr, follow bool) {
	element := &layout{size: t.Elem().Size()}
	c.describe(element, t.Elem(), 0, follow)
	if element.isPlain() {
		l.addPlain(at, t.Size())
		return
	}
	for i := range uintptr(t.Len()) {
		c.describe(l, t.Elem(), at+i*element.size, follow)
	}
}

func (c *Copier) describeStruct(l *layout, t reflect.Type, at uintptr, follow bool) {
	pointers := len(l.pointers)
	for i := range t.NumField() {
		field, end := t.Field(i), t.Size()
		if i+1 < t.NumField() {
			end = t.Field(i + 1).Offset
		}
		if field.Tag.Get("snapshot") != "-" {
			c.describe(l, field.Type, at+field.Offset, follow)
			// Copying the padding too joins the runs.
			padding := field.Offset + field.Type.Size()
			l.addPlain(at+padding, end-padding)
		} else if field.Tag.Get("digest") != "-" {
			panic(refusal{fmt.Errorf("%v.%s is in the digest, so it cannot be left out of a snapshot", t, field.Name)})
		}
	}
	if !follow {
		return
	}
	if isForeign(t) && len(l.pointers) > pointers {
		panic(refusal{fmt.Errorf("a %v may hold state that only its own package can copy", t)})
	}
	methods := reflect.Zero(reflect.PointerTo(t)).Interface()
	if referrer, ok := methods.(Referrer); ok {
		l.links = append(l.links, link{part: part{at, t}, kind: referrerLink, referrer: referrer})
	}
	if _, ok := methods.(Restorer); ok {
		l.restorers = append(l.restorers, part{at, t})
	}
}

func isForeign(t reflect.Type) bool {
	return t.PkgPath() != "" && !strings.HasPrefix(t.PkgPath(), module)
}

func (l *layout) addPlain(at, length uintptr) {
	last := len(l.plain) - 1
	switch {
	case length == 0:
	case last >= 0 && l.plain[last].offset+l.plain[last].length == at:
		l.plain[last].length += length
	default:
		l.plain = append(l.plain, run{at, length})
	}
}
