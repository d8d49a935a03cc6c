package vm_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"github.com/fc/fc/internal/proptest"
	"github.com/fc/fc/lua/internal/vm"
)

// idOf picks a key of the model: list positions most often, and otherwise a negative number for another key.
func idOf(n int) int {
	if n < 40 {
		return n
	}
	return -n
}

func keyOf(id int) vm.Value {
	switch {
	case id >= 0:
		return vm.Exact(float64(id))
	case id > -50:
		return vm.Exact(float64(-id)/4 + 1000)
	}
	return vm.String(fmt.Sprint(id))
}

func TestTableAgreesWithAMap(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		table, model := vm.NewTable(rapid.IntRange(0, 5).Draw(t, "items"), 0), map[int]vm.Value{}
		for step, choice := range rapid.SliceOfN(rapid.IntRange(-70, 90), 0, 200).Draw(t, "steps") {
			v, length := vm.Exact(float64(step)), table.Len()
			switch at := choice%max(length, 1) + 1; {
			case choice < 0:
				table.Set(keyOf(idOf(-choice)), vm.Nil)
				delete(model, idOf(-choice))
			case choice < 70:
				table.Set(keyOf(idOf(choice)), v)
				model[idOf(choice)] = v
			case choice < 83:
				table.Insert(at, length, v)
				for i := length; i >= at; i-- {
					move(model, i, i+1)
				}
				model[at] = v
			case length > 0:
				table.Remove(at, length)
				delete(model, at)
				for i := at; i < length; i++ {
					move(model, i+1, i)
				}
			}
			compare(t, table, model)
		}
	})
}

func move(model map[int]vm.Value, from, to int) {
	if v, ok := model[from]; ok {
		model[to] = v
	}
	delete(model, from)
}

func compare(t *rapid.T, table *vm.Table, model map[int]vm.Value) {
	pairs := 0
	for range table.All {
		pairs++
	}
	for id, want := range model {
		key := keyOf(id)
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
