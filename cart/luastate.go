package cart

import "strings"

// luaState follows Lua's strings and comments from line to line, since an #include inside one is only text.
type luaState struct {
	// closer ends the string or comment that is open.
	closer string
}

// next passes over a line, and reports whether the line starts in code.
func (s *luaState) next(line string) bool {
	inCode := s.closer == ""
	if _, ok := includedName(line); ok && inCode {
		return true
	}
	continued := strings.HasSuffix(line, `\`)
	for line != "" {
		line = line[s.step(line):]
	}
	if len(s.closer) == 1 && !continued {
		s.closer = ""
	}
	return inCode
}

// step gives the number of bytes to pass over at the start of rest.
func (s *luaState) step(rest string) int {
	switch {
	case len(s.closer) == 1 && rest[0] == '\\':
		return min(2, len(rest))
	case s.closer != "" && strings.HasPrefix(rest, s.closer):
		n := len(s.closer)
		s.closer = ""
		return n
	case s.closer != "":
	case rest[0] == '"' || rest[0] == '\'':
		s.closer = rest[:1]
	case strings.HasPrefix(rest, "--") && s.openLong(rest[2:]):
		return 2 + len(s.closer)
	case strings.HasPrefix(rest, "--") || strings.HasPrefix(rest, "//"):
		return len(rest)
	case s.openLong(rest):
		return len(s.closer)
	}
	return 1
}

func (s *luaState) openLong(rest string) bool {
	rest, ok := strings.CutPrefix(rest, "[")
	if !ok {
		return false
	}
	level := len(rest) - len(strings.TrimLeft(rest, "="))
	if !strings.HasPrefix(rest[level:], "[") {
		return false
	}
	s.closer = "]" + rest[:level] + "]"
	return true
}
