package studio

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fc/fc/firmware/help"
	"github.com/fc/fc/firmware/studio/internal/ui"
	"github.com/fc/fc/internal/spell"
)

// keywords explain Lua's reserved words, which no function declares.
var keywords = []struct{ names, help, example string }{
	{"if then elseif else", "runs the first block whose test is neither false nor nil.", "if x>9 then\n x=0\nelseif x<0 then\n x=9\nelse\n x+=1\nend"},
	{"for in", "repeats a block for each number of a range, or each item of a list.", "for i=1,9,2 do print(i) end\nfor e in all(foes) do\n e.x+=1\nend"},
	{"while", "repeats a block for as long as its test holds.", "while x>0 do x-=8 end"},
	{"repeat until", "runs a block, and again until its test holds.", "repeat x=rnd(9) until x>1"},
	{"break", "leaves the innermost loop.", "for i=1,9 do\n if t[i]==0 then break end\nend"},
	{"do end", "do starts a block, and end closes a do, an if or a function.", "do local x=1 end"},
	{"function return", "function names a block to call later, and return leaves it with a result.", "function twice(n)\n return n*2\nend"},
	{"local", "makes a variable that only the rest of its block can see.", "local x,y=8,16"},
	{"goto", "jumps to a label in the same function.", "::again::\nflip()\ngoto again"},
	{"and or not", "join or reverse tests. the right side is worked out only if it is needed.", "if alive and not paused then\n speed=speed or 1\nend"},
	{"true false nil", "a test fails only on false and nil, so 0 passes. nil is the value of all that was never set.", "done=false\nplayer=nil"},
}

// pico8Topics gives, for each topic of PICO-8's help, the headings of the reference that cover it.
var pico8Topics = map[string][]string{
	"gfx":    {"Screen", "Shapes", "Colours", "Sprites", "Map", "Text"},
	"audio":  {"Sound"},
	"data":   {"Memory", "Saves and other carts"},
	"system": {"System", "Callbacks", "Input"},
	"math":   {"Maths", "Bits"},
}

func (s *Studio) helpCommand(name string) {
	p := s.router.prompt
	if name == "" {
		s.listCommands()
		return
	}
	if listing := s.namesOfTopic(name); len(listing) > 0 {
		p.Print(strings.Join(listing, " "), ui.Silver)
		return
	}
	for _, k := range keywords {
		if slices.Contains(strings.Fields(k.names), name) {
			s.printHelp(help.Entry{Signature: k.names, Help: k.help, Example: k.example})
			return
		}
	}
	entry, declared := s.help.Best(name)
	switch c, isCommand := s.findCommand(name); {
	case isCommand && (!declared || !s.isPICO8Command(name)):
		p.PrintRow(c.usage()+": ", c.help)
	case name == "x" || name == "o" || name == "z" || name == "keys":
		p.Print(strings.ToLower(s.buttonKeys())+". btn(❎) reads one, and shift-x types it. keyconfig changes the keys.", ui.Silver)
		s.printOthers(name, help.Entry{})
	case declared:
		s.printHelp(entry)
		s.printOthers(name, entry)
	default:
		s.router.showError(fmt.Errorf("no help for '%s'%s", name, spell.Hint(name, s.help.Names())))
	}
}

func (s *Studio) listCommands() {
	p := s.router.prompt
	for _, c := range s.commands() {
		p.PrintRow(fmt.Sprintf("%-14s", c.usage()), c.help)
	}
	p.PrintRow(fmt.Sprintf("%-14s", "help more"), "more commands")
	p.Print("anything else is lua: ?1+2", ui.Lavender)
}

// namesOfTopic is empty unless topic is one.
func (s *Studio) namesOfTopic(topic string) (names []string) {
	switch topic {
	case "more":
		for _, c := range append(s.web.commands(), s.pico8Commands()...) {
			names = append(names, c.names[0])
		}
		return append(names, "\nhelp also knows these topics: gfx audio data system math lua")
	case "lua":
		for _, k := range keywords {
			names = append(names, k.names)
		}
	}
	for _, entry := range s.help.In(help.Lua).Entries() {
		if slices.Contains(pico8Topics[topic], entry.Topic) {
			names = append(names, entry.Names[0])
		}
	}
	return names
}

func (s *Studio) printHelp(entry help.Entry) {
	p := s.router.prompt
	p.Print(strings.ToLower(entry.Signature), ui.White)
	p.Print(strings.ToLower(entry.Help), ui.Silver)
	if entry.Example != "" {
		p.Print(entry.Example, ui.Blue)
	}
}

// printOthers gives a name's meanings besides the one that has been shown, without their examples.
func (s *Studio) printOthers(name string, shown help.Entry) {
	for _, entry := range s.help.Find(name) {
		if entry.Signature != shown.Signature {
			s.router.prompt.Print(fmt.Sprintf("also, in %s:", languageNames[entry.Language]), ui.Lavender)
			s.printHelp(help.Entry{Signature: entry.Signature, Help: entry.Help})
		}
	}
}

var languageNames = map[help.Language]string{help.Lua: "lua", help.Script: "script", help.Cart: "the definitions"}
