package lsp

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
)

// The messages are framed here because the libraries for JSON-RPC end the session at a malformed one.

// maxMessage has room for the largest cart.
const maxMessage = 128 << 20

// The codes of errors, from JSON-RPC and the protocol.
const (
	parseError     = -32700
	invalidRequest = -32600
	methodNotFound = -32601
	invalidParams  = -32602
	internalError  = -32603
	notInitialized = -32002
	requestFailed  = -32803
)

type responseError struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
}

func (e *responseError) Error() string { return e.Message }

func errorf(code int, format string, args ...any) *responseError {
	return &responseError{code, fmt.Sprintf(format, args...)}
}

type message struct {
	Version string          `json:"jsonrpc"`
	ID      json.RawMessage `json:"id,omitempty"`
	Method  string          `json:"method,omitempty"`
	Params  json.RawMessage `json:"params,omitempty"`
	Result  json.RawMessage `json:"result,omitempty"`
	Error   *responseError  `json:"error,omitempty"`
}

// contentLength is not anchored at its start, so that it is found after the body of a message that had none.
var contentLength = regexp.MustCompile(`(?i)content-length:\s*(\d+)\s*$`)

// readMessage gives a *responseError for a message that is malformed, after which the next can be read.
func readMessage(r *bufio.Reader) (m message, err error) {
	length, err := readHeader(r)
	if err != nil {
		return m, err
	}
	body := make([]byte, length)
	if _, err := io.ReadFull(r, body); err != nil {
		return m, err
	}
	err = json.Unmarshal(body, &m)
	if _, isSyntax := errors.AsType[*json.SyntaxError](err); isSyntax {
		return m, errorf(parseError, "the message is not JSON: %v", err)
	}
	if err != nil || m.Method == "" && m.Result == nil && m.Error == nil {
		return m, errorf(invalidRequest, "the message is not an object with a method")
	}
	return m, nil
}

func readHeader(r *bufio.Reader) (length int, err error) {
	for length = -1; ; {
		line, _, err := r.ReadLine()
		if err != nil {
			return 0, err
		}
		if len(line) == 0 {
			break
		}
		if match := contentLength.FindSubmatch(line); match != nil {
			length, _ = strconv.Atoi(string(match[1])) // One that overflows is the greatest.
		}
	}
	if length < 0 || length > maxMessage {
		return 0, errorf(parseError, "the header needs a Content-Length of at most %d MiB", maxMessage>>20)
	}
	return length, nil
}

func writeMessage(w io.Writer, m message) error {
	m.Version = "2.0"
	body, err := json.Marshal(m)
	if err == nil {
		_, err = fmt.Fprintf(w, "Content-Length: %d\r\n\r\n%s", len(body), body)
	}
	return err
}
