package syntax

import (
	"strings"

	"github.com/fc/fc/hcscript"
	"github.com/fc/fc/internal/lualex"
	"github.com/fc/fc/internal/symbols"
)

// The languages of a cart.
var (
	Lua = &Language{
		Comment: "--", Glyphs: true, InName: inWord, token: luaToken, resume: resumeLua, blocks: luaBlocks,
		definitionPrefixes: []string{"function ", "local function ", "-->8"},
		blockEnds:          [][2]string{{"function", "end"}, {"repeat", "until "}, {"{", "}"}, {"", "end"}},
	}
	Script = &Language{
		Comment: ";", InName: inScriptName, line: scriptLine, blocks: scriptBlocks,
		definitionPrefixes: []string{"~Function"},
		blockEnds:          [][2]string{{"~Function", "~EndFunction"}, {"~While", "#_EndWhile"}, {"", "#_EndIf"}},
	}
	TOML = &Language{
		Comment: "#", InName: inWord, token: tomlToken, resume: resumeTOML, blocks: brackets,
		definitionPrefixes: []string{"[animation", "[object", "[player", "[level"},
		blockEnds:          [][2]string{{"[", "]"}},
	}
)

const include = "#include"

var luaKinds = [...]Kind{
	lualex.Name: Name, lualex.Keyword: Keyword, lualex.Number: Literal, lualex.String: String, lualex.Comment: Comment, lualex.Symbol: Punctuation,
}

func luaToken(s string) (int, Kind, string) {
	if strings.HasPrefix(s, include+" ") {
		return len(s), Keyword, ""
	}
	t := lualex.Next(s, false)
	if word := s[:t.Size]; word == "true" || word == "false" || word == "nil" {
		return t.Size, Literal, ""
	}
	return t.Size, luaKinds[t.Kind], t.Closer
}

func resumeLua(line, closer string) (int, string) {
	t := lualex.Token{Closer: closer}.Resume(line)
	return t.Size, t.Closer
}

// resumeTOML finds the end of a string in triple quotes.
func resumeTOML(line, closer string) (int, string) {
	if i := strings.Index(line, closer); i >= 0 {
		return i + len(closer), ""
	}
	return len(line), closer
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

var scriptKinds = [...]Kind{symbols.Word: Name, symbols.Keyword: Keyword, symbols.Number: Literal, symbols.Text: String, symbols.Comment: Comment}

func scriptLine(list []Token, line string) []Token {
	if strings.HasPrefix(strings.TrimSpace(line), include+" ") {
		return append(list, Token{len(line), Keyword})
	}
	at := 0
	for _, t := range hcscript.Tokens(line) {
		if t.Start > at {
			list = append(list, Token{t.Start, Punctuation})
		}
		list, at = append(list, Token{t.End, scriptKinds[t.Kind]}), t.End
	}
	if at < len(line) {
		list = append(list, Token{len(line), Punctuation})
	}
	return list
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
