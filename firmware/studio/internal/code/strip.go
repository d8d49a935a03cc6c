package code

import (
	"cmp"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/fc/fc/firmware/internal/canvas"
	"github.com/fc/fc/firmware/studio/internal/editors"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
)

var (
	newTabIcon     = canvas.NewBitmap(".#.", "###", ".#.")
	problemIcon    = canvas.NewBitmap("##", "##", "##", "..", "##")
	backIcon       = canvas.NewBitmap(".#...", "####.", ".#..#", "....#", "..##.")
	definitionIcon = canvas.NewBitmap("..###", "...##", "..#.#", ".#...", "#....")
	functionsIcon  = canvas.NewBitmap("#.###", ".....", "#.###", ".....", "#.###")
	helpIcon       = canvas.NewBitmap("###", "..#", ".##", "...", ".#.")
	zoomInIcon     = canvas.NewBitmap("..###...", ".#...#..", "#..#..#.", "#.###.#.", "#..#..#.", ".#...#..", "..###.#.", ".......#")
	zoomOutIcon    = canvas.NewBitmap("..###...", ".#...#..", "#.....#.", "#.###.#.", "#.....#.", ".#...#..", "..###.#.", ".......#")
)

// strip is the row above the text. It has the tabs on the left, and the commands that move about the code on the right.
func (e *Editor) strip(c *ui.Context) {
	bar := c.Area
	bar.Max.Y = bar.Min.Y + c.Face.Cell.Y + ui.Choose(e.wide, 2, 1)
	c.Area.Min.Y = bar.Max.Y
	c.Fill(bar, ui.Black)
	e.stripCommands(c, &bar)
	if e.text.Section != work.Lua {
		c.Label(c.Face.Cut(textName(e.text), bar.Dx()-2), bar.Min.X+2, c.TextY(bar), ui.Lavender)
		return
	}
	e.stripTabs(c, bar)
}

func (e *Editor) stripCommands(c *ui.Context, bar *image.Rectangle) {
	button := func(icon canvas.Bitmap, colour byte, command ui.Choice) {
		r := *bar
		bar.Max.X -= bar.Dy()
		r.Min.X = bar.Max.X
		if c.FlatButton(r, ui.Button{Icon: icon, Name: command.Text, Key: command.Key}, colour) {
			command.Do()
		}
	}
	if e.wide {
		button(zoomInIcon, ui.Lavender, e.zoomCommand(c, 1))
		button(zoomOutIcon, ui.Lavender, e.zoomCommand(c, -1))
	}
	button(helpIcon, ui.Lavender, e.helpCommand(c))
	button(functionsIcon, ui.Lavender, e.functionsCommand(c))
	button(definitionIcon, ui.Lavender, e.definitionCommand(c))
	button(backIcon, ui.Choose(len(e.jumps) > 0, ui.Lavender, ui.Navy), e.backCommand(c))
	if found := e.problems.list; len(found) > 0 {
		command := e.problemCommand(c)
		command.Text = fmt.Sprintf("%d problem%s", len(found), ui.Choose(len(found) > 1, "s", ""))
		button(problemIcon, found[0].colour(), command)
	} else {
		// The tabs must not move when a problem is found.
		bar.Max.X -= bar.Dy()
	}
}

// stripTabs names the tabs if there is room for that. Otherwise it numbers them, and the current one's name follows.
func (e *Editor) stripTabs(c *ui.Context, bar image.Rectangle) {
	const longestName = 16
	count, current, cell := e.tabCount(), e.tab().index, c.Face.Cell.X
	padding, room := ui.Choose(e.wide, 9, 3), bar.Dx()-bar.Dy()
	labels, total := make([]string, count), 0
	for i := range labels {
		labels[i] = strings.TrimSpace(strconv.Itoa(i) + " " + c.Face.Cut(e.tabName(i), longestName*cell))
		total += c.Face.Width(labels[i]) + padding
	}
	named, numberWidth := total <= room, len(strconv.Itoa(count-1))*cell+padding
	// If even the numbers do not all fit, those round the current one show.
	shown := ui.Choose(named, count, min(room/numberWidth, count))
	first := max(min(current-shown/2, count-shown), 0)
	for i := first; i < first+shown; i++ {
		r := editors.CutLeft(&bar, ui.Choose(named, c.Face.Width(labels[i])+padding, numberWidth))
		if c.FlatButton(r, ui.Button{Text: ui.Choose(named, labels[i], strconv.Itoa(i)), Name: e.tabTitle(i), On: i == current}, ui.Lavender) {
			e.goToTab(i)
		}
	}
	if c.FlatButton(editors.CutLeft(&bar, bar.Dy()), ui.Button{Icon: ui.Choose(e.wide, ui.AddIcon, newTabIcon), Name: "New tab"}, ui.Lavender) {
		e.addTab()
	}
	if !named && bar.Dx() >= 6*cell {
		c.Label(c.Face.Cut(e.tabName(current), bar.Dx()-cell), bar.Min.X+cell/2, c.TextY(bar), ui.Silver)
	}
}

func (v *view) tabTitle(index int) string {
	return fmt.Sprintf("Tab %d: %s", index, cmp.Or(v.tabName(index), "no comment"))
}

// stepTab goes to the next (1) or previous (-1) tab of this text, and reports whether there is one.
func (v *view) stepTab(by int) bool {
	index := v.tab().index + by
	if index < 0 || index >= v.tabCount() {
		return false
	}
	v.goToTab(index)
	return true
}

// tabChoices lists the tabs of a text that has several.
func (v *view) tabChoices() (choices []ui.Choice) {
	if v.tabCount() == 1 {
		return nil
	}
	for i := range v.tabCount() {
		choices = append(choices, ui.Choice{Text: v.tabTitle(i), Do: func() { v.goToTab(i) }})
	}
	return choices
}
