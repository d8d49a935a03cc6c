package exports_test

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/e2e/internal/rig"
)

// typist prints what it is typed, where it is clicked, and the notches of the wheel so far. X marks a place in the output.
const typist = `poke(0x5f2d,1) wheel=0 printh"ready"
function _update()
 wheel+=stat(36)
 while (stat(30)) printh("typed "..ord(stat(31))..";")
 if (stat(34)==1) printh("click "..stat(32)..","..stat(33))
 if (btnp(5)) printh("wheel "..wheel.." left "..tostr(btn(0))..";")
end`

// dispatch makes an event that a test cannot have the browser make.
func dispatch(b *rig.Browser, class, kind, fields string) {
	b.Eval(fmt.Sprintf(`document.querySelector("#stage").dispatchEvent(new %s(%q, {bubbles: true, %s}))`, class, kind, fields), nil)
}

func TestThePageOnADesktop(t *testing.T) {
	page, b := pageOf(t, typist), rig.NewBrowser(t)
	b.Visit("file://" + page)
	b.Expect("ready")
	b.AwaitTrue(`document.body.dataset.state == "playing"`)
	b.Click("canvas")
	b.Expect("click 64,64")

	// Option-L on a German Mac, the browser's Alt-D, AltGr-Enter, Cmd-M and then a plain key.
	for _, key := range []string{
		`code: "KeyL", key: "@", altKey: true`, `code: "KeyD", key: "d", altKey: true`,
		`code: "Enter", key: "Enter", altKey: true, modifierAltGraph: true`, `code: "KeyM", key: "m", metaKey: true`,
	} {
		dispatch(b, "KeyboardEvent", "keydown", key)
		dispatch(b, "KeyboardEvent", "keyup", key)
	}
	b.Expect("typed 64;\ntyped 13;")
	b.Key("Escape", "Escape") // Enter has opened the menu.
	if b.Is(`localStorage.getItem("fcon/config.toml")`) {
		t.Error("Cmd-M muted the game")
	}

	// A touchpad's 250 pixels, a mouse's notch in pixels, and one in lines.
	for range 25 {
		dispatch(b, "WheelEvent", "wheel", "deltaY: -10")
	}
	dispatch(b, "WheelEvent", "wheel", "deltaY: -120")
	dispatch(b, "WheelEvent", "wheel", "deltaY: -3, deltaMode: 1")
	b.Key("KeyX", "x")
	b.Expect("wheel 4 ")
	// Two taps in consecutive frames are one long press to the game.
	b.Eval(stepsInTenRefreshes, nil)

	b.Hold("ArrowLeft", "ArrowLeft", func() {
		b.Key("KeyX", "x")
		b.Expect("left true")
		b.Click("#about")
		b.AwaitTrue(`document.querySelector("dialog[open]")`)
	})
	var steps int
	b.Eval(stepsInTenRefreshes, &steps)
	if steps != 0 {
		t.Errorf("the game ran %d frames behind the licences", steps)
	}
	b.Click("dialog button")
	b.Eval(stepsInTenRefreshes, nil)
	b.Key("KeyX", "x")
	b.Expect("left false")

	// Without the bar, as in full screen, zooming leaves the game's place in real pixels as it was.
	b.Eval(`document.querySelector("footer").hidden = true`, nil)
	b.AwaitTrue(`document.querySelector("canvas").offsetTop == 40`)
	b.Zoom(2)
	b.AwaitTrue(`document.querySelector("canvas").offsetWidth == 320`)
	b.Click("canvas")
	b.Expect("click 64,64")
}

// stepsInTenRefreshes counts the times that the player asks for events, which it does once a step.
const stepsInTenRefreshes = `(async () => {
	const host = window.fcHost, takeEvents = host.takeEvents;
	let steps = 0;
	host.takeEvents = () => (steps++, takeEvents());
	for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame);
	host.takeEvents = takeEvents;
	return steps;
})()`

func TestAPhoneGetsAKeyboardIfTheGameReadsText(t *testing.T) {
	mouseOnly, b := pageOf(t, echo), rig.NewBrowser(t)
	b.EmulatePhone(375, 667)
	b.Visit("file://" + mouseOnly)
	b.AwaitTrue(`document.body?.dataset.state == "playing"`)
	if b.Box("#keyboard").Width != 0 {
		t.Error("a game that reads no text has a keyboard button")
	}
	b.Visit("file://" + pageOf(t, typist))
	b.AwaitTrue(`document.querySelector("#keyboard")?.offsetWidth`)
	b.Touch(func() {}, "#keyboard")
	b.AwaitTrue(`document.activeElement.id == "text"`)
	b.InsertText("p1")
	b.Eval(`document.execCommand("delete")`, nil)
	b.Expect("typed 112;", "typed 49;", "typed 8;")
	b.Touch(func() {}, "#keyboard")
	b.AwaitTrue(`document.activeElement.id != "text"`)
}

func TestAnErrorAfterAnOnScreenBackspaceStillTakesATap(t *testing.T) {
	page, b := pageOf(t, `poke(0x5f2d,1) function _update() if stat(30) and stat(31)=="\b" then fail() end end`), rig.NewBrowser(t)
	b.EmulatePhone(375, 667)
	b.Visit("file://" + page)
	b.AwaitTrue(`document.querySelector("#keyboard")?.offsetWidth`)
	b.Touch(func() {}, "#keyboard")
	b.AwaitTrue(`document.activeElement.id == "text"`)
	b.Eval(`document.execCommand("delete")`, nil)
	redHeading := func(screen *image.RGBA) bool { return screen.RGBAAt(127, 0) == gfx.RGBA(8) }
	b.AwaitScreen("the error", redHeading)
	b.Touch(func() {}, "canvas")
	b.AwaitScreen("the menu, which dims the error", func(screen *image.RGBA) bool { return !redHeading(screen) })
}

func TestThePageAnswersDuringAnEndlessUpdate(t *testing.T) {
	// An empty loop would use up its fuel before the keys arrive.
	page, b := pageOf(t, `printh"start" function _update() if btn(5) then printh"stuck" while true do srand(1) end end end`), rig.NewBrowser(t)
	b.Visit("file://" + page)
	b.Expect("start")
	b.Key("KeyX", "x")
	b.Expect("stuck")
	for _, key := range []string{"Escape", "ArrowDown", "Enter"} {
		b.Key(key, key)
	}
	b.Expect("start")
	if log := b.Stdout.String(); strings.Contains(log, "endless loop") {
		t.Errorf("the menu opened only after the error:\n%s", log)
	}
}
