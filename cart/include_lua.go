package cart

import "github.com/fc/fc/internal/lualex"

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
