// Package syntax tells the code editor how each language is coloured, indented
// and commented. It works a line at a time and accepts any text, since code
// is unfinished while it is typed.
package syntax

import (
	"strings"
	"unicode/utf8"
)

// Kind is a class of token.
type Kind uint8

// The kinds of token.
const (
	Punctuation Kind = iota
	Name
	Keyword
	Literal
	String
	Comment
)

// Token is a part of a line. It starts where the token before it ends.
type Token struct {
	End  int
	Kind Kind
}

// State is the string or comment that is still open at the end of a line. The zero value means none.
type State struct {
	// closer is what ends the open string or comment.
	closer string
	kind   Kind
}

// Language is the rules of one kind of text.
type Language struct {
	// Comment starts a comment that runs to the end of the line.
	Comment string
	// Glyphs is set if Shift and a letter types one of PICO-8's glyphs.
	Glyphs bool
	// InName reports whether a character can be part of a name that has help.
	InName func(rune) bool

	// token measures the token that starts s. If it returns a closer, the token goes on to that.
	token func(s string) (size int, kind Kind, closer string)
	// resume measures the rest of such a token, and returns the closer again if that is still to come.
	resume func(s, closer string) (size int, open string)
	// line stands in for both in a language whose words depend on those before them. It appends to list.
	line func(list []Token, line string) []Token
	// blocks returns how many levels of nesting a word closes, and how many it then opens.
	blocks func(word string) (closes, opens int)
	// definitionPrefixes are the starts of the lines that begin a function or a table.
	definitionPrefixes []string
	// blockEnds pairs a word of a block's first line with the text that ends the block. The word "" matches any line.
	blockEnds [][2]string
}

// Tokens appends the tokens of a line to list, and gives the state that the line leaves.
func (l *Language) Tokens(list []Token, line string, state State) ([]Token, State) {
	if l.line != nil {
		return l.line(list, line), State{}
	}
	for at := 0; at < len(line); {
		kind := state.kind
		if state.closer == "" {
			size, found, closer := l.token(line[at:])
			at, kind, state = at+size, found, State{closer, found}
		}
		if state.closer != "" {
			size := 0
			// A token that was measured to the end of the line goes on in the next one.
			if at < len(line) {
				size, state.closer = l.resume(line[at:], state.closer)
			}
			at += size
		}
		list = append(list, Token{at, kind})
	}
	if state.closer == "" {
		state = State{}
	}
	return list, state
}

// Nesting is what a line does to the blocks and brackets round it.
type Nesting struct {
	// Closes counts the blocks from earlier lines that the line closes, and Opens the blocks that it leaves open.
	Closes, Opens int
	// ClosesFirst is set if it starts by closing one.
	ClosesFirst bool
}

// Nesting reads a line's blocks and brackets.
func (l *Language) Nesting(line string, state State) (n Nesting) {
	line = strings.TrimSpace(line)
	tokens, _ := l.Tokens(nil, line, state)
	start := 0
	for _, t := range tokens {
		if t.Kind != String && t.Kind != Comment {
			down, up := l.blocks(line[start:t.End])
			n.ClosesFirst = n.ClosesFirst || down > 0 && (start == 0 || line[:start] == "#")
			n.Closes += max(down-n.Opens, 0)
			n.Opens = max(n.Opens-down, 0) + up
		}
		start = t.End
	}
	return n
}

// BlockEnd is the line that closes the block that line opens, or "" if it opens none.
func (l *Language) BlockEnd(line string) string {
	if l.Nesting(line, State{}).Opens > 0 {
		for _, pair := range l.blockEnds {
			if strings.Contains(line, pair[0]) {
				return pair[1]
			}
		}
	}
	return ""
}

// StartsDefinition reports whether a line begins a function, or a table of definitions.
func (l *Language) StartsDefinition(line string) bool {
	line = strings.TrimLeft(line, " \t")
	for _, prefix := range l.definitionPrefixes {
		if strings.HasPrefix(line, prefix) {
			return true
		}
	}
	return false
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// inWord accepts every character outside ASCII, since glyphs are legal in names.
func inWord(r rune) bool {
	return r == '_' || isDigit(r) || r|0x20 >= 'a' && r|0x20 <= 'z' || r >= utf8.RuneSelf
}

// brackets returns the levels that a bracket closes and opens, in Lua and in TOML.
func brackets(word string) (closes, opens int) {
	switch word {
	case "{", "(", "[":
		return 0, 1
	case "}", ")", "]":
		return 1, 0
	}
	return 0, 0
}
