package syntax

import (
	"strings"

	"github.com/fc/fc/hcscript"
	"github.com/fc/fc/internal/lualex"
	"github.com/fc/fc/internal/symbols"
	"github.com/fc/fc/internal/tomllex"
)

// The languages of a cart.
var (
	Lua = &Language{
		Comment: "--", Glyphs: true, InName: inWord, token: luaToken, resume: resumeLua, blocks: luaBlocks,
		definitionPrefixes: []string{"function ", "local function "},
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

// isInclude reports whether s starts with an #include, which may be in any case.
func isInclude(s string) bool {
	const directive = "#include "
	return len(s) >= len(directive) && s[0] == '#' && strings.EqualFold(s[:len(directive)], directive)
}

var luaKinds = [...]Kind{
	lualex.Name: Name, lualex.Keyword: Keyword, lualex.Number: Literal, lualex.String: String, lualex.Comment: Comment, lualex.Symbol: Punctuation,
}

func luaToken(s string) (int, Kind, string) {
	if isInclude(s) {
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

func resumeTOML(line, closer string) (int, string) {
	t := tomllex.Resume(line, closer)
	return t.Size, t.Closer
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

// sharedKinds are those of script and TOML.
var sharedKinds = [...]Kind{symbols.Word: Name, symbols.Keyword: Keyword, symbols.Number: Literal, symbols.Text: String, symbols.Comment: Comment}

func scriptLine(list []Token, line string) []Token {
	if isInclude(strings.TrimSpace(line)) {
		return append(list, Token{len(line), Keyword})
	}
	at := 0
	for _, t := range hcscript.Tokens(line) {
		if t.Start > at {
			list = append(list, Token{t.Start, Punctuation})
		}
		list, at = append(list, Token{t.End, sharedKinds[t.Kind]}), t.End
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
	if isInclude(s) {
		return len(s), Keyword, ""
	}
	t := tomllex.Next(s)
	if word := s[:t.Size]; word == "true" || word == "false" {
		return t.Size, Literal, ""
	}
	return t.Size, sharedKinds[t.Kind], t.Closer
}
