package e2e_test

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/e2e/internal/rig"
)

func awaitTitle(w *rig.Window, title string) {
	w.Await("the title "+title, func() bool { return w.Title() == title })
}

// reopen starts the console for the same user on a fresh desktop, where its
// window cannot have the number of the one that has just closed.
func reopen(t *testing.T, before *rig.Desktop, args ...string) *rig.Window {
	cmd := exec.Command(rig.Fcon(t), args...)
	cmd.Dir, cmd.Env = before.Home, []string{"HOME=" + before.Home}
	return rig.NewDesktop(t).Open(cmd)
}

func typeLines(w *rig.Window, lines ...string) {
	for _, line := range lines {
		w.Type(line)
		w.Key("Return")
	}
}

// awaitLauncher waits for the boot to end, which brings the status bar.
func awaitLauncher(w *rig.Window) {
	w.AwaitCapture("the launcher", func(capture *image.RGBA) bool { return !rig.Find(capture, gfx.RGBA(2)).Empty() })
}

// awaitGame waits for three green pixels in a slant, on brown.
func awaitGame(w *rig.Window, x int) {
	w.AwaitScreen("the game", func(screen *image.RGBA) bool {
		return screen.RGBAAt(0, 0) == gfx.RGBA(4) && rig.Find(screen, gfx.RGBA(11)) == image.Rect(x, 60, x+3, 63)
	})
}

func TestAGameIsMadeByMouseAndKeysAlone(t *testing.T) {
	desktop := rig.NewDesktop(t)
	w := desktop.Open(exec.Command(rig.Fcon(t)))
	awaitLauncher(w)
	w.Click(image.Pt(192, 226), image.Pt(256, 256)) // New
	awaitTitle(w, "untitled.cart - FC")

	w.Click(image.Pt(87, 3), rig.Screen)   // the sprite editor
	w.Click(image.Pt(117, 31), rig.Screen) // green
	for i := range 3 {
		w.Click(image.Pt(7+8*i, 15+8*i), rig.Screen)
	}
	w.Key("F1")
	// Shift-R is the glyph of the right button.
	typeLines(w, "x=40", "function _update()", "if btnp(R) then x+=10 end", "end", "function _draw()", "cls(4)", "spr(1,x,60)", "end")
	w.Key("ctrl+r")
	awaitGame(w, 40)
	w.Key("Right")
	awaitGame(w, 50)

	w.Key("Escape")
	awaitTitle(w, "untitled.cart* - FC")
	w.Key("ctrl+s")
	typeLines(w, "first game")
	awaitTitle(w, "first game.cart - FC")
	w.Key("ctrl+q")
	w.ExpectExit(0)

	w = reopen(t, desktop)
	awaitLauncher(w)
	w.Key("Down", "Return")
	awaitGame(w, 40)
	w.Key("Right")
	awaitGame(w, 50)
}

func TestWorkSurvivesAKilledConsole(t *testing.T) {
	desktop := rig.NewDesktop(t)
	w := desktop.Open(exec.Command(rig.Fcon(t), "edit", "jam"))
	w.Type("printh('kept')")
	// Running writes the draft at once.
	w.Key("ctrl+r")
	w.Expect("kept")
	w.Signal(os.Kill)

	w = reopen(t, desktop, "edit", "jam")
	w.Key("Return", "ctrl+s")
	awaitTitle(w, "jam.cart - FC")
	saved, err := os.ReadFile(filepath.Join(desktop.Home, "jam.cart"))
	rig.Check(t, err)
	if !strings.Contains(string(saved), "printh('kept')") {
		t.Errorf("the cart is %q", saved)
	}
}

func TestKeysPressedFromHabitLeaveTheCartWhole(t *testing.T) {
	const art = "__gfx__\n1200000034000000\n"
	desktop := rig.NewDesktop(t)
	path := filepath.Join(desktop.Home, "jam.cart")
	rig.Check(t, os.WriteFile(path, []byte("fc cart 1\n__lua__\nb=1\na=1\nprinth('ran')\nfunction _draw() cls(4) end\n"+art), 0o644))
	w := desktop.Open(exec.Command(rig.Fcon(t), "edit", "jam"))
	w.Key("Down", "shift+End", "ctrl+1", "ctrl+3", "ctrl+minus", "ctrl+plus", "ctrl+f")
	typeLines(w, "=1")
	w.Key("Escape")
	w.Type("=2")
	w.Key("Escape", "F2", "ctrl+r")
	w.Expect("ran")
	w.Key("Escape")
	awaitTitle(w, "jam.cart* - FC")
	typeLines(w, "help move", "save")
	awaitTitle(w, "jam.cart - FC")
	saved, err := os.ReadFile(path)
	rig.Check(t, err)
	if got := string(saved); !strings.Contains(got, "__lua__\na=2\nb=1\n") || !strings.HasSuffix(got, art) {
		t.Errorf("the cart is %q", got)
	}
}

func TestCommandsTypedFromHabitReachThePrompt(t *testing.T) {
	desktop := rig.NewDesktop(t)
	const art = "__gfx__\n1200000034000000\n"
	desktop.Save("jam.cart", "fc cart 1\n__meta__\ntitle = 'My Game'\n__lua__\nx=\n"+art)
	w := desktop.Open(exec.Command(rig.Fcon(t)))
	awaitLauncher(w)
	typeLines(w, "help", "load starling")
	awaitTitle(w, "copy of shooter - FC")
	typeLines(w, "export a.map.png", "export a.label.png", "export a.lua.png", "save @url", "export a --force", "load my game")
	awaitTitle(w, "jam.cart - FC")

	// The first Esc only dismisses the error.
	w.Key("ctrl+r", "Escape", "Escape")
	typeLines(w, "printh('at the prompt')")
	w.Expect("at the prompt")
	typeLines(w, "export sheet.png", "import sheet.png", "export imported.cart")
	w.Key("F2")
	typeLines(w, "reload")
	w.Key("F2")
	typeLines(w, "favour", "export typed.cart", "save hello.png")
	awaitTitle(w, "hello.p8.png - FC")

	entries, err := os.ReadDir(desktop.Home)
	rig.Check(t, err)
	var names []string
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			names = append(names, entry.Name())
		}
	}
	if got, want := strings.Join(names, " "), "a.label.png a.map.png hello.p8.png imported.cart jam.cart sheet.png typed.cart"; got != want {
		t.Fatalf("the folder has %s, want %s", got, want)
	}
	for _, name := range []string{"imported.cart", "typed.cart"} {
		saved, err := os.ReadFile(filepath.Join(desktop.Home, name))
		rig.Check(t, err)
		if got := string(saved); !strings.Contains(got, "__lua__\nx=\n") || !strings.Contains(got, art[:len(art)-1]) {
			t.Errorf("%s is %q", name, got)
		}
	}
}

func TestTabsCompletionAndDefinitionsWithRealKeys(t *testing.T) {
	desktop := rig.NewDesktop(t)
	desktop.Save("jam.cart", "fc cart 1\n__lua__\nfunction jump() end\n-->8\n\n")
	w := desktop.Open(exec.Command(rig.Fcon(t), "edit", "jam"))
	w.Key("ctrl+bracketright", "ctrl+equal", "j", "u", "ctrl+space", "Return", "ctrl+shift+d", "End")
	w.Type(" -- up")
	w.Key("ctrl+shift+b")
	w.Type("()")
	awaitTitle(w, "jam.cart* - FC")
	w.Key("ctrl+s")
	awaitTitle(w, "jam.cart - FC")
	saved, err := os.ReadFile(filepath.Join(desktop.Home, "jam.cart"))
	rig.Check(t, err)
	if got := string(saved); !strings.HasSuffix(got, "function jump() end -- up\n-->8\njump()\n") {
		t.Errorf("the cart is %q", got)
	}
}

func TestTheCodeEditorKeepsItsPlaceInSight(t *testing.T) {
	const red, yellow, pink = 8, 10, 14
	desktop := rig.NewDesktop(t)
	w := desktop.Open(exec.Command(rig.Fcon(t), "edit", "pearls.cart"))
	w.Key("Escape", "F1")
	w.Type("x=" + strings.Repeat("\n", 40))
	w.Point(image.Pt(87, 3), rig.Screen)
	w.AwaitScreen("a hint above the caret's place", func(screen *image.RGBA) bool {
		hint, place := rig.Find(screen, gfx.RGBA(yellow)), rig.Find(screen, gfx.RGBA(pink))
		return hint.Max.Y > 112 && place.Max.Y > hint.Max.Y+4
	})
	w.Key("ctrl+t")
	w.Resize(640, 300)
	w.AwaitCapture("the caret", func(capture *image.RGBA) bool {
		return capture.Rect.Dy() == 300 && !rig.Find(capture, gfx.RGBA(red)).Empty()
	})
	w.Key("ctrl+r")
	w.Await("an error in pearls.cart", func() bool { return strings.Contains(w.Stderr.String(), "pearls.cart:") })
}
