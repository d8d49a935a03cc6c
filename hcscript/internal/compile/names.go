package compile

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/fc/fc/hcscript/internal/syntax"
	"github.com/fc/fc/hcscript/internal/vm"
	"github.com/fc/fc/internal/spell"
)

// symbol is what a name stands for.
type symbol struct {
	vm.Operand
	// group is the set of named constants that the symbol belongs to, if any.
	group string
	// command is set for an alias of a command.
	command *vm.Command
	// declared is the name in the script's ~Alias or ~Function; nil for a built-in.
	declared   *syntax.Word
	isFunction bool
}

// names is a script's aliases and functions, in front of the built-in names. A
// script's own name hides a built-in one, so new built-ins break no script.
type names struct {
	byName map[string]symbol
	// order has the script's names in the order of their declarations.
	order []string
	// locals are those of the function that is being compiled. They hide all other names.
	locals []string
}

var builtins = builtinSymbols()

func builtinSymbols() map[string]symbol {
	symbols := map[string]symbol{}
	for _, v := range vm.Variables() {
		s := symbol{Operand: vm.Operand{Space: v.Space, N: v.ID}}
		for _, name := range append([]string{v.Name}, v.Also...) {
			symbols[name] = s
		}
		if v.Paired {
			symbols[v.Name+"[0]"], symbols[v.Name+"[1]"] = s, s
		}
	}
	for _, c := range vm.Constants() {
		symbols[c.Name] = symbol{Operand: literal(c.Value), group: c.Group}
	}
	return symbols
}

func literal(n int32) vm.Operand { return vm.Operand{Space: vm.Literal, N: n} }

func (n *names) lookUp(name string) (symbol, error) {
	if slot := slices.Index(n.locals, name); slot >= 0 {
		return symbol{Operand: vm.Operand{Space: vm.Local, N: int32(slot)}}, nil
	}
	if s, ok := n.byName[name]; ok {
		return s, nil
	}
	if s, ok := builtins[name]; ok {
		return s, nil
	}
	return symbol{}, unknownName{name, n}
}

// unknownName looks for the nearest name only if its text is asked for.
type unknownName struct {
	name  string
	scope *names
}

func (e unknownName) Error() string {
	if strings.ContainsAny(e.name, "+-*/%") {
		return fmt.Sprintf("'%s' is not a name; as a parameter, an expression goes in brackets: :(%[1]s)", e.name)
	}
	if slices.Contains(e.scope.locals, "_"+e.name) {
		return fmt.Sprintf("unknown name '%s'; did you mean '_%[1]s'?", e.name)
	}
	known := slices.AppendSeq(slices.Collect(maps.Keys(builtins)), maps.Keys(e.scope.byName))
	return fmt.Sprintf("unknown name '%s'%s", e.name, spell.Hint(e.name, append(known, e.scope.locals...)))
}

// Variable is the variable that text names: "U0", "E2", "a5" or an alias, with
// or without its underscore.
func (n *names) Variable(text string) (vm.Operand, error) {
	s, err := n.resolve(text, vm.AnyVariable)
	if err != nil && !strings.HasPrefix(text, "_") {
		if alias, aliasErr := n.lookUp("_" + text); aliasErr == nil {
			return alias.Operand, nil
		}
	}
	return s.Operand, err
}

// Function is the ID of the function that text names, with or without its underscore.
func (n *names) Function(text string) (int32, error) {
	text = strings.TrimPrefix(text, "_")
	if s := n.byName["_"+text]; s.isFunction {
		return s.N, nil
	}
	var known []string
	for _, name := range n.order {
		if n.byName[name].isFunction {
			known = append(known, name[1:])
		}
	}
	return 0, fmt.Errorf("the script has no function '%s'%s", text, spell.Hint(text, known))
}

// Aliases implements vm.Symbols.
func (n *names) Aliases(space vm.Space) map[int32]string {
	aliases := map[int32]string{}
	for _, name := range slices.Backward(n.order) {
		if s := n.byName[name]; s.Space == space && s.Via == nil {
			aliases[s.N] = name
		}
	}
	return aliases
}

var tags = map[byte]vm.Space{
	'U': vm.UserRegister, 'R': vm.UserRegister, 'r': vm.Register, 'E': vm.Extra,
	'a': vm.UserVariable, 'A': vm.PlayerVariable, 'c': vm.UserConstant, 'C': vm.PlayerConstant,
	'G': vm.Literal,
}

// resolve reads a number, an alias, or either behind a tag. Where the type
// fixes a kind of variable, a plain number is the ID of one.
func (n *names) resolve(text string, t vm.Type) (symbol, error) {
	if pointer, field, ok := strings.Cut(text, "."); ok {
		return n.indirect(pointer, field)
	}
	rest, forPlayer := strings.CutPrefix(text, "P")
	if forPlayer {
		t = vm.Chr
	}
	var space vm.Space
	var tagged bool
	if rest != "" {
		space, tagged = tags[rest[0]]
		if tagged {
			rest = rest[1:]
		}
	}
	s, err := n.untagged(rest, text)
	switch {
	case err != nil:
		return s, err
	case tagged && s.Space != vm.Literal && s.Space != space:
		return s, fmt.Errorf("the tag of '%s' does not suit %s", text, s.Space.Noun())
	case tagged:
		s.Space = space
	case s.Space == vm.Literal:
		s.Operand = vm.ByID(t, s.N)
	}
	if forPlayer && s.Space.Kind() != vm.Chr {
		return s, fmt.Errorf("the tag of '%s' does not suit %s", text, s.Space.Noun())
	}
	return s, s.Check()
}

// untagged reads the number or alias that follows a tag. Messages quote the whole word.
func (n *names) untagged(text, whole string) (symbol, error) {
	if strings.HasPrefix(text, "_") {
		return n.lookUp(text)
	}
	number, err := parseNumber(text)
	switch {
	case errors.Is(err, strconv.ErrRange):
		return symbol{}, fmt.Errorf("%s does not fit in 32 bits", text)
	case err != nil:
		return symbol{}, unknownName{whole, n}
	}
	return symbol{Operand: literal(number)}, nil
}

// parseNumber reads decimal, or hex after '$', where $FFFFFFFF is -1.
func parseNumber(text string) (int32, error) {
	digits, negative := strings.CutPrefix(text, "-")
	hex, ok := strings.CutPrefix(digits, "$")
	if !ok {
		n, err := strconv.ParseInt(text, 10, 32)
		return int32(n), err
	}
	n, err := strconv.ParseUint(hex, 16, 32)
	if negative {
		n = -n
	}
	return int32(n), err
}

// indirect reads "pointer.field": a variable of the object that a variable points to.
func (n *names) indirect(pointer, field string) (symbol, error) {
	if _, err := parseNumber(pointer); err == nil || pointer == "" {
		return symbol{}, errors.New("numbers are whole; a velocity counts in 1/256 pixel, so 1.5 pixels is 384")
	}
	if strings.Contains(field, ".") {
		return symbol{}, errors.New("only one '.' may stand in a name; copy the inner pointer to a register")
	}
	via, err := n.resolve(pointer, vm.AnyVariable)
	if err != nil {
		return via, err
	}
	s, err := n.resolve(field, vm.AnyVariable)
	switch kind := s.Space.Kind(); {
	case err != nil:
		return s, err
	case via.Space == vm.Literal || via.Via != nil:
		return s, fmt.Errorf("'%s' is not a variable that can hold a pointer", pointer)
	case kind != vm.Obj && kind != vm.Chr:
		return s, fmt.Errorf("'%s' is %s, but an object or player variable must follow the '.'", field, s.Space.Noun())
	}
	return symbol{Operand: vm.Operand{Space: s.Space, N: s.N, Via: &via.Operand}}, nil
}

func aliasName(declared *syntax.Word) string { return "_" + strings.TrimPrefix(declared.Text, "_") }

// declare adds a name of the script's own.
func (c *compiler) declare(word *syntax.Word, s symbol) {
	name := aliasName(word)
	if earlier, ok := c.names.byName[name]; ok {
		c.errorf(*word, "%s is declared already, at %s", name, earlier.declared.Pos())
		return
	}
	if word.Quoted || word.Bracketed != nil || name == "_" || strings.ContainsAny(name, `."`) {
		c.errorf(*word, "a name is a word without quotes or '.'")
		return
	}
	s.declared = word
	c.names.byName[name], c.names.order = s, append(c.names.order, name)
}

func (c *compiler) declareAlias(alias *syntax.Alias) {
	if command, ok := commands[alias.Value.Text]; ok && !command.IsFunction() {
		c.declare(&alias.Name, symbol{Operand: literal(command.ID), command: command})
		return
	}
	s, ok := c.symbol(alias.Value, vm.AnyValue)
	if !ok {
		// A placeholder that is valid in most uses keeps one error from becoming many.
		s = symbol{Operand: vm.Operand{Space: vm.UserRegister}, group: invalidGroup}
	}
	s.isFunction = false
	c.declare(&alias.Name, s)
}

// invalidGroup is the group of an alias whose value was faulty.
const invalidGroup = "broken"

// symbol resolves a word, and reports its error if it has one.
func (c *compiler) symbol(word syntax.Word, t vm.Type) (symbol, bool) {
	if word.Quoted {
		c.errorf(word, "expected a number or a variable, found a text")
		return symbol{}, false
	}
	if word.Bracketed != nil {
		c.errorf(word, "expected a number or a variable, found an expression")
		return symbol{}, false
	}
	s, err := c.names.resolve(word.Text, t)
	if err != nil {
		c.errorf(word, "%v", err)
	}
	return s, err == nil && s.group != invalidGroup
}
