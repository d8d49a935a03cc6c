package player

import (
	"image"

	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/gfx"
)

const (
	rowHeight   = 8
	menuPadding = 5
)

// menu is a list to choose from by keys, pad or mouse.
type menu struct {
	settings *settings
	width    int
	// rows is called at each use, since a choice may change any of them.
	rows     func() []row
	selected int
	// back is what Esc does, and resume what the pause button does.
	back, resume func()
	// capture, while set, takes every event in place of the menu.
	capture func(device.Event)
}

// row has a label on the left and a value on the right, both P8SCII.
type row struct {
	label, value string
	confirm      func()
	// adjust takes console.Left or console.Right.
	adjust func(console.Buttons)
	// click, if set, takes the place of confirm for the mouse. It is told how far left of the value's end that is.
	click func(distance int)
}

// menuKeys work whatever the controls have been set to.
var menuKeys = map[device.Key]console.Buttons{
	device.KeyArrowLeft: console.Left, device.KeyArrowRight: console.Right, device.KeyArrowUp: console.Up, device.KeyArrowDown: console.Down,
	device.KeyEnter: console.O, device.KeyKeypadEnter: console.O, device.KeySpace: console.O,
}

func (m *menu) handle(e device.Event) {
	switch {
	case e.OnScreen && m.settings.buttonsOf(e) == console.Pause:
		m.resume()
	case m.capture != nil:
		m.capture(e)
	case e.Kind == device.MouseMove, e.Kind == device.MouseDown:
		m.handleMouse(e)
	case e.Kind == device.KeyDown && e.Key == device.KeyEscape:
		if !e.Repeat {
			m.back()
		}
	case e.Mods&device.Alt != 0:
	case e.Kind == device.KeyDown && menuKeys[e.Key] != 0:
		m.press(menuKeys[e.Key], e.Repeat)
	default:
		m.press(m.settings.buttonsOf(e), e.Repeat)
	}
}

func (m *menu) press(buttons console.Buttons, repeat bool) {
	rows := m.rows()
	m.selected = min(m.selected, len(rows)-1)
	current, sideways := rows[m.selected], buttons&(console.Left|console.Right)
	switch {
	case buttons&console.Up != 0:
		m.selected = (m.selected + len(rows) - 1) % len(rows)
	case buttons&console.Down != 0:
		m.selected = (m.selected + 1) % len(rows)
	case sideways != 0:
		if current.adjust != nil {
			current.adjust(sideways)
		}
	case repeat:
	case buttons&console.Pause != 0:
		m.resume()
	case buttons != 0:
		current.confirm()
	}
}

func (m *menu) handleMouse(e device.Event) {
	rows := m.rows()
	box := m.bounds(len(rows))
	list := box.Inset(menuPadding - 1)
	if !e.At.In(list) {
		return
	}
	m.selected = (e.At.Y - list.Min.Y) / rowHeight
	switch chosen := rows[m.selected]; {
	case e.Kind != device.MouseDown:
	case chosen.click != nil:
		chosen.click(valueEnd(box) - 1 - e.At.X)
	default:
		chosen.confirm()
	}
}

// valueEnd is the column after the values of a menu with those bounds.
func valueEnd(box image.Rectangle) int { return box.Max.X - menuPadding - 1 }

func (m *menu) bounds(rows int) image.Rectangle {
	size := image.Pt(m.width, rows*rowHeight+2*menuPadding-2)
	corner := screenBounds.Max.Sub(size).Div(2)
	return image.Rectangle{corner, corner.Add(size)}
}

func (m *menu) draw(d *gfx.Device) {
	rows := m.rows()
	box := m.bounds(len(rows))
	d.RRectFill(box.Min.X, box.Min.Y, box.Dx(), box.Dy(), 2, black)
	d.RRect(box.Min.X+1, box.Min.Y+1, box.Dx()-2, box.Dy()-2, 1, lavender)
	left, right := box.Min.X+menuPadding+2, valueEnd(box)
	for i, r := range rows {
		y, color, valueColor := box.Min.Y+menuPadding+i*rowHeight, lightGrey, lavender
		if i == min(m.selected, len(rows)-1) {
			d.RRectFill(left-3, y-1, right-left+5, rowHeight-1, 1, navy)
			color, valueColor = white, yellow
		}
		d.Print(r.label, left, y, color)
		width, _ := d.Measure(r.value)
		d.Print(r.value, right-width, y, valueColor)
	}
}
