// Package rig lets a test use the real programs as a person would: it builds
// them, runs them on a desktop of their own under Xvfb, presses keys with
// xdotool, and looks at their windows.
//
//	func TestMain(m *testing.M) { rig.Main(m) }
//
//	func TestQuit(t *testing.T) {
//		window := rig.NewDesktop(t).Open(exec.Command(rig.Fcon(t), "chase"))
//		window.Key("ctrl+q")
//		window.ExpectExit(0)
//	}
package rig

import (
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

// timeout bounds every wait. It is long, since only a failing test uses it up.
const timeout = 3 * time.Minute

var (
	scratch  = sync.OnceValues(func() (string, error) { return os.MkdirTemp("", "fc-e2e-") })
	building sync.Mutex
)

// Main runs a package's tests, and removes the programs that they built.
func Main(m *testing.M) {
	m.Run()
	if folder, err := scratch(); err == nil {
		_ = os.RemoveAll(folder)
	}
}

// Scratch is a folder that lasts until all of the package's tests have run.
func Scratch(t testing.TB) string {
	t.Helper()
	folder, err := scratch()
	Check(t, err)
	return folder
}

// Require skips a test under -short, or if one of the programs is not installed.
// On CI a missing program is a failure.
func Require(t testing.TB, programs ...string) {
	t.Helper()
	if testing.Short() {
		t.Skip("end-to-end tests are slow")
	}
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			Lack(t, err)
		}
	}
}

// Lack skips a test for want of something, or fails it on CI.
func Lack(t testing.TB, why any) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatal(why)
	}
	t.Skip(why)
}

// Root is the folder of the checkout.
func Root(t testing.TB) string {
	t.Helper()
	return filepath.Dir(Output(t, exec.Command("go", "env", "GOMOD")))
}

// Fcon is the path of the console, built from the checkout.
func Fcon(t testing.TB) string {
	t.Helper()
	return Build(t, "cmd/fc")
}

// Build compiles a main package of the checkout, once, and returns the program's path.
func Build(t testing.TB, pkg string) string {
	t.Helper()
	Require(t)
	building.Lock()
	defer building.Unlock()
	program := filepath.Join(Scratch(t), path.Base(pkg))
	if _, err := os.Stat(program); err != nil {
		build := exec.Command("go", "build", "-o", program, "./"+pkg)
		build.Dir = Root(t)
		Output(t, build)
	}
	return program
}

// Output runs a command that must succeed, and returns its trimmed standard output.
func Output(t testing.TB, cmd *exec.Cmd) string {
	t.Helper()
	var stderr strings.Builder
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, out, stderr.String())
	}
	return strings.TrimSpace(string(out))
}

// Check ends the test if there is an error.
func Check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Eventually reports whether done becomes true, polling until the timeout.
func Eventually(done func() bool) bool {
	for deadline := time.Now().Add(timeout); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}
