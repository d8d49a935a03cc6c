package dap

import (
	"errors"
	"path/filepath"
	"slices"

	protocol "github.com/google/go-dap"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware/internal/debugger"
)

// breakpoint is one that the client has asked for, and the place at which it takes effect.
type breakpoint struct {
	id   int
	path string
	line int
	debugger.Breakpoint
	verified bool
}

type breakpoints struct {
	list   []breakpoint
	lastID int
	// lines is nil until a cart has been launched.
	lines debugger.Lines
}

// canonical makes all paths to one file alike.
func canonical(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		path = whole
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

// place moves a breakpoint to the next line that has a statement. One in a file that is not the
// cart's stays as it is, since the cart may load another.
func (all *breakpoints) place(b *breakpoint) {
	b.File, b.Line, b.verified = b.path, b.line, all.lines == nil
	wanted := canonical(b.path)
	for file := range all.lines {
		if line, ok := all.lines.AtOrAfter(file, b.line); ok && canonical(file) == wanted {
			b.File, b.Line, b.verified = file, line, true
		}
	}
}

func (all *breakpoints) at(place source.Pos) (ids []int) {
	for _, b := range all.list {
		if b.File == place.File && b.Line == place.Line {
			ids = append(ids, b.id)
		}
	}
	return ids
}

func (s *session) setBreakpoints(args protocol.SetBreakpointsArguments) (protocol.SetBreakpointsResponseBody, error) {
	all, body := &s.breakpoints, protocol.SetBreakpointsResponseBody{Breakpoints: []protocol.Breakpoint{}}
	if args.Source.Path == "" {
		return body, errors.New("breakpoints need a source with a path")
	}
	if args.Breakpoints == nil {
		for _, line := range args.Lines {
			args.Breakpoints = append(args.Breakpoints, protocol.SourceBreakpoint{Line: line})
		}
	}
	all.list = slices.DeleteFunc(all.list, func(b breakpoint) bool { return b.path == args.Source.Path })
	for _, wanted := range args.Breakpoints {
		all.lastID++
		b := breakpoint{id: all.lastID, path: args.Source.Path, line: wanted.Line + 1 - s.firstLine}
		b.Condition = wanted.Condition
		all.place(&b)
		all.list, body.Breakpoints = append(all.list, b), append(body.Breakpoints, s.describe(b))
	}
	s.applyBreakpoints()
	return body, nil
}

func (s *session) describe(b breakpoint) protocol.Breakpoint {
	described := protocol.Breakpoint{Id: b.id, Verified: b.verified, Line: b.Line - 1 + s.firstLine}
	if !b.verified {
		described.Message = "the cart has no statement on this line or after it"
	}
	return described
}

// useLines places the breakpoints that came before the launch, and tells the client of those that have changed.
func (s *session) useLines(lines debugger.Lines) {
	s.breakpoints.lines = lines
	for i := range s.breakpoints.list {
		b := &s.breakpoints.list[i]
		s.breakpoints.place(b)
		if !b.verified || b.Line != b.line {
			s.send(&protocol.BreakpointEvent{Body: protocol.BreakpointEventBody{Reason: "changed", Breakpoint: s.describe(*b)}}, "breakpoint")
		}
	}
}

func (s *session) applyBreakpoints() {
	if s.debugger == nil {
		return
	}
	var list []debugger.Breakpoint
	for _, b := range s.breakpoints.list {
		list = append(list, b.Breakpoint)
	}
	s.debugger.SetBreakpoints(list)
}

// sourceOf names a file. A bundled game has only a name.
func sourceOf(file string) *protocol.Source {
	named := &protocol.Source{Name: filepath.Base(file)}
	if filepath.IsAbs(file) {
		named.Path = file
	}
	return named
}
