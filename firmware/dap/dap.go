// Package dap serves the console's debugger to an editor, by the Debug Adapter Protocol.
//
// One goroutine reads requests. They are answered between the steps of the game, on the
// goroutine that runs it, so nothing else needs a lock.
package dap

import (
	"io"

	protocol "github.com/google/go-dap"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/carttest"
	"github.com/fc/fc/firmware/internal/debugger"
	"github.com/fc/fc/firmware/player"
	"github.com/fc/fc/firmware/runner"
)

// Launch is the arguments of a launch request.
type Launch struct {
	// Program is a cart, or the file of its tests. Root is where its includes may come from.
	Program, Root string
	// Input is a recording to play, and Frames the number of frames after which the run ends.
	Input       string
	Seed        *int32
	Frames      *int
	Headless    bool
	StopOnEntry bool
	NoDebug     bool
	// Test runs the cart's tests that have Only in their names, in place of the game. It implies Headless.
	Test bool
	Only string
}

// Host is what a server needs of the program round it.
type Host struct {
	// Prepare reads the cart of a launch, and says how to play it. What the game prints must go to output.
	Prepare func(launch Launch, output io.Writer, report func(error)) (*cart.Cart, player.Options, error)
	// Window runs an App until it quits.
	Window func(device.App) error
}

// threadID names the only thread: coroutines and script share its stack.
const threadID = 1

// session is the conversation with one client.
type session struct {
	*connection
	host Host
	// firstLine and firstColumn are what the client counts from.
	firstLine, firstColumn int

	launch  Launch
	cart    *cart.Cart
	options player.Options
	suite   *carttest.Suite
	// configured is set once the client has sent its breakpoints, and ended once the run is to end.
	configured, ended bool

	debugger    *debugger.Debugger
	runner      *runner.Runner
	breakpoints breakpoints
	// stop is the one that the client knows of, or nil.
	stop    *debugger.Stop
	handles handles
	// afterReply is work that must follow the reply to the present request.
	afterReply func()
}

// Serve debugs one launch for a client. It returns when the run has ended and the client has
// disconnected. If the client is lost, a game in a window plays on, and any other run ends.
func Serve(in io.Reader, out io.Writer, host Host) error {
	s := &session{connection: connect(in, out), host: host, firstLine: 1, firstColumn: 1}
	defer s.close()
	for !s.gone && !s.ended && (s.cart == nil || !s.configured) {
		s.serve(true)
	}
	if !s.gone {
		s.exit(s.run())
	}
	for !s.gone {
		s.serve(true)
	}
	return nil
}

// exit tells the client that the run is over, and of any error that it has not been shown.
func (s *session) exit(failed bool, err error) {
	code := 0
	if failed || err != nil {
		code = 1
	}
	s.report(err)
	s.debugger, s.stop, s.ended = nil, nil, true
	s.send(&protocol.ExitedEvent{Body: protocol.ExitedEventBody{ExitCode: code}}, "exited")
	s.send(&protocol.TerminatedEvent{}, "terminated")
}

// Write passes on what the cart prints, unless the debugger is only running it again.
func (s *session) Write(text []byte) (int, error) {
	if s.debugger == nil || !s.debugger.Replaying() {
		s.print("stdout", string(text))
	}
	return len(text), nil
}

func (s *session) report(err error) { s.print("stderr", source.Report(err)) }

func (s *session) print(category, text string) {
	if text != "" {
		s.send(&protocol.OutputEvent{Body: protocol.OutputEventBody{Category: category, Output: text}}, "output")
	}
}

// announce tells the client if the game has stopped, or has gone on without being asked to.
func (s *session) announce() {
	if s.debugger == nil || s.launch.NoDebug {
		return
	}
	stop := s.debugger.Stopped()
	if stop == s.stop {
		return
	}
	s.stop = stop
	s.handles.reset()
	if stop == nil {
		// The player has rewound or restarted the game in its window.
		s.debugger.Continue()
		s.send(&protocol.ContinuedEvent{Body: protocol.ContinuedEventBody{ThreadId: threadID, AllThreadsContinued: true}}, "continued")
		return
	}
	s.handles.frames, s.handles.lastFrame = s.handles.lastFrame, s.handles.lastFrame+len(stop.Calls)
	body := protocol.StoppedEventBody{Reason: string(stop.Reason), ThreadId: threadID, AllThreadsStopped: true}
	if stop.Err != nil {
		body.Text = source.List(stop.Err)[0].Message
	}
	if stop.Reason == debugger.HitBreakpoint {
		s.report(stop.Err)
		body.HitBreakpointIds = s.breakpoints.at(stop.Calls[0].Pos)
	}
	s.send(&protocol.StoppedEvent{Body: body}, "stopped")
}
