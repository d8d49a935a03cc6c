package dap

import (
	"errors"
	"fmt"

	protocol "github.com/google/go-dap"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware/internal/debugger"
)

const (
	// A list of more than longList items is offered in pages.
	longList = 1000
	// maxVariables bounds one reply.
	maxVariables = 10000
)

// handles numbers the frames and values of one stop. No number is used twice, so an old one is an error.
type handles struct {
	used   int
	values []debugger.Value
	// frames is the number before that of the stop's first frame, and lastFrame that of its last.
	frames, lastFrame int
}

func (h *handles) reset() { h.used, h.values = h.used+len(h.values), nil }

// add gives 0 for a value that cannot be opened.
func (h *handles) add(v debugger.Value) int {
	if !v.CanOpen() {
		return 0
	}
	h.values = append(h.values, v)
	return h.used + len(h.values)
}

func (h *handles) value(reference int) (debugger.Value, error) {
	if reference <= h.used || reference > h.used+len(h.values) {
		return debugger.Value{}, fmt.Errorf("there is no variable %d at this stop", reference)
	}
	return h.values[reference-h.used-1], nil
}

func (s *session) frame(id int) (index int, err error) {
	index = id - s.handles.frames - 1
	if s.stop == nil || index < 0 || index >= len(s.stop.Calls) {
		return 0, fmt.Errorf("there is no frame %d at this stop", id)
	}
	return index, nil
}

func (s *session) stackTrace(args protocol.StackTraceArguments) (protocol.StackTraceResponseBody, error) {
	body := protocol.StackTraceResponseBody{StackFrames: []protocol.StackFrame{}}
	if s.stop == nil {
		return body, errNotStopped
	}
	body.TotalFrames = len(s.stop.Calls)
	for i, call := range s.stop.Calls {
		if i >= args.StartFrame && (args.Levels <= 0 || len(body.StackFrames) < args.Levels) {
			body.StackFrames = append(body.StackFrames, protocol.StackFrame{
				Id: s.handles.frames + i + 1, Name: call.Name, Source: sourceOf(call.Pos.File),
				Line: call.Pos.Line - 1 + s.firstLine, Column: max(call.Pos.Col, 1) - 1 + s.firstColumn,
			})
		}
	}
	return body, nil
}

func (s *session) scopes(args protocol.ScopesArguments) (body protocol.ScopesResponseBody, err error) {
	index, err := s.frame(args.FrameId)
	if err != nil {
		return body, err
	}
	for _, scope := range s.debugger.Scopes(index) {
		body.Scopes = append(body.Scopes, protocol.Scope{Name: scope.Name, VariablesReference: s.handles.add(scope)})
	}
	body.Scopes[0].PresentationHint = "locals"
	return body, nil
}

// indexed is the number of a value's children that a client should ask for in pages.
func indexed(v debugger.Value) int {
	if v.Len() > longList {
		return v.Len()
	}
	return 0
}

func (s *session) variables(args protocol.VariablesArguments) (protocol.VariablesResponseBody, error) {
	body := protocol.VariablesResponseBody{Variables: []protocol.Variable{}}
	parent, err := s.handles.value(args.VariablesReference)
	if err != nil {
		return body, err
	}
	position, first := -1, args.Start
	if args.Filter == "named" {
		first += indexed(parent)
	}
	for v := range parent.Children {
		position++
		if args.Count > 0 && len(body.Variables) == args.Count || args.Filter == "indexed" && position == indexed(parent) {
			break
		}
		if len(body.Variables) == maxVariables {
			body.Variables = append(body.Variables, protocol.Variable{Name: "...", Value: fmt.Sprintf("only the first %d are shown", maxVariables)})
			break
		}
		if position >= first {
			body.Variables = append(body.Variables, protocol.Variable{
				Name: v.Name, Value: v.Text, Type: v.Type, VariablesReference: s.handles.add(v), IndexedVariables: indexed(v),
			})
		}
	}
	return body, nil
}

func (s *session) setVariable(args protocol.SetVariableArguments) (body protocol.SetVariableResponseBody, err error) {
	parent, err := s.handles.value(args.VariablesReference)
	if err != nil {
		return body, err
	}
	v, ok := parent.Child(args.Name)
	if !ok {
		return body, fmt.Errorf("%s has no %s", parent.Name, args.Name)
	}
	if err := v.Set(args.Value); err != nil {
		return body, err
	}
	// A field that has become nil, or a register that has become 0, is no longer listed.
	if v, ok = parent.Child(args.Name); !ok {
		return protocol.SetVariableResponseBody{Value: args.Value}, nil
	}
	return protocol.SetVariableResponseBody{Value: v.Text, Type: v.Type, VariablesReference: s.handles.add(v), IndexedVariables: indexed(v)}, nil
}

func (s *session) evaluate(args protocol.EvaluateArguments) (body protocol.EvaluateResponseBody, err error) {
	index := debugger.NoFrame
	if args.FrameId != 0 {
		if index, err = s.frame(args.FrameId); err != nil {
			return body, err
		}
	}
	evaluate := s.debugger.Evaluate
	if args.Context == "repl" || args.Context == "" {
		evaluate = s.debugger.Execute
	}
	v, err := evaluate(index, args.Expression)
	if err != nil {
		return body, err
	}
	return protocol.EvaluateResponseBody{Result: v.Text, Type: v.Type, VariablesReference: s.handles.add(v), IndexedVariables: indexed(v)}, nil
}

func (s *session) exceptionInfo() (body protocol.ExceptionInfoResponseBody, err error) {
	if s.stop == nil || s.stop.Reason != debugger.Crashed {
		return body, errors.New("the game has not crashed")
	}
	return protocol.ExceptionInfoResponseBody{ExceptionId: "error", Description: source.List(s.stop.Err)[0].Message, BreakMode: "unhandled"}, nil
}
