package console

import (
	"io"

	"github.com/fc/fc/internal/fix"
	"github.com/fc/fc/internal/memmap"
	"github.com/fc/fc/internal/p8scii"
)

// Requests is what the cart asked of its host in the last step. A host may ignore any of it.
type Requests struct {
	Pause, Quit bool
	// Screenshot, StartVideo and SaveVideo ask for captures.
	Screenshot, StartVideo, SaveVideo bool
	// Title is for the window and Copy for the clipboard, if not empty. Both are UTF-8.
	Title, Copy string
}

// Requests is what the cart asked for in the last step.
func (m *Machine) Requests() Requests { return m.requests }

// checkPauseButton asks for the pause menu if pause has just been pressed. It
// runs after the update, in which the cart may have suppressed the menu.
func (m *Machine) checkPauseButton() {
	for player := range Players {
		if m.input.held[player][buttonCount-1] == 1 {
			m.requests.Pause = m.requests.Pause || m.Mem[memmap.SuppressPause] != 1
			m.Mem[memmap.SuppressPause] = 0
			return
		}
	}
}

// Command implements Lua's extcmd. It ignores a name that it does not know. Only the cart's
// side may give the commands that end the cart.
func (m *Machine) Command(name, argument string) {
	switch name {
	case "pause":
		m.requests.Pause = true
	case "reset":
		m.requireCartSide(`Command("reset")`)
		m.Restart(m.launch.param)
	case "go_back", "breadcrumb":
		m.goBack()
	case "shutdown":
		m.requireCartSide(`Command("shutdown")`)
		m.requests.Quit = true
		m.Stop()
	case "screen":
		m.requests.Screenshot = true
	case "rec", "rec_frames":
		m.requests.StartVideo = true
	case "video":
		m.requests.SaveVideo = true
	case "set_title":
		m.requests.Title = p8scii.ToUTF8(argument)
	}
}

// Log implements Lua's printh: it writes a line of P8SCII for the cart's author.
func (m *Machine) Log(text string) {
	m.fuel.used += logFuel + len(text)
	// A closed pipe is no fault of the cart's.
	_, _ = io.WriteString(m.config.Output, p8scii.ToUTF8(text)+"\n")
}

const logFuel = 64

// LogTo implements Lua's printh with a name: "@clip" for the clipboard, or else a file among the saves.
func (m *Machine) LogTo(name, text string, overwrite bool) error {
	m.fuel.used += logFuel + len(text)
	if name == "@clip" {
		m.requests.Copy, m.input.clipboard = p8scii.ToUTF8(text), text
		return nil
	}
	return m.storage.log(name, p8scii.ToUTF8(text)+"\n", overwrite)
}

// The serial channels that the machine implements.
const (
	serialOutput = 0x805
	serialSound  = 0x808
)

// Serial moves bytes between RAM and a channel, and returns how many.
func (m *Machine) Serial(channel, address, length int) int {
	if channel != serialOutput && channel != serialSound {
		return 0
	}
	data := make([]byte, min(max(length, 0), memmap.Size))
	for i := range data {
		data[i] = m.Mem.Peek(address + i)
	}
	m.fuel.used += len(data)
	if channel == serialSound {
		return m.Audio.QueuePCM(data)
	}
	_, _ = io.WriteString(m.config.Output, p8scii.ToUTF8(string(data)))
	return len(data)
}

// Reset implements Lua's reset: the registers go back to their defaults, except for the text cursor.
func (m *Machine) Reset() {
	home, x, y := m.Mem[memmap.CursorHomeX], m.Mem[memmap.CursorX], m.Mem[memmap.CursorY]
	clear(m.Mem[memmap.Registers:memmap.GPIO])
	m.Gfx.Reset()
	m.Mem[memmap.CursorHomeX], m.Mem[memmap.CursorX], m.Mem[memmap.CursorY] = home, x, y
	m.Seed(fix.Num(m.nextSeed()))
}
