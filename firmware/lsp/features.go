package lsp

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware/help"
	"github.com/fc/fc/firmware/internal/analysis"
	"github.com/fc/fc/internal/symbols"
)

// query is a request about a place. It has the parameters of all such methods.
type query struct {
	protocol.TextDocumentPositionParams
	Context protocol.ReferenceContext `json:"context"`
	NewName string                    `json:"newName"`

	cart *analysis.Analysis
	at   source.Pos
}

// atPlace finds the cart and the place of a query. A file of no cart gets the answer null.
func atPlace(handle func(*server, *query) (any, error)) handler {
	return withParams(func(s *server, q *query) (any, error) {
		path, err := s.pathOf(q.TextDocument.URI)
		if err != nil {
			return nil, err
		}
		c := s.cartOf(path)
		if c == nil {
			return nil, nil
		}
		q.cart, q.at = c.Analysis, source.Pos{File: c.names[path], Line: int(q.Position.Line) + 1}
		q.at.Line = min(q.at.Line, c.LineCount(q.at.File)+1)
		q.at.Col = utf8.RuneCountInString(prefix(c.Line(q.at), q.Position.Character)) + 1
		return handle(s, q)
	})
}

// publishDiagnostics sends those of every file of every open cart, and clears those that are gone.
func (s *server) publishDiagnostics() error {
	s.stale = false
	byURI, checked := map[string][]protocol.Diagnostic{}, map[*loadedCart]bool{}
	for uri := range s.published {
		byURI[uri] = []protocol.Diagnostic{}
	}
	for _, d := range s.documents {
		byURI[d.uri] = []protocol.Diagnostic{}
	}
	s.published = map[string]bool{}
	for _, path := range slices.Sorted(maps.Keys(s.documents)) {
		c := s.cartOf(path)
		if c == nil || checked[c] {
			continue
		}
		checked[c] = true
		for _, d := range c.Diagnostics() {
			severity, uri := protocol.DiagnosticSeverityError, s.uriOf(d.Start.File)
			if d.Warning {
				severity = protocol.DiagnosticSeverityWarning
			}
			next := protocol.Diagnostic{Range: span(c.Analysis, d.Range), Severity: &severity, Source: new("fcon"), Message: d.Message}
			// Two carts may include one file.
			if !slices.ContainsFunc(byURI[uri], func(old protocol.Diagnostic) bool { return old.Range == next.Range && old.Message == next.Message }) {
				byURI[uri], s.published[uri] = append(byURI[uri], next), true
			}
		}
	}
	for _, uri := range slices.Sorted(maps.Keys(byURI)) {
		if err := s.notify(protocol.ServerTextDocumentPublishDiagnostics, protocol.PublishDiagnosticsParams{URI: uri, Diagnostics: byURI[uri]}); err != nil {
			return err
		}
	}
	return nil
}

var (
	fenceNames = map[help.Language]string{help.Lua: "lua", help.Script: "hcscript", help.Cart: "toml"}
	// markdownMarks are escaped, since neither the manual's text nor a cart's comments are Markdown.
	markdownMarks = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "<", `\<`, "[", `\[`, "`", "\\`", "#", `\#`, "~", `\~`)
)

func fenced(language help.Language, code string) string {
	fence := "```"
	for strings.Contains(code, fence) {
		fence += "`"
	}
	return fence + fenceNames[language] + "\n" + code + "\n" + fence + "\n"
}

func (*server) hover(q *query) (any, error) {
	e, ok := q.cart.Explain(q.at)
	if !ok {
		return nil, nil
	}
	text := fenced(e.Language, e.Signature) + markdownMarks.Replace(e.Help)
	if e.Example != "" {
		text += "\n" + fenced(e.Language, e.Example)
	}
	return protocol.Hover{Contents: protocol.MarkupContent{Kind: protocol.MarkupKindMarkdown, Value: text}}, nil
}

var completionKinds = [...]protocol.CompletionItemKind{
	analysis.Variable: protocol.CompletionItemKindVariable, analysis.Function: protocol.CompletionItemKindFunction,
	analysis.Field: protocol.CompletionItemKindField, analysis.Keyword: protocol.CompletionItemKindKeyword, analysis.Value: protocol.CompletionItemKindValue,
}

func (*server) completion(q *query) (any, error) {
	found := q.cart.Complete(q.at)
	replace := span(q.cart, found.Replace)
	list := protocol.CompletionList{IsIncomplete: found.Cut, Items: make([]protocol.CompletionItem, len(found.Choices))}
	for i, c := range found.Choices {
		list.Items[i] = protocol.CompletionItem{
			Label: c.Word, Kind: &completionKinds[c.Category], SortText: new(fmt.Sprintf("%03d", i)), TextEdit: protocol.TextEdit{Range: replace, NewText: c.Word},
		}
		if c.Signature != "" {
			list.Items[i].Detail, list.Items[i].Documentation = &c.Signature, c.Help
		}
	}
	return list, nil
}

func (*server) signatureHelp(q *query) (any, error) {
	call, ok := q.cart.CallAt(q.at)
	if !ok {
		return nil, nil
	}
	signature := protocol.SignatureInformation{Label: call.Signature, Documentation: call.Help}
	units := func(offset int) protocol.UInteger { return length([]rune(call.Signature[:offset])) }
	for _, p := range call.Params {
		signature.Parameters = append(signature.Parameters, protocol.ParameterInformation{Label: []protocol.UInteger{units(p[0]), units(p[1])}})
	}
	return protocol.SignatureHelp{
		Signatures: []protocol.SignatureInformation{signature}, ActiveSignature: new(protocol.UInteger), ActiveParameter: new(protocol.UInteger(call.Active)),
	}, nil
}

func (s *server) locations(a *analysis.Analysis, mentions []symbols.Mention) []protocol.Location {
	list := make([]protocol.Location, len(mentions))
	for i, m := range mentions {
		list[i] = protocol.Location{URI: s.uriOf(m.Line.File), Range: span(a, analysis.RangeOf(m))}
	}
	return list
}

func (s *server) definition(q *query) (any, error) {
	m, ok := q.cart.MentionAt(q.at)
	if !ok {
		return nil, nil
	}
	return s.locations(q.cart, q.cart.Definitions(m.Symbol)), nil
}

func (s *server) references(q *query) (any, error) {
	m, ok := q.cart.MentionAt(q.at)
	if !ok {
		return nil, nil
	}
	uses := q.cart.References(m.Symbol)
	if !q.Context.IncludeDeclaration {
		declares := map[source.Pos]bool{}
		for _, d := range q.cart.Definitions(m.Symbol) {
			declares[d.Pos()] = true
		}
		uses = slices.DeleteFunc(uses, func(use symbols.Mention) bool { return declares[use.Pos()] })
	}
	return s.locations(q.cart, uses), nil
}

func (*server) prepareRename(q *query) (any, error) {
	m, err := q.cart.Renamable(q.at)
	if err != nil {
		return nil, err
	}
	return span(q.cart, analysis.RangeOf(m)), nil
}

func (s *server) rename(q *query) (any, error) {
	uses, name, err := q.cart.Rename(q.at, q.NewName)
	changes := map[protocol.DocumentUri][]protocol.TextEdit{}
	for _, at := range s.locations(q.cart, uses) {
		changes[at.URI] = append(changes[at.URI], protocol.TextEdit{Range: at.Range, NewText: name})
	}
	return protocol.WorkspaceEdit{Changes: changes}, err
}

func (*server) outline(q *query) (any, error) {
	list := []protocol.DocumentSymbol{}
	for _, d := range q.cart.Outline(q.at.File) {
		name := span(q.cart, analysis.RangeOf(d.Mention))
		symbol := protocol.DocumentSymbol{Name: d.Title, Kind: protocol.SymbolKindVariable, Range: name, SelectionRange: name}
		if d.End.File == q.at.File && d.End.Line > d.Line.Number {
			symbol.Range.End = position(q.cart, d.End)
		}
		if d.Function {
			symbol.Kind = protocol.SymbolKindFunction
		} else if d.Space >= symbols.Kind {
			symbol.Kind = protocol.SymbolKindObject
		}
		if strings.TrimSpace(symbol.Name) != "" {
			list = append(list, symbol)
		}
	}
	return list, nil
}
