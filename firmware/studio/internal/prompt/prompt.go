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
	"github.com/fc/fc/console/mem"
	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

const (
	rowBytes = gfx.Size / 2
	// bottom is where the status bar starts, and pageLines the lines that are printed before a pause.
	bottom    = gfx.Size - gfx.LineHeight - 2
	pageLines = bottom/gfx.LineHeight - 1
	mark      = "> "
)

// Paper is what the prompt has on its screen.
type Paper struct {
	// Pixels are laid out as the machine's screen is.
	Pixels [gfx.Size * rowBytes]byte
	// Y is where the next line goes.
	Y int
}

// Prompt is the page with the command line.
type Prompt struct {
	Paper Paper

	execute func(line string)
	words   func(command string) []string
	field   *ui.Field
	history []string
	// recalled is the entry of the history that the field shows; past the end is none.
	recalled int
	// queue is the lines not yet printed, and printed the count since the user last had a say.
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

// New makes a prompt on blank paper. Execute is given each line that is entered.
// Words gives what Tab may complete: a command's arguments, or for "" the commands.
func New(execute func(line string), words func(command string) []string) *Prompt {
	return &Prompt{execute: execute, words: words, field: ui.NewField("")}
}

// Clear blanks the paper.
func (p *Prompt) Clear() { p.Paper, p.queue, p.printed = Paper{}, nil, 0 }

// PrintRow adds one line of a table.
func (p *Prompt) PrintRow(head, text string) {
	p.queue, p.reply = append(p.queue, line{head, text, ui.Silver}), append(p.reply, head+text)
}

// Reply is the text printed since the last line was entered.
func (p *Prompt) Reply() string { return strings.Join(p.reply, "\n") }

// Print adds text, wrapped to the screen. More than a screenful waits for a key.
func (p *Prompt) Print(s string, colour byte) {
	p.reply = append(p.reply, s)
	for _, part := range canvas.Small.Wrap(s, gfx.Size) {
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
		p.page(c)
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

func (p *Prompt) page(c *ui.Context) {
	switch {
	case c.Pressed("esc"):
		p.queue, p.printed = nil, 0
	case c.Event.Kind == device.Typed || c.Pressed("enter", "down"):
		p.printed = 0
	}
}

func (p *Prompt) edit(c *ui.Context) {
	if c.Event.Kind == device.Typed {
		c.Event.Text = p.letters(c)
	}
	switch {
	case c.Pressed("enter"):
		p.enter(c)
	case c.Pressed("up"):
		p.recall(-1)
	case c.Pressed("down"):
		p.recall(1)
	case c.Pressed("tab"):
		p.complete()
	default:
		p.field.Edit(c)
	}
}

// letters is what a key types: a glyph with Shift in Lua, but a capital in a command's file name.
func (p *Prompt) letters(c *ui.Context) string {
	word, _, spaced := strings.Cut(p.field.String(), " ")
	if spaced && slices.Contains(p.words(""), word) {
		return c.Event.Text
	}
	return c.Glyphs(c.Event.Text)
}

func (p *Prompt) enter(c *ui.Context) {
	entered := p.field.String()
	p.printed = 0
	p.Print(mark+entered, ui.White)
	p.flush(c)
	p.reply = nil
	if entered = strings.TrimSpace(entered); entered != "" {
		p.history = append(slices.DeleteFunc(p.history, func(s string) bool { return s == entered }), entered)
		p.execute(entered)
	}
	p.field, p.recalled = ui.NewField(""), len(p.history)
}

func (p *Prompt) set(s string) {
	p.field = ui.NewField(s)
	p.field.Move(p.field.At, false)
}

func (p *Prompt) recall(by int) {
	p.recalled = min(max(p.recalled+by, 0), len(p.history))
	p.set(append(slices.Clip(p.history), "")[p.recalled])
}

// complete extends the command or its argument as far as its candidates agree, or else lists them.
func (p *Prompt) complete() {
	typed := p.field.String()
	head := typed[:strings.IndexByte(typed, ' ')+1]
	matches := slices.DeleteFunc(p.words(strings.TrimSpace(head)), func(s string) bool {
		return !strings.HasPrefix(head+s, typed)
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
	if head+common == typed && len(matches) > 1 {
		p.printed = 0
		p.Print(strings.Join(matches, "  "), ui.Lavender)
	}
	p.set(head + common)
}

// flush prints what it may of the queue on the paper, which it leaves on the context's screen.
func (p *Prompt) flush(c *ui.Context) {
	screen := c.RAM[mem.Screen:mem.Upper]
	copy(screen, p.Paper.Pixels[:])
	// The paper keeps what is printed, whichever pass this is.
	painting := c.Painting
	c.Painting = true
	for ; len(p.queue) > 0 && p.printed < pageLines; p.printed++ {
		p.makeRoom(screen, 1)
		p.queue[0].write(c, p.Paper.Y)
		p.queue, p.Paper.Y = p.queue[1:], p.Paper.Y+gfx.LineHeight
	}
	c.Painting = painting
	p.makeRoom(screen, len(p.fieldRows()))
	copy(p.Paper.Pixels[:], screen)
}

// makeRoom scrolls the screen until that many more lines fit.
func (p *Prompt) makeRoom(screen []byte, lines int) {
	p.Paper.Y = min(max(p.Paper.Y, 1), gfx.Size)
	if over := min(p.Paper.Y+lines*gfx.LineHeight-bottom-1, p.Paper.Y-1); over > 0 {
		clear(screen[copy(screen, screen[over*rowBytes:]):])
		p.Paper.Y -= over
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
	for rest := mark + p.field.String() + " "; rest != ""; {
		n := canvas.Small.Fitting(rest, gfx.Size)
		rows, rest = append(rows, rest[:n]), rest[n:]
	}
	return rows
}

func (p *Prompt) drawField(c *ui.Context) {
	caret := len(mark) + p.field.At.Byte
	for i, row := range p.fieldRows() {
		y := p.Paper.Y + i*gfx.LineHeight
		line{text: row}.write(c, y)
		if caret >= 0 && caret < len(row) {
			c.Caret(c.Face.Width(row[:caret]), y)
		}
		c.Print(row, 0, y, ui.White)
		caret -= len(row)
	}
}
