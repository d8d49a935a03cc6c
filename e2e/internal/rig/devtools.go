package rig

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"time"
)

// devtools speaks Chromium's DevTools protocol over its debugging pipes: JSON
// messages, each ended by a zero byte.
type devtools struct {
	requests io.Writer
	replies  chan message
	lastID   int
	// session is the page that requests go to, or "" for the browser itself.
	session string
}

type message struct {
	ID      int             `json:"id,omitempty"`
	Session string          `json:"sessionId,omitempty"`
	Method  string          `json:"method,omitempty"`
	Params  json.RawMessage `json:"params,omitempty"`
	Result  json.RawMessage `json:"result,omitempty"`
	Error   json.RawMessage `json:"error,omitempty"`
}

// newDevtools passes events to notice, on another goroutine.
func newDevtools(requests io.Writer, answers io.Reader, notice func(message)) *devtools {
	d := &devtools{requests: requests, replies: make(chan message, 1)}
	go func() {
		defer close(d.replies)
		for reader := bufio.NewReader(answers); ; {
			var m message
			if text, err := reader.ReadBytes(0); err != nil || json.Unmarshal(text[:len(text)-1], &m) != nil {
				return
			}
			if m.ID == 0 {
				notice(m)
			} else {
				d.replies <- m
			}
		}
	}()
	return d
}

// call waits for the reply, and decodes it into result unless that is nil.
func (d *devtools) call(method string, params, result any) error {
	encoded, err := json.Marshal(params)
	if err != nil {
		return err
	}
	d.lastID++
	request, _ := json.Marshal(message{ID: d.lastID, Session: d.session, Method: method, Params: encoded})
	if _, err := d.requests.Write(append(request, 0)); err != nil {
		return err
	}
	select {
	case reply, open := <-d.replies:
		switch {
		case !open:
			return fmt.Errorf("%s: the browser has gone", method)
		case reply.Error != nil:
			return fmt.Errorf("%s: %s", method, reply.Error)
		case result != nil:
			return json.Unmarshal(reply.Result, result)
		}
		return nil
	case <-time.After(patience):
		return fmt.Errorf("%s: no reply", method)
	}
}
