// Package wrap breaks text into lines that fit a width.
package wrap

import "strings"

// Measure returns the width of the first character of some text, which is never
// empty, and the number of bytes that the character takes.
type Measure func(text string) (width, size int)

// Fit returns the number of bytes at the start of text that fit in width. The
// first character always counts as fitting, so that a caller makes progress.
func Fit(text string, width int, measure Measure) int {
	n := 0
	for n < len(text) {
		charWidth, size := measure(text[n:])
		width -= charWidth
		if width < 0 && n > 0 {
			break
		}
		n += size
	}
	return n
}

// Lines breaks text at its newlines, and again wherever a line is wider than width.
// It breaks at the last space that fits, or failing that after the last of the
// ASCII characters in breakAfter, or failing that inside the word. The spaces at
// a break are dropped. Empty text gives one empty line.
func Lines(text string, width int, measure Measure, breakAfter string) []string {
	var lines []string
	for line := range strings.SplitSeq(text, "\n") {
		for n := Fit(line, width, measure); n < len(line); n = Fit(line, width, measure) {
			if space := strings.LastIndexByte(line[:n+1], ' '); space > 0 {
				n = space
			} else if mark := strings.LastIndexAny(line[:n], breakAfter); mark > 0 {
				n = mark + 1
			}
			lines = append(lines, line[:n])
			line = strings.TrimLeft(line[n:], " ")
		}
		lines = append(lines, line)
	}
	return lines
}
