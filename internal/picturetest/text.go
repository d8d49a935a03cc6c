package picturetest

import (
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// MatchText is MatchFile for a generated page of the manual.
func MatchText(t testing.TB, path, got string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	want, _ := os.ReadFile(path) // A missing page differs like any other.
	if diff := cmp.Diff(string(want), got); diff != "" {
		t.Errorf("%s is out of date; run the test with -update:\n%s", path, diff)
	}
}
