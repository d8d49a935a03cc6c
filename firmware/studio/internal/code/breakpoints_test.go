package code

import (
	"fmt"
	"testing"

	"github.com/fc/fc/firmware/studio/internal/text"
)

func TestBreakpointsFollowTheirLines(t *testing.T) {
	at := func(line, offset int) text.Pos { return text.Pos{Line: line, Byte: offset} }
	for _, c := range []struct {
		what      string
		from, to  text.Pos
		typed     string
		wantLines string
	}{
		{"typing on the line", at(1, 0), at(1, 1), "x", "[1 3]"},
		{"a line break before it", at(1, 0), at(1, 0), "\n", "[2 4]"},
		{"a line break after it", at(1, 2), at(1, 2), "\n", "[1 4]"},
		{"deleting the line", at(1, 0), at(2, 0), "", "[2]"},
		{"joining it to the one above", at(0, 2), at(1, 0), "", "[0 2]"},
		{"joining the two", at(1, 2), at(3, 0), "", "[1]"},
	} {
		v, buffer := &view{breakpoints: []breakpoint{{line: 1}, {line: 3}}}, text.New("aa\nbb\ncc\ndd")
		buffer.OnApply = v.moveBreakpoints
		buffer.Replace(c.from, c.to, c.typed)
		var lines []int
		for _, b := range v.breakpoints {
			lines = append(lines, b.line)
		}
		if got := fmt.Sprint(lines); got != c.wantLines {
			t.Errorf("after %s they are on %s, want %s", c.what, got, c.wantLines)
		}
	}
}
