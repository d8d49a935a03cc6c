package snapshot_test

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"unsafe"

	"github.com/fc/fc/internal/digest"
	"github.com/fc/fc/internal/snapshot"
)

type node struct {
	n    int
	next *node
}

// hidden points at a node in a way that its type does not show.
type hidden struct {
	pointer unsafe.Pointer `digest:"-"`
}

func (h *hidden) Referent() (pointer any, text string) { return (*node)(h.pointer), "" }

type code struct{ uses *node }

func (*code) SharedBySnapshots() {}

// everything has a field of each kind.
type everything struct {
	flag    bool
	number  float64
	text    string
	bytes   [3]byte
	ring    *node
	nodes   [2]*node
	list    []node
	inline  [2]int
	window  []int
	table   map[string]*node
	pointer any
	boxed   any
	hidden  hidden
	code    *code `digest:"-"`
	cache   int   `digest:"-"`
	// restores is the host's.
	restores int `digest:"-" snapshot:"-"`
}

func (e *everything) AfterRestore() { e.restores++ }

func take(root any, limit int) (*snapshot.Snapshot, error) {
	return snapshot.NewCopier(func(reflect.Type) bool { return false }).Take(root, limit)
}

func TestEverythingIsPutBackInPlace(t *testing.T) {
	ring, inBox, behind, shared := &node{n: 1}, &node{n: 2}, &node{n: 3}, &node{n: 4}
	ring.next = &node{next: ring}
	e := &everything{
		flag: true, number: 1.5, text: strings.Repeat("a", 3), ring: ring, nodes: [2]*node{{n: 5}}, list: []node{{next: &node{n: 6}}},
		table: map[string]*node{"a": {n: 7}}, pointer: &node{n: 8}, boxed: node{next: inBox}, hidden: hidden{unsafe.Pointer(behind)}, code: &code{shared},
	}
	e.window = e.inline[:1]
	want := digest.Of(e)
	saved, err := take(e, 1<<20)
	if err != nil {
		t.Fatal(err)
	}
	for round := 1; round <= 2; round++ {
		pointed, _ := e.pointer.(*node)
		for _, n := range []*node{ring.next, e.nodes[0], e.list[0].next, e.table["a"], pointed, inBox, behind, shared} {
			n.n += 10
		}
		e.window[0], e.table["b"] = 9, ring
		*e = everything{bytes: [3]byte{1, 2, 3}, cache: 1, restores: e.restores}
		runtime.GC()
		saved.Restore()
		if digest.Of(e) != want || e.ring != ring || &e.window[0] != &e.inline[0] || behind.n != 3 || e.cache != 0 {
			t.Fatalf("it came back as %+v", e)
		}
		if e.restores != round || shared.n != 4+10*round {
			t.Errorf("what is no part of the state was changed: %d, %d", e.restores, shared.n)
		}
	}
}

func TestNoStateCanBeLeftOut(t *testing.T) {
	for want, root := range map[string]any{
		".lives is in the digest": &struct {
			lives int `snapshot:"-"`
		}{},
		"strings.Builder may hold state": &struct{ log *strings.Builder }{&strings.Builder{}},
	} {
		if _, err := take(root, 1<<20); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestALongListIsCopiedWithinItsLimit(t *testing.T) {
	var list *node
	for range 100_000 {
		list = &node{next: list}
	}
	saved, err := take(list, 1<<30)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := take(list, saved.Bytes()/2); !errors.Is(err, snapshot.ErrTooLarge) {
		t.Errorf("half the room gave %v", err)
	}
}

func TestSnapshotsThatShareBytesEachKeepTheirOwn(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	state := &struct {
		fixed [10_001]byte
		grown []byte
	}{}
	copier := snapshot.NewCopier(func(reflect.Type) bool { return false })
	want := map[*snapshot.Snapshot]any{}
	for range 60 {
		state.grown = append(state.grown, make([]byte, 1+random.IntN(300))...)
		state.fixed[random.IntN(len(state.fixed))]++
		state.grown[random.IntN(len(state.grown))]++
		saved, err := copier.Take(state, 1<<20)
		if err != nil {
			t.Fatal(err)
		}
		want[saved] = digest.Of(state)
	}
	for saved := range want {
		saved.Restore()
		if digest.Of(state) != want[saved] {
			t.Fatal("a snapshot came back changed")
		}
	}
}
