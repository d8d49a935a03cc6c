// Package help is the verb that explains a name of either language, or a key of a cart.
package help

import (
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/fc/fc/cmd/internal/cli"
	"github.com/fc/fc/hcscript"
	"github.com/fc/fc/internal/cartkeys"
	"github.com/fc/fc/internal/spell"
	"github.com/fc/fc/lua"
)

const lineWidth = 80

// Cmd is fcon help.
type Cmd struct {
	Name string `arg:"" optional:"" help:"A Lua function, script command or key of a cart; 'lua', 'script' or 'cart' for a list of them; or a verb."`
}

// entry is one such name.
type entry struct {
	language, topic          string
	names                    []string
	signature, help, example string
}

func entries() (all []entry) {
	for _, e := range lua.Reference() {
		all = append(all, entry{"lua", e.Topic, []string{e.Name}, e.Signature, e.Help, e.Example})
	}
	for _, e := range hcscript.Reference() {
		all = append(all, entry{"script", e.Topic, append([]string{e.Name}, e.Also...), e.Signature, e.Help, e.Example})
	}
	for _, e := range cartkeys.All() {
		all = append(all, entry{"cart", "Settings and objects", []string{e.Name}, e.Signature, e.Help, ""})
	}
	return all
}

// bare is a name as someone may ask for it: in any case, without what leads up to it or its brackets.
func bare(name string) string {
	name = strings.ToLower(strings.Trim(name[strings.LastIndexAny(name, ".:")+1:], "#~_()"))
	return strings.TrimPrefix(name, "if(")
}

// Run prints every entry of that name.
func (c *Cmd) Run(env *cli.Env, context *kong.Context) error {
	all, asked := entries(), bare(c.Name)
	switch c.Name {
	case "":
		return usage(context)
	case "?":
		asked = "print"
	}
	if asked == "lua" || asked == "script" || asked == "cart" {
		list(env, slices.DeleteFunc(all, func(e entry) bool { return e.language != asked }))
		return nil
	}
	var known []string
	found := false
	for _, e := range all {
		known = append(known, e.names...)
		if slices.ContainsFunc(e.names, func(name string) bool { return bare(name) == asked }) {
			if found {
				env.Printf("")
			}
			found = true
			e.print(env)
		}
	}
	isVerb := slices.ContainsFunc(context.Model.Children, func(verb *kong.Node) bool { return verb.Name == c.Name })
	switch {
	case isVerb && found:
		env.Printf("")
		env.Printf("For the verb, see 'fcon %s --help'.", c.Name)
	case isVerb:
		return usage(context, c.Name)
	case !found:
		return cli.Usagef("there is no help on '%s'%s", c.Name, spell.Hint(c.Name, known))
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

func (e entry) print(env *cli.Env) {
	env.Printf("%s    (%s: %s)", e.signature, e.language, e.topic)
	wrap(env, strings.Fields(e.help))
	if e.example != "" {
		env.Printf("")
	}
	for line := range strings.Lines(e.example) {
		env.Printf("%s", strings.TrimRight("    "+line, " \n"))
	}
}

func list(env *cli.Env, all []entry) {
	for len(all) > 0 {
		var names []string
		topic := all[0].topic
		for ; len(all) > 0 && all[0].topic == topic; all = all[1:] {
			names = append(names, all[0].names[0])
		}
		env.Printf("%s", topic)
		wrap(env, names)
	}
}

func wrap(env *cli.Env, words []string) {
	line := " "
	for _, word := range words {
		if len(line)+len(word) >= lineWidth {
			env.Printf("%s", line)
			line = " "
		}
		line += " " + word
	}
	env.Printf("%s", line)
}
