package exports_test

import (
	"debug/elf"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/fc/fc/e2e/internal/rig"
)

func TestLinuxPlaysAsTheConsoleDoes(t *testing.T) {
	require(t)
	for _, p := range playthroughs(t) {
		t.Run(p.cart, func(t *testing.T) {
			p.runHeadless(t, isolated(t, export(t, p.cart, "game"))).match(t, p.inConsole(t))
		})
	}
}

// checkNeedsOnlyLibc fails if a program needs a library that some Linux lacks.
func checkNeedsOnlyLibc(t *testing.T, program string) {
	t.Helper()
	file, err := elf.Open(program)
	rig.Check(t, err)
	libraries, err := file.ImportedLibraries()
	rig.Check(t, err)
	rig.Check(t, file.Close())
	for _, library := range libraries {
		if !regexp.MustCompile(`^(lib(c|m|dl|pthread|rt|resolv)|ld-linux-x86-64)\.so`).MatchString(library) {
			t.Errorf("%s needs %s", program, library)
		}
	}
}

func TestLinuxNeedsNoLibraryAndCarriesItsNotices(t *testing.T) {
	require(t)
	game := export(t, rig.Mover(t), "game")
	checkNeedsOnlyLibc(t, game)
	notices := rig.Output(t, isolated(t, game, "--licences"))
	for _, holder := range []string{"The FC authors", "The Go Authors", "Yusuke Inuzuka", "Michal Štrba", "Go-SDL2 Authors", "Sam Lantinga"} {
		if !strings.Contains(notices, holder) {
			t.Errorf("the notices do not name %s", holder)
		}
	}
}

// builtInSDL keeps an export from handing over to the system's SDL, as on a system that has none.
const builtInSDL = "SDL_DYNAMIC_API="

func TestLinuxOpensItsWindowSoundsAndSaves(t *testing.T) {
	require(t, "xprop")
	game, desktop := export(t, rig.Mover(t), "game"), rig.NewDesktop(t)
	cmd := exec.Command(game)
	env, played := rig.DiskAudio(t)
	cmd.Env = append(env, builtInSDL)
	w := desktop.Open(cmd)
	w.Hold("Right", func() { w.AwaitScreen("the block at the right", rig.BlockAt(120, 60)) })
	if title, icon := w.Title(), desktop.Run("xprop", "-id", w.ID, "_NET_WM_ICON"); title != rig.MoverTitle || !strings.Contains(icon, "128 x 128") {
		t.Errorf("the title is %q, and the icon %.60q", title, icon)
	}
	w.Hold("z", func() { w.Await("the tone", func() bool { return len(rig.Periods(played())) > 400 }) })
	rig.CheckMoverTone(t, played())
	w.Key("x")
	w.Expect("start 0", "count 1")
	w.Key("Return")
	w.AwaitScreen("the pause menu", rig.Paused)
	w.Key("Up", "Return")
	w.ExpectExit(0)

	if saved, _ := filepath.Glob(filepath.Join(desktop.Home, ".local/share/fcon/saves/*mover*")); len(saved) != 1 {
		t.Errorf("the user's data folder has %v", saved)
	}
	desktop.Open(exec.Command(game)).Expect("start 1")
}

func TestAPlayerWhoseCartIsMissingOrDamagedSaysSo(t *testing.T) {
	require(t)
	whole := read(t, export(t, rig.Mover(t), "game"))
	bare := read(t, filepath.Join(rig.Root(t), "bin/players/linux/player"))
	changed := append([]byte{}, whole...)
	changed[len(bare)+100]++
	broken := filepath.Join(t.TempDir(), "game")
	for _, program := range [][]byte{bare, whole[:len(whole)-50], changed} {
		rig.Check(t, os.WriteFile(broken, program, 0o755))
		process := rig.Start(t, isolated(t, broken))
		process.ExpectExit(1)
		if got := process.Stderr.String(); strings.Count(got, "\n") != 1 || !strings.Contains(got, "cart is missing or damaged") {
			t.Errorf("standard error is %q", got)
		}
	}
	// Started by a click, it has no terminal to say it in.
	box := rig.NewDesktop(t).Open(exec.Command(broken))
	box.Key("Return")
	box.ExpectExit(1)
}

func TestAnExportLoadsItsOtherCarts(t *testing.T) {
	require(t)
	folder := t.TempDir()
	rig.Check(t, os.WriteFile(filepath.Join(folder, "first.lua"), []byte(`load("second",nil,"from the first")`), 0o644))
	rig.Check(t, os.WriteFile(filepath.Join(folder, "second.p8"), []byte("pico-8 cartridge\nversion 42\n__lua__\nprinth(stat(6))\n"), 0o644))
	game := export(t, filepath.Join(folder, "first.lua"), "game")
	rig.Check(t, os.RemoveAll(folder))
	if got := rig.Output(t, isolated(t, game, "--headless", "--frames", "5")); got != "from the first" {
		t.Errorf("the second cart printed %q", got)
	}
}

// A Mac's program cannot run here, so Linux's takes its place in the application.
func TestAMacApplicationIsSignedAndItsPlayerFindsTheCart(t *testing.T) {
	require(t)
	players := t.TempDir()
	rig.Check(t, os.CopyFS(filepath.Join(players, "mac"), os.DirFS(filepath.Join(rig.Root(t), "bin/players/linux"))))
	linuxPlayer := read(t, filepath.Join(players, "mac/player"))
	rig.Check(t, os.WriteFile(filepath.Join(players, "mac/player"), []byte("\xcf\xfa\xed\xfe"), 0o644))
	cmd := isolated(t, rig.Fcon(t), "export", "--target", "mac", rig.Mover(t))
	// This stands in for a Mac's codesign, and keeps its arguments where that puts the seal.
	const codesign = "#!/bin/sh\nmkdir \"$4/Contents/_CodeSignature\" && echo $1 $2 $3 >\"$4/Contents/_CodeSignature/CodeResources\"\n"
	rig.Check(t, os.WriteFile(filepath.Join(players, "codesign"), []byte(codesign), 0o755))
	cmd.Env = []string{"FCON_PLAYERS=" + players, "PATH=" + players + ":" + os.Getenv("PATH")}
	rig.Output(t, cmd)
	if seal := read(t, filepath.Join(cmd.Dir, "mover.app/Contents/_CodeSignature/CodeResources")); string(seal) != "--force --sign -\n" {
		t.Errorf("codesign was given %q", seal)
	}

	program := filepath.Join(cmd.Dir, "mover.app/Contents/MacOS/script-b-Mover")
	rig.Check(t, os.WriteFile(program, linuxPlayer, 0o644))
	if got := rig.Output(t, isolated(t, program, "--headless", "--frames", "1")); got != "start 0" {
		t.Errorf("the game printed %q", got)
	}
}

func TestLinuxShortcutsWorkOnARussianLayout(t *testing.T) {
	require(t)
	cmd, desktop := exec.Command(export(t, rig.Mover(t), "game")), rig.NewDesktop(t)
	cmd.Env = []string{builtInSDL}
	desktop.SetLayout("ru")
	w := desktop.Open(cmd)
	const whereTheUSLayoutHasR, whereItHasQ = "27", "24"
	w.Expect("start 0")
	w.Key("ctrl+" + whereTheUSLayoutHasR)
	w.Expect("start 0")
	w.Key("ctrl+" + whereItHasQ)
	w.ExpectExit(0)
}
