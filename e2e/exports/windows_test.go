package exports_test

import (
	"debug/pe"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/fc/fc/e2e/internal/rig"
)

// winePrefix is a Windows of the tests' own, set up once since that is slow.
var winePrefix struct {
	sync.Once
	path string
}

// wine is a command that runs a Windows program.
func wine(t *testing.T, program string, args ...string) *exec.Cmd {
	t.Helper()
	require(t, "wine", "wineserver", "x86_64-w64-mingw32-gcc")
	command := func(name string, args ...string) *exec.Cmd {
		cmd := exec.Command(name, args...)
		// The overrides keep Wine from offering downloads and from adding to the user's menus.
		cmd.Env = []string{"WINEPREFIX=" + winePrefix.path, "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=",
			"HOME=" + winePrefix.path, "PATH=" + os.Getenv("PATH"), "LANG=C.UTF-8"}
		return cmd
	}
	winePrefix.Do(func() {
		winePrefix.path = filepath.Join(rig.Scratch(t), "wine")
		rig.Check(t, os.Mkdir(winePrefix.path, 0o755))
		rig.Output(t, command("wine", "wineboot", "--init"))
		rig.Output(t, command("wineserver", "--wait"))
		library := filepath.Join(winePrefix.path, "drive_c/windows/system32/bcryptprimitives.dll")
		if _, err := os.Stat(library); err != nil {
			rig.Output(t, exec.Command("x86_64-w64-mingw32-gcc", "-shared", "-o", library, "testdata/bcryptprimitives.c", "-ladvapi32"))
		}
	})
	// A prefix's server keeps the display that it was started with.
	t.Cleanup(func() {
		_ = command("wineserver", "--kill").Run()
		_ = command("wineserver", "--wait").Run()
	})
	return command("wine", append([]string{program}, args...)...)
}

func TestWindowsPlaysAsTheConsoleDoes(t *testing.T) {
	require(t)
	for _, p := range playthroughs(t) {
		t.Run(p.cart, func(t *testing.T) {
			p.runHeadless(t, wine(t, export(t, p.cart, "game.exe"))).match(t, p.inConsole(t))
		})
	}
}

func TestWindowsHasAnIconAndNeedsNoConsoleOrDLL(t *testing.T) {
	require(t, "x86_64-w64-mingw32-windres")
	game := export(t, rig.Mover(t), "game.exe")
	file, err := pe.Open(game)
	rig.Check(t, err)
	symbols, err := file.ImportedSymbols()
	rig.Check(t, err)
	rig.Check(t, file.Close())
	if subsystem := file.OptionalHeader.(*pe.OptionalHeader64).Subsystem; subsystem != pe.IMAGE_SUBSYSTEM_WINDOWS_GUI || len(symbols) == 0 {
		t.Errorf("subsystem %d, with %d imports", subsystem, len(symbols))
	}
	system := regexp.MustCompile(`(?i):(advapi32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm|api-ms-win-.*)\.dll$`)
	for _, symbol := range symbols {
		if !system.MatchString(symbol) {
			t.Errorf("it imports %s", symbol)
		}
	}
	script := rig.Output(t, exec.Command("x86_64-w64-mingw32-windres", "--input-format=coff", "--output-format=rc", game))
	if icons := regexp.MustCompile(`(?m)^\d+ +3 `).FindAllString(script, -1); len(icons) != 6 || !strings.Contains(script, "group icon") {
		t.Errorf("its resources are:\n%.2000s", script)
	}
}

func TestWindowsOpensItsWindowAndSaves(t *testing.T) {
	require(t)
	desktop := rig.NewDesktop(t)
	w := desktop.Open(wine(t, export(t, rig.Mover(t), "my gäme.exe")))
	w.AwaitScreen("the block", rig.BlockAt(60, 60))
	w.Hold("Right", func() { w.AwaitScreen("the block at the right", rig.BlockAt(120, 60)) })
	if title := w.Title(); title != rig.MoverTitle {
		t.Errorf("the title is %q", title)
	}
	w.Key("x")
	w.Expect("count 1")
	w.Key("ctrl+q")
	w.ExpectExit(0)
	if saved, _ := filepath.Glob(filepath.Join(winePrefix.path, "drive_c/users/*/AppData/Roaming/fcon/saves/*mover*")); len(saved) != 1 {
		t.Errorf("the user's data folder has %v", saved)
	}
}
