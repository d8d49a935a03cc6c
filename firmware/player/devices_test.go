package player_test

import (
	"image"
	"testing"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/player"
	"github.com/fc/fc/firmware/saves"
	"github.com/fc/fc/internal/picturetest"
)

// press presses and releases each button within a frame of its own, on the touch pad or a real one.
func (r *rig) press(onScreen bool, buttons ...device.PadButton) *rig {
	for _, button := range buttons {
		r.step(device.Event{Kind: device.PadDown, Pad: button, OnScreen: onScreen}, device.Event{Kind: device.PadUp, Pad: button, OnScreen: onScreen})
	}
	return r
}

func click(x, y int) device.Event {
	return device.Event{Kind: device.MouseDown, Mouse: device.MouseLeft, At: image.Pt(x, y)}
}

func TestPauseOnlyEverResumes(t *testing.T) {
	for name, pause := range map[string]func(*rig){
		"P":     func(r *rig) { r.tap("p") },
		"Start": func(r *rig) { r.press(false, device.PadStart) },
		"touch": func(r *rig) { r.press(true, device.PadStart) },
	} {
		for _, keys := range []string{"", "down", "up", "up up enter"} {
			r := play(t, counter, player.Options{}).tap("escape " + keys)
			pause(r)
			r.expect("1 2")
			if r.InMenu() || r.frame.Quit {
				t.Errorf("%s after %q did not resume", name, keys)
			}
		}
	}
}

func TestTheTouchPadIsNeverRemapped(t *testing.T) {
	settings := saves.Memory{"config.toml": []byte("[pad.p0]\nleft = ['a', 'start']\no = []\npause = []")}
	r := play(t, buttons, player.Options{Settings: settings})
	r.press(true, device.PadA).expect("0:4")
	// It asks to remap "left", and then presses X, which cancels that.
	r.press(true, device.PadStart, device.PadArrowUp, device.PadArrowUp, device.PadA, device.PadArrowDown, device.PadA, device.PadB, device.PadStart)
	r.press(false, device.PadB, device.PadA).expect("0:5 0:0")
}

func TestRemappingAPadLeavesNoButtonUnbound(t *testing.T) {
	r := play(t, buttons, player.Options{}).tap("escape up up enter down enter")
	r.press(false, device.PadStart).tap("escape escape").press(false, device.PadStart).expect("0:0")
	if !r.press(false, device.PadArrowLeft).InMenu() {
		t.Error("pause did not get left's button in exchange for its own")
	}
}

func TestExtraPadButtonsCanBeBoundAndKept(t *testing.T) {
	options, last := player.Options{Settings: saves.Memory{}}, device.PadButton(device.PadButtonCount-1)
	play(t, buttons, options).tap("escape up up enter down enter").press(false, last)
	play(t, buttons, options).press(false, last).expect("0:0")
}

func TestHoldingPauseOpensAMenuThatTheCartSuppresses(t *testing.T) {
	r := play(t, "function _update() poke(0x5f30,1) end", player.Options{})
	r.step(device.Event{Kind: device.PadDown, Pad: device.PadStart, OnScreen: true})
	frames := 1
	for ; !r.InMenu() && frames < 200; frames++ {
		r.step()
	}
	if frames != r.frame.FPS+1 {
		t.Errorf("it took %d frames", frames)
	}
}

func TestDirectionsStayHeldThroughTheMenu(t *testing.T) {
	r := play(t, buttons, player.Options{})
	r.step(down(device.KeyArrowLeft), down(device.KeyS), down(device.KeyEscape))
	r.step(up(device.KeyS), device.Event{Kind: device.PadDown, Player: 2, Pad: device.PadArrowRight})
	r.step(down(device.KeyZ)).expect("0:0 2:1")
	r.tap("escape").step(device.Event{Kind: device.FocusLost}).tap("escape").expect("")
}

func TestAClickSetsTheVolume(t *testing.T) {
	const row, fourthCell, label = 63, 84, 30
	r := play(t, hum, player.Options{}).step()
	full := peak(r.frame.Samples)
	for _, c := range []struct{ x, want int }{{fourthCell, full / 4}, {label, 0}, {fourthCell, full / 4}, {101, full}} {
		if got := peak(r.tap("escape").step(click(c.x, row)).tap("escape").step().frame.Samples); max(got-c.want, c.want-got) > full/100 {
			t.Errorf("after a click at %d the peak is %d, want %d", c.x, got, c.want)
		}
	}
}

func TestShortcutsWorkOnARussianLayout(t *testing.T) {
	russian := func(key device.Key, symbol rune) device.Event {
		return device.Event{Kind: device.KeyDown, Key: key, Symbol: symbol, Mods: device.Ctrl}
	}
	r := play(t, "printh'start' "+hum, player.Options{}).step(russian(device.KeyR, 'к'), russian(device.KeyM, 'ь')).step()
	r.expect("start start")
	if r.step(russian(device.KeyQ, 'a')).frame.Quit {
		t.Error("a French Ctrl-A quit")
	}
	if peak(r.frame.Samples) != 0 || !r.step(russian(device.KeyQ, 'й')).frame.Quit {
		t.Error("it did not mute and quit")
	}
}

func TestTheErrorScreenOnAPhone(t *testing.T) {
	r := play(t, "x = nil + 1", player.Options{}).step(device.Event{Kind: device.TouchScreen})
	picturetest.Match(t, "error-touch", r.frame.Surface)
	if !r.step(click(5, 5)).InMenu() {
		t.Error("a tap did not open the menu")
	}
}

func TestTextInputAndTheScreenSaverFollowTheGame(t *testing.T) {
	for code, readsText := range map[string]bool{"": false, "stat(34) stat(28,4)": false, "stat(30)": true} {
		r := play(t, "poke(0x5f2d,1) function _update() "+code+" end", player.Options{})
		if r.frame.NoTextInput == readsText || !r.frame.KeepAwake {
			t.Errorf("with %q, NoTextInput is %t and KeepAwake %t", code, r.frame.NoTextInput, r.frame.KeepAwake)
		}
		r.tap("escape")
		if !r.frame.NoTextInput || r.frame.KeepAwake {
			t.Errorf("with %q, the menu takes text or keeps the screen awake", code)
		}
	}
}
