package syntax

// The levels of the operators that need naming, from loose to tight.
const (
	comparisonLevel = 3
	concatLevel     = 8
	unaryLevel      = 11
	powerLevel      = 12
)

// levelOf returns how tightly a binary operator binds, or 0 for any other token.
func levelOf(kind string) int {
	switch kind {
	case "or":
		return 1
	case "and":
		return 2
	case "<", ">", "<=", ">=", "==", "~=", "!=":
		return comparisonLevel
	case "|":
		return 4
	case "^^", "~":
		return 5
	case "&":
		return 6
	case "<<", ">>", ">>>", "<<>", ">><":
		return 7
	case "..":
		return concatLevel
	case "+", "-":
		return 9
	case "*", "/", `\`, "%":
		return 10
	case "^":
		return powerLevel
	}
	return 0
}

// Operation returns the node for a binary operator.
func Operation(at Pos, op string, x, y Expr) Expr {
	switch op {
	case "and", "or":
		return &Logic{at, op == "and", x, y}
	case "..":
		if chain, ok := y.(*Concat); ok {
			return &Concat{at, append([]Expr{x}, chain.Parts...)}
		}
		return &Concat{at, []Expr{x, y}}
	case "!=":
		op = "~="
	case "~":
		op = "^^"
	}
	return &Binary{at, op, x, y}
}

func (p *parser) expression() Expr { return p.tighterThan(0) }

func (p *parser) expressions() []Expr {
	list := []Expr{p.expression()}
	for p.continues() && p.accept(",") {
		list = append(list, p.expression())
	}
	return list
}

// continues is false where the end of a line has ended the arguments of "?".
func (p *parser) continues() bool { return !p.inPrint || !p.onNewLine() }

func (p *parser) tighterThan(floor int) Expr {
	p.nest()
	chained := p.chained
	x := p.operand()
	for levelOf(p.tok.kind) > floor && p.continues() {
		p.chain()
		switch op := p.advance(); op.kind {
		case "..":
			x = p.concat(op.Pos, x)
		case "^":
			x = Operation(op.Pos, op.kind, x, p.tighterThan(powerLevel-1))
		default:
			x = Operation(op.Pos, op.kind, x, p.tighterThan(levelOf(op.kind)))
		}
	}
	p.nesting, p.chained = p.nesting-1, chained
	return x
}

func (p *parser) concat(at Pos, first Expr) Expr {
	parts := []Expr{first, p.tighterThan(concatLevel)}
	for p.continues() && p.accept("..") {
		parts = append(parts, p.tighterThan(concatLevel))
	}
	return &Concat{at, parts}
}

func (p *parser) operand() Expr {
	switch t := p.tok; t.kind {
	case "-", "not", "#", "~", "@", "%", "$":
		p.advance()
		return &Unary{t.Pos, t.kind, p.tighterThan(unaryLevel)}
	case numberToken:
		return &Const{p.advance().Pos, t.number}
	case stringToken:
		return &Const{p.advance().Pos, t.text}
	case "true", "false":
		return &Const{p.advance().Pos, t.kind == "true"}
	case "nil":
		return &Const{p.advance().Pos, nil}
	case "...":
		if !p.function.Vararg {
			p.failAt(t, "cannot use '...' in a function that does not have it among its parameters")
		}
		return &Vararg{p.advance().Pos}
	case "{":
		return p.table()
	case "function":
		if p.onNewLine() && p.peek().kind == nameToken {
			p.failExpected("a value") // It starts the next statement.
		}
		f := &Function{Pos: t.Pos, Name: "function"}
		p.functionBody(p.advance(), f)
		return f
	case "?":
		return p.print()
	}
	return p.suffixed()
}

func (p *parser) print() Expr {
	at := p.advance().Pos
	call := &Call{Pos: at, Func: p.resolve(at, "print")}
	if !p.onNewLine() && !endsBlock(p.tok.kind) && p.tok.kind != ";" {
		rules := p.lineRules
		p.inPrint = true
		call.Args = p.expressions()
		p.lineRules = rules
	}
	return call
}

// bracketed reads from an opening bracket to its match.
func (p *parser) bracketed(closer string, inside func()) {
	opener, rules := p.advance(), p.lineRules
	p.lineRules = lineRules{}
	inside()
	p.lineRules = rules
	p.expectClosing(opener, closer)
}

func (p *parser) primary() Expr {
	switch t := p.tok; t.kind {
	case nameToken:
		return p.resolve(p.advance().Pos, t.text)
	case "(":
		paren := &Paren{Pos: t.Pos}
		p.bracketed(")", func() {
			paren.X = p.expression()
			if p.tok.kind == "=" {
				p.failAt(p.tok, "expected ')', but found '='; a comparison is written ==")
			}
		})
		return paren
	}
	p.failExpected("a value")
	return nil
}

func (p *parser) suffixed() Expr {
	chained := p.chained
	defer func() { p.chained = chained }()
	for x := p.primary(); ; p.chain() {
		if !p.continues() {
			return x
		}
		switch p.tok.kind {
		case ".":
			x = p.field(x, Field)
		case ":":
			x = p.call(p.field(x, Method))
		case "[":
			index := &Index{Pos: p.tok.Pos, Object: x}
			p.bracketed("]", func() { index.Key = p.expression() })
			x = index
		case "(", "{", stringToken:
			x = p.call(x)
		default:
			return x
		}
	}
}

func (p *parser) field(object Expr, form Form) Expr {
	p.advance()
	name := p.name()
	return &Index{name.Pos, object, &Const{name.Pos, name.text}, form}
}

func (p *parser) call(callee Expr) Expr {
	call := &Call{Pos: callee.Position(), Func: callee}
	switch t := p.tok; t.kind {
	case stringToken:
		call.Args = []Expr{&Const{p.advance().Pos, t.text}}
	case "{":
		call.Args = []Expr{p.table()}
	case "(":
		p.bracketed(")", func() {
			if p.tok.kind != ")" {
				call.Args = p.expressions()
			}
		})
	default:
		p.failExpected("the method's arguments")
	}
	return call
}

func (p *parser) table() Expr {
	table := &Table{Pos: p.tok.Pos}
	p.bracketed("}", func() {
		for p.tok.kind != "}" && p.tok.kind != endToken {
			table.Items = append(table.Items, p.item())
			if p.accept(",") || p.accept(";") {
				continue
			}
			if p.tok.kind != "}" && p.tok.kind != endToken {
				p.failExpected("',' or '}'")
			}
		}
	})
	return table
}

func (p *parser) item() (item Item) {
	switch t := p.tok; {
	case t.kind == "[":
		p.bracketed("]", func() { item.Key = p.expression() })
	case t.kind == nameToken && p.peek().kind == "=":
		item.Key, item.Named = &Const{p.advance().Pos, t.text}, true
	default:
		return Item{Value: p.expression()}
	}
	p.expect("=")
	item.Value = p.expression()
	name, _ := StringOf(item.Key)
	nameFunction(item.Value, name)
	return item
}

// functionBody reads from the parameters to "end".
func (p *parser) functionBody(opener *token, f *Function) {
	if p.tok.kind != "(" {
		p.failExpected("'('")
	}
	p.bracketed(")", func() {
		for more := p.tok.kind != ")"; more; more = !f.Vararg && p.accept(",") {
			f.Vararg = p.accept("...")
			if !f.Vararg {
				f.Params = append(f.Params, p.newVar())
			}
		}
	})
	p.openFunction(f)
	p.declare(f.Params...)
	f.Body = p.statements()
	f.End = p.tok.Pos
	p.expectClosing(opener, "end")
	p.closeFunction()
}
