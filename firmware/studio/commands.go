package studio

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/firmware/studio/internal/help"
	"github.com/fc/fc/firmware/studio/internal/prompt"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/spell"
)

// command is a word that the prompt takes before it tries Lua.
type command struct {
	// names has the one that help shows first. An argument in brackets may be left out.
	names          []string
	argument, help string
	do             func(argument string)
}

func (c command) usage() string { return strings.TrimSpace(c.names[0] + " " + c.argument) }

func (s *Studio) promptCommands() []command {
	plain := func(do func()) func(string) { return func(string) { do() } }
	names := strings.Fields
	return []command{
		{names("load"), "name", "open a cart", func(name string) { s.load(name, func() { s.say("loaded " + s.cartName()) }) }},
		{names("save"), "[name]", "save the cart", s.saveCommand},
		{names("run"), "", "run it (ctrl-r)", plain(s.run)},
		{names("resume"), "", "back to the game", plain(s.resume)},
		{names("edit"), "", "the editors (esc)", plain(s.showDesk)},
		{names("export"), "file", "such as game.html", func(name string) { s.fail(s.export(name)) }},
		{names("import"), "file", "sprites from a png", s.importCommand},
		{names("ls dir"), "[dir]", "list the carts", s.lsCommand},
		{names("cd"), "[dir]", "change folder", s.cdCommand},
		{names("mkdir"), "dir", "make a folder", func(name string) { s.fail(os.MkdirAll(s.path(name), 0o755)) }},
		{names("launcher splore"), "", "browse the carts", plain(s.showLauncher)},
		{names("reboot"), "", "a blank cart", plain(s.reboot)},
		{names("quit exit shutdown"), "", "leave the console", plain(s.askToQuit)},
		{names("help"), "[name]", "such as help spr", s.helpCommand},
	}
}

func (s *Studio) command(name string) (command, bool) {
	for _, c := range s.promptCommands() {
		if slices.Contains(c.names, name) {
			return c, true
		}
	}
	return command{}, false
}

func (s *Studio) newPrompt() *prompt.Prompt {
	p := prompt.New(s.execute, s.complete)
	greet(p)
	return p
}

func greet(p *prompt.Prompt) {
	p.Clear()
	p.Print("fc fantasy console", ui.White)
	p.Print("type help, or any line of lua\n", ui.Lavender)
}

var (
	assignment  = regexp.MustCompile(`^([-+*/\\%^&|<>]{0,3}|\.\.)=`)
	likeCommand = regexp.MustCompile(`^[A-Za-z]+( +[\w.]+)?$`)
)

// suggest names the command that a word may be a slip for.
func (s *Studio) suggest(word string) {
	s.say(fmt.Sprintf("there is no command '%s'%s", word, cmp.Or(spell.Hint(word, s.complete("")), "; help lists them")))
}

// execute takes a command as `save game`, `save "game"` or `save("game")`. Anything else is Lua.
func (s *Studio) execute(line string) {
	end := strings.IndexAny(line+" ", " (\"'")
	name, argument := line[:end], strings.TrimSpace(line[end:])
	c, known := s.command(strings.ToLower(name))
	if strings.HasPrefix(argument, "(") && strings.HasSuffix(argument, ")") {
		argument = strings.TrimSpace(argument[1 : len(argument)-1])
	}
	argument = strings.Trim(argument, `"'`)
	switch {
	case strings.EqualFold(line, "cls"):
		s.prompt.Clear()
	case !known || assignment.MatchString(argument):
		if !s.eval(line) && !known && likeCommand.MatchString(line) {
			s.suggest(name)
		}
	case argument == "" && c.argument != "" && c.argument[0] != '[', argument != "" && c.argument == "":
		s.fail(errors.New("type: " + c.usage()))
	default:
		c.do(argument)
	}
}

// complete gives the commands or, after one, its arguments.
func (s *Studio) complete(name string) []string {
	switch name {
	case "":
		var names []string
		for _, c := range s.promptCommands() {
			names = append(names, c.names[0])
		}
		return names
	case "load":
		return s.loadable()
	case "save":
		return s.carts()
	case "cd", "ls":
		folders, _, _ := list(s.dir)
		return folders
	case "help":
		return s.help.Lua.Names()
	}
	return nil
}

func (s *Studio) saveCommand(name string) {
	if name == "" {
		s.save(func() {})
		return
	}
	if s.fail(s.checkName(name)) {
		return
	}
	path := s.savePath(name)
	// "save game" means game.p8 if that is the cart.
	if own := s.space.Path(); own != "" && s.path(name) == stem(own) {
		path = own
	}
	s.saveAs(path, false, func() {})
}

func (s *Studio) importCommand(name string) {
	s.showDesk()
	s.ui.Event = device.Event{Kind: device.Dropped, Text: s.path(name)}
	pages{s}.Frame(s.ui)
}

func (s *Studio) lsCommand(name string) {
	folders, carts, err := list(s.path(name))
	if err != nil {
		s.fail(source.FileError(name, err))
		return
	}
	for _, folder := range folders {
		s.prompt.Print(folder+"/", ui.Pink)
	}
	for _, file := range carts {
		s.prompt.Print(file, ui.Silver)
	}
	if len(carts) == 0 {
		s.prompt.Print("no carts here", ui.Lavender)
	}
}

func (s *Studio) cdCommand(name string) {
	dir := cmp.Or(s.path(name), ".")
	if !isFolder(dir) {
		s.fail(fmt.Errorf("there is no folder '%s'", name))
		return
	}
	s.dir = dir
	full, _ := filepath.Abs(dir)
	s.say(full)
}

func (s *Studio) reboot() {
	s.giveUp(func() {
		s.take(work.New(cart.New()))
		greet(s.prompt)
	})
}

func (s *Studio) helpCommand(name string) {
	if name == "" {
		for _, c := range s.promptCommands() {
			s.prompt.PrintRow(fmt.Sprintf("%-13s", c.usage()), c.help)
		}
		s.prompt.Print("anything else is lua: ?1+2", ui.Lavender)
		return
	}
	if c, ok := s.command(name); ok {
		s.prompt.PrintRow(c.usage()+": ", c.help)
		return
	}
	var all []string
	for _, topics := range []help.Topics{s.help.Lua, s.help.Script, s.help.Keys} {
		for _, known := range topics.Names() {
			if topic := topics[known]; strings.EqualFold(known, name) || known == "o:"+name {
				s.prompt.Print(strings.ToLower(topic.Signature), ui.White)
				s.prompt.Print(strings.ToLower(topic.Help), ui.Silver)
				s.prompt.Print(topic.Example, ui.Blue)
				return
			}
			all = append(all, known)
		}
	}
	s.fail(fmt.Errorf("no help for '%s'%s", name, spell.Hint(name, all)))
}
