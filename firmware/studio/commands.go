package studio

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware/help"
	"github.com/fc/fc/firmware/studio/internal/project"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/spell"
)

// command is one of the prompt's commands. A line that starts with none of them is Lua.
type command struct {
	// names has the name that help shows, and then any aliases.
	names []string
	// argument is in brackets if it is optional, and "" if the command takes none.
	argument, help string
	do             func(argument string)
}

func (c command) usage() string { return strings.TrimSpace(c.names[0] + " " + c.argument) }

// accepts reports whether the command can run with that argument, which is "" for none.
func (c command) accepts(argument string) bool {
	return strings.HasPrefix(c.argument, "[") || (argument == "") == (c.argument == "")
}

func (s *Studio) commands() []command {
	noArgument := func(do func()) func(string) { return func(string) { do() } }
	names := strings.Fields
	return []command{
		{names("load"), "name", "open a cart", s.loadCommand},
		{names("save"), "[name]", "save the cart", s.saveCommand},
		{names("run"), "", "run it (ctrl-r)", noArgument(s.run)},
		{names("resume"), "", "back to the game", noArgument(s.resume)},
		{names("."), "", "one frame of it", noArgument(s.debugging.stepFrame)},
		{names("edit"), "", "the editors (esc)", noArgument(s.router.showEditors)},
		{names("export"), "file", "such as game.html", func(name string) { s.router.showError(s.export(name)) }},
		{names("import"), "file", "add art or a level", s.importCommand},
		{names("ls dir"), "[dir]", "list the carts", s.lsCommand},
		{names("cd"), "[dir]", "change folder", s.cdCommand},
		{names("mkdir"), "dir", "make a folder", func(name string) { s.router.showError(s.library.MakeDir(name)) }},
		{names("launcher splore"), "", "browse the carts", noArgument(s.showLauncher)},
		{names("reboot"), "", "a blank cart", noArgument(s.reboot)},
		{names("quit exit shutdown"), "", "leave the console", noArgument(s.askToQuit)},
		{names("manual"), "[word]", "read the manual", s.manualCommand},
		{names("help"), "[name]", "such as help spr", s.helpCommand},
	}
}

// allCommands has a page's commands first, since they take the place of others.
func (s *Studio) allCommands() []command {
	return slices.Concat(s.web.commands(), s.commands(), s.pico8Commands())
}

func (s *Studio) findCommand(name string) (command, bool) {
	for _, c := range s.allCommands() {
		if slices.Contains(c.names, name) {
			return c, true
		}
	}
	return command{}, false
}

func (s *Studio) isPICO8Command(name string) bool {
	return slices.ContainsFunc(s.pico8Commands(), func(c command) bool { return slices.Contains(c.names, name) })
}

func (s *Studio) greet() {
	p := s.router.prompt
	p.Clear()
	p.Print("fc fantasy console", ui.White)
	p.Print("type help, or any line of lua\n", ui.Lavender)
}

var (
	// assignment matches what follows the name in Lua such as "dir += 1".
	assignment = regexp.MustCompile(`^([-+*/\\%^&|<>]{0,3}|\.\.)=`)
	// commandLike matches a word with at most one simple argument.
	commandLike = regexp.MustCompile(`^[A-Za-z]+( +[\w.]+)?$`)
)

// execute runs a command, written as `save game`, `save "game"` or `save("game")`. Anything else is Lua.
func (s *Studio) execute(line string) {
	name, argument := splitCommand(line)
	c, isCommand := s.findCommand(strings.ToLower(name))
	switch {
	case strings.EqualFold(line, "cls"):
		s.router.prompt.Clear()
	case !isCommand || assignment.MatchString(argument) || argument != "" && s.isPICO8Command(name):
		meaningful := s.evalLua(line)
		if !meaningful && !isCommand && commandLike.MatchString(line) {
			hint := cmp.Or(spell.Hint(name, s.complete("")), "; help lists them")
			s.router.showMessage(fmt.Sprintf("there is no command '%s'%s", name, hint))
		}
	case !c.accepts(argument):
		s.router.showError(errors.New("type: " + c.usage()))
	default:
		c.do(argument)
	}
}

// splitCommand returns a line's first word, and the rest without brackets or quotes round it.
func splitCommand(line string) (name, argument string) {
	end := strings.IndexAny(line+" ", " (\"'")
	name, argument = line[:end], strings.TrimSpace(line[end:])
	if strings.HasPrefix(argument, "(") && strings.HasSuffix(argument, ")") {
		argument = strings.TrimSpace(argument[1 : len(argument)-1])
	}
	return name, strings.Trim(argument, `"'`)
}

// evalLua reports false if the line failed or came to nil, as a misspelt command does.
func (s *Studio) evalLua(line string) bool {
	// An endless loop freezes the window for some seconds, and the user may kill it.
	s.autosaver.save()
	values, err := s.repl.eval(line, s.runner.game(), s.project.Space)
	s.router.showError(err)
	return err == nil && values != "nil"
}

// complete lists the possible arguments of a command or, for "", the commands.
func (s *Studio) complete(name string) []string {
	switch name {
	case "":
		var names []string
		for _, c := range s.allCommands() {
			names = append(names, c.names[0])
		}
		return names
	case "load":
		return s.library.Names()
	case "save":
		return s.library.Carts()
	case "import":
		return slices.DeleteFunc(s.library.Files(""), func(name string) bool { return !canImport(name) })
	case "cd", "ls":
		folders, _, _ := s.library.List("")
		return folders
	case "help":
		return s.help.In(help.Lua).Names()
	}
	return nil
}

func (s *Studio) loadCommand(name string) {
	s.switchProject(func() (*project.Project, error) { return s.library.Find(name) }, func() { s.router.showMessage("loaded " + s.project.Name()) })
}

func (s *Studio) saveCommand(name string) {
	if name == "" {
		s.save(doNothing)
		return
	}
	if s.web != nil && strings.EqualFold(name, "@url") {
		s.router.showError(s.web.share())
		return
	}
	path, err := s.project.SavePath(name)
	if err != nil {
		s.router.showError(err)
		return
	}
	s.saveAs(path, project.NoOverwrite, doNothing)
}

func (s *Studio) importCommand(name string) {
	s.openFile(s.library.FindFile(name))
	// The next word is for the prompt too, so the editor's message is printed there.
	if s.router.onEditors() {
		s.router.showPrompt()
	}
	if message, failed := s.ui.TakeMessage(); message != "" {
		s.router.prompt.Print(ui.FoldCase(message), ui.Choose(failed, ui.Pink, ui.Silver))
	}
}

func (s *Studio) lsCommand(name string) {
	folders, carts, err := s.library.List(name)
	if err != nil {
		s.router.showError(source.FileError(name, err))
		return
	}
	p := s.router.prompt
	for _, folder := range folders {
		p.Print(folder+"/", ui.Pink)
	}
	for _, file := range carts {
		p.Print(file, ui.Silver)
	}
	if len(carts) == 0 {
		p.Print("no carts here", ui.Lavender)
	}
}

func (s *Studio) cdCommand(name string) {
	dir, err := s.library.ChangeDir(name)
	if err != nil {
		s.router.showError(err)
		return
	}
	s.router.showMessage(dir)
}

func (s *Studio) reboot() {
	s.confirmClose(func() {
		s.setProject(s.library.Blank())
		s.greet()
	})
}
