// Package lsp serves the Language Server Protocol for carts and the files that they include.
package lsp

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"time"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/internal/files"
)

// quiet is how long the editor must be silent before diagnostics are worked out, so that they hold up no request.
const quiet = 10 * time.Millisecond

// errNoShutdown is Serve's error if the editor said to exit without asking for a shutdown first.
var errNoShutdown = errors.New("the editor ended the session without a shutdown")

type server struct {
	workspace
	out                   io.Writer
	initialized, shutDown bool
	// stale says that the editor's diagnostics are out of date, and published has the files for which it has any.
	stale     bool
	published map[string]bool
}

type received struct {
	message
	err error
}

// Serve answers an editor until it says to exit or its input ends. The options are those for loading each cart.
func Serve(in io.Reader, out io.Writer, options cart.Options) error {
	s := &server{workspace: newWorkspace(files.OrDisk(options.FS), options.Root), out: out}
	inbox, done := make(chan received), make(chan struct{})
	defer close(done)
	go receive(bufio.NewReader(in), inbox, done)
	for {
		var pause <-chan time.Time
		if s.stale {
			pause = time.After(quiet)
		}
		var err error
		select {
		case <-pause:
			err = s.publishDiagnostics()
		case r := <-inbox:
			if errors.Is(r.err, io.EOF) || r.Method == protocol.MethodExit && s.shutDown {
				return nil
			} else if r.Method == protocol.MethodExit {
				return errNoShutdown
			}
			err = s.answer(r)
		}
		if err != nil {
			return err
		}
	}
}

func receive(r *bufio.Reader, inbox chan<- received, done <-chan struct{}) {
	for {
		m, err := readMessage(r)
		select {
		case inbox <- received{m, err}:
		case <-done:
			return
		}
	}
}

// answer handles a message. Its error is that of the connection.
func (s *server) answer(r received) error {
	if malformed, ok := errors.AsType[*responseError](r.err); ok {
		return writeMessage(s.out, message{ID: json.RawMessage(cmp.Or(string(r.ID), "null")), Error: malformed})
	}
	if r.err != nil || r.Method == "" { // The server makes no requests, so a response is for nobody.
		return r.err
	}
	result, failure := s.dispatch(r.message)
	switch {
	case r.ID != nil:
		return writeMessage(s.out, message{ID: r.ID, Result: result, Error: failure})
	case failure != nil && failure.Code != methodNotFound:
		return s.notify(protocol.ServerWindowLogMessage, protocol.LogMessageParams{Type: protocol.MessageTypeError, Message: r.Method + ": " + failure.Message})
	}
	return nil
}

func (s *server) notify(method string, params any) error {
	data, err := json.Marshal(params)
	if err != nil {
		return err
	}
	return writeMessage(s.out, message{Method: method, Params: data})
}

func (s *server) dispatch(m message) (result json.RawMessage, failure *responseError) {
	handle := methods[m.Method]
	switch {
	case !s.initialized && m.Method != protocol.MethodInitialize:
		return nil, errorf(notInitialized, "the first request must be initialize")
	case s.shutDown:
		return nil, errorf(invalidRequest, "the server has shut down")
	case handle == nil:
		return nil, errorf(methodNotFound, "there is no method %q", m.Method)
	}
	// A fault of ours fails one request, and not the editor's session.
	defer func() {
		if cause := recover(); cause != nil {
			result, failure = nil, errorf(internalError, "%v", cause)
		}
	}()
	value, err := handle(s, m.Params)
	if err == nil {
		result, err = json.Marshal(value)
	}
	if known, ok := errors.AsType[*responseError](err); ok || err == nil {
		return result, known
	}
	return nil, errorf(requestFailed, "%v", err)
}

type handler func(*server, json.RawMessage) (any, error)

// withParams decodes a method's parameters.
func withParams[P any](handle func(*server, *P) (any, error)) handler {
	return func(s *server, data json.RawMessage) (any, error) {
		var params P
		if err := json.Unmarshal(data, &params); err != nil {
			return nil, errorf(invalidParams, "the parameters are wrong: %v", err)
		}
		return handle(s, &params)
	}
}

var methods = map[string]handler{
	protocol.MethodInitialize:                     (*server).initialize,
	protocol.MethodShutdown:                       (*server).shutdown,
	protocol.MethodWorkspaceDidChangeWatchedFiles: (*server).filesChanged,
	protocol.MethodTextDocumentDidSave:            (*server).filesChanged,
	protocol.MethodTextDocumentDidOpen:            withParams((*server).didOpen),
	protocol.MethodTextDocumentDidChange:          withParams((*server).didChange),
	protocol.MethodTextDocumentDidClose:           withParams((*server).didClose),
	protocol.MethodTextDocumentCompletion:         atPlace((*server).completion),
	protocol.MethodTextDocumentHover:              atPlace((*server).hover),
	protocol.MethodTextDocumentSignatureHelp:      atPlace((*server).signatureHelp),
	protocol.MethodTextDocumentDefinition:         atPlace((*server).definition),
	protocol.MethodTextDocumentReferences:         atPlace((*server).references),
	protocol.MethodTextDocumentPrepareRename:      atPlace((*server).prepareRename),
	protocol.MethodTextDocumentRename:             atPlace((*server).rename),
	protocol.MethodTextDocumentDocumentSymbol:     atPlace((*server).outline),
}

func (s *server) initialize(json.RawMessage) (any, error) {
	s.initialized = true
	return protocol.InitializeResult{
		ServerInfo: &protocol.InitializeResultServerInfo{Name: "fcon"},
		Capabilities: protocol.ServerCapabilities{
			TextDocumentSync:       protocol.TextDocumentSyncOptions{OpenClose: new(true), Change: new(protocol.TextDocumentSyncKindIncremental), Save: true},
			CompletionProvider:     &protocol.CompletionOptions{TriggerCharacters: []string{".", ":", `"`, "#", "~"}},
			SignatureHelpProvider:  &protocol.SignatureHelpOptions{TriggerCharacters: []string{"(", ",", ":"}},
			RenameProvider:         protocol.RenameOptions{PrepareProvider: new(true)},
			HoverProvider:          true,
			DefinitionProvider:     true,
			ReferencesProvider:     true,
			DocumentSymbolProvider: true,
		},
	}, nil
}

func (s *server) shutdown(json.RawMessage) (any, error) {
	s.shutDown, s.stale = true, false
	return nil, nil
}
