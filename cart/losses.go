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
	l.part(slices.ContainsFunc(texts(c.Script), notBlank), "the Headcannon script in __hcscript__")
	l.part(len(c.Objects.Animations)+len(c.Objects.Definitions)+len(c.Objects.Levels) > 0, "the definitions in __objects__")
	l.part(len(c.Samples) > 0, "the sounds in __samples__")
	for _, s := range dataSections(&c.ROM, nil) {
		l.part(format == FormatLua, "the data in "+s.marker)
	}
	for _, s := range c.foreign {
		l.detail(format != FormatP8 || !strings.HasPrefix(s.name, toolPrefix), "the section __"+s.name+"__")
	}
	l.detail(c.Label != nil && format != FormatP8 && format != FormatP8PNG, "the label")
	l.settings()
	if format == FormatP8 {
		l.controls()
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

func (l *losses) part(lost bool, what string) {
	l.add(lost, false, source.Pos{File: l.cart.Name}, what)
}

func (l *losses) detail(lost bool, what string) {
	l.add(lost, true, source.Pos{File: l.cart.Name}, what)
}

func (l *losses) settings() {
	meta, pico8 := l.cart.Meta, l.format.pico8()
	title, author := credits(l.cart.Lua)
	l.detail(meta.Title != "" && meta.Title != title, "the title, except as a comment on the code's first line")
	l.detail(meta.Author != "" && meta.Author != author, "the author, except as a comment on the code's second line")
	l.detail(pico8 && !meta.Fixed, `numbers = "float": numbers will be 16.16, and wrap at 32767`)
	l.detail(pico8 && meta.Extensions, "extensions = true: functions that PICO-8 lacks will be missing")
	l.detail(!pico8 && meta.Fixed, `numbers = "fixed": numbers will be doubles`)
	l.detail(!pico8 && !meta.Extensions, "extensions = false")
	l.detail(meta.FPS != 0, "fps: the cart's callbacks will set the rate")
	l.detail(meta.PICO8Version != 0 && l.format != FormatP8 && l.format != FormatP8PNG, "the PICO-8 version number")
}

// controls reports the first line with each of the bytes that the text of a .p8 has no form for.
func (l *losses) controls() {
	first := func(has func(source.Line) bool, what string) {
		if at := slices.IndexFunc(l.cart.Lua, has); at >= 0 {
			l.add(true, true, l.cart.Lua[at].At(0), what)
		}
	}
	first(func(line source.Line) bool { return strings.Contains(line.Text, "\x00") }, `byte 0 in code: it becomes \0`)
	first(func(line source.Line) bool { return strings.HasSuffix(line.Text, "\r") }, "byte 13 at the end of a line")
}
