package syntax

import "strings"

const elseIfAdvice = "this 'else if' starts a second 'if', which needs an 'end' of its own; did you mean 'elseif'?"

// indentation remembers what suggests which block lacks its "end". The grammar
// alone finds that out only at the end of the code, and blames the outermost block.
type indentation struct {
	// suspects are the blocks whose closer is indented less than they are, in the order of those closers.
	suspects []suspect
	// elseIfs has, for an "if", its "else" that is followed on the line by another "if".
	elseIfs map[*token]*token
	// indents caches the indent of each line, plus 1.
	indents []int
}

type suspect struct{ opener, closer *token }

// indent is the number of blanks that start a token's line.
func (p *parser) indent(t *token) int {
	if p.indents == nil {
		p.indents = make([]int, p.tokens[len(p.tokens)-1].line+1)
	}
	if p.indents[t.line] == 0 {
		p.indents[t.line] = 1 + len(t.Line.Text) - len(strings.TrimLeft(t.Line.Text, " \t"))
	}
	return p.indents[t.line] - 1
}

// noteCloser is called when the next token closes, or continues, the block of opener.
func (p *parser) noteCloser(opener *token) {
	if len(p.tok.kind) > 1 && p.onNewLine() && p.indent(p.tok) < p.indent(opener) {
		p.suspects = append(p.suspects, suspect{opener, p.tok})
	}
}

// noteElse is called after the "else" of an "if".
func (p *parser) noteElse(opener, word *token) {
	if p.tok.kind != "if" || p.onNewLine() {
		return
	}
	if p.elseIfs == nil {
		p.elseIfs = map[*token]*token{}
	}
	p.elseIfs[opener] = word
}

// reportUnclosed reports a block or bracket that is open at the end of the code.
func (p *parser) reportUnclosed(opener *token, closer string) {
	if p.lastFailure > opener.offset || p.full() {
		return // An error inside it may have swallowed its closer.
	}
	if closer == "end" {
		opener = p.blame(opener)
	}
	if word := p.elseIfs[opener]; word != nil {
		p.report(word.Errorf(elseIfAdvice))
	} else {
		p.report(opener.Errorf("this '%s' is never closed: expected '%s'%s", opener.raw, closer, p.advice()))
	}
	p.lastFailure = opener.offset + 1
}

// reportElseIf blames an "else if", if one is why the block of opener is still open where the block round it ends.
func (p *parser) reportElseIf(opener *token) (reported bool) {
	if len(p.elseIfs) == 0 || !endsBlock(p.tok.kind) {
		return false
	}
	word := p.elseIfs[p.blame(opener)]
	if word == nil {
		return false
	}
	p.report(word.Errorf(elseIfAdvice))
	p.lastFailure = opener.offset + 1
	return true
}

// blame returns the first suspect within the lines that are indented under opener, or else opener.
func (p *parser) blame(opener *token) *token {
	end := p.tok.offset
	for i := range p.tokens {
		if t := &p.tokens[i]; t.line > opener.line && t.line > p.tokens[i-1].lastLine && !endsBlock(t.kind) && t.kind != "::" && p.indent(t) <= p.indent(opener) {
			end = t.offset
			break
		}
	}
	for _, s := range p.suspects {
		if s.opener.offset > opener.offset && s.closer.offset < end {
			return s.opener
		}
	}
	return opener
}
