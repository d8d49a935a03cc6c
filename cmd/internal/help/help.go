// Package help is the verb that explains a name of either language, or a key of a cart.
package help

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/alecthomas/kong"

	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/firmware/help"
	"github.com/fc/fc/internal/spell"
	"github.com/fc/fc/internal/wrap"
)

const lineWidth = 80

// Cmd is fcon help.
type Cmd struct {
	Name string `arg:"" optional:"" help:"A Lua function, script command or key of a cart; 'lua', 'script' or 'cart' for a list of them; or a verb."`
}

// Run prints every entry of that name.
func (c *Cmd) Run(env *cli.Env, context *kong.Context) error {
	if c.Name == "" {
		return usage(context)
	}
	index := help.All()
	if entries := index.In(help.Language(strings.ToLower(strings.Trim(c.Name, "#~_().:")))).Entries(); len(entries) > 0 {
		printNames(env, entries)
		return nil
	}
	found := index.Find(c.Name)
	for i, e := range found {
		if i > 0 {
			env.Printf("")
		}
		printEntry(env, e)
	}
	isVerb := slices.ContainsFunc(context.Model.Children, func(verb *kong.Node) bool { return verb.Name == c.Name })
	switch {
	case isVerb && len(found) > 0:
		env.Printf("")
		env.Printf("For the verb, see 'fcon %s --help'.", c.Name)
	case isVerb:
		return usage(context, c.Name)
	case len(found) == 0:
		return cli.Usagef("there is no help on '%s'%s", c.Name, spell.Hint(c.Name, index.Names()))
	}
	return nil
}

func usage(context *kong.Context, verb ...string) error {
	traced, err := kong.Trace(context.Kong, verb)
	if err != nil {
		return err
	}
	return traced.PrintUsage(false)
}

func printEntry(env *cli.Env, e help.Entry) {
	env.Printf("%s    (%s: %s)", e.Signature, e.Language, e.Topic)
	printParagraph(env, strings.Fields(e.Help))
	if e.Example != "" {
		env.Printf("")
	}
	for line := range strings.Lines(e.Example) {
		env.Printf("%s", strings.TrimRight("    "+line, " \n"))
	}
}

// printNames lists the entries' names under their topics.
func printNames(env *cli.Env, entries []help.Entry) {
	for len(entries) > 0 {
		var names []string
		topic := entries[0].Topic
		for ; len(entries) > 0 && entries[0].Topic == topic; entries = entries[1:] {
			if name := entries[0].Names[0]; !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
		env.Printf("%s", topic)
		printParagraph(env, names)
	}
}

func printParagraph(env *cli.Env, words []string) {
	const indent = "  "
	for _, line := range wrap.Lines(strings.Join(words, " "), lineWidth-len(indent), measure, "") {
		env.Printf("%s%s", indent, line)
	}
}

// measure counts a column for each byte, so that a line with wide glyphs in it still fits a terminal.
func measure(text string) (width, size int) {
	_, size = utf8.DecodeRuneInString(text)
	return size, size
}
