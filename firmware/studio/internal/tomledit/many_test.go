package tomledit_test

import (
	"slices"
	"testing"

	"github.com/fc/fc/firmware/studio/internal/tomledit"
)

func TestEditingManyIsEditingEach(t *testing.T) {
	for _, text := range []string{
		"p = [{ o = 'a' }, { o = 'a' }, { o = 'a' }]\n",
		"p = [ # all\n  { o = \"a\" }, # one\n  { o = \"a\" }, { o = \"a\" }\n]\nq = 1\n",
		"p = [{ o = 'a' }\n  , { o = 'a' }\n  , { o = 'a' },\n]\n",
		"[[p]]\no = 'a'\n\n[[p]] # two\no = 'a'\n\n[q]\n\n[[p]]\no = 'a'\n",
	} {
		for chosen := range 8 {
			var entries, names []path
			for i := range 3 {
				if chosen>>i&1 != 0 {
					entries, names = append(entries, path{"p", i}), append(names, path{"p", i, "o"})
				}
			}
			deleted, replaced := text, text
			for i := range slices.Backward(entries) {
				deleted, _ = tomledit.Delete(deleted, entries[i])
				replaced, _ = tomledit.Set(replaced, names[i], "long name")
			}
			if got, err := tomledit.DeleteAll(text, append(entries, path{"none"})); got != deleted || err != nil {
				t.Errorf("deleting %v of %q gave %q, %v; want %q", entries, text, got, err, deleted)
			}
			if got, err := tomledit.ReplaceAll(text, slices.Concat(names, names), "long name"); got != replaced || err != nil {
				t.Errorf("replacing %v of %q gave %q, %v; want %q", names, text, got, err, replaced)
			}
		}
	}
}
