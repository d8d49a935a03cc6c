package code

import (
	"fmt"
	"strings"

	"github.com/fc/fc/firmware/studio/internal/syntax"
	"github.com/fc/fc/firmware/studio/internal/text"
)

// typeText inserts what a key typed. A word is one step to undo, and one that
// closes a block takes its line back a level.
func (e *Editor) typeText(s string) {
	n := e.At.Line
	if first, _ := e.Buffer.Word(e.At, text.InWord); e.At == e.Anchor {
		e.space.Join(fmt.Sprintf("%p %v", e.text, first))
	}
	before := e.dueIndent(n)
	settled := e.At == e.Anchor && e.At == e.Buffer.LineEnd(n) && e.Buffer.Indent(n) == before
	e.Insert(s)
	if settled && e.dueIndent(n) != before {
		e.replaceHead(n, len(before), e.dueIndent(n))
	}
}

// unit is one level of indent, as the text's first indented line has it.
func (v *view) unit() string {
	const widest = 4
	for n := range v.Buffer.Len() {
		if indent := v.Buffer.Indent(n); indent != "" && indent != v.Buffer.Line(n) {
			if indent[0] == ' ' {
				return indent[:min(len(indent), widest)]
			}
			break
		}
	}
	return "\t"
}

// dueIndent is the indent that line n should have, going by the line above it.
func (v *view) dueIndent(n int) string {
	above := n - 1
	for above > 0 && strings.TrimSpace(v.Buffer.Line(above)) == "" {
		above--
	}
	if above < 0 {
		return ""
	}
	first, opens := v.statement(above)
	indent := v.Buffer.Indent(first)
	switch closes := v.nesting(n).ClosesFirst; {
	case opens && !closes:
		return indent + v.unit()
	case closes && !opens:
		return indent[:len(indent)-v.level(indent)]
	}
	return indent
}

func (v *view) nesting(n int) syntax.Nesting {
	return v.language.Nesting(v.Buffer.Line(n), v.stateAt(n))
}

// statement finds the line that opened the brackets which line n closes after
// its start, as a call over two lines does, and whether any are left open.
func (v *view) statement(n int) (first int, opens bool) {
	const longest = 100
	last := v.nesting(n)
	if last.ClosesFirst || last.Closes == 0 {
		return n, last.Opens > 0
	}
	unmatched := last.Closes
	for first = n - 1; first >= max(n-longest, 0); first-- {
		line := v.nesting(first)
		if unmatched -= line.Opens; unmatched < 0 {
			return first, true
		}
		if unmatched += line.Closes; unmatched == 0 {
			return first, last.Opens > 0
		}
	}
	return n, last.Opens > 0
}

// level is the number of bytes that one level less takes from an indent.
func (v *view) level(indent string) int {
	if strings.HasPrefix(indent, "\t") {
		return 1
	}
	return min(len(v.unit()), len(indent))
}

// breakLine starts a new line at the indent that is due.
func (v *view) breakLine() {
	from, _ := v.Range()
	withinIndent := from.Byte <= len(v.Buffer.Indent(from.Line))
	kept := v.Buffer.Line(from.Line)[:from.Byte]
	v.Insert("\n")
	if n := v.At.Line; withinIndent {
		v.Insert(kept)
	} else {
		v.replaceHead(n, len(v.Buffer.Indent(n)), v.dueIndent(n))
		v.Move(text.Pos{Line: n, Byte: len(v.Buffer.Indent(n))}, false)
	}
}

// breakAndClose starts a new line, and under it ends the block that this one opens.
func (v *view) breakAndClose() {
	v.Move(v.Buffer.LineEnd(v.At.Line), false)
	indent, ender := v.Buffer.Indent(v.At.Line), v.language.Ender(v.Buffer.Line(v.At.Line))
	v.breakLine()
	if ender != "" {
		v.Buffer.Replace(v.At, v.At, "\n"+indent+ender)
	}
}

// replaceHead puts s in place of the first bytes of line n, and keeps the selection on its text.
func (v *view) replaceHead(n, size int, s string) {
	v.Buffer.Replace(text.Pos{Line: n}, text.Pos{Line: n, Byte: size}, s)
	selecting := v.At != v.Anchor
	for _, p := range []*text.Pos{&v.At, &v.Anchor} {
		if p.Line == n && (p.Byte > 0 || !selecting) {
			p.Byte = max(p.Byte+len(s)-size, 0)
		}
	}
	v.Select(v.Anchor, v.At)
}

// lines are the first and last lines that the selection has a part of.
func (v *view) lines() (first, last int) {
	from, to := v.Range()
	if to.Byte == 0 && to.Line > from.Line {
		return from.Line, to.Line - 1
	}
	return from.Line, to.Line
}

func (v *view) indent() {
	unit := v.unit()
	if v.At == v.Anchor {
		v.Insert(unit)
		return
	}
	for n, last := v.lines(); n <= last; n++ {
		if v.Buffer.Line(n) != "" {
			v.replaceHead(n, 0, unit)
		}
	}
}

func (v *view) outdent() {
	// Last first, since the first indented line says how large a level is.
	for first, n := v.lines(); n >= first; n-- {
		v.replaceHead(n, v.level(v.Buffer.Indent(n)), "")
	}
}

// toggleComment comments the selected lines out, or back in if they all are.
func (v *view) toggleComment() {
	first, last := v.lines()
	mark, commented := v.language.Comment, true
	for n := first; n <= last; n++ {
		code := strings.TrimSpace(v.Buffer.Line(n))
		commented = commented && (code == "" || strings.HasPrefix(code, mark))
	}
	for n := first; n <= last; n++ {
		indent := v.Buffer.Indent(n)
		switch code := v.Buffer.Line(n)[len(indent):]; {
		case strings.TrimSpace(code) == "":
		case commented:
			rest := strings.TrimPrefix(strings.TrimPrefix(code, mark), " ")
			v.replaceHead(n, len(indent)+len(code)-len(rest), indent)
		default:
			// The space keeps the mark from making "--[[" or "#include" with what follows.
			v.replaceHead(n, len(indent), indent+mark+" ")
		}
	}
}

// block is the selected lines, whole.
func (v *view) block() (from, to text.Pos) {
	first, last := v.lines()
	return text.Pos{Line: first}, v.Buffer.LineEnd(last)
}

func (v *view) shiftSelection(lines int) {
	v.At.Line += lines
	v.Anchor.Line += lines
	v.Select(v.Anchor, v.At)
}

func (v *view) duplicate() {
	from, to := v.block()
	v.Buffer.Replace(to, to, "\n"+v.Buffer.Slice(from, to))
	v.shiftSelection(to.Line - from.Line + 1)
}

// moveLines swaps the selected lines with the one above (-1) or below (1).
func (v *view) moveLines(by int) {
	from, to := v.block()
	switch block := v.Buffer.Slice(from, to); {
	case by < 0 && from.Line > 0:
		v.Buffer.Replace(text.Pos{Line: from.Line - 1}, to, block+"\n"+v.Buffer.Line(from.Line-1))
	case by > 0 && to.Line+1 < v.Buffer.Len():
		v.Buffer.Replace(from, v.Buffer.LineEnd(to.Line+1), v.Buffer.Line(to.Line+1)+"\n"+block)
	default:
		return
	}
	v.shiftSelection(by)
}
