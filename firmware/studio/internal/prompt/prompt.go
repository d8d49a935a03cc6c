// Package prompt is the command line. As on PICO-8 it writes on a screen of
// pixels that scrolls, so that a line of Lua can draw there too.
package prompt

import (
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/fc/fc/console/device"
	"github.com/fc/fc/console/gfx"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/internal/chord"
	"github.com/fc/fc/firmware/internal/history"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/dims"
	"github.com/fc/fc/internal/memmap"
)

const (
	rowBytes = dims.ScreenSize / 2
	// bottom is where the status bar starts, and pageLines the lines that are printed before a pause.
	bottom    = dims.ScreenSize - gfx.LineHeight - 2
	pageLines = bottom/gfx.LineHeight - 1
	marker    = "> "
)

// Screen is the picture that the prompt prints on.
type Screen struct {
	// Pixels are laid out as the machine's screen is.
	Pixels [memmap.PageSize]byte
	// Y is where the next line goes.
	Y int
}

// Prompt is the page with the command line.
type Prompt struct {
	Screen Screen

	execute     func(line string)
	completions func(command string) []string
	field       *ui.Field
	history     history.Lines
	// queue is the lines not yet printed, and printed the count since the user last pressed a key to go on.
	queue   []line
	printed int
	// reply is all that was to be printed since the last line was entered.
	reply []string
}

type line struct {
	// head comes before the text, in white.
	head, text string
	colour     byte
}

// New makes a prompt with a blank screen. Execute is given each line that is entered.
// Completions gives what Tab may complete: a command's arguments, or for "" the commands.
func New(execute func(line string), completions func(command string) []string) *Prompt {
	return &Prompt{execute: execute, completions: completions, field: ui.NewField("")}
}

// Clear blanks the screen.
func (p *Prompt) Clear() { p.Screen, p.queue, p.printed = Screen{}, nil, 0 }

// PrintRow adds one line of a table.
func (p *Prompt) PrintRow(head, text string) {
	p.queue, p.reply = append(p.queue, line{head, text, ui.Silver}), append(p.reply, head+text)
}

// Reply is the text printed since the last line was entered.
func (p *Prompt) Reply() string { return strings.Join(p.reply, "\n") }

// Print adds text, wrapped to the screen. More than a screenful waits for a key.
func (p *Prompt) Print(s string, colour byte) {
	p.reply = append(p.reply, s)
	for _, part := range canvas.Small.Wrap(s, dims.ScreenSize) {
		p.queue = append(p.queue, line{"", part, colour})
	}
}

// Size is the console's.
func (p *Prompt) Size(image.Point) image.Point { return ui.ConsoleSize }

// Tick paints the page if there is more to print.
func (p *Prompt) Tick(c *ui.Context) {
	if len(p.queue) > 0 && p.printed < pageLines {
		c.Redraw()
	}
}

// Frame acts on the event, and draws.
func (p *Prompt) Frame(c *ui.Context) {
	if len(p.queue) > 0 && p.printed >= pageLines {
		p.waitForMore(c)
	} else {
		p.edit(c)
	}
	if !c.Painting {
		return
	}
	p.flush(c)
	if len(p.queue) > 0 {
		c.Status("space: more   esc: enough")
	} else {
		p.drawField(c)
		c.Status("esc: editors   ctrl-r: run")
	}
	c.StatusBar()
}

// waitForMore handles the keys while the output is paused after a screenful.
// Starting on the next command lets the rest scroll past.
func (p *Prompt) waitForMore(c *ui.Context) {
	e, blank := c.Event, p.field.String() == ""
	switch {
	case c.Pressed("esc"):
		p.queue, p.printed = nil, 0
	case blank && (e.Kind == device.Typed && e.Text == " " || c.Pressed("enter", "down")):
		p.printed = 0
	case e.Kind == device.Typed || e.Kind == device.Pasted || chord.Is(e, "up", "enter", "backspace"):
		p.flushAll(c)
		p.edit(c)
	}
}

func (p *Prompt) flushAll(c *ui.Context) {
	p.printed = -len(p.queue)
	p.flush(c)
}

func (p *Prompt) edit(c *ui.Context) {
	if c.Event.Kind == device.Typed {
		c.Event.Text = p.typedText(c)
	}
	switch {
	case c.Pressed("enter"):
		p.enter(c)
	case c.Pressed("up"):
		p.SetLine(p.history.Previous())
	case c.Pressed("down"):
		p.SetLine(p.history.Next())
	case c.Pressed("tab"):
		p.complete()
	default:
		p.field.Edit(c)
	}
}

// typedText is what a key types. Shift gives a symbol in Lua, but a capital in a command's file name.
func (p *Prompt) typedText(c *ui.Context) string {
	word, _, spaced := strings.Cut(p.field.String(), " ")
	if spaced && slices.Contains(p.completions(""), word) {
		return c.Event.Text
	}
	return c.Glyphs(c.Event.Text)
}

func (p *Prompt) enter(c *ui.Context) {
	entered := p.field.String()
	p.flushAll(c)
	p.Print(marker+entered, ui.White)
	p.flush(c)
	p.reply = nil
	entered = strings.TrimSpace(entered)
	p.history.Add(entered)
	if entered != "" {
		p.execute(entered)
	}
	p.field = ui.NewField("")
}

// SetLine replaces the line that is being typed.
func (p *Prompt) SetLine(s string) {
	p.field = ui.NewField(s)
	p.field.Move(p.field.At, false)
}

// complete extends the command or its argument as far as its candidates agree, whatever case it was typed in, or else lists them.
func (p *Prompt) complete() {
	typed := p.field.String()
	head := typed[:strings.IndexByte(typed, ' ')+1]
	matches := slices.DeleteFunc(p.completions(strings.TrimSpace(head)), func(s string) bool {
		return !strings.HasPrefix(strings.ToLower(head+s), strings.ToLower(typed))
	})
	if len(matches) == 0 {
		return
	}
	common := matches[0]
	for _, s := range matches {
		for !strings.HasPrefix(s, common) {
			_, size := utf8.DecodeLastRuneInString(common)
			common = common[:len(common)-size]
		}
	}
	if len(head+common) <= len(typed) && len(matches) > 1 {
		p.printed = 0
		p.Print(strings.Join(matches, "  "), ui.Lavender)
		return
	}
	p.SetLine(head + common)
}

// flush prints the queue, up to a screenful, and leaves the result on the context's screen too.
func (p *Prompt) flush(c *ui.Context) {
	screen := c.RAM[memmap.Screen:memmap.Upper]
	copy(screen, p.Screen.Pixels[:])
	// The context draws only when painting, but these lines must be drawn now to be kept.
	painting := c.Painting
	c.Painting = true
	for ; len(p.queue) > 0 && p.printed < pageLines; p.printed++ {
		p.scrollToFit(screen, 1)
		p.queue[0].write(c, p.Screen.Y)
		p.queue, p.Screen.Y = p.queue[1:], p.Screen.Y+gfx.LineHeight
	}
	c.Painting = painting
	p.scrollToFit(screen, len(p.fieldRows()))
	copy(p.Screen.Pixels[:], screen)
}

// scrollToFit scrolls the screen until that many more lines fit.
func (p *Prompt) scrollToFit(screen []byte, lines int) {
	p.Screen.Y = min(max(p.Screen.Y, 1), dims.ScreenSize)
	if over := min(p.Screen.Y+lines*gfx.LineHeight-bottom-1, p.Screen.Y-1); over > 0 {
		clear(screen[copy(screen, screen[over*rowBytes:]):])
		p.Screen.Y -= over
	}
}

// write writes on black, to be legible over a stopped game.
func (l line) write(c *ui.Context, y int) {
	c.Fill(ui.Box(0, y-1, c.Face.Width(l.head+l.text), gfx.LineHeight+1), ui.Black)
	c.Print(l.text, c.Print(l.head, 0, y, ui.White), y, l.colour)
}

// fieldRows cuts the line being typed at the screen's edge, with room after it for the caret.
func (p *Prompt) fieldRows() []string {
	var rows []string
	for rest := marker + p.field.String() + " "; rest != ""; {
		n := canvas.Small.Fitting(rest, dims.ScreenSize)
		rows, rest = append(rows, rest[:n]), rest[n:]
	}
	return rows
}

func (p *Prompt) drawField(c *ui.Context) {
	caret := len(marker) + p.field.At.Byte
	for i, row := range p.fieldRows() {
		y := p.Screen.Y + i*gfx.LineHeight
		line{text: row}.write(c, y)
		if caret >= 0 && caret < len(row) {
			c.Caret(c.Face.Width(row[:caret]), y)
		}
		c.Print(row, 0, y, ui.White)
		caret -= len(row)
	}
}
