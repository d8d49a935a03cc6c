package compile

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/fc/fc/hcscript/internal/syntax"
	"github.com/fc/fc/hcscript/internal/vm"
	"github.com/fc/fc/internal/p8scii"
)

const (
	maxTextBytes = 1024
	maxDigits    = 10
)

// escapes has Lua's letters for the control codes that texts need most.
var escapes = map[byte]byte{'"': '"', '\\': '\\', '{': '{', 'n': '\n', 'f': '\f', '#': 2, '^': 6}

// text compiles a text, or a value to be shown as a number, and gives its index.
func (f *function) text(word syntax.Word) int32 {
	var text vm.Text
	switch {
	case !word.Quoted && strings.IndexFunc(word.Text, func(c rune) bool { return !unicode.IsLetter(c) }) < 0:
		f.errorf(word, `a text goes in quotes: "%s"`, word.Text)
	case !word.Quoted:
		text = vm.Text{{HasValue: true, Value: f.argument(word, vm.Param{})}}
	case len(word.Text) > maxTextBytes:
		f.errorf(word, "this text is longer than %d bytes", maxTextBytes)
	default:
		text = f.template(word)
	}
	return f.addText(text)
}

func (c *compiler) addText(text vm.Text) int32 {
	c.program.Texts = append(c.program.Texts, text)
	return int32(len(c.program.Texts) - 1)
}

// template splits a text at each {variable} or {variable:digits}.
func (f *function) template(word syntax.Word) (text vm.Text) {
	var fixed []byte
	for rest := word.Text; rest != ""; {
		at := syntax.Word{Line: word.Line, Col: word.Col + 1 + utf8.RuneCountInString(word.Text[:len(word.Text)-len(rest)])}
		switch rest[0] {
		case '\\':
			code, ok := escapes[rest[1]]
			if !ok {
				f.errorf(at, `unknown escape; a text may hold \" \\ \{ \n \f \# and \^`)
			}
			fixed, rest = append(fixed, code), rest[2:]
		case '{':
			var closed bool
			at.Text, rest, closed = strings.Cut(rest[1:], "}")
			if !closed {
				f.errorf(at, `this '{' has no '}'; for the character itself, write \{`)
				return nil
			}
			text = append(text, f.placeholder(p8scii.FromUTF8(string(fixed)), at))
			fixed = nil
		default:
			fixed, rest = append(fixed, rest[0]), rest[1:]
		}
	}
	return append(text, vm.TextPart{Fixed: p8scii.FromUTF8(string(fixed))})
}

func (f *function) placeholder(before string, word syntax.Word) vm.TextPart {
	part := vm.TextPart{Fixed: before, HasValue: true}
	name, digits, padded := strings.Cut(word.Text, ":")
	if padded {
		var err error
		if part.Digits, err = strconv.Atoi(digits); err != nil || part.Digits < 1 || part.Digits > maxDigits {
			f.errorf(word, "the number of digits after ':' must be from 1 to %d", maxDigits)
		}
	}
	word.Text, word.Col = name, word.Col+1
	part.Value = f.argument(word, vm.Param{})
	return part
}
