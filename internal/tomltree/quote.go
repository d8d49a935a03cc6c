package tomltree

import (
	"fmt"
	"strings"
	"unicode"
)

// Quote writes s as a TOML string.
func Quote(s string) string {
	var b strings.Builder
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			b.WriteString(`\` + string(r))
		case unicode.IsControl(r):
			fmt.Fprintf(&b, `\u%04x`, r)
		default:
			b.WriteRune(r)
		}
	}
	return `"` + b.String() + `"`
}

// QuoteKey writes a key, in quotes only if it needs them.
func QuoteKey(key string) string {
	special := func(r rune) bool { return !isLetter(r) && r != '-' && (r < '0' || r > '9') }
	if key == "" || strings.ContainsFunc(key, special) {
		return Quote(key)
	}
	return key
}
