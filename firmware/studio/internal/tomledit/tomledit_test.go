package tomledit_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/fc/fc/firmware/studio/internal/tomledit"
)

type (
	path  = tomledit.Path
	table = tomledit.Table
	edit  = func(text string) (string, error)
)

func set(value any, p ...any) edit {
	return func(text string) (string, error) { return tomledit.Set(text, p, value) }
}

func insert(index int, value any, p ...any) edit {
	return func(text string) (string, error) { return tomledit.Insert(text, p, index, value) }
}

func remove(p ...any) edit {
	return func(text string) (string, error) { return tomledit.Delete(text, p) }
}

func rename(key string, p ...any) edit {
	return func(text string) (string, error) { return tomledit.Rename(text, p, key) }
}

func fields(pairs ...any) (t table) {
	for i := 0; i < len(pairs); i += 2 {
		t = append(t, tomledit.Field{Key: pairs[i].(string), Value: pairs[i+1]})
	}
	return t
}

// In a case's text, «old|new» marks the change.
func sides(text string) (before, after string) {
	for {
		same, rest, ok := strings.Cut(text, "«")
		before, after = before+same, after+same
		if !ok {
			return before, after
		}
		change, rest, _ := strings.Cut(rest, "»")
		old, now, _ := strings.Cut(change, "|")
		before, after, text = before+old, after+now, rest
	}
}

func TestEdits(t *testing.T) {
	coin := fields("object", "coin", "x", 8)
	for name, c := range map[string]struct {
		edit edit
		text string
	}{
		"a value":            {set(5, "a", "b", "x"), "[a.b]\nx  = «1|5» # why\n"},
		"an equal value":     {set(16, "a", "x"), "[a]\nx = 0x10\n"},
		"one side of a box":  {set([]int{1, 2, 9, 4}, "main"), "main = [ 0x1,2, «3|9»,4 ]\n"},
		"a longer list":      {set([]string{"a", "b"}, "tags"), "tags = [\"a\"«|, \"b\"»] # kinds\n"},
		"a key in a block":   {set(true, "a", "y"), "[a]\n  x = 1 # one\n«|  y = true\n»\n# next\n[b]\n"},
		"a key in braces":    {set(2, "f", 0, "y"), "f = [{ x = 1«|, y = 2» }]\n"},
		"a first key":        {set(2, "f", "y"), "f = {«| y = 2 »}\n"},
		"a dotted key":       {set(2, "a", "b", "y"), "[a]\nb.x = 1\n«|b.y = 2\n»c = 3\n"},
		"a top key":          {set("Hi", "title"), "«|title = \"Hi\"\n»"},
		"a definition":       {set(7, "object", "big rock", "sprite"), "[object.a]\n[player.b]\n«|\n[object.\"big rock\"]\nsprite = 7\n»"},
		"a list of tables":   {set([]table{coin}, "level", "a", "place"), "«|[level.a]\nplace = [\n  { object = \"coin\", x = 8 },\n]\n»"},
		"rows":               {set(tomledit.Rows{{1, 2}, {3, 4}}, "extra"), "extra = [«0|\n  1, 2,\n  3, 4,\n»]\n"},
		"a tile":             {set(tomledit.Rows{{1, 2}, {9, 4}}, "extra"), "extra = [1, 2, # top\n «3|9», 4]\n"},
		"a whole table":      {set(fields("x", 1, "z", 3), "a"), "[a] # keep\nx = 1 # too\n«y = 2|z = 3»\n"},
		"a number to table":  {set(fields("sprite", 2), "frames", 1), "frames = [1, «2|{ sprite = 2 }», 3]\n"},
		"a middle line":      {set([]int{1, 3}, "f"), "f = [\n 1, # a\n« 2, # b\n|» 3, # c\n]\n"},
		"insert a line":      {insert(1, coin, "p"), "p = [\n\t{ x = 1 }, # a\n«|\t{ object = \"coin\", x = 8 },\n»\t# b\n\t{ x = 2 },\n]\n"},
		"append a line":      {insert(-1, 2, "p"), "p = [\n  1«|,» # a\n«|  2\n»]\n"},
		"insert in a line":   {insert(0, 0, "p"), "p = [«|0, »1, 2]\n"},
		"insert first":       {insert(0, coin, "p"), "p = [«|\n  { object = \"coin\", x = 8 },\n»]\n"},
		"insert by comments": {insert(0, 1, "p"), "p = [\n  # none yet\n«|  1,\n»]\n"},
		"insert a block":     {insert(1, fields("x", 5), "l", "p"), "[[l.p]]\nx = 1\n«|\n[[l.p]]\nx = 5\n»\n# two\n[[l.p]]\nx = 2\n"},
		"delete a key":       {remove("a", "x"), "[a]\n# above\n«x = [1,\n 2] # beside\n|»y = 2\n"},
		"delete first":       {remove("f", "x"), "f = { «x = 1, |»y = 2 }\n"},
		"delete last":        {remove("f", "y"), "f = { x = 1«, y = 2|» }\n"},
		"delete the only":    {remove("f", "x"), "f = {« x = 1 |»}\n"},
		"delete a block":     {remove("l", "a"), "[o.x]\n«\n[l.a]\nm = 1\n|»\n# b\n[l.b]\n«[[l.a.p]]\nx = 1\n|»"},
		"delete nothing":     {remove("a", "q"), "[a]\n"},
		"rename":             {rename("new one", "l", "a"), "[l.«a|\"new one\"»] # a\n[[l.«'a'|\"new one\"».p]]\n[[l.«a|\"new one\"».p]]\n"},
	} {
		before, want := sides(c.text)
		got, err := c.edit(before)
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%s: %v\n%s", name, err, diff)
		}
	}
}

func TestRefusalsKeepTheText(t *testing.T) {
	const text = "[a]\nx = 1\ny = [1]\n[[b]]\n"
	for want, edit := range map[string]edit{
		"not a table":       set(1, "a", "x", "deeper"),
		"no such entry":     set(1, "a", "y", 1),
		"not a list":        insert(0, 1, "a", "x"),
		"only tables":       insert(0, 1, "b"),
		"is taken":          rename("y", "a", "x"),
		"no such key":       rename("y", "a", "y", 0),
		"cannot be written": set(1.5, "a", "x"),
		"path is empty":     remove(),
	} {
		if got, err := edit(text); got != text || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %q, %v; want the same text and %q", got, err, want)
		}
	}
	if got, err := tomledit.Set("x = [", path{"y"}, 1); got != "x = [" || err == nil {
		t.Errorf("faulty TOML gave %q, %v", got, err)
	}
}

func TestGet(t *testing.T) {
	const text = "[a.b]\nframes = [1, { sprite = 2, loop = true }]\n"
	want := []any{1, fields("sprite", 2, "loop", true)}
	if diff := cmp.Diff(any(want), tomledit.Get(text, path{"a", "b", "frames"})); diff != "" {
		t.Error(diff)
	}
	if got := tomledit.Get(text, path{"a", "c"}); got != nil {
		t.Errorf("a missing key gave %v", got)
	}
}
