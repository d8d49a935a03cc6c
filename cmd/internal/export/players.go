package export

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"

	"github.com/fc/fc/cmd/internal/bundle"
)

// playersVariable names a folder of players to use in place of the console's own.
const playersVariable = "FCON_PLAYERS"

const builder = "scripts/build-players"

// player is what scripts/build-players leaves in a target's folder.
type player struct {
	// program is packed WebAssembly for the web, where runtime is its wasm_exec.js.
	program, runtime, notices []byte
}

// findPlayer reads the target's player. In a checkout it first builds one that
// is missing, or older than the console and so perhaps of other code.
func findPlayer(t *target, progress io.Writer) (*player, error) {
	console, err := os.Executable()
	if err == nil {
		console, err = filepath.EvalSymlinks(console)
	}
	if err != nil {
		return nil, err
	}
	players, checkout := locatePlayers(filepath.Dir(console))
	folder := filepath.Join(players, t.name)
	program := filepath.Join(folder, "player")
	if checkout != "" && !newer(program, console) && (t != mac || runtime.GOOS == "darwin") {
		build := exec.Command("bash", builder, players, t.name)
		build.Dir, build.Stdout, build.Stderr = checkout, progress, progress
		if err := build.Run(); err != nil {
			return nil, fmt.Errorf("the %s player cannot be built in %s: %w", t.name, checkout, err)
		}
	}
	if !exists(program) {
		return nil, missing(t, folder)
	}
	return readPlayer(t, folder)
}

// locatePlayers gives the folder of players, and the checkout that can build them, if there is one.
func locatePlayers(consoleFolder string) (players, checkout string) {
	if folder := os.Getenv(playersVariable); folder != "" {
		return folder, ""
	}
	unpacked, installed := filepath.Join(consoleFolder, "players"), filepath.Join(consoleFolder, "..", "lib", "fcon", "players")
	// The path of this file is known unless the build trimmed it, and serves go run and go install.
	_, thisFile, _, _ := runtime.Caller(0)
	builtFrom := filepath.Join(thisFile, "..", "..", "..", "..")
	switch {
	case isCheckout(filepath.Dir(consoleFolder)) && filepath.Base(consoleFolder) == "bin":
		checkout = filepath.Dir(consoleFolder)
	case exists(unpacked):
		return unpacked, ""
	case exists(installed):
		return installed, ""
	case isCheckout(consoleFolder):
		checkout = consoleFolder
	case isCheckout(builtFrom):
		checkout = builtFrom
	default:
		return unpacked, ""
	}
	return filepath.Join(checkout, "bin", "players"), checkout
}

func isCheckout(folder string) bool {
	return filepath.IsAbs(folder) && exists(filepath.Join(folder, builder)) && exists(filepath.Join(folder, "cmd", "player"))
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func newer(path, than string) bool {
	info, err := os.Stat(path)
	other, otherErr := os.Stat(than)
	return err == nil && otherErr == nil && !info.ModTime().Before(other.ModTime())
}

func missing(t *target, folder string) error {
	where := ""
	switch t {
	case mac:
		where = " on a Mac"
	case linux:
		where = " on Linux"
	}
	return fmt.Errorf("the %[1]s player is missing: run 'make players TARGETS=%[1]s' in FC's source%[2]s, and copy the folder bin/players/%[1]s to %[3]s",
		t.name, where, folder)
}

func readPlayer(t *target, folder string) (*player, error) {
	var faults []error
	read := func(name string) []byte {
		data, err := os.ReadFile(filepath.Join(folder, name))
		faults = append(faults, err)
		return data
	}
	p := &player{program: read("player"), notices: read(bundle.Notices)}
	if t == web {
		p.runtime = read("wasm_exec.js")
	}
	err := errors.Join(faults...)
	if err == nil && !bytes.HasPrefix(p.program, []byte(t.magic)) {
		err = fmt.Errorf("it is not a program for %s", t.platform)
	}
	if err != nil {
		return nil, fmt.Errorf("the %s player in %s is damaged (%w); install the console again", t.name, folder, err)
	}
	return p, nil
}
