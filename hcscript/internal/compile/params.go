package compile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fc/fc/hcscript/internal/syntax"
	"github.com/fc/fc/hcscript/internal/vm"
	"github.com/fc/fc/internal/spell"
)

// nameList has the names that a parameter may give in place of their numbers.
type nameList struct {
	noun  string
	names []string
	index map[string]int32
	// unknown is set if the names could not be read, so that any may be right.
	unknown bool
}

func newList(noun string, names []string) *nameList {
	l := &nameList{noun: noun, names: names, index: make(map[string]int32, len(names))}
	for i, name := range slices.Backward(names) {
		l.index[name] = int32(i)
	}
	return l
}

// missing is the message for a name that the list lacks. Its hint is slow to
// find, so it is made only when it is printed.
func (l *nameList) missing(name string) fmt.Stringer { return missingName{l, name} }

type missingName struct {
	*nameList
	name string
}

func (m missingName) String() string {
	return "there is no " + m.noun + " '" + m.name + "'" + spell.Hint(m.name, m.names)
}

// argument compiles what is written for a parameter. After an error it gives a
// harmless operand.
func (f *function) argument(word syntax.Word, p vm.Param) vm.Operand {
	switch p.Type {
	case vm.TextValue:
		return literal(f.text(word))
	case vm.PlainName:
		return literal(f.name(word.Text))
	case vm.GroupName:
		return literal(f.group(word))
	case vm.KeyCode:
		return literal(f.key(word))
	case vm.SoundName:
		if i, ok := f.samples.index[word.Text]; ok || word.Quoted {
			if !ok {
				f.errorf(word, "%s", f.samples.missing(word.Text))
			}
			return literal(vm.FirstSample + i)
		}
	}
	if l := f.lists[p.Type]; l != nil {
		if i, ok := l.index[word.Text]; ok && word.Text != "" {
			return literal(i)
		}
		if _, err := f.names.resolve(word.Text, p.Type); err != nil || word.Quoted {
			// The name may have the underscore that all others have.
			if bare, marked := strings.CutPrefix(word.Text, "_"); marked && bare != "" && !word.Quoted {
				if i, ok := l.index[bare]; ok {
					return literal(i)
				}
			}
			if !l.unknown {
				f.errorf(word, "%s", l.missing(word.Text))
			}
			return literal(0)
		}
	}
	s, ok := f.symbol(word, p.Type)
	if !ok || !f.checkArgument(word, s, p) {
		return literal(p.Range.Min)
	}
	return s.Operand
}

// checkArgument checks a symbol against its parameter.
func (f *function) checkArgument(word syntax.Word, s symbol, p vm.Param) bool {
	f.noteUse(s)
	kind := s.Space.Kind()
	switch {
	case p.Type == vm.Const && kind == vm.Reg && s.Space != vm.Local && !strings.ContainsAny(word.Text[:1], "Rr"):
		f.errorf(word, "%s must be a constant, but '%s' is a register; to pass its value, tag it R or r", p.Name, word.Text)
	case p.Type == vm.Const && kind != vm.Reg && kind != vm.Const,
		(p.Type == vm.Reg || p.Type == vm.Chr || p.Type == vm.Obj) && kind != p.Type,
		p.Type == vm.AnyVariable && kind == vm.Const:
		f.errorf(word, "%s must be %s, but '%s' is %s", p.Name, p.Type.Noun(), word.Text, s.Space.Noun())
	case p.Written && s.ReadOnly():
		f.errorf(word, "'%s' can only be read", word.Text)
	case kind == vm.Const && p.Group != "" && (s.group != "" && s.group != p.Group || !p.Range.Has(s.N)):
		f.errorf(word, "%s must be %s, not '%s'", p.Name, choices(p), word.Text)
	case kind == vm.Const && !f.bounds(p).Has(s.N):
		f.errorf(word, "%s", vm.OutOfRange(p.Name, s.N, f.bounds(p)))
	default:
		return true
	}
	return false
}

// bounds is the values that a parameter can take in this cart.
func (c *compiler) bounds(p vm.Param) vm.Range {
	switch l := c.lists[p.Type]; {
	case l != nil && !l.unknown:
		return vm.Range{Max: int32(len(l.names)) - 1}
	case p.Range == vm.Range{}:
		return vm.Everything
	}
	return p.Range
}

// choices lists the named constants that suit p.
func choices(p vm.Param) string {
	var names []string
	for _, c := range vm.Constants() {
		if c.Group == p.Group && p.Range.Has(c.Value) {
			names = append(names, c.Name)
		}
	}
	return strings.Join(names[:len(names)-1], ", ") + " or " + names[len(names)-1]
}

func (c *compiler) name(text string) int32 {
	c.program.Names = append(c.program.Names, text)
	return int32(len(c.program.Names) - 1)
}

// group reads a definition's name or a tag. Lua may tag objects as it likes,
// so a name that __objects__ lacks is only a warning.
func (c *compiler) group(word syntax.Word) int32 {
	if _, ok := c.groups.index[word.Text]; !ok && !c.groups.unknown {
		c.warnf(word, "%s", c.groups.missing(word.Text))
	}
	return c.name(word.Text)
}

// key reads M0H2 (map 0, held, button 2), M0T2 (tapped), or a PC key code with or without H or T.
func (c *compiler) key(word syntax.Word) int32 {
	text, player := word.Text, int32(-1)
	if len(text) > 2 && text[0] == 'M' && '0' <= text[1] && text[1] <= '7' {
		text, player = text[2:], int32(text[1]-'0')
	}
	text, tapped := strings.CutPrefix(text, "T")
	if !tapped {
		text = strings.TrimPrefix(text, "H")
	}
	if s, err := c.names.resolve(text, vm.Const); err == nil && s.Space == vm.Literal && !word.Quoted {
		if key, ok := vm.Key(player, s.N, tapped); ok {
			return key
		}
	}
	c.errorf(word, "'%s' is not a key; write M0H_Button_Left for player 0's left button held, or M0T_Button_O for O tapped", word.Text)
	return 0
}
