package compile

import (
	"fmt"
	"strings"

	"github.com/fc/fc/hcscript/internal/syntax"
	"github.com/fc/fc/hcscript/internal/vm"
	"github.com/fc/fc/internal/spell"
)

var commands, commandsByID = indexCommands()

func indexCommands() (map[string]*vm.Command, map[int32]*vm.Command) {
	byName, byID := map[string]*vm.Command{}, map[int32]*vm.Command{}
	for _, topic := range vm.Topics() {
		for _, c := range topic.Commands {
			byName[c.Name] = c
			if c.Older != "" {
				byName[c.Older] = c
			}
			if c.ID != 0 {
				byID[c.ID] = c
			}
		}
	}
	return byName, byID
}

// nearestCommand is the command, or else the expression function, that name was meant to be.
func nearestCommand(name string, isFunction bool) string {
	var names []string
	for known, c := range commands {
		if c.IsFunction() == isFunction {
			names = append(names, known)
		}
	}
	return spell.Nearest(name, names)
}

// findCommand reads a command's name, number or alias. For a name that it does
// not know it gives the nearest command, if there is one, and false.
func (f *function) findCommand(word syntax.Word) (*vm.Command, bool) {
	if c := commands[word.Text]; c != nil && !c.IsFunction() {
		return c, true
	}
	if c := commands[word.Text[1:]]; c != nil && strings.HasPrefix(word.Text, "__") {
		f.warnf(word, "'%s' has one underscore too many; taken as '%s'", word.Text, c.Name)
		return c, true
	}
	s, err := f.names.resolve(word.Text, vm.Const)
	switch {
	case err != nil || s.Space != vm.Literal:
	case s.command != nil:
		return s.command, true
	case s.isFunction:
		f.errorf(word, "'%s' is a function; to run it, write #_CallFunc :%s", word.Text, word.Text[1:])
		return nil, false
	case commandsByID[s.N] != nil:
		return commandsByID[s.N], true
	}
	near, hint := nearestCommand(word.Text, false), ""
	if near != "" {
		hint = "; did you mean '" + near + "'?"
	}
	f.errorf(word, "unknown command '%s'%s", word.Text, hint)
	return commands[near], false
}

func (f *function) command(s *syntax.Statement) {
	var c *vm.Command
	usable := false
	if !s.Broken || commands[s.Name.Text] != nil {
		c, usable = f.findCommand(s.Name)
	}
	usable = usable && !s.Broken && f.checkParamCount(s.Name, c, len(s.Params))
	switch {
	case c != nil && c.Flow != vm.NoFlow:
		f.flow(c.Flow, s.Params)
	case usable && c.IsIf():
		f.open(block{branch: f.branch(f.instruction(c, s.Params))})
	case usable && c.Op == vm.Return && c.Do == nil && c.Make == nil:
		f.finish(nil)
	case usable:
		f.emit(f.instruction(c, s.Params))
	case c != nil && c.IsIf(), strings.HasPrefix(strings.TrimLeft(s.Name.Text, "_"), "If"):
		f.open(block{branch: f.condition(nil), guessed: c == nil})
	}
}

func (f *function) branch(test vm.Instruction) int {
	test.Then = vm.Branch
	return f.emit(test)
}

// checkParamCount checks the number of parameters.
func (f *function) checkParamCount(at syntax.Word, c *vm.Command, given int) bool {
	minParams, maxParams := c.Required(), len(c.Params)
	if minParams <= given && (given <= maxParams || c.Passes) {
		return true
	}
	wanted := fmt.Sprintf("%d to %d parameters", minParams, maxParams)
	switch {
	case maxParams == 0:
		wanted = "no parameters"
	case minParams == maxParams && maxParams == 1:
		wanted = "1 parameter"
	case minParams == maxParams:
		wanted = fmt.Sprintf("%d parameters", maxParams)
	}
	f.errorf(at, "%s takes %s, not %d: %s", c.Name, wanted, given, c.Signature())
	return false
}

func (f *function) instruction(c *vm.Command, words []syntax.Word) vm.Instruction {
	args := make([]vm.Operand, len(words))
	e, errorsBefore := expression{function: f}, f.errorCount
	for i, word := range words {
		var p vm.Param // a value that is passed on to a function
		if i < len(c.Params) {
			p = c.Params[i]
		}
		if word.Bracketed != nil {
			args[i] = e.parameter(word, p)
		} else {
			args[i] = f.argument(word, p)
		}
	}
	if c.Op >= vm.Copy {
		return operation(c, args)
	}
	in := f.site(c, args)
	last := len(c.Params) - 1
	if c.Passes && f.errorCount == errorsBefore {
		in.Site.Passed = args[last+1:]
		if args[last].Space == vm.Literal {
			f.checkPassed(words[last], f.program.Functions[args[last].N], len(in.Site.Passed))
		}
	}
	return in
}

// operation compiles a command that is a single instruction on its operands.
func operation(c *vm.Command, args []vm.Operand) vm.Instruction {
	in := vm.Instruction{Op: c.Op, A: args[0]}
	if len(args) > 1 {
		in.B = withRef(args[1], vm.SecondSource)
	}
	switch {
	case c.Params[0].Written:
		in.A = withRef(args[0], vm.Destination)
		in.Then, in.Dest = vm.Store, in.A
	case c.Params[1].Written:
		in.Then, in.Dest, in.B = vm.Store, withRef(args[1], vm.Destination), vm.Operand{}
	}
	return in
}

func withRef(o vm.Operand, ref uint8) vm.Operand {
	o.Ref = ref
	return o
}

// site compiles a command that the interpreter calls.
func (f *function) site(c *vm.Command, args []vm.Operand) vm.Instruction {
	in := vm.Instruction{Op: c.Op, Site: &vm.Site{Command: c}}
	switch {
	case c.Do != nil:
		in.Op = vm.Do
	case c.Test != nil:
		in.Op = vm.Test
	case c.Make != nil:
		in.Op = vm.Make
	}
	for i, p := range c.Params {
		switch {
		case i >= len(args):
			in.Site.Args[i] = p.Default
		case p.Indirect && p.Written:
			in.Site.Variable = withRef(args[i], vm.Destination)
		case p.Indirect:
			in.Site.Variable = args[i]
		case p.Written:
			in.Then, in.Dest = vm.Store, withRef(args[i], vm.Destination)
		case args[i].Space == vm.Literal:
			in.Site.Args[i] = args[i].N
		default:
			in.Site.Dynamic = append(in.Site.Dynamic, vm.DynamicArg{Index: i, Operand: args[i], Range: f.bounds(p)})
		}
	}
	return in
}
