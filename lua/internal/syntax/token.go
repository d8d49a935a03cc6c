package syntax

import (
	"slices"

	"github.com/fc/fc/cart/source"
)

// The kinds of token that are not their own spelling.
const (
	nameToken   = "<name>"
	numberToken = "<number>"
	stringToken = "<string>"
	endToken    = "<end>"
	// badToken's text says what is wrong.
	badToken = "<bad>"
)

type token struct {
	Pos
	kind string
	// raw is the token as written, and text a name's or a string's P8SCII.
	raw, text string
	number    float64
	// line and lastLine index the source's lines, and offset its bytes.
	line, lastLine, offset int
}

// CountTokens counts as PICO-8 does, up to the first text that is no token.
func CountTokens(text source.Text) (count int) {
	withTokens(text, true, func(tokens []token) { count = countTokens(tokens) })
	return count
}

func countTokens(tokens []token) int {
	count, before := 0, ""
	for i, t := range tokens {
		switch t.kind {
		case ",", ".", ":", ";", "::", ")", "]", "}", "end", "local", endToken:
		case badToken:
			return count
		case "-", "~":
			if next := tokens[i+1]; next.kind != numberToken || next.offset != t.offset+1 || endsOperand(before) {
				count++
			}
		default:
			count++
		}
		before = t.kind
	}
	return count
}

func endsOperand(kind string) bool {
	return slices.Contains([]string{nameToken, numberToken, stringToken, ")", "]", "}", ";", "end"}, kind)
}
