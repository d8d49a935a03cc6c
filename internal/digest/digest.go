// Package digest hashes the state of a running game, so that two runs, or two
// moments of one, can be compared.
//
// It walks values by reflection, and every field counts as state unless it is
// tagged `digest:"-"`. So a new field cannot be forgotten. The tag is for what
// can be rebuilt from the state (indexes and caches), for scratch space, for
// wiring, and for what never changes in a run.
//
// A pointer is hashed as the order in which the walk first met it, never as an
// address, so equal graphs have equal digests in any process.
package digest

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash"
	"math"
	"reflect"
	"slices"
	"unsafe"
)

// Writer is a type that adds its state to a Hash itself, in place of the walk
// over its fields.
type Writer interface {
	WriteDigest(h *Hash)
}

// Hash is a digest in the making.
type Hash struct {
	sum hash.Hash
	buf []byte
	// seen numbers the pointers met so far.
	seen map[any]uint64
	// pending is the work that Pointer has put off.
	pending []func()
}

// Of is the digest of all that the values reach. It panics at an untagged
// function or channel, whose state cannot be read.
func Of(values ...any) [sha256.Size]byte {
	h := &Hash{sum: sha256.New(), seen: map[any]uint64{}}
	for _, v := range values {
		h.Value(v)
	}
	for len(h.pending) > 0 {
		batch := h.pending
		h.pending = nil
		for _, write := range batch {
			write()
		}
	}
	h.flush()
	return [sha256.Size]byte(h.sum.Sum(nil))
}

// Uint adds a number.
func (h *Hash) Uint(n uint64) {
	h.buf = binary.LittleEndian.AppendUint64(h.buf, n)
	if len(h.buf) >= 4096 {
		h.flush()
	}
}

// Bool adds a truth value.
func (h *Hash) Bool(b bool) {
	if b {
		h.Uint(1)
	} else {
		h.Uint(0)
	}
}

// Float adds a number. All NaNs are alike, since their bits differ between processors.
func (h *Hash) Float(f float64) {
	if math.IsNaN(f) {
		f = math.NaN()
	}
	h.Uint(math.Float64bits(f))
}

// String adds a text.
func (h *Hash) String(s string) {
	h.buf = append(h.buf, s...)
	h.Uint(uint64(len(s)))
}

// Pointer adds a pointer's identity. The first time that it meets the pointer it
// arranges for write to be called, to add what is pointed at. That call comes
// later, so that a long linked list needs no deep stack.
func (h *Hash) Pointer(pointer any, write func()) {
	number, seen := h.seen[pointer]
	if !seen {
		number = uint64(len(h.seen) + 1)
		h.seen[pointer] = number
		h.pending = append(h.pending, write)
	}
	h.Uint(number)
}

// Value adds all that v reaches.
func (h *Hash) Value(v any) { h.walk(reflect.ValueOf(&v).Elem()) }

func (h *Hash) flush() {
	h.sum.Write(h.buf)
	h.buf = h.buf[:0]
}

// walk takes an addressable value, so that methods with pointer receivers are found.
func (h *Hash) walk(v reflect.Value) {
	if writer, ok := v.Addr().Interface().(Writer); ok {
		writer.WriteDigest(h)
		return
	}
	switch kind := v.Kind(); {
	case kind == reflect.Bool:
		h.Bool(v.Bool())
	case v.CanInt():
		h.Uint(uint64(v.Int()))
	case v.CanUint():
		h.Uint(v.Uint())
	case v.CanFloat():
		h.Float(v.Float())
	case kind == reflect.String:
		h.String(v.String())
	case kind == reflect.Array, kind == reflect.Slice:
		h.walkList(v)
	case kind == reflect.Struct:
		h.walkStruct(v)
	case kind == reflect.Map:
		h.walkMap(v)
	case kind != reflect.Pointer && kind != reflect.Interface:
		panic(fmt.Sprintf(`digest: a %v needs the tag digest:"-" or a WriteDigest method`, v.Type()))
	case v.IsNil():
		h.Uint(0)
	case kind == reflect.Pointer:
		target := v.Elem()
		h.Pointer(v.Interface(), func() { h.walk(target) })
	default:
		h.String(v.Elem().Type().String())
		h.walk(addressable(v.Elem()))
	}
}

func (h *Hash) walkList(v reflect.Value) {
	h.Uint(uint64(v.Len()))
	if v.Type().Elem() == reflect.TypeFor[byte]() {
		h.buf = append(h.buf, v.Bytes()...)
		return
	}
	for i := range v.Len() {
		h.walk(v.Index(i))
	}
}

func (h *Hash) walkStruct(v reflect.Value) {
	for i := range v.NumField() {
		field := v.Field(i)
		if v.Type().Field(i).Tag.Get("digest") != "-" {
			// Reflection calls no method of an unexported field, except through its address.
			h.walk(reflect.NewAt(field.Type(), unsafe.Pointer(field.UnsafeAddr())).Elem())
		}
	}
}

func (h *Hash) walkMap(v reflect.Value) {
	keys := v.MapKeys()
	slices.SortFunc(keys, compareKeys)
	h.Uint(uint64(len(keys)))
	for _, key := range keys {
		h.walk(addressable(key))
		h.walk(addressable(v.MapIndex(key)))
	}
}

func compareKeys(a, b reflect.Value) int {
	switch {
	case a.CanInt():
		return cmp.Compare(a.Int(), b.Int())
	case a.CanUint():
		return cmp.Compare(a.Uint(), b.Uint())
	case a.Kind() == reflect.String:
		return cmp.Compare(a.String(), b.String())
	}
	panic(fmt.Sprintf("digest: the keys of a map have no order when they are %v", a.Type()))
}

func addressable(v reflect.Value) reflect.Value {
	copied := reflect.New(v.Type()).Elem()
	copied.Set(v)
	return copied
}
