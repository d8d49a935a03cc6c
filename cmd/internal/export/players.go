package export

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/fc/fc/cmd/internal/export/playerversion"
	"github.com/fc/fc/internal/files"
)

const buildScript = "scripts/build-players"

// platformNeeded says where the players are built that not every machine can build.
var platformNeeded = map[string]string{"mac": " on a Mac", "linux": " on Linux"}

// findPlayer gives the folder of a target's player. In a checkout it first builds
// a player that is missing or out of date. Elsewhere it refuses one of another version.
func findPlayer(console, target string, progress io.Writer) (folder string, err error) {
	disk := files.Disk{}
	players, checkout := playersFolder(disk, filepath.Dir(files.Resolve(disk, console)), sourceFolder(console))
	folder = filepath.Join(players, target)
	program := filepath.Join(folder, "player")
	upToDate := playerversion.Matches(folder) && noOlder(program, console)
	if checkout != "" && !upToDate && (target != "mac" || runtime.GOOS == "darwin") {
		build := exec.Command("bash", buildScript, players, target)
		build.Dir, build.Stdout, build.Stderr = checkout, progress, progress
		if err := build.Run(); err != nil {
			return "", fmt.Errorf("the %s player cannot be built in %s: %w", target, checkout, err)
		}
	}
	var fault string
	switch {
	case !files.Exists(disk, program):
		fault = "is missing"
	case !playerversion.Matches(folder):
		fault = "was built for another version of the console, so the game might not start"
	default:
		return folder, nil
	}
	return "", fmt.Errorf("the %[1]s player %[2]s: run 'make players TARGETS=%[1]s' in FC's source%[3]s, and copy the folder bin/players/%[1]s to %[4]s",
		target, fault, platformNeeded[target], folder)
}

// sourceFolder gives the checkout that the console was built from, or "". After -trimpath
// that is known only for go run, which starts a program from Go's cache inside its module.
func sourceFolder(console string) string {
	if _, file, _, _ := runtime.Caller(0); filepath.IsAbs(file) {
		return filepath.Join(file, "..", "..", "..", "..")
	}
	if !strings.Contains(console, "go-build") {
		return ""
	}
	folder, _ := exec.Command("go", "list", "-m", "-f", "{{.Dir}}").Output()
	return strings.TrimSpace(string(folder))
}

// playersFolder gives the folder of players for a console that is in dir, and the checkout
// that can build them, if any. That is the one that the console is in. For a console with no
// players near it, as after go run, it is the one that the console was built from.
func playersFolder(fsys files.FS, dir, builtFrom string) (players, checkout string) {
	root := strings.TrimSuffix(dir, string(filepath.Separator)+"bin")
	beside, installed := filepath.Join(dir, "players"), filepath.Join(dir, "..", "lib", "fcon", "players")
	switch named := os.Getenv("FCON_PLAYERS"); {
	case named != "":
		return named, ""
	case root != "" && files.Exists(fsys, filepath.Join(root, buildScript)):
		return filepath.Join(root, "bin", "players"), root
	case files.IsDir(fsys, beside):
	case files.IsDir(fsys, installed):
		return installed, ""
	case builtFrom != "" && files.Exists(fsys, filepath.Join(builtFrom, buildScript)):
		return filepath.Join(builtFrom, "bin", "players"), builtFrom
	}
	return beside, ""
}

// noOlder reports whether the player exists and is no older than the console.
func noOlder(player, console string) bool {
	playerInfo, playerErr := os.Stat(player)
	consoleInfo, consoleErr := os.Stat(console)
	return playerErr == nil && consoleErr == nil && !playerInfo.ModTime().Before(consoleInfo.ModTime())
}
