// Package swap works out what an edit of a cart's Lua means for the running game.
//
// An edit can be swapped in if the game then has what a new game of the edited source would, apart from what
// playing has changed. That holds for the code of functions that take no part in setting the game up, and for
// top-level definitions that nothing else there depends on. Any other edit needs a restart.
package swap

import (
	"slices"

	"github.com/fc/fc/lua/internal/syntax"
)

// Diff is how the code that sets a game up has changed.
type Diff struct {
	// NeedsRestart says that running Statements would not bring the game in line with the top level.
	NeedsRestart bool
	// InitChanged says that _init might do something else if it ran again.
	InitChanged bool

	old, next *setup
	// changed has the statements of next that are new or edited, or that fill a table which is.
	changed map[*statement]bool
}

// NewDiff compares two versions, down to one field of a table. Finished says that the running game has come
// to the end of its top level.
func NewDiff(old, next *syntax.Chunk, finished bool) Diff {
	d := Diff{old: newSetup(old, finished), next: newSetup(next, finished)}
	d.findChanged()
	stillLoading := !finished && len(d.old.loop) == 0 && !flips(old)
	d.NeedsRestart = stillLoading || d.removesDefinition() ||
		!slices.Equal(d.fixedPart(d.old), d.fixedPart(d.next)) ||
		d.old.top.code() != d.next.top.code() ||
		deepFingerprint(&syntax.Do{Body: d.old.loop}) != deepFingerprint(&syntax.Do{Body: d.next.loop})
	d.InitChanged = d.old.init.code() != d.next.init.code()
	for s := range d.changed {
		d.InitChanged = d.InitChanged || s.isDefinition() && d.next.init.paths.overlaps(s.target)
	}
	return d
}

func flips(chunk *syntax.Chunk) (found bool) {
	syntax.Walk(chunk.Main, func(n syntax.Node) bool {
		found = found || isFlip(n)
		return !found
	})
	return found
}

func (d *Diff) findChanged() {
	unmatched, remade := map[string]int{}, newPathSet()
	for _, s := range d.old.statements {
		unmatched[s.fingerprint]++
	}
	d.changed = map[*statement]bool{}
	for _, s := range d.next.statements {
		unmatched[s.fingerprint]--
		if unmatched[s.fingerprint] >= 0 && !remade.hasTableOf(s.target) {
			continue
		}
		d.changed[s] = true
		if s.isDefinition() {
			remade.add(s.target)
		}
	}
}

// fixedPart returns the fingerprints, in order, of the statements that cannot run again in one version or the other.
func (d Diff) fixedPart(of *setup) (fingerprints []string) {
	for _, s := range of.statements {
		if !s.isDefinition() || d.old.fixed[s.target] || d.next.fixed[s.target] {
			fingerprints = append(fingerprints, s.fingerprint)
		}
	}
	return fingerprints
}

func (d Diff) removesDefinition() bool {
	kept := map[path]bool{}
	for _, s := range d.next.statements {
		kept[s.target] = true
	}
	return slices.ContainsFunc(d.old.statements, func(s *statement) bool { return s.isDefinition() && !kept[s.target] })
}

// Adds reports whether the edit defines a global, or a top-level local, that was not defined before.
func (d Diff) Adds(name string) bool {
	defines := func(s *statement) bool {
		return s.isDefinition() && syntax.DottedName(s.Stmt.(*syntax.Assign).Targets[0]) == name
	}
	return slices.ContainsFunc(d.next.statements, defines) && !slices.ContainsFunc(d.old.statements, defines)
}

// Statements returns the code to run: what is new or changed, and the definitions of the stale functions,
// which are those that a Patch cannot update.
func (d Diff) Statements(stale map[*syntax.Function]bool) (list []syntax.Stmt) {
	for _, s := range d.next.statements {
		f, _ := s.value.(*syntax.Function)
		// A constructor makes its own fields.
		if (d.changed[s] || stale[f]) && !d.changed[s.within] && (s.isDefinition() || !mayNotEnd(s.Stmt)) {
			list = append(list, s.Stmt)
		}
	}
	return list
}
