package ui

import (
	"image"
	"slices"

	"github.com/fc/fc/console/device"
)

// Choice is an entry of a dialog. Do may be nil; a Key is shown beside the
// text, as a reminder of how to do the same without the dialog.
type Choice struct {
	Text, Key string
	Do        func()
}

// dialog is modal: it gets all the input until it closes.
type dialog interface{ frame(c *Context) }

func (c *Context) openDialog(d dialog) {
	c.dialogs = append(c.dialogs, d)
	c.focusChanged()
}

func (c *Context) closeDialog() {
	c.dialogs = c.dialogs[:len(c.dialogs)-1]
	c.focusChanged()
}

// CloseDialogs closes every dialog with no choice taken.
func (c *Context) CloseDialogs() { c.dialogs = nil }

// Question is the text of the open dialog, or "" if there is none.
func (c *Context) Question() string {
	if len(c.dialogs) == 0 {
		return ""
	}
	if m, ok := c.dialogs[len(c.dialogs)-1].(*menu); ok {
		return m.question
	}
	return c.dialogs[len(c.dialogs)-1].(*textDialog).text()
}

// Choices are those of the open dialog, if it has any.
func (c *Context) Choices() []Choice {
	if len(c.dialogs) > 0 {
		if m, ok := c.dialogs[len(c.dialogs)-1].(*menu); ok {
			return m.choices
		}
	}
	return nil
}

// Ask opens a dialog with a list of choices, the first of them highlighted. Esc or
// a click outside closes it with none taken. A long list scrolls.
func (c *Context) Ask(question string, choices ...Choice) {
	c.openDialog(&menu{question: question, choices: slices.Clone(choices)})
}

// AskText opens a dialog with a line to type in. It stays open, and shows the
// error, for as long as accept refuses the answer.
func (c *Context) AskText(question, answer string, accept func(string) error) {
	c.openDialog(&textDialog{question: question, field: NewField(answer), accept: accept})
}

// drawDialogFrame draws a dialog's frame and question, and returns the area under them.
// The area has the given height if the screen allows.
func (c *Context) drawDialogFrame(question string, height int) (body image.Rectangle, cancelled bool) {
	cell := c.Face.Cell
	pad := cell.X
	width := min(c.Screen.Dx()-2*pad, 44*cell.X)
	lines := c.Face.Wrap(question, width-2*pad)
	lines = lines[:min(len(lines), c.Screen.Dy()/cell.Y/2)]
	head := len(lines)*cell.Y + 2*pad - 1
	height = min(head+height+pad, c.Screen.Dy()-pad)
	frame := Box((c.Screen.Dx()-width)/2, (c.Screen.Dy()-height)/2, width, height)
	c.FillRounded(frame.Inset(-1), Black)
	c.FillRounded(frame, Lavender)
	c.Fill(frame.Inset(1), Navy)
	for i, line := range lines {
		c.Label(line, frame.Min.X+pad, frame.Min.Y+pad+i*cell.Y, White)
	}
	outside := c.consumeIf(c.Event.Kind == device.MouseDown && !c.Mouse.In(frame))
	body = image.Rect(frame.Min.X+pad, frame.Min.Y+head, frame.Max.X-pad, frame.Max.Y-pad)
	return body, outside || c.Pressed("esc") || c.PadPressed(device.PadB, device.PadBack)
}

type menu struct {
	question         string
	choices          []Choice
	highlighted, top int
}

func (m *menu) frame(c *Context) {
	rowHeight := c.Face.Cell.Y + 2
	body, cancelled := c.drawDialogFrame(m.question, len(m.choices)*rowHeight)
	if cancelled || len(m.choices) == 0 && c.Pressed("enter") {
		c.closeDialog()
	}
	if cancelled || len(m.choices) == 0 {
		return
	}
	rows := max(body.Dy()/rowHeight, 1)
	m.navigate(c, rows)
	chosen := c.Pressed("enter", "space") || c.PadPressed(device.PadA, device.PadStart)
	for i := m.top; i < min(m.top+rows, len(m.choices)); i++ {
		row := Box(body.Min.X-1, body.Min.Y+(i-m.top)*rowHeight, body.Dx()+2, rowHeight)
		clicked := c.Click(row) == device.MouseLeft
		if clicked || c.Event.Kind == device.MouseMove && c.Hover(row) {
			m.highlighted, chosen = i, clicked
		}
		m.drawRow(c, row, i)
	}
	if n := len(m.choices); n > rows {
		c.Fill(Box(body.Max.X+1, body.Min.Y+m.top*body.Dy()/n, 1, max(rows*body.Dy()/n, 2)), Silver)
	}
	if chosen {
		c.closeDialog()
		if do := m.choices[m.highlighted].Do; do != nil {
			do()
		}
	}
}

func (m *menu) navigate(c *Context, rows int) {
	n := len(m.choices)
	switch {
	case c.Pressed("up", "shift-tab") || c.PadPressed(device.PadArrowUp):
		m.highlighted = (m.highlighted + n - 1) % n
	case c.Pressed("down", "tab") || c.PadPressed(device.PadArrowDown):
		m.highlighted = (m.highlighted + 1) % n
	default:
		by := c.Scroll(c.Screen, image.Pt(0, c.Face.Cell.Y+2), 1).Y
		m.highlighted, m.top = min(max(m.highlighted-by, 0), n-1), max(min(m.top-by, n-rows), 0)
	}
	m.top = min(max(m.top, m.highlighted-rows+1), m.highlighted)
}

func (m *menu) drawRow(c *Context, row image.Rectangle, i int) {
	choice, highlighted := m.choices[i], i == m.highlighted
	if highlighted {
		c.FillRounded(Box(row.Min.X, row.Min.Y, row.Dx(), row.Dy()-1), Plum)
	}
	choice.Key = c.KeyName(choice.Key)
	keyX := row.Max.X - 1 - c.Face.Width(choice.Key)
	c.Label(c.Face.Cut(choice.Text, keyX-row.Min.X-2), row.Min.X+2, c.TextY(row), Choose(highlighted, White, Silver))
	c.Label(choice.Key, keyX, c.TextY(row), Choose(highlighted, Pink, Lavender))
}

type textDialog struct {
	question  string
	field     *Field
	accept    func(string) error
	errorText string
}

func (e *textDialog) text() string {
	if e.errorText == "" {
		return e.question
	}
	return e.question + "\n\n" + e.errorText
}

func (e *textDialog) frame(c *Context) {
	cell := c.Face.Cell
	row := cell.Y + 3
	body, cancelled := c.drawDialogFrame(e.text(), 2*row+cell.X)
	ok := Box(body.Max.X-6*cell.X, body.Max.Y-row, 6*cell.X, row)
	cancel := Box(ok.Min.X-9*cell.X, ok.Min.Y, 8*cell.X, row)
	switch {
	case c.Button(cancel, Button{Text: "Cancel"}) || cancelled:
		c.closeDialog()
	case c.Button(ok, Button{Text: "OK", Key: "enter", On: true}) || c.PadPressed(device.PadA):
		// Closed first, since accept may open another dialog.
		c.closeDialog()
		if err := e.accept(e.field.String()); err != nil {
			e.errorText = err.Error()
			c.openDialog(e)
		}
	default:
		e.field.Edit(c)
	}
	e.field.Draw(c, Box(body.Min.X, body.Min.Y, body.Dx(), row))
}
