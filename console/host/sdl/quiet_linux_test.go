//go:build cgo

package sdl

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/veandco/go-sdl2/sdl"
)

// The test runs itself as a child process, whose standard error it can read.
// SDL's log stands in for any C library that prints.
func TestQuietlyMutesOnlyCAndOnlyDuringTheCall(t *testing.T) {
	if os.Getenv("FC_TEST_CHILD") != "" {
		_ = quietly(func() error {
			sdl.Log("C during")
			fmt.Fprintln(os.Stderr, "Go during")
			return nil
		})
		sdl.Log("C after")
		return
	}
	child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
	child.Env = append(os.Environ(), "FC_TEST_CHILD=1")
	output, err := child.CombinedOutput()
	if got := string(output); err != nil || strings.Contains(got, "C during") || !strings.Contains(got, "Go during") || !strings.Contains(got, "C after") {
		t.Errorf("%v:\n%s", err, got)
	}
}
