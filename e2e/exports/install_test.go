package exports_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fc/fc/e2e/internal/rig"
)

// checkExports has a console export a game for each target, with nothing in its environment, and plays the one for Linux.
func checkExports(t *testing.T, console string) {
	t.Helper()
	p, folder := playthroughs(t)[0], t.TempDir()
	for _, target := range []string{"linux", "windows", "web"} {
		rig.Output(t, isolated(t, console, "export", "--target", target, "-o", folder, p.cart))
	}
	rig.Output(t, isolated(t, console, "export", "--editable", "-o", folder))
	if entries, _ := os.ReadDir(folder); len(entries) != 4 {
		t.Errorf("it wrote %v", entries)
	}
	p.runHeadless(t, isolated(t, filepath.Join(folder, p.cart))).match(t, p.runHeadless(t, isolated(t, console, p.cart)))

	refusal := rig.Start(t, isolated(t, console, "export", "--target", "mac", p.cart))
	refusal.ExpectExit(1)
	if got := refusal.Stderr.String(); !strings.Contains(got, "the mac player is missing: run 'make players TARGETS=mac'") {
		t.Errorf("standard error is %q", got)
	}
}

func TestTheUnpackedConsoleExports(t *testing.T) {
	require(t, "tar", "zip", "unzip")
	packed := t.TempDir()
	rig.Output(t, exec.Command(filepath.Join(rig.Root(t), "scripts", "dist"), packed))
	if !bytes.Contains(read(t, filepath.Join(packed, "fc.html")), []byte("fcStudio")) {
		t.Error("fc.html is not the console's page")
	}
	unpack := func(t *testing.T, pattern string, command ...string) (folder string) {
		archives, _ := filepath.Glob(filepath.Join(packed, pattern))
		cmd := exec.Command(command[0], append(command[1:], archives...)...)
		cmd.Dir = t.TempDir()
		rig.Output(t, cmd)
		for _, file := range []string{"LICENSE", "NOTICES.txt", "docs/export.md"} {
			read(t, filepath.Join(cmd.Dir, "fcon", file))
		}
		return filepath.Join(cmd.Dir, "fcon")
	}
	t.Run("linux", func(t *testing.T) {
		console := filepath.Join(unpack(t, "*-linux-amd64.tar.gz", "tar", "-xf"), "fcon")
		checkNeedsOnlyLibc(t, console)
		checkExports(t, console)
	})
	t.Run("windows", func(t *testing.T) {
		p, folder := playthroughs(t)[0], unpack(t, "*-windows-amd64.zip", "unzip", "-q")
		cmd := wine(t, "fcon.exe", "export", "-o", "game.exe", p.cart)
		cmd.Dir = folder
		rig.Output(t, cmd)
		p.runHeadless(t, wine(t, filepath.Join(folder, "game.exe"))).match(t, p.inConsole(t))
	})
}

// clone commits the checkout's files as they are now to a new repository, and clones that.
func clone(t *testing.T) (checkout string) {
	origin, checkout := t.TempDir(), filepath.Join(t.TempDir(), "my clone")
	git := func(args ...string) {
		cmd := exec.Command("git", args...)
		cmd.Dir, cmd.Env = rig.Root(t), []string{"PATH=" + os.Getenv("PATH")}
		rig.Output(t, cmd)
	}
	git("init", "--bare", origin)
	git("--git-dir", origin, "--work-tree", ".", "add", "--all")
	git("--git-dir", origin, "--work-tree", ".", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "--message", "All")
	git("clone", "file://"+origin, checkout)
	return checkout
}

func TestAFreshCloneExportsAndInstalls(t *testing.T) {
	require(t, "git", "make")
	checkout, prefix := clone(t), filepath.Join(t.TempDir(), "my programs")
	rig.Output(t, exec.Command("make", "-C", checkout, "build"))
	page := filepath.Join(t.TempDir(), "game.html")
	for _, builds := range []bool{true, false} {
		process := rig.Start(t, exec.Command(filepath.Join(checkout, "bin", "fcon"), "export", "-o", page, rig.Mover(t)))
		process.Wait()
		process.ExpectExit(0)
		if got := process.Stderr.String(); strings.Contains(got, "Building the web player") != builds {
			t.Errorf("a player is to be built only while it is missing, but standard error is %q", got)
		}
	}

	if said := rig.Output(t, exec.Command("make", "-C", checkout, "install", "SUDO_USER=", "PREFIX="+prefix)); !strings.Contains(said, "Installed "+prefix) {
		t.Errorf("make did not say where it put things:\n%s", said)
	}
	rig.Check(t, os.RemoveAll(checkout))
	checkExports(t, filepath.Join(prefix, "bin", "fcon"))
}
