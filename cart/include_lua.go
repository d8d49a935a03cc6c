package cart

import (
	"strings"

	"github.com/fc/fc/internal/lualex"
)

// luaScanner follows Lua's strings and comments from line to line, since an #include inside one is only text.
type luaScanner struct{ last lualex.Token }

// next passes over a line, and reports whether the line starts in code.
func (s *luaScanner) next(line string) bool {
	inCode := s.last.Closer == ""
	if _, ok := includedName(line); ok && inCode || inCode && !lualex.MayStayOpen(line) {
		return true
	}
	s.last = lualex.Line(line, s.last, func(int, lualex.Token) {})
	return inCode
}

// codeOf passes over a line, and gives it with a space in place of each string and comment.
func (s *luaScanner) codeOf(line string) string {
	var code strings.Builder
	s.last = lualex.Line(line, s.last, func(start int, t lualex.Token) {
		if t.Kind == lualex.String || t.Kind == lualex.Comment {
			code.WriteByte(' ')
		} else {
			code.WriteString(line[start : start+t.Size])
		}
	})
	return code.String()
}
