package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestThePlayerLeavesOutTheEditorsAndTheInspector(t *testing.T) {
	for _, env := range [][]string{nil, {"GOOS=js", "GOARCH=wasm"}} {
		list := exec.Command("go", "list", "-deps", ".")
		list.Env = append(os.Environ(), env...)
		packages, err := list.Output()
		if err != nil || !strings.Contains(string(packages), "/fc/firmware/player\n") {
			t.Fatalf("%v: %v\n%s", env, err, packages)
		}
		for _, unwanted := range []string{"/fc/firmware/studio", "/fc/firmware/workbench", "/fc/cart/tomledit", "/fc/carts", "fsnotify"} {
			if strings.Contains(string(packages), unwanted) {
				t.Errorf("%v: the player links %s", env, unwanted)
			}
		}
	}
}
