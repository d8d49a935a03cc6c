package player

import (
	"fmt"
	"strings"

	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware/replay"
	"github.com/fc/fc/internal/p8scii"
)

func (p *Player) pause() {
	p.saveGame()
	p.pauseHeld = 0
	p.menu = &menu{settings: &p.settings, width: 88, rows: p.pauseRows, back: p.resume, resume: p.resume}
}

func (p *Player) resume() {
	p.menu = nil
	p.controls.keepDirections(&p.settings)
}

// pauseIfHeld opens the menu after a second of the pause button, even if the cart takes
// that button for itself. A pad and a touch screen have no Esc.
func (p *Player) pauseIfHeld() {
	if p.menu != nil || !p.takesInput() || !p.controls.holdsPause(&p.settings) {
		p.pauseHeld = 0
		return
	}
	p.pauseHeld++
	if p.pauseHeld > p.Game().Machine().FPS() {
		p.pause()
	}
}

func (p *Player) pauseRows() []row {
	var rows []row
	if p.err == nil && !p.stopped() {
		rows = append([]row{{label: "continue", confirm: p.resume}}, p.cartRows()...)
	}
	rows = append(rows,
		row{label: "restart", confirm: p.Restart},
		row{label: "volume", value: p.settings.volumeBar(), confirm: p.toggleMute, adjust: p.adjustVolume, click: p.clickVolume},
		row{label: "full screen", value: onOrOff(p.frame.FullScreen), confirm: p.toggleFullScreen},
		row{label: "controls", confirm: p.editControls})
	rows = append(rows, p.stateRows()...)
	if p.options.Leave != "" {
		rows = append(rows, row{label: p.options.Leave, confirm: p.leave})
	}
	return append(rows, row{label: "quit", confirm: func() { p.frame.Quit = true }})
}

func onOrOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

func (p *Player) cartRows() []row {
	if p.Game().Machine().Suspended() {
		return nil // A recording can repeat an item only between frames.
	}
	var rows []row
	for _, item := range p.Game().Machine().MenuItems() {
		choose := func(button console.Buttons) {
			if !p.Game().UseMenu(replay.MenuAction{Slot: item.Slot, Button: button}) {
				p.resume()
			}
			p.checkError()
		}
		rows = append(rows, row{label: withoutControlCodes(item.Label), confirm: func() { choose(console.O) }, adjust: choose})
	}
	return rows
}

func (s *settings) volumeBar() string {
	if s.muted {
		return "muted"
	}
	return p8scii.FromUTF8(strings.Repeat("▮", s.volume) + strings.Repeat("•", fullVolume-s.volume))
}

func signOf(direction console.Buttons) int {
	if direction == console.Left {
		return -1
	}
	return 1
}

func (p *Player) adjustVolume(direction console.Buttons) {
	p.setVolume(p.settings.volume + signOf(direction))
}

// clickVolume fills the bar up to the cell that was clicked. A click on the row's label, or on "muted", toggles the sound.
func (p *Player) clickVolume(distance int) {
	volume := fullVolume - distance/gfx.CharWidth(' ')
	if p.settings.muted || volume < 0 {
		p.toggleMute()
	} else {
		p.setVolume(volume)
	}
}

func (p *Player) setVolume(volume int) {
	p.settings.volume, p.settings.muted = min(max(volume, 0), fullVolume), false
	p.saveSettings()
}

func (p *Player) toggleMute() {
	p.settings.muted = !p.settings.muted
	p.saveSettings()
}

func (p *Player) toggleFullScreen() { p.frame.FullScreen = !p.frame.FullScreen }

func (p *Player) saveSettings() {
	if p.options.Settings == nil {
		return
	}
	if err := p.settings.save(p.options.Settings); err != nil {
		p.Notify("the settings cannot be saved")
		p.options.Report(warning(err))
	}
}

// controlsPage is the menu that remaps one player's buttons.
type controlsPage struct {
	*Player
	page   *menu
	player int
}

func (p *Player) editControls() {
	parent := p.menu
	c := &controlsPage{Player: p}
	c.page = &menu{settings: &p.settings, width: 124, rows: c.rows, back: func() { p.menu = parent }, resume: p.resume}
	p.menu = c.page
}

func (c *controlsPage) rows() []row {
	changePlayer := func(direction console.Buttons) {
		c.player = (c.player + console.Players + signOf(direction)) % console.Players
	}
	rows := []row{{label: "player", value: p8scii.FromUTF8(fmt.Sprintf("◀ %d ▶", c.player+1)), confirm: func() { changePlayer(console.Right) }, adjust: changePlayer}}
	for button, label := range []string{"⬅️", "➡️", "⬆️", "⬇️", "🅾️", "❎", "pause"} {
		r := row{label: p8scii.FromUTF8(label), value: c.settings.controls[c.player][button].String(), confirm: func() { c.awaitBinding(button) }}
		if c.page.capture != nil && c.page.selected == len(rows) {
			r.value = "press a key or button"
		}
		rows = append(rows, r)
	}
	return append(rows, row{label: "use the defaults", confirm: c.reset}, row{label: "back", confirm: c.page.back})
}

func (b binding) String() string {
	const maxWidth = 22
	var pad string
	if len(b.pad) > 0 {
		pad = "pad " + b.pad[0].String()
	}
	var keys string
	for _, key := range b.keys {
		if longer := keys + key.String() + " "; len(longer) < maxWidth-len(pad) {
			keys = longer
		}
	}
	if keys == "" || pad == "" {
		return strings.TrimSpace(keys + pad)
	}
	return strings.TrimSpace(keys) + ", " + pad
}

// awaitBinding binds the next key or pad button. Esc, a click or the touch pad cancels.
func (c *controlsPage) awaitBinding(button int) {
	c.page.capture = func(e device.Event) {
		switch {
		case e.Kind == device.MouseDown, e.Kind == device.PadDown && e.OnScreen, e.Kind == device.KeyDown && e.Key == device.KeyEscape:
		case e.Kind == device.KeyDown && !e.Repeat:
			c.settings.bindKey(c.player, button, e.Key)
		case e.Kind == device.PadDown:
			c.settings.bindPad(c.player, button, e.Pad)
		default:
			return
		}
		c.page.capture = nil
		c.saveSettings()
	}
}

func (c *controlsPage) reset() {
	c.settings.controls[c.player] = defaultBindings(c.player)
	c.saveSettings()
}
