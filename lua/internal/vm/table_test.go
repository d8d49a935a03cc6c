package vm_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/fc/fc/internal/proptest"
	"github.com/fc/fc/lua/internal/vm"
)

// keyFor gives list positions most often, then other numbers and strings.
func keyFor(n int) vm.Value {
	switch {
	case n < 40:
		return vm.Exact(float64(n))
	case n < 50:
		return vm.Exact(float64(n)/4 + 100)
	}
	return vm.String(fmt.Sprint(n))
}

func TestTableAgreesWithAMap(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		table, model := vm.NewTable(rapid.IntRange(0, 5).Draw(t, "items"), 0), map[vm.Value]vm.Value{}
		for step, choice := range rapid.SliceOfN(rapid.IntRange(-70, 90), 0, 200).Draw(t, "steps") {
			v, length := vm.Exact(float64(step)), table.Len()
			switch at := choice%max(length, 1) + 1; {
			case choice < 0:
				table.Set(keyFor(-choice), vm.Nil)
				delete(model, keyFor(-choice))
			case choice < 70:
				table.Set(keyFor(choice), v)
				model[keyFor(choice)] = v
			case choice < 83:
				table.Insert(at, length, v)
				for i := length; i >= at; i-- {
					move(model, i, i+1)
				}
				model[vm.Exact(float64(at))] = v
			case length > 0:
				table.Remove(at, length)
				delete(model, vm.Exact(float64(at)))
				for i := at; i < length; i++ {
					move(model, i+1, i)
				}
			}
			compare(t, table, model)
		}
	})
}

func move(model map[vm.Value]vm.Value, from, to int) {
	source, target := vm.Exact(float64(from)), vm.Exact(float64(to))
	if v, ok := model[source]; ok {
		model[target] = v
	}
	delete(model, source)
}

func compare(t *rapid.T, table *vm.Table, model map[vm.Value]vm.Value) {
	pairs := 0
	for range table.All {
		pairs++
	}
	for key, want := range model {
		if got := table.Get(key); !got.Same(want) {
			t.Fatalf("%s holds %s, want %s", vm.Show(key), vm.Show(got), vm.Show(want))
		}
	}
	if pairs != len(model) {
		t.Fatalf("%d pairs, want %d", pairs, len(model))
	}
	if n := table.Len(); n > 0 && table.At(n).IsNil() || !table.At(n+1).IsNil() {
		t.Fatalf("the length %d is no border", n)
	}
}
