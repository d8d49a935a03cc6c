package syntax

import (
	"slices"

	"github.com/fc/fc/internal/p8scii"
)

// Limits on a function's variables, which keep its frames and closures small.
const (
	maxLocals   = 190
	maxCaptures = 250
)

type scopes struct {
	function *functionScope
	// visible has the variables of each name, innermost last.
	visible map[string][]*Var
	locals  []*Var
	// blockEnd is where the statements that were last read end.
	blockEnd Pos
	errorList
}

type functionScope struct {
	*Function
	outer *functionScope
	block *blockScope
	// loops counts the loops around the current statement, and locals the variables in scope that need a
	// slot.
	loops, locals int
}

type blockScope struct {
	outer  *blockScope
	vars   []*Var
	labels map[string]*Label
	// gotos have yet to find their labels.
	gotos map[string][]openGoto
}

type openGoto struct {
	*Goto
	name string
	// vars is how many of the block's variables are in scope at the goto.
	vars int
}

func (s *scopes) start(main *Function, outer map[string]int) {
	s.visible = map[string][]*Var{}
	for name, count := range outer {
		s.visible[name] = []*Var{{Name: name, Top: true, Nth: count - 1}}
	}
	s.openFunction(main)
}

func (s *scopes) openFunction(f *Function) {
	s.function = &functionScope{Function: f, outer: s.function}
	s.openBlock()
}

func (s *scopes) closeFunction() {
	var unresolved *openGoto
	for _, gotos := range s.function.block.gotos {
		if g := &gotos[0]; unresolved == nil || g.name < unresolved.name {
			unresolved = g
		}
	}
	if unresolved != nil {
		s.report(unresolved.Errorf("no visible label '%s' for this goto", p8scii.ToUTF8(unresolved.name)))
	}
	clear(s.function.block.gotos)
	s.closeBlock()
	s.function = s.function.outer
}

func (s *scopes) openBlock() { s.function.block = &blockScope{outer: s.function.block} }

func (s *scopes) closeBlock() {
	block := s.function.block
	for _, v := range block.vars {
		s.visible[v.Name] = s.visible[v.Name][:len(s.visible[v.Name])-1]
		s.function.locals--
		v.End = s.blockEnd
	}
	s.function.block = block.outer
	for _, gotos := range block.gotos {
		for _, g := range gotos {
			s.resolveGoto(g.Goto, g.name)
		}
	}
}

// runsOnce reports whether the current statement can run only once: it is in the outermost block, before
// any label.
func (s *scopes) runsOnce() bool {
	return s.function.outer == nil && s.function.block.outer == nil && len(s.function.block.labels) == 0
}

func (s *scopes) declare(vars ...*Var) {
	for _, v := range vars {
		v.Owner, v.Top = s.function.Function, s.runsOnce()
		if hidden := s.visible[v.Name]; v.Top && len(hidden) > 0 {
			v.Nth = hidden[len(hidden)-1].Nth + 1
		}
		if !v.Top {
			s.function.locals++
			if s.function.locals > maxLocals {
				panic(v.Errorf("too many local variables: a function may have %d at once", maxLocals))
			}
		}
		s.visible[v.Name] = append(s.visible[v.Name], v)
		s.function.block.vars = append(s.function.block.vars, v)
		s.locals = append(s.locals, v)
	}
}

// resolve gives a *Local, or an *Index of _ENV.
func (s *scopes) resolve(at Pos, name string) Expr {
	vars := s.visible[name]
	if len(vars) == 0 {
		return &Index{Pos: at, Object: s.resolve(at, "_ENV"), Key: &Const{at, name}, Form: Global}
	}
	v := vars[len(vars)-1]
	for f := s.function; !v.Top && f.Function != v.Owner; f = f.outer {
		v.Captured = true
		if !slices.Contains(f.Captures, v) {
			f.Captures = append(f.Captures, v)
			if len(f.Captures) > maxCaptures {
				panic(at.Errorf("a function may use %d local variables of the functions around it", maxCaptures))
			}
		}
	}
	return &Local{at, v}
}

// resolveGoto ties a goto to an earlier label of the current block, or leaves it open.
func (s *scopes) resolveGoto(g *Goto, name string) {
	block := s.function.block
	if label := block.labels[name]; label != nil {
		g.Label, label.Loops = label, true
		return
	}
	if block.gotos == nil {
		block.gotos = map[string][]openGoto{}
	}
	block.gotos[name] = append(block.gotos[name], openGoto{g, name, len(block.vars)})
}

// defineLabel ties the open gotos to a label. At the end of a block, its locals are out of scope.
func (s *scopes) defineLabel(label *Label, atEnd bool) {
	block := s.function.block
	if earlier := block.labels[label.Name]; earlier != nil {
		s.report(label.Errorf("label '%s' is already on line %d", p8scii.ToUTF8(label.Name), earlier.Line.Number))
	}
	if block.labels == nil {
		block.labels = map[string]*Label{}
	}
	block.labels[label.Name] = label
	for _, g := range block.gotos[label.Name] {
		if g.vars < len(block.vars) && !atEnd {
			s.report(g.Errorf("this goto jumps into the scope of local '%s'", p8scii.ToUTF8(block.vars[g.vars].Name)))
		}
		g.Label = label
	}
	delete(block.gotos, label.Name)
}
