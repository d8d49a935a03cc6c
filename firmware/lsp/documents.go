package lsp

import (
	"encoding/json"
	"net/url"
	"path/filepath"
	"strings"
	"unicode/utf16"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware/internal/analysis"
	"github.com/fc/fc/internal/files"
)

// document is a file that is open in the editor.
type document struct{ uri, text string }

// pathOf is the file that a URI names, with its links followed.
func (w *workspace) pathOf(uri string) (string, error) {
	u, err := url.Parse(uri)
	if err != nil || u.Scheme != "file" || u.Path == "" {
		return "", errorf(invalidParams, "%q is not the URI of a file", uri)
	}
	path := u.Path
	if filepath.VolumeName(path[1:]) != "" {
		path = path[1:]
	} else if u.Host != "" && u.Host != "localhost" {
		path = "//" + u.Host + path
	}
	return files.Resolve(w.fsys, filepath.FromSlash(path)), nil
}

// uriOf spells an open file's URI as the editor does.
func (w *workspace) uriOf(file string) string {
	if uri, known := w.uris[file]; known {
		return uri
	}
	w.uris[file] = (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(file), "/")}).String()
	if d := w.documents[files.Resolve(w.fsys, file)]; d != nil {
		w.uris[file] = d.uri
	}
	return w.uris[file]
}

func (s *server) didOpen(p *protocol.DidOpenTextDocumentParams) (any, error) {
	path, err := s.pathOf(p.TextDocument.URI)
	if err != nil {
		return nil, err
	}
	s.documents[path] = &document{p.TextDocument.URI, p.TextDocument.Text}
	s.changed()
	return nil, s.fsys.Put(path, p.TextDocument.Text)
}

func (s *server) didChange(p *protocol.DidChangeTextDocumentParams) (any, error) {
	path, err := s.pathOf(p.TextDocument.URI)
	d := s.documents[path]
	if err != nil || d == nil {
		return nil, errorf(invalidParams, "%q is not open", p.TextDocument.URI)
	}
	for _, change := range p.ContentChanges {
		switch change := change.(type) {
		case protocol.TextDocumentContentChangeEventWhole:
			d.text = change.Text
		case protocol.TextDocumentContentChangeEvent:
			start := offsetOf(d.text, change.Range.Start)
			d.text = d.text[:start] + change.Text + d.text[max(start, offsetOf(d.text, change.Range.End)):]
		}
	}
	s.changed()
	return nil, s.fsys.Put(path, d.text)
}

func (s *server) didClose(p *protocol.DidCloseTextDocumentParams) (any, error) {
	path, err := s.pathOf(p.TextDocument.URI)
	if err == nil {
		delete(s.documents, path)
		s.fsys.Drop(path)
		s.changed()
	}
	return nil, err
}

func (s *server) filesChanged(json.RawMessage) (any, error) {
	clear(s.owners)
	s.changed()
	return nil, nil
}

func (s *server) changed() {
	s.stale = true
	clear(s.carts)
	clear(s.uris)
}

// offsetOf finds a position in a text whose lines end in LF, CRLF or CR. One past the end of its line is at that end.
func offsetOf(text string, at protocol.Position) int {
	rest := text
	for range at.Line {
		end := strings.IndexAny(rest, "\r\n")
		if end < 0 {
			return len(text)
		}
		if strings.HasPrefix(rest[end:], "\r\n") {
			end++
		}
		rest = rest[end+1:]
	}
	line := rest
	if end := strings.IndexAny(rest, "\r\n"); end >= 0 {
		line = rest[:end]
	}
	return len(text) - len(rest) + len(prefix(line, at.Character))
}

// prefix is the start of a line, of a length in the protocol's UTF-16 units.
func prefix(line string, units protocol.UInteger) string {
	for i, r := range line {
		size := protocol.UInteger(utf16.RuneLen(r))
		if units < size {
			return line[:i]
		}
		units -= size
	}
	return line
}

func length(text []rune) (units protocol.UInteger) {
	for _, r := range text {
		units += protocol.UInteger(utf16.RuneLen(r))
	}
	return units
}

func position(a *analysis.Analysis, at source.Pos) protocol.Position {
	line := []rune(a.Line(at))
	return protocol.Position{Line: protocol.UInteger(max(at.Line-1, 0)), Character: length(line[:min(max(at.Col-1, 0), len(line))])}
}

func span(a *analysis.Analysis, r analysis.Range) protocol.Range {
	return protocol.Range{Start: position(a, r.Start), End: position(a, r.End)}
}
