package code

import (
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/internal/chord"
	"github.com/fc/fc/firmware/studio/internal/text"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
)

func (e *Editor) keys(c *ui.Context, p panes) {
	t, edits := e.tab(), e.edits
	typing := c.Event.Kind == device.Typed || e.completion.after.view != nil && chord.Is(c.Event, "backspace")
	switch {
	case e.moveByLines(c, p.rows):
		e.confine(t)
	case e.moveKeys(c) || e.editKeys(c):
		if e.edits == edits {
			e.confine(t)
		}
		e.goalX = -1
	case e.clipboard(c) || e.command(c):
		e.goalX = -1
	default:
		return
	}
	if typing {
		e.followTyping()
	}
	c.Consume()
	e.follow = true
}

// moveByLines moves up or down, aiming for the column where such moves began.
func (e *Editor) moveByLines(c *ui.Context, page int) bool {
	by := 0
	switch {
	case c.Pressed("up", "shift-up"):
		by = -1
	case c.Pressed("down", "shift-down"):
		by = 1
	case c.Pressed("pgup", "shift-pgup"):
		by, e.scroll.Y = -page, max(e.scroll.Y-page, e.tab().first)
	case c.Pressed("pgdn", "shift-pgdn"):
		by, e.scroll.Y = page, e.scroll.Y+page
	default:
		return false
	}
	if e.goalX < 0 {
		e.goalX = e.xOf(c, e.At)
	}
	e.Move(e.posAt(c, e.At.Line+by, e.goalX), c.Mods&device.Shift != 0)
	return true
}

func (e *Editor) moveKeys(c *ui.Context) bool {
	var to text.Pos
	switch {
	case c.Pressed("ctrl-up", "ctrl-shift-up"):
	case c.Pressed("ctrl-down", "ctrl-shift-down"):
		to = e.Buffer.End()
	case c.Pressed("ctrl-w", "ctrl-shift-w"):
		to.Line = e.At.Line
	case c.Pressed("ctrl-e", "ctrl-shift-e"):
		to = e.Buffer.LineEnd(e.At.Line)
	case c.Pressed("alt-up"):
		to = e.nextDefinition(-1)
	case c.Pressed("alt-down"):
		to = e.nextDefinition(1)
	default:
		return false
	}
	e.Move(to, c.Mods&device.Shift != 0)
	return true
}

// nextDefinition is the start of the next (1) or previous (-1) function or table. If there is none, it is that end of the text.
func (v *view) nextDefinition(by int) text.Pos {
	line := v.At.Line + by
	for line >= 0 && line < v.Buffer.Len() && !v.language.StartsDefinition(v.Buffer.Line(line)) {
		line += by
	}
	return text.Pos{Line: line}
}

func (e *Editor) editKeys(c *ui.Context) bool {
	switch event := c.Event; {
	case event.Kind == device.Typed:
		e.typeText(ui.Choose(e.language.Glyphs && !e.capitals, c.Glyphs(event.Text), event.Text))
	case c.Pressed("enter"):
		e.breakLine()
	case c.Pressed("shift-enter"):
		e.breakAndClose()
	case c.Pressed("tab"):
		e.indent()
	case c.Pressed("shift-tab"):
		e.outdent()
	case c.Pressed("ctrl-d"):
		e.duplicate()
	case c.Pressed("ctrl-1"):
		e.moveLines(-1)
	case c.Pressed("ctrl-2"):
		e.moveLines(1)
	default:
		return e.deleteAtEdge(c) || e.Key(event)
	}
	return true
}

// clipboard pastes, cuts and copies. With nothing selected, it cuts or copies the whole line.
func (e *Editor) clipboard(c *ui.Context) bool {
	if pasted, ok := c.Text(device.Pasted); ok {
		e.paste(c, pasted)
		return true
	}
	cut := c.Pressed("ctrl-x")
	if !cut && !c.Pressed("ctrl-c") {
		return false
	}
	from, to := e.Range()
	if from == to {
		from, to = text.Pos{Line: from.Line}, e.within(e.tab(), e.Buffer.Next(e.Buffer.LineEnd(from.Line)))
	}
	c.Copy(e.Buffer.Slice(from, to))
	if cut {
		e.Move(e.Buffer.Replace(from, to, ""), false)
	}
	return true
}

// commands are what the editor's menu offers.
func (e *Editor) commands(c *ui.Context) []ui.Choice {
	choices := []ui.Choice{
		{Text: "Find", Key: "ctrl-f", Do: e.openSearch},
		{Text: "Find next", Key: "ctrl-g", Do: func() { e.findNext(c, false) }},
		{Text: "Replace", Key: "ctrl-h", Do: func() { e.askReplace(c) }},
		{Text: "Go to line", Key: "ctrl-l", Do: func() { e.askLine(c) }},
		e.functionsCommand(c), e.definitionCommand(c), e.backCommand(c), e.problemCommand(c), e.helpCommand(c),
		{Text: "Complete", Key: "ctrl-space", Do: func() { e.askCompletion(c) }},
		{Text: "Debug", Do: func() { c.Ask("Debug", e.debugCommands(c)...) }},
		{Text: "Comment in or out", Key: "ctrl-b", Do: e.toggleComment},
		{Text: "Glyphs or capitals", Key: "ctrl-p", Do: func() {
			e.capitals = !e.capitals
			c.Say("Shift types %s in Lua", ui.Choose(e.capitals, "capitals", "glyphs"))
		}},
		e.zoomCommand(c, 1), e.zoomCommand(c, -1),
		{Text: "Usual zoom", Key: "ctrl-0", Do: func() { e.zoom = 0 }},
	}
	if e.text.Section != work.Lua {
		return choices
	}
	return append(choices,
		ui.Choice{Text: "Lower the case", Do: func() { e.askLowerCase(c) }},
		ui.Choice{Text: "New tab", Do: e.addTab},
		ui.Choice{Text: "Join to the tab before", Do: func() { e.joinTab(c) }})
}

func (e *Editor) command(c *ui.Context) bool {
	switch {
	case c.Event.Kind != device.KeyDown:
		return false
	case c.Pressed("ctrl-shift-g"):
		e.findNext(c, true)
	case c.Pressed("ctrl-+", "ctrl-shift-+", "ctrl-shift-="):
		e.zoomBy(c, 1)
	case c.Pressed("ctrl-tab", "ctrl-]"):
		e.cycle(c, 1)
	case c.Pressed("ctrl-shift-tab", "ctrl-["):
		e.cycle(c, -1)
	default:
		return c.Shortcuts(e.commands(c)) || c.Shortcuts(e.debugCommands(c))
	}
	return true
}
