package analysis

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/lualex"
	"github.com/fc/fc/internal/symbols"
)

// MentionAt is the name that a place is in or at the end of.
func (a *Analysis) MentionAt(at source.Pos) (found symbols.Mention, ok bool) {
	for _, m := range a.names().Mentions {
		if m.Line.Number != at.Line || m.Length == 0 || m.Line.File != at.File {
			continue
		}
		start, end := int(m.Col), int(m.Col+m.Length)
		if m.Space == symbols.Script || m.Space == symbols.ScriptLocal {
			start-- // The underscore is part of it to the eye.
		}
		if start <= at.Col && at.Col <= end && (!ok || at.Col < end) {
			found, ok = m, true
		}
	}
	return found, ok
}

func compare(a, b source.Pos) int {
	return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Col, b.Col))
}

// References are all the places where a symbol is written, in order. A file that is included twice counts once.
func (a *Analysis) References(s symbols.Symbol) (list []symbols.Mention) {
	for _, m := range a.names().Mentions {
		if m.Symbol == s && m.Length > 0 {
			list = append(list, m)
		}
	}
	slices.SortStableFunc(list, func(a, b symbols.Mention) int { return compare(a.Pos(), b.Pos()) })
	return slices.CompactFunc(list, func(a, b symbols.Mention) bool { return a.Pos() == b.Pos() })
}

// Definitions are a symbol's declarations or, if it has none, the places that assign it.
func (a *Analysis) Definitions(s symbols.Symbol) (list []symbols.Mention) {
	for _, d := range a.names().Declarations {
		if d.Symbol == s {
			list = append(list, d.Mention)
		}
	}
	if list == nil {
		return slices.DeleteFunc(a.References(s), func(m symbols.Mention) bool { return !m.Defines })
	}
	return list
}

// declaration is a symbol's first declaration as a function, or else its first.
func (a *Analysis) declaration(s symbols.Symbol) (found symbols.Declaration, ok bool) {
	for _, d := range a.names().Declarations {
		if d.Symbol == s && (!ok || d.Function && !found.Function) {
			found, ok = d, true
		}
	}
	return found, ok
}

// Outline lists a file's functions, top-level variables and definitions, in order.
func (a *Analysis) Outline(file string) (list []symbols.Declaration) {
	seen := map[symbols.Symbol]bool{}
	for _, d := range a.names().Declarations {
		if d.Outline && d.Line.File == file && (d.Function || !seen[d.Symbol]) {
			list, seen[d.Symbol] = append(list, d), true
		}
	}
	slices.SortStableFunc(list, func(a, b symbols.Declaration) int { return compare(a.Pos(), b.Pos()) })
	return slices.CompactFunc(list, func(a, b symbols.Declaration) bool { return a.Pos() == b.Pos() })
}

// seenFrom reports whether a declaration's scope has a place. Lines of different
// files have no order, so a scope that runs into another file lasts to the end of its own.
func seenFrom(d *symbols.Declaration, at source.Pos) bool {
	if d.Until == (source.Pos{}) {
		return d.Space != symbols.Local || d.Line.File != at.File || compare(d.Pos(), at) < 0
	}
	after := d.Space == symbols.ScriptLabel || compare(d.Pos(), at) < 0
	return d.Line.File == at.File && after && (d.Until.File != at.File || compare(at, d.Until) <= 0)
}

// calledByName are the script's functions that the console looks for.
var calledByName = []string{"Init", "Update", "Backdrop", "Hud"}

// Renamable gives the name at a place, or says why it must stay.
func (a *Analysis) Renamable(at source.Pos) (symbols.Mention, error) {
	m, ok := a.MentionAt(at)
	switch {
	case !ok:
		return m, errors.New("there is no name here")
	case !a.names().complete:
		return m, errors.New("the cart has an error of syntax, which may hide some uses of the name; mend that first")
	case a.isBuiltIn(m.Symbol):
		return m, fmt.Errorf("'%s' is a name of the console's own", m.Name)
	case m.Space == symbols.Sample:
		return m, errors.New("a sample's name may be that of its file, so it is renamed by hand")
	case !slices.ContainsFunc(a.References(m.Symbol), func(m symbols.Mention) bool { return m.Defines }):
		return m, fmt.Errorf("'%s' is not defined in the cart", m.Name)
	}
	return m, nil
}

func (a *Analysis) isBuiltIn(s symbols.Symbol) bool {
	_, known := a.manual(s)
	// The script's own name hides a built-in one.
	return known && s.Space != symbols.Script || s.Space == symbols.Script && slices.Contains(calledByName, s.Name)
}

var (
	plainName  = regexp.MustCompile(`^[A-Za-z]\w*$`)
	plainLabel = regexp.MustCompile(`^\w+$`)
)

// Rename gives the places to write a new name for the symbol at a place, and that name as it is written there.
func (a *Analysis) Rename(at source.Pos, name string) ([]symbols.Mention, string, error) {
	m, err := a.Renamable(at)
	if err != nil {
		return nil, "", err
	}
	valid := lualex.IsName(name)
	switch m.Space {
	case symbols.Global, symbols.Local, symbols.Field:
	case symbols.ScriptLabel:
		valid = plainLabel.MatchString(name)
	default:
		name = strings.TrimPrefix(name, "_")
		valid = plainName.MatchString(name)
	}
	if !valid {
		return nil, "", fmt.Errorf("'%s' cannot be a name here", name)
	}
	uses := a.References(m.Symbol)
	if name != m.Name && a.isTaken(m.Symbol, name, uses) {
		return nil, "", fmt.Errorf("the name '%s' is in use already", name)
	}
	for _, use := range uses {
		if _, after := a.split(use.Pos()); !strings.HasPrefix(strings.ReplaceAll(after, "\ufe0f", ""), strings.ReplaceAll(m.Name, "\ufe0f", "")) {
			return nil, "", fmt.Errorf("at %s the name is imported, or written with escapes, and cannot be changed", use.Pos())
		}
	}
	return uses, name, nil
}

// hides has, for a space, the other one that its names can hide or be hidden by.
var hides = map[symbols.Space]symbols.Space{
	symbols.Global: symbols.Local, symbols.Local: symbols.Global, symbols.Script: symbols.ScriptLocal, symbols.ScriptLocal: symbols.Script,
}

// isTaken reports whether giving a symbol a name would change what any name means.
func (a *Analysis) isTaken(s symbols.Symbol, name string, uses []symbols.Mention) bool {
	if a.isBuiltIn(symbols.Symbol{Name: name, Space: s.Space}) {
		return true
	}
	own, declared := a.declaration(s)
	sees := func(d *symbols.Declaration) bool {
		return slices.ContainsFunc(uses, func(use symbols.Mention) bool { return seenFrom(d, use.Pos()) })
	}
	for _, m := range a.names().Mentions {
		if other, ok := hides[s.Space]; m.Name != name || m.Space != s.Space && (!ok || m.Space != other) {
			continue
		}
		switch {
		case s.Space == symbols.ScriptLabel:
			if m.Scope == s.Scope {
				return true
			}
		case isLocal(s) && declared && seenFrom(&own, m.Pos()), !isLocal(s) && !isLocal(m.Symbol):
			return true
		case isLocal(m.Symbol) && m.Defines:
			if d, ok := a.declaration(m.Symbol); ok && sees(&d) {
				return true
			}
		}
	}
	return false
}

func isLocal(s symbols.Symbol) bool {
	return s.Space == symbols.Local || s.Space == symbols.ScriptLocal
}
