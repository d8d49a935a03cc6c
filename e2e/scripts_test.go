package e2e_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fc/fc/e2e/internal/rig"
)

// fakePrograms makes a folder of shell scripts, and of links to some real programs, to be a path.
func fakePrograms(t *testing.T, scripts map[string]string, programs ...string) (folder string) {
	rig.Require(t, programs...)
	folder = t.TempDir()
	for name, script := range scripts {
		rig.Check(t, os.WriteFile(filepath.Join(folder, name), []byte("#!/bin/sh\n"+script+"\n"), 0o755))
	}
	for _, name := range programs {
		program, _ := exec.LookPath(name)
		rig.Check(t, os.Symlink(program, filepath.Join(folder, name)))
	}
	return folder
}

func TestNeedNamesEachSystemsOwnPackages(t *testing.T) {
	for _, c := range []struct{ manager, env, want string }{
		{"dnf", "MSYSTEM=", "sudo dnf install gcc glibc-devel pkgconf-pkg-config SDL2-devel\n"},
		{"pacman", "MSYSTEM=", "sudo pacman -S --needed gcc glibc pkgconf sdl2-compat\n"},
		{"pacman", "MSYSTEM=UCRT64", ": pacman -S --needed mingw-w64-ucrt-x86_64-gcc mingw-w64-ucrt-x86_64-pkgconf mingw-w64-ucrt-x86_64-SDL2\n"},
	} {
		cmd := exec.Command(filepath.Join(rig.Root(t), "scripts", "need"), "build")
		cmd.Env = []string{c.env, "HOME=" + t.TempDir(), "PATH=" + fakePrograms(t, map[string]string{c.manager: "exit 1", "go": "", "uname": "echo Linux"}, "bash")}
		if output, err := cmd.CombinedOutput(); err == nil || !strings.HasSuffix(string(output), c.want) {
			t.Errorf("with %s and %s: %v: %s", c.manager, c.env, err, output)
		}
	}
}

func TestInstallGoesByWhoRunsIt(t *testing.T) {
	for _, c := range []struct{ id, sudoUser, builder, prefix string }{
		{"1000", "", "go build", "/home/ann/.local"},
		{"0", "", "go build", "/usr/local"},
		{"0", "ann", "sudo -u 'ann' -i make", "/usr/local"},
	} {
		cmd := exec.Command("make", "--dry-run", "-C", rig.Root(t), "install")
		cmd.Env = []string{"HOME=/home/ann", "SUDO_USER=" + c.sudoUser, "PATH=" + fakePrograms(t, map[string]string{"id": "echo " + c.id}, "make")}
		if got := rig.Output(t, cmd); !strings.Contains(got, c.builder) || !strings.Contains(got, "scripts/install '"+c.prefix+"'") {
			t.Errorf("as %s and %q, make would run:\n%s", c.id, c.sudoUser, got)
		}
	}
}
