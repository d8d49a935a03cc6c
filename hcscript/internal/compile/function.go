package compile

import (
	"maps"
	"slices"

	"github.com/fc/fc/hcscript/internal/syntax"
	"github.com/fc/fc/hcscript/internal/vm"
	"github.com/fc/fc/internal/spell"
)

// maxNesting is how deep blocks may be nested.
const maxNesting = 200

// function compiles one function.
type function struct {
	*compiler
	*vm.Function
	// at is the current statement, and starts says that it has no instruction yet.
	at     syntax.Word
	starts bool
	blocks []block
	labels map[string]int32
	gotos  []pendingGoto
	// extraAliases are the script's aliases for Extra variables that the function uses.
	extraAliases []symbol
	// calling is set for a statement that calls one of the script's functions in an expression.
	calling bool
}

// block is an If or a ~While that is still open.
type block struct {
	opener syntax.Word
	isLoop bool
	// start is a loop's first instruction.
	start int32
	// branch is the test whose jump target is still to be patched; it is noBranch after an _Else.
	branch int
	// exits are the jumps to the end of the block.
	exits []int
	// guessed marks the block of an unknown command that looks like an If.
	guessed bool
}

const noBranch = -1

type pendingGoto struct {
	jump  int
	label syntax.Word
}

func (f *function) compile(source *syntax.Function) {
	f.names.locals = f.Locals
	for i := range source.Body {
		f.statement(&source.Body[i])
	}
	for _, b := range f.blocks {
		if b.isLoop {
			f.errorf(b.opener, "this ~While has no #_EndWhile")
		} else if !b.guessed {
			f.errorf(b.opener, "this If has no #_EndIf")
		}
	}
	f.at, f.starts = source.End, false
	f.finish(nil)
	for _, g := range f.gotos {
		target, ok := f.labels[g.label.Text]
		if !ok && !f.tooManyErrors() {
			f.errorf(g.label, "function %s has no ~Label %s%s", f.Name, g.label.Text,
				spell.Hint(g.label.Text, slices.Collect(maps.Keys(f.labels))))
		}
		f.Code[g.jump].Target = target
	}
}

func (f *function) emit(in vm.Instruction) int {
	in.Statement, f.starts = f.starts, false
	f.Code = append(f.Code, in)
	f.Places = append(f.Places, vm.Place{Line: f.at.Line, Col: f.at.Col})
	return len(f.Code) - 1
}

// patchJump makes the instruction at jump go to the next one to be emitted.
func (f *function) patchJump(jump int) {
	if jump != noBranch {
		f.Code[jump].Target = int32(len(f.Code))
	}
}

func (f *function) statement(s *syntax.Statement) {
	if f.tooManyErrors() {
		return
	}
	f.at, f.starts = s.Name, true
	f.calling = f.callsOwn(s.Expr) || slices.ContainsFunc(s.Params, func(w syntax.Word) bool { return f.callsOwn(w.Bracketed) })
	switch s.Kind {
	case syntax.Command:
		f.command(s)
	case syntax.Eval:
		f.eval(s)
	case syntax.If:
		f.open(block{branch: f.condition(s.Expr)})
	case syntax.ElseIf:
		if b := f.elseArm("~ElseIf"); b != nil {
			b.branch = f.condition(s.Expr)
		}
	case syntax.While:
		start := int32(len(f.Code))
		f.open(block{isLoop: true, start: start, branch: f.condition(s.Expr)})
	case syntax.Return:
		f.finish(s.Expr)
	case syntax.Label:
		label := s.Params[0]
		if _, ok := f.labels[label.Text]; ok {
			f.errorf(label, "function %s has a ~Label %s already", f.Name, label.Text)
		}
		f.labels[label.Text] = int32(len(f.Code))
	}
}

func (f *function) open(b block) {
	if len(f.blocks) == maxNesting {
		f.errorf(f.at, "blocks stand more than %d deep", maxNesting)
	}
	b.opener = f.at
	f.blocks = append(f.blocks, b)
}

func openerName(isLoop bool) string {
	if isLoop {
		return "~While"
	}
	return "If"
}

// innermost is the open block that the named statement belongs to, or nil after an error.
func (f *function) innermost(name string, isLoop bool) *block {
	if len(f.blocks) == 0 {
		f.errorf(f.at, "%s has no %s before it", name, openerName(isLoop))
		return nil
	}
	b := &f.blocks[len(f.blocks)-1]
	if b.isLoop != isLoop {
		f.errorf(f.at, "%s does not belong to the open %s of line %d", name, openerName(b.isLoop), b.opener.Line.Number)
		return nil
	}
	return b
}

// elseArm ends one arm of an If and starts the next.
func (f *function) elseArm(name string) *block {
	b := f.innermost(name, false)
	if b == nil {
		return nil
	}
	if b.branch == noBranch {
		f.errorf(f.at, "the If of line %d has had its #_Else", b.opener.Line.Number)
	}
	f.starts = false // The jump belongs to the arm that ends.
	b.exits = append(b.exits, f.emit(vm.Instruction{Op: vm.Jump}))
	f.starts = true
	f.patchJump(b.branch)
	b.branch = noBranch
	return b
}

func (f *function) end(name string, isLoop bool) {
	b := f.innermost(name, isLoop)
	if b == nil {
		return
	}
	if isLoop {
		f.at, f.starts = b.opener, false // an endless loop is reported at its head
		f.emit(vm.Instruction{Op: vm.Jump, Target: b.start})
	}
	for _, jump := range append(b.exits, b.branch) {
		f.patchJump(jump)
	}
	f.blocks = f.blocks[:len(f.blocks)-1]
}

func (f *function) flow(flow vm.Flow, params []syntax.Word) {
	switch flow {
	case vm.Else:
		f.elseArm("#_Else")
	case vm.EndIf:
		f.end("#_EndIf", false)
	case vm.EndWhile:
		f.end("#_EndWhile", true)
	case vm.Goto:
		if len(params) == 1 {
			f.gotos = append(f.gotos, pendingGoto{f.emit(vm.Instruction{Op: vm.Jump}), params[0]})
		}
	}
}

func (f *function) noteUse(s symbol) {
	if s.Space == vm.Extra && s.Via == nil && s.declared != nil {
		f.extraAliases = append(f.extraAliases, s)
	}
}
