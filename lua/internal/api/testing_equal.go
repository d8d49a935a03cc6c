package api

import (
	"fmt"

	"github.com/fc/fc/lua/internal/vm"
)

// comparedDepth keeps a long chain of tables from using up the Go stack.
const comparedDepth = 100

// comparison holds the pairs of tables that have been compared, so that a cycle ends.
type comparison map[[2]*vm.Table]bool

// difference describes how got differs from wanted, as the end of a sentence, or returns "" if they are
// equal. An object equals only itself.
func (seen comparison) difference(got, wanted vm.Value, depth int) string {
	a, b := got.AsTable(), wanted.AsTable()
	switch {
	case got.Same(wanted), seen[[2]*vm.Table{a, b}]:
		return ""
	case a == nil || b == nil || a.Host != nil || b.Host != nil || depth == comparedDepth:
		return mismatch(got, wanted)
	}
	seen[[2]*vm.Table{a, b}] = true
	for _, table := range []*vm.Table{b, a} {
		for key := range table.All {
			if diff := seen.difference(a.Get(key), b.Get(key), depth+1); diff != "" {
				return " at " + vm.ShowKey(key) + diff
			}
		}
	}
	return ""
}

// mismatch describes two unequal values, with more detail if they print alike.
func mismatch(got, wanted vm.Value) string {
	if vm.Show(got) != vm.Show(wanted) {
		return " is " + vm.Show(got) + ", not " + vm.Show(wanted)
	}
	if a, ok := got.AsNumber(); ok {
		b, _ := wanted.AsNumber()
		return fmt.Sprintf(" is %v, not %v", a, b)
	}
	return " is " + vm.Show(got) + ", but not the one that was wanted"
}
