package tomledit_test

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"github.com/fc/fc/firmware/studio/internal/tomledit"
)

// awkward has every way of writing a table or a list.
const awkward = `# top
top = 1
[animation.swing] # header
frames = [ # open
  # first
  { sprite = 16, main = [1, 0, 6, 7], at.x = 1, hurt = [[1, 0, 6, 7]], at.y = 2 },
  17, 18 # two
  , 19
  , { }
]
  [object]
  coin.sprite = 3
  gem = { tags = [ ], 'odd key' = """
# not a comment""" }
  coin.main = [1,2,
    3,4,]

[[level.one.place]]
x = 1
[level.one.place.deep.er]
y = 2

[[level.one.place]]
x = [
]
[level.two]
`

// generic is a value as go-toml reads it.
func generic(value any) any {
	switch v := value.(type) {
	case int:
		return int64(v)
	case []any:
		list := []any{}
		for _, entry := range v {
			list = append(list, generic(entry))
		}
		return list
	case table:
		m := map[string]any{}
		for _, f := range v {
			m[f.Key] = generic(f.Value)
		}
		return m
	}
	return value
}

func randomValue(r *rand.Rand, depth int) any {
	switch kind := r.IntN(3 + 3*min(depth, 1)); kind {
	case 0, 1, 2:
		return []any{r.IntN(9), true, "a \"#\"\n"}[kind]
	case 3:
		list := []any{}
		for range r.IntN(4) {
			list = append(list, randomValue(r, depth-1))
		}
		return list
	}
	t := table{}
	for _, key := range []string{"x", "sprite", "é"}[:r.IntN(4)] {
		t = append(t, tomledit.Field{Key: key, Value: randomValue(r, depth-1)})
	}
	return t
}

// randomEdit changes the model somewhere within value, and gives the same change to the text.
func randomEdit(r *rand.Rand, value any, at path) (any, edit) {
	fresh := randomValue(r, 2)
	switch v := value.(type) {
	case map[string]any:
		keys := append(slices.Sorted(maps.Keys(v)), "new")
		key := keys[r.IntN(len(keys))]
		var change edit
		switch old, has := v[key]; {
		case has && r.IntN(8) == 0:
			delete(v, key)
			change = remove(append(at, key)...)
		case has && v["other"] == nil && key != "other" && r.IntN(8) == 0:
			delete(v, key)
			v["other"], change = old, rename("other", append(at, key)...)
		default:
			v[key], change = descend(r, old, append(at, key), fresh)
		}
		return v, change
	case []any:
		switch i := r.IntN(len(v) + 1); {
		case i == len(v) || r.IntN(4) == 0:
			return slices.Insert(v, i, generic(fresh)), insert(i, fresh, at...)
		case r.IntN(4) == 0:
			return slices.Delete(v, i, i+1), remove(append(at, i)...)
		default:
			var change edit
			v[i], change = descend(r, v[i], append(at, i), fresh)
			return v, change
		}
	}
	return generic(fresh), set(fresh, at...)
}

func descend(r *rand.Rand, old any, at path, fresh any) (any, edit) {
	if r.IntN(6) == 0 {
		old = nil
	}
	if old == nil {
		return generic(fresh), set(fresh, at...)
	}
	return randomEdit(r, old, at)
}

// dropEmpty drops empty tables and lists, since one without a header or brackets goes with its last entry.
func dropEmpty(value any) any {
	switch v := value.(type) {
	case map[string]any:
		kept := map[string]any{}
		for key, entry := range v {
			entry = dropEmpty(entry)
			if entry != nil {
				kept[key] = entry
			}
		}
		if len(kept) > 0 {
			return kept
		}
	case []any:
		var kept []any
		for _, entry := range v {
			kept = append(kept, dropEmpty(entry))
		}
		if len(kept) > 0 {
			return kept
		}
	default:
		return value
	}
	return nil
}

func checkEdits(t *testing.T, text string, seed uint64) {
	t.Helper()
	r := rand.New(rand.NewPCG(seed, 0))
	for range 6 {
		var model, got map[string]any
		if toml.Unmarshal([]byte(text), &model) != nil || model == nil {
			return
		}
		want, change := randomEdit(r, model, nil)
		after, err := change(text)
		if err != nil && strings.Contains(err.Error(), "only tables") {
			continue
		}
		if err == nil {
			err = toml.Unmarshal([]byte(after), &got)
		}
		if err != nil || !reflect.DeepEqual(dropEmpty(got), dropEmpty(want)) {
			t.Fatalf("seed %d: %v\n%s\nbecame\n%s\nwant %v", seed, err, text, after, want)
		}
		text = after
	}
}

func TestEditsAgreeWithAModel(t *testing.T) {
	count := uint64(500)
	if testing.Short() {
		count = 50
	}
	for seed := range count {
		checkEdits(t, awkward, seed)
	}
}

func FuzzEdits(f *testing.F) {
	f.Add(uint64(1))
	f.Fuzz(func(t *testing.T, seed uint64) { checkEdits(t, awkward, seed) })
}
