package main

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/fc/fc/"

func goList(t *testing.T, env []string, args ...string) []string {
	t.Helper()
	list := exec.Command("go", append([]string{"list"}, args...)...)
	list.Env = append(os.Environ(), env...)
	packages, err := list.Output()
	if err != nil {
		t.Fatalf("go list %v with %v: %v", args, env, err)
	}
	return strings.Fields(string(packages))
}

func TestThePlayerLeavesOutTheEditorsTheInspectorAndTheExporter(t *testing.T) {
	// Listing them fails if one does not exist, so that a rename cannot empty the test.
	unwanted := goList(t, nil, module+"firmware/studio", module+"firmware/workbench", module+"firmware/internal/debugger", module+"firmware/dap",
		module+"firmware/studio/internal/tomledit",
		module+"firmware/export", module+"carts", "github.com/tc-hib/winres")
	for _, env := range [][]string{nil, {"GOOS=js", "GOARCH=wasm"}} {
		linked := goList(t, env, "-deps", ".")
		if !slices.Contains(linked, module+"firmware/player") {
			t.Fatalf("%v: the player's own package is not among %v", env, linked)
		}
		for _, name := range unwanted {
			if slices.Contains(linked, name) {
				t.Errorf("%v: the player links %s", env, name)
			}
		}
	}
}
