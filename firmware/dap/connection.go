package dap

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"sync/atomic"

	protocol "github.com/google/go-dap"
)

// request is a message from the client. One that could not be decoded has an error, and as much of its head as could be read.
type request struct {
	head    protocol.Request
	message protocol.Message
	content []byte
	err     error
}

// connection carries messages to and from a client.
type connection struct {
	// requests is closed, and closed set, when the client's stream ends.
	requests chan request
	closed   atomic.Bool
	done     chan struct{}
	out      io.Writer
	sent     int
	// gone is set once the client has disconnected or is lost.
	gone bool
}

func connect(in io.Reader, out io.Writer) *connection {
	const backlog = 64
	c := &connection{requests: make(chan request, backlog), done: make(chan struct{}), out: out}
	go c.read(bufio.NewReader(in))
	return c
}

func (c *connection) close() { close(c.done) }

// pending says that a request is waiting, or that the client's stream has ended.
func (c *connection) pending() bool { return len(c.requests) > 0 || c.closed.Load() }

func (c *connection) read(in *bufio.Reader) {
	defer close(c.requests)
	defer c.closed.Store(true)
	for {
		content, err := protocol.ReadBaseMessage(in)
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return
		}
		r := request{content: content, err: err}
		if err == nil {
			r.decode()
		}
		select {
		case c.requests <- r:
		case <-c.done:
			return
		}
		if err != nil && skipToHeader(in) != nil {
			return
		}
	}
}

// skipToHeader finds the next message after one whose header was faulty.
func skipToHeader(in *bufio.Reader) error {
	const header = "Content-Length: "
	for {
		next, err := in.Peek(len(header))
		if err != nil || string(next) == header {
			return err
		}
		_, _ = in.Discard(1) // Peek has seen it.
	}
}

func (r *request) decode() {
	_ = json.Unmarshal(r.content, &r.head) // The next line finds any fault too.
	r.message, r.err = protocol.DecodeProtocolMessage(r.content)
	if r.err == nil && r.head.Type != "request" {
		r.err = fmt.Errorf("expected a request, not a message of the type %q", r.head.Type)
	}
}

func (c *connection) write(head *protocol.ProtocolMessage, kind string, message protocol.Message) {
	c.sent++
	head.Seq, head.Type = c.sent, kind
	if !c.gone && protocol.WriteProtocolMessage(c.out, message) != nil {
		c.gone = true
	}
}

func (c *connection) send(event protocol.EventMessage, name string) {
	event.GetEvent().Event = name
	c.write(&event.GetEvent().ProtocolMessage, "event", event)
}

// response is the reply to any request.
type response struct {
	protocol.Response
	Body any `json:"body,omitempty"`
}

func (c *connection) reply(to request, body any, err error) {
	r := &response{Response: protocol.Response{RequestSeq: to.head.Seq, Command: to.head.Command, Success: err == nil}, Body: body}
	if err != nil {
		r.Message = err.Error()
		// A client fills in the braces of a format, so the text goes in a variable.
		r.Body = protocol.ErrorResponseBody{Error: &protocol.ErrorMessage{
			Id: 1, Format: "{_text}", Variables: map[string]string{"_text": r.Message}, ShowUser: to.head.Command == "launch",
		}}
	}
	c.write(&r.ProtocolMessage, "response", r)
}
