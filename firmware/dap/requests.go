package dap

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	protocol "github.com/google/go-dap"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/firmware/carttest"
	"github.com/fc/fc/firmware/internal/debugger"
)

var (
	errNoRun      = errors.New("no game is running")
	errNotStopped = errors.New("the game has not stopped")
)

// serve answers the next request, if there is one or it is to wait for one, and says whether there was.
func (s *session) serve(wait bool) bool {
	var r request
	var open bool
	if wait {
		r, open = <-s.requests
	} else {
		select {
		case r, open = <-s.requests:
		default:
			return false
		}
	}
	if !open {
		s.gone = true
		return false
	}
	var body any
	err := r.err
	if err == nil {
		body, err = s.answer(r)
	}
	s.reply(r, body, err)
	if then := s.afterReply; then != nil {
		s.afterReply = nil
		then()
	}
	return true
}

func (s *session) answer(r request) (body any, err error) {
	switch m := r.message.(type) {
	case *protocol.InitializeRequest:
		return s.initialize(r.content)
	case *protocol.LaunchRequest:
		return nil, s.prepare(m.Arguments)
	case *protocol.SetBreakpointsRequest:
		return s.setBreakpoints(m.Arguments)
	case *protocol.SetExceptionBreakpointsRequest:
		return nil, nil
	case *protocol.ConfigurationDoneRequest:
		s.configured = true
		return nil, nil
	case *protocol.ThreadsRequest:
		return protocol.ThreadsResponseBody{Threads: []protocol.Thread{{Id: threadID, Name: "cart"}}}, nil
	case *protocol.TerminateRequest:
		s.ended = true
		return nil, nil
	case *protocol.DisconnectRequest:
		return nil, s.disconnect(r.content)
	}
	if s.debugger == nil {
		return nil, fmt.Errorf("%s: %w", r.head.Command, errNoRun)
	}
	return s.answerInRun(r)
}

func (s *session) answerInRun(r request) (body any, err error) {
	d := s.debugger
	switch m := r.message.(type) {
	case *protocol.ContinueRequest:
		return protocol.ContinueResponseBody{AllThreadsContinued: true}, s.resume(d.Continue)
	case *protocol.NextRequest:
		return nil, s.resume(d.StepOver)
	case *protocol.StepInRequest:
		return nil, s.resume(d.StepIn)
	case *protocol.StepOutRequest:
		return nil, s.resume(d.StepOut)
	case *protocol.StepBackRequest:
		return nil, s.reverse(d.StepBack)
	case *protocol.ReverseContinueRequest:
		return nil, s.reverse(d.ReverseContinue)
	case *protocol.PauseRequest:
		d.Pause(debugger.Paused)
		return nil, nil
	case *protocol.StackTraceRequest:
		return s.stackTrace(m.Arguments)
	case *protocol.ScopesRequest:
		return s.scopes(m.Arguments)
	case *protocol.VariablesRequest:
		return s.variables(m.Arguments)
	case *protocol.SetVariableRequest:
		return s.setVariable(m.Arguments)
	case *protocol.EvaluateRequest:
		return s.evaluate(m.Arguments)
	case *protocol.ExceptionInfoRequest:
		return s.exceptionInfo()
	}
	return nil, fmt.Errorf("the request %q is not supported", r.head.Command)
}

func (s *session) initialize(content []byte) (protocol.Capabilities, error) {
	// The library's type cannot tell these from false when they are left out.
	var r struct {
		Arguments struct{ LinesStartAt1, ColumnsStartAt1 *bool }
	}
	err := json.Unmarshal(content, &r)
	if isFalse(r.Arguments.LinesStartAt1) {
		s.firstLine = 0
	}
	if isFalse(r.Arguments.ColumnsStartAt1) {
		s.firstColumn = 0
	}
	s.afterReply = func() { s.send(&protocol.InitializedEvent{}, "initialized") }
	return protocol.Capabilities{
		SupportsConfigurationDoneRequest: true, SupportsConditionalBreakpoints: true, SupportsEvaluateForHovers: true,
		SupportsStepBack: true, SupportsSetVariable: true, SupportsExceptionInfoRequest: true,
		SupportsDelayedStackTraceLoading: true, SupportsTerminateRequest: true, SupportTerminateDebuggee: true,
	}, err
}

func isFalse(b *bool) bool { return b != nil && !*b }

func (s *session) disconnect(content []byte) error {
	var r struct {
		Arguments struct{ TerminateDebuggee *bool }
	}
	err := json.Unmarshal(content, &r)
	s.ended = s.ended || !isFalse(r.Arguments.TerminateDebuggee)
	s.afterReply = func() { s.gone = true }
	return err
}

// prepare loads and checks the cart of a launch. It starts once the client has sent its breakpoints.
func (s *session) prepare(arguments json.RawMessage) error {
	if s.cart != nil {
		return errors.New("a cart has been launched already")
	}
	var launch Launch
	if len(arguments) > 0 {
		if err := json.Unmarshal(arguments, &launch); err != nil {
			return fmt.Errorf("in the arguments of launch: %w", err)
		}
	}
	launch.Test = launch.Test || strings.HasSuffix(launch.Program, "_test.lua")
	launch.Headless = launch.Headless || launch.Test
	c, options, err := s.host.Prepare(launch, s, s.report)
	if err != nil {
		return err
	}
	problems := firmware.Check(c)
	if err := problems.Err(); err != nil {
		return err
	}
	var tests source.Text
	if launch.Test {
		if len(c.Files) == 0 {
			return errors.New("a bundled game has no file, and so no tests beside it")
		}
		if s.suite, err = carttest.Open(c, options.Config(c)); err != nil {
			return err
		}
		tests = s.suite.Code()
	}
	s.launch, s.cart, s.options = launch, c, options
	s.afterReply = func() {
		s.report(problems)
		s.useLines(debugger.LinesOf(c, tests))
	}
	return nil
}

// resume lets the game go on. A crashed game can only end, but the next test can still run.
func (s *session) resume(how func()) error {
	if s.stop == nil {
		return errNotStopped
	}
	s.ended = s.ended || s.stop.Reason == debugger.Crashed && !s.launch.Test
	s.stop = nil
	s.handles.reset()
	how()
	return nil
}

func (s *session) reverse(how func() error) error {
	if s.stop == nil {
		return errNotStopped
	}
	s.stop = nil
	s.afterReply = func() {
		err := how()
		// Any request ends a long search through the past.
		for err == nil && s.debugger.Searching() && !s.pending() {
			err = s.debugger.SearchOn()
		}
		s.report(err)
		if !s.launch.Test {
			s.runner.FollowTimeline(true)
			s.announce()
		}
	}
	return nil
}
