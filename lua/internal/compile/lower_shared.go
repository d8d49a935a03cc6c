package compile

import (
	"github.com/fc/fc/lua/internal/syntax"
	"github.com/fc/fc/lua/internal/vm"
)

// These keep a shared helper's arguments within gopher-lua's registers.
const (
	maxWaiting       = 6
	maxWaitingCycles = 32
)

// waiting is a store or a call of a built-in, which changes no register.
type waiting struct {
	at   syntax.Pos
	held []binding
	// target is nil for a call.
	target, value syntax.Expr
}

// postpone leaves a statement for the next helper, if it can.
func (l *lowerer) postpone(s syntax.Stmt) bool {
	if !l.uses(SharedHelpers) || !l.uses(WholeExpressions) || len(l.waiting) == maxWaiting {
		return false
	}
	stores := func(target, value syntax.Expr) bool {
		return !isStable(target) && l.callsIn(target)+l.callsIn(value) == 0 && cycles(s) <= maxWaitingCycles
	}
	w := waiting{at: l.at}
	switch s := s.(type) {
	case *syntax.Assign:
		if len(s.Targets) == 1 && len(s.Values) == 1 && stores(s.Targets[0], s.Values[0]) {
			w.target, w.value = s.Targets[0], s.Values[0]
		}
	case *syntax.CompoundAssign:
		if stores(s.Target, s.Value) {
			w.target, w.value = l.updated(s)
		}
	case *syntax.Call:
		if l.callsIn(s) == 0 && cycles(s) <= maxWaitingCycles {
			w.value = s
		}
	}
	if w.value == nil {
		return false
	}
	w.held, l.held = l.held, nil
	l.waiting = append(l.waiting, w)
	return true
}

// takeWaiting puts the waiting statements ahead of h's own work, and gives the place where h now starts.
func (l *lowerer) takeWaiting(h *helper) (first syntax.Pos) {
	if len(l.waiting) == 0 {
		return l.at
	}
	own, hasWork := h.steps, len(h.steps)+len(h.results) > 0 || h.truth != nil || h.rest != nil
	h.steps, first = nil, l.waiting[0].at
	for i, w := range l.waiting {
		if i > 0 {
			l.profileAt(h, w.at)
		}
		for _, b := range w.held {
			h.let(b.temp, b.value)
		}
		if w.target != nil {
			h.steps = append(h.steps, h.store(w.target, w.value))
		} else {
			h.steps = append(h.steps, h.perform(w.value.(*syntax.Call)))
		}
	}
	if hasWork {
		l.profileAt(h, l.at)
	}
	h.steps, l.waiting = append(h.steps, own...), nil
	return first
}

// profileAt tells the profile that a helper has got to another statement.
func (l *lowerer) profileAt(h *helper, at syntax.Pos) {
	v, point := l.vm, &vm.Point{Function: l.self, At: l.place(at)}
	h.steps = append(h.steps, func(*vm.Frame) { v.ProfileAt(point) })
}
