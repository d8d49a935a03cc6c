package analysis

import (
	"slices"
	"sort"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/internal/cartkeys"
	"github.com/fc/fc/internal/symbols"
	"github.com/fc/fc/internal/tomltree"
)

// maxBrokenLines is how many lines of __objects__ may be left out so that the rest can be read.
const maxBrokenLines = 8

// groupSpaces has what the tables of each group define, and valueSpaces what the strings of each key name.
var (
	groupSpaces = map[string]symbols.Space{
		cartkeys.AnimationGroup: symbols.Animation, cartkeys.ObjectGroup: symbols.Kind, cartkeys.PlayerGroup: symbols.Kind, cartkeys.LevelGroup: symbols.Level,
	}
	valueSpaces = map[string]symbols.Space{
		cartkeys.Animation: symbols.Animation, cartkeys.Animations: symbols.Animation, cartkeys.Sounds: symbols.Sample, cartkeys.Lua: symbols.Global,
		cartkeys.Object: symbols.Kind, cartkeys.Objects: symbols.Kind, cartkeys.Kind: symbols.Kind, cartkeys.Tags: symbols.Kind, cartkeys.ID: symbols.Kind,
		cartkeys.MoveScript: symbols.Script, cartkeys.DrawScript: symbols.Script, cartkeys.CollideScript: symbols.Script,
		cartkeys.ProjectileScript: symbols.Script, cartkeys.Script: symbols.Script, cartkeys.Constants: symbols.Script, cartkeys.Extra: symbols.Script,
	}
)

type objectIndexer struct {
	*symbols.Index
	text source.Text
	// starts has the offset of each line.
	starts []int
}

// indexObjects adds the names in __objects__, and reports whether all of it could be read.
func indexObjects(index *symbols.Index, text source.Text) (complete bool) {
	x := objectIndexer{Index: index, text: slices.Clone(text)}
	root, err := tomltree.Parse(x.text)
	complete = err == nil
	for tries := 0; err != nil; tries++ {
		at := source.List(err)[0].Pos
		broken := slices.IndexFunc(x.text, func(l source.Line) bool { return l.File == at.File && l.Number == at.Line })
		if broken < 0 || tries == maxBrokenLines {
			return false
		}
		x.text[broken].Text = ""
		root, err = tomltree.Parse(x.text)
	}
	offset := 0
	for _, line := range x.text {
		x.starts, offset = append(x.starts, offset), offset+len(line.Text)+1
	}
	for _, group := range root.Children {
		if space, ok := groupSpaces[group.Key]; ok {
			for _, table := range group.Children {
				x.keys(table, space, group.Key+"."+table.Key)
				x.values(table, "")
			}
		}
	}
	return complete
}

// at gives the line of an offset, and the text after it.
func (x *objectIndexer) at(offset int) (line *source.Line, col int, after string) {
	i := sort.SearchInts(x.starts, offset+1) - 1
	line = &x.text[i]
	cut := min(offset-x.starts[i], len(line.Text))
	return line, width(line.Text[:cut]) + 1, line.Text[cut:]
}

// mention is of a name at an offset, past any quote.
func (x *objectIndexer) mention(offset int, name string, space symbols.Space) symbols.Mention {
	line, col, after := x.at(offset)
	col += len(after) - len(strings.TrimLeft(after, `"'`))
	return symbols.Mention{Symbol: symbols.Symbol{Name: name, Space: space}, Line: line, Col: int32(col), Length: int32(width(name))}
}

// keys adds each place where a key is written. The first is its declaration.
func (x *objectIndexer) keys(n *tomltree.Node, space symbols.Space, title string) {
	for i, span := range n.Mentions {
		m := x.mention(span.From, n.Key, space)
		if i > 0 {
			x.Mentions = append(x.Mentions, m)
			continue
		}
		line, col, _ := x.at(max(n.End, span.To))
		x.Declare(symbols.Declaration{Mention: m, Title: title, End: line.At(col), Outline: space != symbols.Field})
	}
}

// values adds the names in a value, which is under a key.
func (x *objectIndexer) values(n *tomltree.Node, key string) {
	for _, child := range n.Children {
		switch {
		case key == cartkeys.Fields:
			x.keys(child, symbols.Field, child.Key)
		case n.Kind == tomltree.Table:
			x.values(child, child.Key)
		default:
			x.values(child, key)
		}
	}
	space, named := valueSpaces[key]
	if n.Kind != tomltree.String || !named || n.Text == "" {
		return
	}
	m := x.mention(n.Offset, n.Text, space)
	m.Defines = key == cartkeys.Tags || key == cartkeys.ID
	// A script's name may follow an underscore, and as a variable it must, after any tag.
	tag, name, marked := strings.Cut(n.Text, "_")
	isVariable := key == cartkeys.Constants || key == cartkeys.Extra
	if space == symbols.Script && marked && (tag == "" || isVariable) {
		m.Name, m.Col, m.Length = name, m.Col+int32(width(tag))+1, int32(width(name))
	} else if isVariable {
		return
	}
	x.Mentions = append(x.Mentions, m)
}
