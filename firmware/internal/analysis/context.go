package analysis

import (
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware/help"
	"github.com/fc/fc/hcscript"
	"github.com/fc/fc/internal/lualex"
	"github.com/fc/fc/internal/symbols"
	"github.com/fc/fc/internal/tomllex"
)

// context is what the text before a place says of it. It is read from tokens, since the code there is seldom whole.
type context struct {
	language help.Language
	// word is the part of a name, or of a string's text, that has been typed, and mark what stands before it.
	word, mark          string
	inString, inComment bool
	call
}

// call is the function, command or key that a place is in the arguments of. Its callee is "" if there is none.
type call struct {
	callee string
	// form is "." or ":" for a field or a method, and "#" for a command.
	form     string
	argument int
}

// linesOfCall is how far above a place the start of its call is looked for.
const linesOfCall = 30

func (a *Analysis) contextAt(at source.Pos) context {
	before, _ := a.split(at)
	c := context{language: a.languageAt(at)}
	switch c.language {
	case help.Lua:
		c.readLua(a.Cart.Lua, at, before)
	case help.Script:
		c.readScript(before)
	case help.Cart:
		c.readTOML(before)
	}
	return c
}

func (c *context) readLua(text source.Text, at source.Pos, before string) {
	var open []call
	var last lualex.Token
	// recent are the latest two tokens of code.
	var recent [2]string
	read := func(line string) {
		last = lualex.Line(line, last, func(start int, t lualex.Token) {
			if t.Kind != lualex.Blank && t.Kind != lualex.Comment {
				token := line[start : start+t.Size]
				open, recent = followCalls(open, recent, token), [2]string{recent[1], token}
			}
		})
	}
	for _, line := range text {
		if line.File != at.File || line.Number >= at.Line {
			continue
		}
		if at.Line-line.Number == linesOfCall {
			open = nil
		}
		if at.Line-line.Number <= linesOfCall || last.Closer != "" || lualex.MayStayOpen(line.Text) {
			read(line.Text)
		}
	}
	// A letter after the place joins the name, string or comment that is being typed, and otherwise starts a name.
	read(before + "x")
	c.inString, c.inComment = last.Kind == lualex.String, last.Kind == lualex.Comment
	c.word, c.mark = before[len(before)+1-last.Size:], recent[0]
	if c.inString && c.word != "" {
		c.word = c.word[1:]
	}
	if len(open) > 0 {
		c.call = open[len(open)-1]
	}
}

// followCalls keeps the list of open brackets. A function's body counts as one, so that it is no argument.
func followCalls(open []call, recent [2]string, token string) []call {
	switch token {
	case "(":
		if recent[0] != "function" && lualex.IsName(recent[1]) {
			form := recent[0]
			if form != "." && form != ":" {
				form = ""
			}
			return append(open, call{callee: recent[1], form: form})
		}
		return append(open, call{})
	case "{", "[", "function", "do", "then":
		return append(open, call{})
	case ")", "}", "]", "end", "elseif":
		return open[:max(len(open)-1, 0)]
	case ",":
		if len(open) > 0 {
			open[len(open)-1].argument++
		}
	}
	return open
}

func (c *context) readScript(before string) {
	line := before + "x"
	var open []call
	end, word := 0, ""
	for _, t := range hcscript.Tokens(line) {
		for _, mark := range line[end:t.Start] {
			open, word = followScriptCalls(open, word, mark), ""
		}
		c.mark = strings.TrimSpace(line[end:t.Start])
		end, word = t.End, line[t.Start:t.End]
		c.inString, c.inComment = t.Kind == symbols.Text, t.Kind == symbols.Comment
		if t.Kind == symbols.Keyword {
			open = nil
		} else if strings.HasSuffix(c.mark, "#") && end < len(line) {
			open = []call{{callee: word, form: "#", argument: -1}}
		}
	}
	if end == len(line) {
		c.word = strings.TrimPrefix(word[:len(word)-1], `"`)
	}
	if len(open) > 0 && !strings.HasSuffix(c.mark, "#") {
		c.call = open[len(open)-1]
		c.argument = max(c.argument, 0)
	}
}

func followScriptCalls(open []call, word string, mark rune) []call {
	switch {
	case mark == '(':
		return append(open, call{callee: word})
	case len(open) == 0:
	case mark == ')':
		return open[:len(open)-1]
	case mark == ',' || mark == ':':
		open[len(open)-1].argument++
	}
	return open
}

func (c *context) readTOML(before string) {
	line := before + "x"
	var last tomllex.Token
	word := ""
	for at := 0; at < len(line); at += last.Size {
		last = tomllex.Next(line[at:])
		switch token := line[at : at+last.Size]; {
		case last.Kind == symbols.Word:
			word = token
		case token == "=":
			c.callee = word
		case token == "{" || token == "}":
			c.callee = ""
		}
	}
	c.inString, c.inComment = last.Kind == symbols.Text, last.Kind == symbols.Comment
	c.word = before[len(line)-last.Size:]
	if c.inString {
		c.word = strings.TrimLeft(c.word, `"'`)
	}
	c.mark = strings.TrimSpace(before[:len(before)-len(c.word)])
}
