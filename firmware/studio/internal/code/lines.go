package code

import (
	"fmt"
	"strings"

	"github.com/fc/fc/firmware/studio/internal/syntax"
	"github.com/fc/fc/firmware/studio/internal/text"
)

// typeText inserts what a key typed. A whole word is one step to undo.
func (e *Editor) typeText(s string) {
	first, _ := e.Buffer.Word(e.At, text.InWord)
	if e.At == e.Anchor {
		e.space.Join(fmt.Sprintf("%p %v", e.text, first))
	}
	e.insertAndIndent(s)
}

// insertAndIndent outdents the line if s finishes a word that closes a block.
func (v *view) insertAndIndent(s string) {
	n := v.At.Line
	before := v.autoIndent(n)
	autoIndented := v.Anchor.Line == n && v.Anchor.Byte >= len(before) && v.At == v.Buffer.LineEnd(n) && v.Buffer.Indent(n) == before
	v.Insert(s)
	if autoIndented && v.autoIndent(n) != before {
		v.replacePrefix(n, len(before), v.autoIndent(n))
	}
}

// indentUnit is one level of indent, as the text's first indented line has it.
func (v *view) indentUnit() string {
	const maxWidth = 4
	for n := range v.Buffer.Len() {
		if indent := v.Buffer.Indent(n); indent != "" && indent != v.Buffer.Line(n) {
			if indent[0] == ' ' {
				return indent[:min(len(indent), maxWidth)]
			}
			break
		}
	}
	return "\t"
}

// autoIndent is the indent that line n should have, going by the line above it.
func (v *view) autoIndent(n int) string {
	above := n - 1
	for above > 0 && strings.TrimSpace(v.Buffer.Line(above)) == "" {
		above--
	}
	if above < 0 {
		return ""
	}
	first, opens := v.statementStart(above)
	indent := v.Buffer.Indent(first)
	switch closes := v.nesting(n).ClosesFirst; {
	case opens && !closes:
		return indent + v.indentUnit()
	case closes && !opens:
		return indent[:len(indent)-v.outdentSize(indent)]
	}
	return indent
}

func (v *view) nesting(n int) syntax.Nesting {
	return v.language.Nesting(v.Buffer.Line(n), v.stateAt(n))
}

// statementStart returns the first line of the statement that line n ends, such as a call
// written over two lines, and whether the statement leaves a block or bracket open.
func (v *view) statementStart(n int) (first int, opens bool) {
	const maxLines = 100
	last := v.nesting(n)
	if last.ClosesFirst || last.Closes == 0 {
		return n, last.Opens > 0
	}
	unmatched := last.Closes
	for first = n - 1; first >= max(n-maxLines, 0); first-- {
		line := v.nesting(first)
		unmatched -= line.Opens
		if unmatched < 0 {
			return first, true
		}
		unmatched += line.Closes
		if unmatched == 0 {
			return first, last.Opens > 0
		}
	}
	return n, last.Opens > 0
}

// outdentSize is the number of bytes to remove from an indent to outdent it by one level.
func (v *view) outdentSize(indent string) int {
	if strings.HasPrefix(indent, "\t") {
		return 1
	}
	return min(len(v.indentUnit()), len(indent))
}

// breakLine starts a new line and indents it.
func (v *view) breakLine() {
	from, _ := v.Range()
	withinIndent := from.Byte <= len(v.Buffer.Indent(from.Line))
	kept := v.Buffer.Line(from.Line)[:from.Byte]
	v.Insert("\n")
	if withinIndent {
		v.Insert(kept)
	} else {
		n := v.At.Line
		v.replacePrefix(n, len(v.Buffer.Indent(n)), v.autoIndent(n))
		v.Move(text.Pos{Line: n, Byte: len(v.Buffer.Indent(n))}, false)
	}
}

// breakAndClose starts a new line, and adds under it the end of the block that the current line opens.
func (v *view) breakAndClose() {
	v.Move(v.Buffer.LineEnd(v.At.Line), false)
	indent, blockEnd := v.Buffer.Indent(v.At.Line), v.language.BlockEnd(v.Buffer.Line(v.At.Line))
	v.breakLine()
	if blockEnd != "" {
		v.Buffer.Replace(v.At, v.At, "\n"+indent+blockEnd)
	}
}

// replacePrefix replaces the first size bytes of line n with s. The selection stays on the same text.
func (v *view) replacePrefix(n, size int, s string) {
	v.Buffer.Replace(text.Pos{Line: n}, text.Pos{Line: n, Byte: size}, s)
	selecting := v.At != v.Anchor
	for _, p := range []*text.Pos{&v.At, &v.Anchor} {
		if p.Line == n && (p.Byte > 0 || !selecting) {
			p.Byte = max(p.Byte+len(s)-size, 0)
		}
	}
	v.Select(v.Anchor, v.At)
}

// selectedLines returns the first and last lines that the selection touches.
func (v *view) selectedLines() (first, last int) {
	from, to := v.Range()
	if to.Byte == 0 && to.Line > from.Line {
		return from.Line, to.Line - 1
	}
	return from.Line, to.Line
}

func (v *view) indent() {
	unit := v.indentUnit()
	if v.At == v.Anchor {
		v.Insert(unit)
		return
	}
	for n, last := v.selectedLines(); n <= last; n++ {
		if v.Buffer.Line(n) != "" {
			v.replacePrefix(n, 0, unit)
		}
	}
}

func (v *view) outdent() {
	// Work upwards, because the size of a level is read from the first indented line.
	for first, n := v.selectedLines(); n >= first; n-- {
		v.replacePrefix(n, v.outdentSize(v.Buffer.Indent(n)), "")
	}
}

// toggleComment comments the selected lines out, or back in if they all are.
func (v *view) toggleComment() {
	first, last := v.selectedLines()
	marker, commented := v.language.Comment, true
	for n := first; n <= last; n++ {
		code := strings.TrimSpace(v.Buffer.Line(n))
		commented = commented && (code == "" || strings.HasPrefix(code, marker))
	}
	for n := first; n <= last; n++ {
		indent := v.Buffer.Indent(n)
		switch code := v.Buffer.Line(n)[len(indent):]; {
		case strings.TrimSpace(code) == "":
		case commented:
			rest := strings.TrimPrefix(strings.TrimPrefix(code, marker), " ")
			v.replacePrefix(n, len(indent)+len(code)-len(rest), indent)
		default:
			// The space keeps the marker from forming "--[[" or "#include" with what follows.
			v.replacePrefix(n, len(indent), indent+marker+" ")
		}
	}
}

// selectedLineRange is the selection, extended to whole lines.
func (v *view) selectedLineRange() (from, to text.Pos) {
	first, last := v.selectedLines()
	return text.Pos{Line: first}, v.Buffer.LineEnd(last)
}

func (v *view) shiftSelection(lines int) {
	v.At.Line += lines
	v.Anchor.Line += lines
	v.Select(v.Anchor, v.At)
}

func (v *view) duplicate() {
	from, to := v.selectedLineRange()
	v.Buffer.Replace(to, to, "\n"+v.Buffer.Slice(from, to))
	v.shiftSelection(to.Line - from.Line + 1)
}

// moveLines swaps the selected lines with the one above (-1) or below (1).
func (v *view) moveLines(by int) {
	from, to := v.selectedLineRange()
	t := v.tab()
	switch block := v.Buffer.Slice(from, to); {
	case by < 0 && from.Line > t.first:
		v.Buffer.Replace(text.Pos{Line: from.Line - 1}, to, block+"\n"+v.Buffer.Line(from.Line-1))
	case by > 0 && to.Line < t.last:
		v.Buffer.Replace(from, v.Buffer.LineEnd(to.Line+1), v.Buffer.Line(to.Line+1)+"\n"+block)
	default:
		return
	}
	v.shiftSelection(by)
}
