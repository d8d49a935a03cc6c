package syntax

import "strings"

// The languages of a cart.
var (
	Lua = &Language{
		Comment: "--", Glyphs: true, InName: inWord, token: luaToken, blocks: luaBlocks,
		definitionPrefixes: []string{"function ", "local function ", "-->8"},
		blockEnds:          [][2]string{{"function", "end"}, {"repeat", "until "}, {"{", "}"}, {"", "end"}},
	}
	Script = &Language{
		Comment: ";", InName: inScriptName, token: scriptToken, blocks: scriptBlocks,
		definitionPrefixes: []string{"~Function"},
		blockEnds:          [][2]string{{"~Function", "~EndFunction"}, {"~While", "#_EndWhile"}, {"", "#_EndIf"}},
	}
	TOML = &Language{
		Comment: "#", InName: inWord, token: tomlToken, blocks: brackets,
		definitionPrefixes: []string{"[animation", "[object", "[player", "[level"},
		blockEnds:          [][2]string{{"[", "]"}},
	}
)

const include = "#include"

func luaToken(s string) (int, Kind, string) {
	first := rune(s[0])
	switch {
	case strings.HasPrefix(s, "--"):
		if size, closer := longBracket(s[2:]); closer != "" {
			return 2 + size, Comment, closer
		}
		return len(s), Comment, ""
	case strings.HasPrefix(s, "//"):
		return len(s), Comment, ""
	case strings.HasPrefix(s, include+" "):
		return len(s), Keyword, ""
	case first == '"' || first == '\'':
		return quoted(s, true), String, ""
	case isDigit(first):
		return span(s, inNumber), Literal, ""
	case inWord(first):
		size := span(s, inWord)
		return size, luaWord(s[:size]), ""
	case isBlank(first):
		return span(s, isBlank), Punctuation, ""
	}
	if size, closer := longBracket(s); closer != "" {
		return size, String, closer
	}
	return 1, Punctuation, ""
}

// longBracket measures the [[ or [==[ that starts s, and gives what closes it.
func longBracket(s string) (size int, closer string) {
	if !strings.HasPrefix(s, "[") {
		return 0, ""
	}
	size = span(s, func(r rune) bool { return r == '=' })
	if !strings.HasPrefix(s[size:], "[") {
		return 0, ""
	}
	return size + 1, "]" + s[1:size] + "]"
}

func luaWord(word string) Kind {
	switch word {
	case "and", "break", "do", "else", "elseif", "end", "for", "function", "goto", "if", "in",
		"local", "not", "or", "repeat", "return", "then", "until", "while":
		return Keyword
	case "true", "false", "nil":
		return Literal
	}
	return Name
}

func luaBlocks(word string) (closes, opens int) {
	switch word {
	case "function", "do", "then", "repeat":
		return 0, 1
	case "end", "until", "elseif":
		return 1, 0
	case "else":
		return 1, 1
	}
	return brackets(word)
}

// inScriptName also accepts the punctuation that is part of a name such as _If(Reg<=Const).
func inScriptName(r rune) bool { return inWord(r) || strings.ContainsRune("()<>=![]~", r) }

func scriptToken(s string) (int, Kind, string) {
	first := rune(s[0])
	switch {
	case first == ';':
		return len(s), Comment, ""
	case strings.HasPrefix(s, include+" "):
		return len(s), Keyword, ""
	case first == '"':
		return quoted(s, true), String, ""
	case first == '~':
		return span(s, inWord), Keyword, ""
	case first == '_':
		return span(s, inScriptName), Name, ""
	case first == '$' || isDigit(first):
		return span(s, inNumber), Literal, ""
	case inWord(first):
		return span(s, inWord), Name, ""
	}
	return 1, Punctuation, ""
}

func scriptBlocks(word string) (closes, opens int) {
	switch {
	case word == "~Function" || word == "~If" || word == "~While" || strings.HasPrefix(word, "_If"):
		return 0, 1
	case word == "~EndFunction" || word == "_EndIf" || word == "_EndWhile":
		return 1, 0
	case word == "_Else" || word == "~ElseIf":
		return 1, 1
	}
	return 0, 0
}

func tomlToken(s string) (int, Kind, string) {
	first := rune(s[0])
	switch {
	case strings.HasPrefix(s, include+" "):
		return len(s), Keyword, ""
	case first == '#':
		return len(s), Comment, ""
	case strings.HasPrefix(s, `"""`) || strings.HasPrefix(s, "'''"):
		return 3, String, s[:3]
	case first == '"' || first == '\'':
		return quoted(s, first == '"'), String, ""
	case isDigit(first):
		return span(s, inNumber), Literal, ""
	case inWord(first):
		size := span(s, inWord)
		if s[:size] == "true" || s[:size] == "false" {
			return size, Literal, ""
		}
		return size, Name, ""
	case first == '[' && len(s) > 1 && s[1] >= 'a' && s[1] <= 'z' && strings.Contains(s, "]"):
		return strings.IndexByte(s, ']') + 1, Keyword, ""
	}
	return 1, Punctuation, ""
}
