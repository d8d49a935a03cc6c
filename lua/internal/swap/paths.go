package swap

import (
	"fmt"
	"strings"

	"github.com/fc/fc/lua/internal/syntax"
)

// path names a global or a top-level local, or a field that constant keys lead to from one. Each of its
// parts ends with pathEnd, so a table's path is a prefix of its fields' paths.
type path string

const (
	pathEnd = "\n"
	// environment is the path of _ENV, which contains all others.
	environment path = ""
)

func pathOf(e syntax.Expr) (p path, ok bool) {
	switch e := e.(type) {
	case *syntax.Local:
		return pathOfVar(e.Var)
	case *syntax.Index:
		key, constant := e.Key.(*syntax.Const)
		if !constant {
			return "", false
		}
		object, ok := pathOf(e.Object)
		// An _ENV of a function's own most often falls back on the globals.
		return object + path(fmt.Sprintf("%#v", key.Value)) + pathEnd, ok || e.Form == syntax.Global
	}
	return "", false
}

func pathOfVar(v *syntax.Var) (p path, ok bool) {
	if !v.Top || v.Name == "_ENV" {
		return environment, v.Top
	}
	return path(fmt.Sprint("local ", v.Name, " ", v.Nth, pathEnd)), true
}

// tables lists the tables that p is a field of, outermost first. It is empty for a variable.
func (p path) tables() (outer []path) {
	for i := range len(p) - 1 {
		if p[i] == pathEnd[0] {
			outer = append(outer, p[:i+1])
		}
	}
	return outer
}

func (p path) isVariable() bool { return strings.Count(string(p), pathEnd) == 1 }

// pathSet is the paths that some code mentions.
type pathSet struct {
	// whole has the paths themselves, and partly the tables that they are fields of.
	whole, partly map[path]bool
}

func newPathSet() pathSet { return pathSet{map[path]bool{}, map[path]bool{}} }

func (s pathSet) add(p path) {
	s.whole[p] = true
	for _, table := range p.tables() {
		s.partly[table] = true
	}
}

// hasTableOf reports whether the set has the whole of a table that p is in.
func (s pathSet) hasTableOf(p path) bool {
	for _, table := range p.tables() {
		if s.whole[table] {
			return true
		}
	}
	return s.whole[environment]
}

// overlaps reports whether the set has p, a field of p, or a table that p is in.
func (s pathSet) overlaps(p path) bool { return s.whole[p] || s.partly[p] || s.hasTableOf(p) }
