package symbols

// TokenKind is a class of token.
type TokenKind uint8

// The kinds of token. A Mark is any other character.
const (
	Mark TokenKind = iota
	Word
	Keyword
	Number
	Text
	Comment
)

// Token is a run of a line, by byte offsets.
type Token struct {
	Kind       TokenKind
	Start, End int
}
