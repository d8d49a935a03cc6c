package compile

import (
	"errors"
	"slices"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/hcscript/internal/syntax"
	"github.com/fc/fc/hcscript/internal/vm"
)

// Snippet is a vm.SnippetCompiler. It leaves the program as it is.
func Snippet(c *cart.Cart, p *vm.Program, locals []string, code string, allowStatement bool) (*vm.Function, error) {
	code = strings.TrimSpace(code)
	parsed, err := parseSnippet("~Return " + code)
	if err != nil && allowStatement {
		if assignment, notOne := parseSnippet("~Eval " + strings.TrimPrefix(code, "~Eval")); notOne == nil {
			parsed, err = assignment, nil
		}
	}
	if err != nil {
		return nil, err
	}
	known, program := *p.Symbols.(*names), *p
	program.Texts, program.Names = slices.Clip(p.Texts), slices.Clip(p.Names)
	comp := &compiler{cart: c, program: &program, names: &known, warnedOfWait: map[vm.Place]bool{}}
	comp.listNames()
	compiled := &vm.Function{Locals: locals, Params: len(locals), Slots: len(locals), HasResult: parsed.HasResult}
	(&function{compiler: comp, Function: compiled}).compile(parsed)
	if err := comp.errs.Err(); err != nil {
		return nil, err
	}
	return compiled, nil
}

func parseSnippet(statement string) (*syntax.Function, error) {
	file, errs := syntax.Parse(source.NewText("", "~Function Snippet\n"+statement+"\n~EndFunction"))
	if err := errs.Err(); err != nil {
		return nil, err
	}
	if body := file.Functions[0].Body; len(file.Functions) > 1 || len(body) != 1 || body[0].Kind == syntax.Return && body[0].Expr == nil {
		return nil, errors.New("expected one expression")
	}
	return file.Functions[0], nil
}
