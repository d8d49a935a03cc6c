package manual

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/fc/fc/docs"
	"github.com/fc/fc/firmware/help"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/spell"
)

const (
	tutorialPage = "tutorial.md"
	// browserPage lists the keys that browsers keep, so there they must not be renamed.
	browserPage = "browser.md"
)

// An address is a page's file with perhaps an anchor, or one of these. The last three are followed by a word.
const (
	contents  = "contents"
	namesOf   = "names:"
	helpOn    = "help:"
	searchFor = "search:"
)

// book is the pages of docs/ and the help on each name.
type book struct {
	index help.Index
	// sections are in the order of reading. The tutorial's come first.
	sections []*section
	// byAddress also has each third-level heading, which leads to the section that it is in.
	byAddress map[string]*section
}

// theBook is read when it is first opened, so that it costs the studio's start nothing.
var theBook = sync.OnceValue(func() *book {
	b := &book{index: help.All(), byAddress: map[string]*section{}}
	names, _ := fs.Glob(docs.Pages, "*.md")
	names = slices.DeleteFunc(names, func(name string) bool { return name == tutorialPage })
	for _, name := range slices.Insert(names, 0, tutorialPage) {
		source, _ := docs.Pages.ReadFile(name)
		for _, s := range (page{name, source}).sections() {
			b.sections, b.byAddress[s.address] = append(b.sections, s), s
			var words strings.Builder
			for _, part := range s.blocks {
				words.WriteString(textOf(part) + "\n")
				if h, ok := part.(heading); ok {
					address := name + "#" + anchor(h.text)
					b.byAddress[address] = cmp.Or(b.byAddress[address], s)
				}
			}
			s.searched = strings.ToLower(words.String())
		}
	}
	return b
})

// find returns the section at an address, or nil if it is outside the book.
func (b *book) find(address string) *section {
	if language, ok := strings.CutPrefix(address, namesOf); ok {
		return b.names(help.Language(language))
	}
	if name, ok := strings.CutPrefix(address, helpOn); ok {
		return b.explain(name)
	}
	if query, ok := strings.CutPrefix(address, searchFor); ok {
		return b.search(query)
	}
	if address == contents {
		return b.contents()
	}
	return b.byAddress[address]
}

func item(spans ...span) block { return paragraph{"-", spans} }

var languageTitles = map[help.Language]string{help.Lua: "Lua functions", help.Script: "Script commands", help.Cart: "Keys of a cart"}

func (b *book) contents() *section {
	steps, pages := []block{heading{"Start here"}}, []block{}
	for _, s := range b.sections {
		switch link := item(span{text: s.title, link: s.address}); {
		case strings.HasPrefix(s.address, tutorialPage):
			steps = append(steps, link)
		case s.previous == nil:
			pages = append(pages, link)
		}
	}
	slices.SortFunc(pages, func(a, b block) int { return cmp.Compare(textOf(a), textOf(b)) })
	names := []block{heading{"Look up a name"}}
	for _, language := range []help.Language{help.Lua, help.Script, help.Cart} {
		names = append(names, item(span{text: languageTitles[language], link: namesOf + string(language)}))
	}
	return &section{address: contents, title: "Manual", blocks: slices.Concat(steps, names, []block{heading{"Guides"}}, pages)}
}

// names lists a language's names under their topics.
func (b *book) names(language help.Language) *section {
	s := &section{address: namesOf + string(language), title: languageTitles[language]}
	for entries := b.index.In(language).Entries(); len(entries) > 0; {
		topic, count := entries[0].Topic, 1
		for count < len(entries) && entries[count].Topic == topic {
			count++
		}
		s.blocks, entries = append(s.blocks, heading{topic}, linksTo(entries[:count])), entries[count:]
	}
	return s
}

func linksTo(entries []help.Entry) (links paragraph) {
	for _, e := range entries {
		if link := (span{text: e.Names[0], link: helpOn + e.Names[0]}); !slices.Contains(links.spans, link) {
			links.spans = append(links.spans, link, span{text: "  "})
		}
	}
	return links
}

var fences = map[help.Language]string{help.Lua: "lua", help.Script: "hcscript", help.Cart: "toml"}

// explain shows every entry of a name.
func (b *book) explain(name string) *section {
	s := &section{address: helpOn + name, title: name}
	for _, e := range b.index.Find(name) {
		s.blocks = append(s.blocks,
			heading{e.Signature},
			paragraph{spans: []span{{text: e.Help}}},
			paragraph{spans: []span{{text: languageTitles[e.Language], link: namesOf + string(e.Language)}, {text: ": " + e.Topic, style: faint}}})
		if e.Example != "" {
			s.blocks = append(s.blocks, Code{fences[e.Language], e.Example})
		}
	}
	return s
}

// search lists the names that hold the query, and then the sections that hold all its words, with those that have it in their title first.
func (b *book) search(query string) *section {
	s := &section{address: searchFor + query, title: "Search"}
	query = strings.ToLower(strings.TrimSpace(query))
	holds := func(text string) bool { return strings.Contains(strings.ToLower(text), query) }
	named := slices.DeleteFunc(b.index.Entries(), func(e help.Entry) bool { return !slices.ContainsFunc(e.Names, holds) })
	named = append(b.index.Find(query), named...)
	if len(named) > 0 {
		s.blocks = append(s.blocks, heading{"Names"}, linksTo(named))
	}
	var titled, others []block
	for _, found := range b.sections {
		link := item(span{text: found.title, link: found.address}, span{text: ui.Choose(found.previous == nil, "", "  "+found.chapter), style: faint})
		switch {
		case holds(found.title):
			titled = append(titled, link)
		case found.hasWords(query):
			others = append(others, link)
		}
	}
	if len(titled)+len(others) > 0 {
		s.blocks = slices.Concat(s.blocks, []block{heading{"Pages"}}, titled, others)
	}
	if s.blocks == nil {
		s.blocks = []block{paragraph{spans: []span{{text: fmt.Sprintf("Nothing has '%s'%s", query, spell.Hint(query, b.index.Names()))}}}}
	}
	return s
}

func (s *section) hasWords(query string) bool {
	return !slices.ContainsFunc(strings.Fields(query), func(word string) bool { return !strings.Contains(s.searched, word) })
}

func textOf(b block) string {
	switch b := b.(type) {
	case paragraph:
		return joined(b.spans)
	case heading:
		return b.text
	case Code:
		return b.Text
	case grid:
		var cells []string
		for _, cell := range slices.Concat(b...) {
			cells = append(cells, joined(cell))
		}
		return strings.Join(cells, "\n")
	}
	return ""
}
