// Package must ends a test at an error that it does not expect.
package must

import (
	"testing"

	"github.com/fc/fc/cart/source"
)

// Do fails the test if there is an error. One in a cart is shown with its line and its calls.
func Do(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(source.Report(err))
	}
}

// Get is Do for a call that also gives a value: must.Get(os.ReadFile(name))(t).
func Get[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		Do(t, err)
		return value
	}
}
