// Package proptest runs property tests from a fixed seed, so that they pass or
// fail alike everywhere. Flags such as -rapid.seed on the command line still win.
package proptest

import (
	"flag"
	"sync"
	"testing"

	"pgregory.net/rapid"
)

var seed = sync.OnceValue(func() error {
	if flag.Lookup("rapid.seed").Value.String() != "0" {
		return nil
	}
	if err := flag.Set("rapid.seed", "1"); err != nil {
		return err
	}
	return flag.Set("rapid.nofailfile", "true")
})

// Check is rapid.Check with the seed set.
func Check(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if err := seed(); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, property)
}
