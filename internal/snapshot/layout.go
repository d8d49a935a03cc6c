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
	// runs have all that is saved. The pointers in them are also copied one by one, so that the garbage collector sees them.
	runs     []run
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

// isWhole reports whether values of the type, and so arrays of them, are a single run.
func (l *layout) isWhole() bool { return len(l.runs) == 1 && l.runs[0].length == l.size }

// isPlain reports whether there is nothing to such values but their bytes.
func (l *layout) isPlain() bool { return l.isWhole() && len(l.pointers) == 0 && len(l.restorers) == 0 }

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
	shared, known := c.sharedTypes[t]
	if !known {
		// A struct that embeds a shared type has its method, but is not shared for that.
		marked := reflect.PointerTo(t).Implements(reflect.TypeFor[Shared]())
		shared = marked && !embedsShared(t) || c.shared(t)
		c.sharedTypes[t] = shared
	}
	return shared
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
		addLink(stringLink, true)
	case reflect.Slice:
		l.pointers = append(l.pointers, at)
		addLink(sliceLink, true)
	case reflect.Array:
		c.describeArray(l, t, at, follow)
		return
	case reflect.Struct:
		c.describeStruct(l, t, at, follow)
		return
	}
	l.addRun(at, t.Size())
}

func (c *Copier) describeArray(l *layout, t reflect.Type, at uintptr, follow bool) {
	element := &layout{size: t.Elem().Size()}
	c.describe(element, t.Elem(), 0, follow)
	if element.isPlain() {
		l.addRun(at, t.Size())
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
			l.addRun(at+padding, end-padding)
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

func (l *layout) addRun(at, length uintptr) {
	last := len(l.runs) - 1
	switch {
	case length == 0:
	case last >= 0 && l.runs[last].offset+l.runs[last].length == at:
		l.runs[last].length += length
	default:
		l.runs = append(l.runs, run{at, length})
	}
}
