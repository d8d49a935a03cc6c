package code

import (
	"slices"
	"unicode/utf8"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware/internal/analysis"
	"github.com/fc/fc/firmware/studio/internal/text"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/numbering"
)

// analysed is the latest analysis, and the cart and the showing text that it was made for.
type analysed struct {
	*analysis.Analysis
	built   *cart.Cart
	showing *work.Text
}

// analyse gives the analysis of a copy of the texts. It is quick, since the work is done at the first question.
func (e *Editor) analyse() *analysis.Analysis {
	built, err := e.space.Outline()
	if a := e.analysed; built != nil && a.built == built && a.showing == e.text {
		return a.Analysis
	}
	var c cart.Cart
	if built != nil {
		c = *built
	}
	// Checking the sounds would decode them all, and only their names matter here.
	c.Samples = slices.Clone(c.Samples)
	for i := range c.Samples {
		c.Samples[i].Data = nil
	}
	files := e.fileLines()
	e.analysed = analysed{analysis.Of(&c, err, func(file string) []string { return files[file] }), built, e.text}
	return e.analysed.Analysis
}

// fileLines lays out each file's texts at their lines. The rest of a file is left blank.
func (e *Editor) fileLines() map[string][]string {
	files := map[string][]string{}
	others := slices.DeleteFunc(slices.Clone(e.space.Texts), func(t *work.Text) bool { return t == e.text })
	// Sections that a file lacks all start at one line, so the text that shows goes last.
	for _, t := range append(others, e.text) {
		lines, first := files[t.File], t.Number(0)-1
		lines = append(lines, make([]string, max(first+t.Len()-len(lines), 0))...)
		if first > 0 {
			lines[first-1] = "__" + t.Section + "__"
		}
		for n := range t.Len() {
			lines[first+n] = t.Line(n)
		}
		files[t.File] = lines
	}
	return files
}

// caret is the caret's place in its file. It is as of the last call of analyse.
func (v *view) caret() source.Pos {
	return source.Pos{File: v.text.File, Line: v.text.Number(v.At.Line), Col: v.column(v.At)}
}

func (v *view) column(at text.Pos) int {
	return utf8.RuneCountInString(v.Buffer.Line(at.Line)[:at.Byte]) + 1
}

func (e *Editor) numbering() numbering.Table { return e.analyse().Cart.Numbering() }
