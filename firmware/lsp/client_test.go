package lsp_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/textproto"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/firmware/lsp"
	"github.com/fc/fc/internal/files"
)

const folder = "file:///game/"

type object = map[string]any

type reply struct {
	ID     any
	Method string
	Params protocol.PublishDiagnosticsParams
	Result json.RawMessage
	Error  *struct {
		Code    int
		Message string
	}
}

// editor is a client of a server whose disk is in memory.
type editor struct {
	testing.TB
	to      io.Writer
	replies chan reply
	disk    *files.Memory
	// texts has each file as the editor sees it.
	texts map[string]string
}

func start(t testing.TB, texts map[string]string) *editor {
	t.Helper()
	stored := map[string]string{}
	e := &editor{TB: t, texts: map[string]string{}, replies: make(chan reply, 1<<12)}
	for name, text := range texts {
		stored["/game/"+name], e.texts[name] = text, text
	}
	var err error
	if e.disk, err = files.NewMemory(stored); err != nil {
		t.Fatal(err)
	}
	in, to := io.Pipe()
	from, out := io.Pipe()
	e.to = to
	go func() { _ = out.CloseWithError(lsp.Serve(in, out, cart.Options{FS: e.disk})) }()
	go func() {
		defer close(e.replies)
		for r := bufio.NewReader(from); ; {
			header, err := textproto.NewReader(r).ReadMIMEHeader()
			size, _ := strconv.ParseInt(header.Get("Content-Length"), 10, 64)
			body, _ := io.ReadAll(io.LimitReader(r, size))
			var next reply
			if err != nil || json.Unmarshal(body, &next) != nil {
				return
			}
			e.replies <- next
		}
	}()
	t.Cleanup(func() { _ = to.Close() })
	e.request("initialize", object{})
	return e
}

func (e *editor) sendRaw(body string) {
	_, _ = fmt.Fprintf(e.to, "Content-Length: %d\r\n\r\n%s", len(body), body)
}

func (e *editor) send(m object) {
	m["jsonrpc"] = "2.0"
	body, _ := json.Marshal(m)
	e.sendRaw(string(body))
}

func (e *editor) await(wanted func(reply) bool) reply {
	for r := range e.replies {
		if wanted(r) {
			return r
		}
	}
	e.Fatal("the server has ended")
	return reply{}
}

func (e *editor) response() reply { return e.await(func(r reply) bool { return r.Method == "" }) }

func (e *editor) request(method string, params object) reply {
	e.send(object{"id": 1, "method": method, "params": params})
	return e.response()
}

func (e *editor) open(name string) {
	e.send(object{"method": "textDocument/didOpen", "params": object{"textDocument": object{"uri": folder + name, "text": e.texts[name]}}})
}

func positionAfter(text string) protocol.Position {
	line := text[strings.LastIndex(text, "\n")+1:]
	return protocol.Position{Line: uint32(strings.Count(text, "\n")), Character: uint32(len(utf16.Encode([]rune(line))))}
}

// find gives the offset of the ‸ in a piece of a file.
func (e *editor) find(name, piece string) int {
	e.Helper()
	at := strings.Index(e.texts[name], strings.Replace(piece, "‸", "", 1))
	if at < 0 {
		e.Fatalf("%s has no %q", name, piece)
	}
	return at + max(strings.Index(piece, "‸"), 0)
}

// replace edits an open file, without saving it.
func (e *editor) replace(name, old, text string) {
	was, at := e.texts[name], e.find(name, old)
	change := object{"text": text, "range": protocol.Range{Start: positionAfter(was[:at]), End: positionAfter(was[:at+len(old)])}}
	e.texts[name] = was[:at] + text + was[at+len(old):]
	e.send(object{"method": "textDocument/didChange", "params": object{"textDocument": object{"uri": folder + name}, "contentChanges": []object{change}}})
}

// ask makes a request at the ‸ in a piece of a file, and returns its error's text.
func (e *editor) ask(method, name, piece, newName string, result any) string {
	e.Helper()
	r := e.request("textDocument/"+method, object{
		"textDocument": object{"uri": folder + name}, "position": positionAfter(e.texts[name][:e.find(name, piece)]),
		"context": object{"includeDeclaration": true}, "newName": newName,
	})
	if r.Error != nil {
		return r.Error.Message
	}
	if err := json.Unmarshal(r.Result, result); err != nil {
		e.Fatal(err)
	}
	return ""
}

// show gives "file:line:text" for a range within a line.
func (e *editor) show(uri string, r protocol.Range) string {
	name := strings.TrimPrefix(uri, folder)
	line := utf16.Encode([]rune(strings.Split(e.texts[name], "\n")[r.Start.Line]))
	return fmt.Sprintf("%s:%d:%s", name, r.Start.Line+1, string(utf16.Decode(line[r.Start.Character:r.End.Character])))
}

func (e *editor) places(method, name, piece string) string {
	e.Helper()
	var found []protocol.Location
	var shown []string
	failure := e.ask(method, name, piece, "", &found)
	for _, at := range found {
		shown = append(shown, e.show(at.URI, at.Range))
	}
	return failure + strings.Join(shown, " ")
}

// diagnostics waits for a file's next ones, after those of any earlier edit.
func (e *editor) diagnostics(name string) string {
	var shown []string
	for _, d := range e.await(func(r reply) bool { return r.Params.URI == folder+name }).Params.Diagnostics {
		shown = append(shown, e.show(folder+name, d.Range))
	}
	return strings.Join(shown, " ")
}
