package cart

import (
	"slices"
	"strings"

	"github.com/fc/fc/cart/source"
)

// Losses says what a format cannot hold of the cart. A part of the game that
// would be left out is an error; a setting or a decoration is a warning.
func (c *Cart) Losses(format Format) source.Errors {
	if format == FormatFC {
		return nil
	}
	l := losses{cart: c, format: format}
	l.errorIf(slices.ContainsFunc(lineTexts(c.Script), notBlank), "the Headcannon script in __hcscript__")
	l.errorIf(len(c.Objects.Animations)+len(c.Objects.Definitions)+len(c.Objects.Levels) > 0, "the definitions in __objects__")
	l.errorIf(len(c.Samples) > 0, "the sounds in __samples__")
	l.errorIf(len(c.Sprites) > 0, "the sprites from 256 on")
	l.errorIf(len(c.Maps)+len(c.AnimatedTiles) > 0, "the maps and animated tiles in __layers__")
	l.warnIf(len(c.Palette) > 0, "the palette: the console's own colours will be shown")
	for _, s := range dataSections(&c.ROM, nil) {
		l.errorIf(format == FormatLua, "the data in "+s.marker)
	}
	for _, s := range c.unknownSections {
		l.warnIf(format != FormatP8 || !strings.HasPrefix(s.name, toolPrefix), "the section __"+s.name+"__")
	}
	l.warnIf(c.Label != nil && format != FormatP8 && format != FormatP8PNG, "the label")
	l.checkSettings()
	if format == FormatP8 {
		l.checkControlBytes()
	}
	return l.list
}

type losses struct {
	cart   *Cart
	format Format
	list   source.Errors
}

func (l *losses) add(lost, isWarning bool, pos source.Pos, what string) {
	if lost {
		l.list = append(l.list, &source.Error{Pos: pos, Message: "a " + string(l.format) + " cannot hold " + what, Warning: isWarning})
	}
}

func (l *losses) errorIf(lost bool, what string) {
	l.add(lost, false, source.Pos{File: l.cart.Name}, what)
}

func (l *losses) warnIf(lost bool, what string) {
	l.add(lost, true, source.Pos{File: l.cart.Name}, what)
}

func (l *losses) checkSettings() {
	meta, pico8 := l.cart.Meta, l.format.pico8()
	title, author := creditsFromComments(l.cart.Lua)
	l.warnIf(meta.Title != "" && meta.Title != title, "the title, except as a comment on the code's first line")
	l.warnIf(meta.Author != "" && meta.Author != author, "the author, except as a comment on the code's second line")
	l.warnIf(pico8 && !meta.Fixed, `numbers = "float": numbers will be 16.16, and wrap at 32767`)
	l.warnIf(pico8 && meta.Extensions, "extensions = true: functions that PICO-8 lacks will be missing")
	l.warnIf(!pico8 && meta.Fixed, `numbers = "fixed": numbers will be doubles`)
	l.warnIf(!pico8 && !meta.Extensions, "extensions = false")
	l.warnIf(meta.FPS != 0, "fps: the cart's callbacks will set the rate")
	l.warnIf(meta.PICO8Version != 0 && l.format != FormatP8 && l.format != FormatP8PNG, "the PICO-8 version number")
}

// checkControlBytes warns of the first use of each byte that the text of a .p8 cannot hold.
func (l *losses) checkControlBytes() {
	first := func(has func(source.Line) bool, what string) {
		if at := slices.IndexFunc(l.cart.Lua, has); at >= 0 {
			l.add(true, true, l.cart.Lua[at].At(0), what)
		}
	}
	first(func(line source.Line) bool { return strings.Contains(line.Text, "\x00") }, `byte 0 in code: it becomes \0`)
	first(func(line source.Line) bool { return strings.HasSuffix(line.Text, "\r") }, "byte 13 at the end of a line")
}
