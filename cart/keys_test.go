package cart_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/internal/cartkeys"
)

// keyTable is one kind of TOML table.
type keyTable struct {
	keys []string
	// cart is a section with a table of that kind, into which %s puts a line.
	cart string
}

const aDefinition = "__objects__\n[animation.walk]\nsprite = 1\n[object.coin]\n"

var keyTables = map[string]keyTable{
	"meta":       {cartkeys.InMeta, "__meta__\n%s\n"},
	"objects":    {cartkeys.InObjects, "__objects__\n%s\n"},
	"animation":  {cartkeys.InAnimation, "__objects__\n[animation.a]\n%s\n"},
	"frame":      {cartkeys.InFrame, "__objects__\n[animation.a]\nframes = [{ %s }]\n"},
	"definition": {cartkeys.InDefinition, aDefinition + "%s\n"},
	"track":      {cartkeys.InTrack, aDefinition + "animations = [{ %s }]\n"},
	"level":      {cartkeys.InLevel, "__objects__\n[level.a]\n%s\n"},
	"layer":      {cartkeys.InLayer, "__layers__\n[level.a]\nsize = [1, 1]\n[layer.a.b]\n%s\n"},
	"trigger":    {cartkeys.InTrigger, "__objects__\n[level.a]\ntriggers = [{ %s }]\n"},
	"placement":  {cartkeys.InPlacement, aDefinition + "[level.a]\nplace = [{ %s }]\n"},
}

func sortedSet(names ...[]string) []string {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(names...))))
}

// submatches gives the first group of each match of a pattern.
func submatches(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

func TestTheManualListsExactlyTheDeclaredKeys(t *testing.T) {
	page := read(t, "../docs/cart-format.md")
	// after is the page from a marker to the end of the next table.
	after := func(marker string) string {
		t.Helper()
		found := submatches(`(?s)(`+regexp.QuoteMeta(marker)+`.*?\|\n)\n`, page)
		if found == nil {
			t.Fatalf("the manual has no table after %s", marker)
		}
		return found[0]
	}
	quoted := func(text string) []string { return submatches("`([a-z0-9_]+)`", text) }
	firstColumn := func(text string) []string { return quoted(strings.Join(submatches(`(?m)^\|([^|]*)\|`, text), " ")) }
	row := func(text, key string) string {
		return strings.Join(submatches("(?m)^\\| `"+key+"` \\|(.*)$", text), " ")
	}

	animation, definition, level := after("**`[animation.NAME]`**"), after("**`[object.NAME]`**"), after("**`[level.NAME]`**")
	aboveFrameTable, _, _ := strings.Cut(animation, "|")
	ofAnimation := slices.DeleteFunc(quoted(aboveFrameTable), func(word string) bool { return word == "true" })
	documented := map[string][]string{
		"meta":       firstColumn(after("## Settings")),
		"objects":    submatches("`\\[(\\w+)\\.NAME\\]`", page),
		"animation":  sortedSet(ofAnimation, firstColumn(animation)),
		"frame":      firstColumn(animation),
		"definition": sortedSet(firstColumn(definition), ofAnimation, firstColumn(animation)),
		"track":      submatches(`(\w+) = `, row(definition, cartkeys.Animations)),
		"level":      firstColumn(level),
		"layer":      firstColumn(after("**`[layer.LEVEL.NAME]`**")),
		"trigger":    quoted(row(level, cartkeys.Triggers)),
		"placement":  quoted(row(level, cartkeys.Place)),
	}
	for name, table := range keyTables {
		t.Run(name, func(t *testing.T) { equal(t, sortedSet(documented[name]), sortedSet(table.keys)) })
	}
}

func TestHelpKnowsExactlyTheDeclaredNames(t *testing.T) {
	declared := slices.Concat(cartkeys.MoveFunctions, cartkeys.DrawFunctions, cartkeys.CollideFunctions, cartkeys.InLayers)
	for _, table := range keyTables {
		declared = append(declared, table.keys...)
	}
	var withHelp []string
	for _, entry := range cartkeys.All() {
		if entry.Help != "" && strings.Contains(entry.Signature, entry.Name) {
			withHelp = append(withHelp, entry.Name)
		}
	}
	equal(t, sortedSet(withHelp), sortedSet(declared))
}

// No key takes a date, so a key that draws no complaint about one is not being read.
func TestEveryDeclaredKeyIsReadAndSuggested(t *testing.T) {
	for name, table := range keyTables {
		for _, key := range table.keys {
			lines := map[string]string{key + " = 2001-01-01": "'" + key + "' must be", strings.ToUpper(key) + " = 1": "did you mean '" + key + "'?"}
			for line, want := range lines {
				if key == cartkeys.Loop {
					// It counts only in a table that has frames.
					line += "\nsprite = 1"
				}
				_, err := cart.Parse("a.cart", []byte(header+fmt.Sprintf(table.cart, line)))
				if err == nil || !strings.Contains(err.Error(), want) {
					t.Errorf("%s in a table of kind %s gave %v, want %s", line, name, err, want)
				}
			}
		}
	}
}
