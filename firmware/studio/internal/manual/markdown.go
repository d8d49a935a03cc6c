package manual

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	table "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

type style uint8

const (
	plain style = iota
	strong
	literal
	faint
)

// span is a run of text in one style. link is an address, as book.find takes it, or "".
type span struct {
	text  string
	style style
	link  string
}

// A block is one of the types that follow.
type block any

type (
	// paragraph hangs from a marker, such as "1.", if it is an item of a list.
	paragraph struct {
		marker string
		spans  []span
	}
	heading struct{ text string }
	// grid is a table by rows and then cells, with its head first.
	grid     [][][]span
	pictures []string
)

// Code is a block of code, and the language that its fence names.
type Code struct{ Language, Text string }

// section is what the reader shows at one time: a page's opening, or all that is under a second-level heading.
type section struct {
	// address is as in a link: "tutorial.md" or "tutorial.md#2-the-sea".
	address, title string
	// chapter is the title of its page.
	chapter        string
	blocks         []block
	previous, next *section
	// searched is its text in lower case.
	searched string
}

var notInAnchor = regexp.MustCompile(`[^\w -]`)

func anchor(title string) string {
	return strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(title), ""), " ", "-")
}

// page is a Markdown file that is being read.
type page struct {
	name   string
	source []byte
}

func (p page) sections() []*section {
	markdown := parser.NewParser(
		parser.WithBlockParsers(parser.DefaultBlockParsers()...),
		parser.WithInlineParsers(parser.DefaultInlineParsers()...),
		parser.WithParagraphTransformers(util.Prioritized(extension.NewTableParagraphTransformer(), 200)),
		parser.WithASTTransformers(util.Prioritized(extension.NewTableASTTransformer(), 0)))
	last := &section{address: p.name}
	all := []*section{last}
	for n := markdown.Parse(text.NewReader(p.source)).FirstChild(); n != nil; n = n.NextSibling() {
		h, ok := n.(*ast.Heading)
		switch {
		case ok && h.Level == 1:
			last.title, last.chapter = p.plainText(n), p.plainText(n)
		case ok && h.Level == 2:
			title := p.plainText(n)
			last.next = &section{address: p.name + "#" + anchor(title), title: title, chapter: last.chapter, previous: last}
			last = last.next
			all = append(all, last)
		default:
			last.blocks = append(last.blocks, p.blocks(n, "")...)
		}
	}
	return all
}

func (p page) blocks(n ast.Node, marker string) (blocks []block) {
	switch n := n.(type) {
	case *ast.Heading:
		return []block{heading{p.plainText(n)}}
	case *ast.FencedCodeBlock:
		return []block{Code{string(n.Language(p.source)), string(n.Lines().Value(p.source))}}
	case *ast.Paragraph, *ast.TextBlock:
		return p.paragraph(n, marker)
	case *table.Table:
		return []block{p.grid(n)}
	}
	list, _ := n.(*ast.List)
	for i, child := 0, n.FirstChild(); child != nil; i, child = i+1, child.NextSibling() {
		switch {
		case list != nil && list.IsOrdered():
			marker = strconv.Itoa(list.Start+i) + "."
		case list != nil:
			marker = "-"
		case i > 0:
			marker = strings.Repeat(" ", len(marker))
		}
		blocks = append(blocks, p.blocks(child, marker)...)
	}
	return blocks
}

func (p page) paragraph(n ast.Node, marker string) (blocks []block) {
	var files pictures
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		if picture, ok := child.(*ast.Image); ok {
			files = append(files, string(picture.Destination))
		}
	}
	if spans := p.spans(n, span{}); strings.TrimSpace(joined(spans)) != "" {
		blocks = append(blocks, paragraph{marker, spans})
	}
	if files != nil {
		blocks = append(blocks, files)
	}
	return blocks
}

func (p page) grid(n ast.Node) (rows grid) {
	for row := n.FirstChild(); row != nil; row = row.NextSibling() {
		var cells [][]span
		for cell := row.FirstChild(); cell != nil; cell = cell.NextSibling() {
			cells = append(cells, p.spans(cell, span{}))
		}
		rows = append(rows, cells)
	}
	return rows
}

// spans gives the text under n, which has the style and link of outer unless it sets its own.
func (p page) spans(n ast.Node, outer span) (spans []span) {
	switch n := n.(type) {
	case *ast.Text:
		value := n.Value(p.source)
		if !n.IsRaw() {
			value = util.UnescapePunctuations(value)
		}
		outer.text = strings.ReplaceAll(string(value), "\n", " ")
		if n.SoftLineBreak() || n.HardLineBreak() {
			outer.text += " "
		}
		return []span{outer}
	case *ast.Image:
		return nil
	case *ast.Emphasis:
		outer.style = strong
	case *ast.CodeSpan:
		outer.style = literal
	case *ast.Link:
		file, fragment, has := strings.Cut(string(n.Destination), "#")
		outer.link = cmp.Or(file, p.name)
		if has {
			outer.link += "#" + fragment
		}
	}
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		spans = append(spans, p.spans(child, outer)...)
	}
	return spans
}

func (p page) plainText(n ast.Node) string { return joined(p.spans(n, span{})) }

func joined(spans []span) string {
	var all strings.Builder
	for _, s := range spans {
		all.WriteString(s.text)
	}
	return all.String()
}
