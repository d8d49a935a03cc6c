package digest_test

import (
	"testing"

	"github.com/fc/fc/internal/digest"
)

type node struct {
	name        string
	bytes       [2]byte
	scores      map[string]float64
	left, right *node
	extra       any
	parity      parity
	cache       []int  `digest:"-"`
	notify      func() `digest:"-"`
}

// parity is state only as far as it is odd or even.
type parity int

func (p *parity) WriteDigest(h *digest.Hash) { h.Bool(*p%2 == 1) }

func graph() *node {
	leaf := &node{name: "leaf"}
	root := &node{scores: map[string]float64{"a": 1, "b": 2, "c": 3}, left: leaf, right: leaf, extra: 1}
	leaf.left = root
	return root
}

func TestEveryChangeOfStateChangesTheDigest(t *testing.T) {
	for name, change := range map[string]func(*node){
		"a text behind a pointer": func(n *node) { n.left.name = "twig" },
		"a byte":                  func(n *node) { n.bytes[1] = 1 },
		"a map's value":           func(n *node) { n.scores["b"] = 5 },
		"a copy for an alias":     func(n *node) { n.right = new(*n.left) },
		"an interface's type":     func(n *node) { n.extra = uint(1) },
		"a Writer's state":        func(n *node) { n.parity++ },
	} {
		changed := graph()
		change(changed)
		if digest.Of(changed) == digest.Of(graph()) {
			t.Errorf("%s left the digest as it was", name)
		}
	}
}

func TestCachesAndAddressesDoNotCount(t *testing.T) {
	other := graph()
	other.cache, other.notify, other.parity = []int{1}, func() {}, 2
	if digest.Of(other) != digest.Of(graph()) {
		t.Error("equal states have different digests")
	}
}

func TestAnUntaggedFunctionIsRefused(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("a closure's state was passed over in silence")
		}
	}()
	digest.Of(struct{ action func() }{})
}
