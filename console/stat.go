package console

import "time"

// p8Version is the PICO-8 release whose behaviour the machine has: 0.2.7.
const p8Version = 43

// Stat implements Lua's stat. The result is a float64, a bool, a P8SCII string or nil, and
// never depends on the host's clock or heap.
func (m *Machine) Stat(n int) any {
	switch {
	case n >= 16 && n <= 26, n >= 46 && n <= 57, n == 108, n == 109:
		return m.soundStat(n)
	case n >= 30 && n <= 39:
		return m.devkitStat(n)
	case n >= 80 && n <= 85:
		return datePart(m.date().UTC(), n-80)
	case n >= 90 && n <= 95:
		return datePart(m.date(), n-90)
	}
	return m.systemStat(n)
}

func (m *Machine) systemStat(n int) any {
	switch n {
	case 0, 99:
		if m.Lua != nil {
			return m.Lua.Memory()
		}
	case 1:
		return m.cpuLoad()
	case 2:
		return m.systemLoad()
	case 4:
		return m.input.clipboard
	case 5:
		return float64(p8Version)
	case 6:
		return m.launch.param
	case 7, 8, 9:
		return float64(m.clock.fps)
	case 11:
		return 1.0
	case 100:
		if last := len(m.launch.breadcrumbs) - 1; last >= 0 {
			return m.launch.breadcrumbs[last].label
		}
		return nil
	case 101:
		return nil
	case 110, 120, 121, 122:
		return false
	case 124:
		return "/"
	}
	return 0.0
}

func (m *Machine) devkitStat(n int) any {
	var mouse Mouse
	if m.UsesDevkit() {
		mouse = m.input.Mouse
	}
	m.input.readsText = m.input.readsText || n == 30 || n == 31
	switch n {
	case 30:
		return m.input.typed != ""
	case 31:
		key := m.input.typed[:min(len(m.input.typed), 1)]
		m.input.typed = m.input.typed[len(key):]
		return key
	}
	return float64([...]int{32: mouse.X, 33: mouse.Y, 34: int(mouse.Buttons), 36: mouse.Wheel, 38: mouse.DX, 39: mouse.DY}[n])
}

func datePart(t time.Time, part int) float64 {
	return float64([...]int{t.Year(), int(t.Month()), t.Day(), t.Hour(), t.Minute(), t.Second()}[part])
}

func (m *Machine) soundStat(n int) any {
	if value, ok := m.Audio.Stat(n); ok {
		return float64(value)
	}
	return m.Audio.MusicPlaying()
}
