package cart

import "strings"

// luaScanner follows Lua's strings and comments from line to line, since an #include inside one is only text.
type luaScanner struct {
	// terminator ends the string or comment that is open.
	terminator string
}

// next passes over a line, and reports whether the line starts in code.
func (s *luaScanner) next(line string) bool {
	inCode := s.terminator == ""
	if _, ok := includedName(line); ok && inCode {
		return true
	}
	continued := strings.HasSuffix(line, `\`)
	for line != "" {
		line = line[s.step(line):]
	}
	if len(s.terminator) == 1 && !continued {
		s.terminator = ""
	}
	return inCode
}

// step gives the number of bytes to pass over at the start of rest.
func (s *luaScanner) step(rest string) int {
	switch {
	case len(s.terminator) == 1 && rest[0] == '\\':
		return min(2, len(rest))
	case s.terminator != "" && strings.HasPrefix(rest, s.terminator):
		n := len(s.terminator)
		s.terminator = ""
		return n
	case s.terminator != "":
	case rest[0] == '"' || rest[0] == '\'':
		s.terminator = rest[:1]
	case strings.HasPrefix(rest, "--") && s.openLongBracket(rest[2:]):
		return 2 + len(s.terminator)
	case strings.HasPrefix(rest, "--") || strings.HasPrefix(rest, "//"):
		return len(rest)
	case s.openLongBracket(rest):
		return len(s.terminator)
	}
	return 1
}

func (s *luaScanner) openLongBracket(rest string) bool {
	rest, ok := strings.CutPrefix(rest, "[")
	if !ok {
		return false
	}
	level := len(rest) - len(strings.TrimLeft(rest, "="))
	if !strings.HasPrefix(rest[level:], "[") {
		return false
	}
	s.terminator = "]" + rest[:level] + "]"
	return true
}
