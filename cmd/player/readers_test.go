package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestThePlayerTagLeavesOutTheReadersOfOtherToolsFiles(t *testing.T) {
	readers := append(goList(t, nil, module+"cart/internal/importer/..."), "encoding/xml", "image/jpeg", "golang.org/x/image/bmp")
	forEmbedders := goList(t, nil, "-deps", module+"cart")
	for _, env := range [][]string{nil, {"GOOS=js", "GOARCH=wasm"}} {
		linked := goList(t, env, "-tags", "player", "-deps", ".")
		for _, name := range readers {
			if slices.Contains(linked, name) || !slices.Contains(forEmbedders, name) {
				t.Errorf("%v: %s must be in package cart, and not in the player", env, name)
			}
		}
	}
}

func TestABuiltPlayerHasNoReaders(t *testing.T) {
	if testing.Short() {
		t.Skip("builds a player")
	}
	path := filepath.Join(t.TempDir(), "player")
	if output, err := exec.Command("../../scripts/build", "web", "./cmd/player", path).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	program, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	// A program holds the names of its functions, for stack traces.
	if !strings.Contains(string(program), module+"cart.") || strings.Contains(string(program), module+"cart/internal/importer") {
		t.Error("the player must have package cart, and not its importer")
	}
}
