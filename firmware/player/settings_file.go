package player

import (
	"encoding"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/console/device"
	"github.com/fc/fc/internal/spell"
	"github.com/fc/fc/internal/textfile"
	"github.com/fc/fc/internal/tomltree"
)

// The file holds only the bindings that differ from the defaults, by player ("p0") and button.
// It is read as a cart's TOML is, since go-toml's Marshal and Unmarshal would add to every web export.
const (
	settingsFile   = "config.toml"
	settingsFormat = 1
)

// loadSettings gives the defaults if there is no file, and also with an error.
func loadSettings(store console.Store) (settings, error) {
	s := defaultSettings()
	if store == nil {
		return s, nil
	}
	data, err := store.Load(settingsFile)
	if err == nil {
		err = s.parse(data)
	}
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		return s, nil
	}
	problem, ok := errors.AsType[*source.Error](err)
	if !ok {
		problem = source.Errorf(source.Pos{File: settingsFile}, "%v", err)
	}
	return defaultSettings(), &source.Error{Pos: problem.Pos, Message: problem.Message + "; using the defaults, and leaving the file as it is", Warning: true}
}

func (s *settings) parse(data []byte) error {
	root, err := tomltree.Parse(source.NewText(settingsFile, textfile.Clean(data)))
	if err != nil {
		return err
	}
	if format := root.Get("format"); format != nil && format.Int > settingsFormat {
		return format.Errorf("format %d needs a newer fcon", format.Int)
	}
	for _, entry := range root.Children {
		switch strings.ToLower(entry.Key) {
		case "format":
			err = expectKind(entry, tomltree.Integer, "a whole number")
		case "volume":
			s.volume, err = int(min(max(entry.Int, 0), fullVolume)), expectKind(entry, tomltree.Integer, "a whole number")
		case "muted":
			s.muted, err = entry.Text == "true", expectKind(entry, tomltree.Bool, "true or false")
		case "keys":
			err = s.readBindings(entry, func(b *binding, list *tomltree.Node) error { return readNames(&b.keys, list) })
		case "pad":
			err = s.readBindings(entry, func(b *binding, list *tomltree.Node) error { return readNames(&b.pad, list) })
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func expectKind(entry *tomltree.Node, kind tomltree.Kind, what string) error {
	if entry.Kind != kind {
		return entry.Errorf("'%s' must be %s", entry.Key, what)
	}
	return nil
}

func (s *settings) readBindings(players *tomltree.Node, read func(*binding, *tomltree.Node) error) error {
	if err := expectKind(players, tomltree.Table, "a table of players"); err != nil {
		return err
	}
	for _, player := range players.Children {
		name := player.Key
		if len(name) != 2 || name[0] != 'p' || name[1]-'0' >= console.Players {
			return player.KeyPlace.Errorf("there is no player '%s': they are p0 to p7", name)
		}
		if err := expectKind(player, tomltree.Table, "a table of buttons"); err != nil {
			return err
		}
		for _, list := range player.Children {
			button := slices.Index(buttonNames[:], list.Key)
			if button < 0 {
				return list.KeyPlace.Errorf("there is no button '%s'%s", list.Key, spell.Hint(list.Key, buttonNames[:]))
			}
			if err := read(&s.controls[name[1]-'0'][button], list); err != nil {
				return err
			}
		}
	}
	return nil
}

// readNames reads a list of the names of keys or pad buttons.
func readNames[T any, P interface {
	*T
	encoding.TextUnmarshaler
}](inputs *[]T, list *tomltree.Node) error {
	*inputs = make([]T, len(list.Children))
	for i, name := range list.Children {
		if err := P(&(*inputs)[i]).UnmarshalText([]byte(name.Text)); err != nil {
			return name.Errorf("%v", err)
		}
	}
	return expectKind(list, tomltree.Array, "a list of names")
}

func (s *settings) save(store console.Store) error {
	return store.Save(settingsFile, fmt.Appendf(nil, "format = %d\nvolume = %d\nmuted = %t\n%s%s", settingsFormat, s.volume, s.muted,
		changedBindings(s, "keys", func(b binding) []device.Key { return b.keys }),
		changedBindings(s, "pad", func(b binding) []device.PadButton { return b.pad })))
}

// changedBindings writes a table for each player who has any.
func changedBindings[T interface {
	comparable
	fmt.Stringer
}](s *settings, table string, get func(binding) []T) string {
	var text strings.Builder
	for player, controls := range s.controls {
		header := fmt.Sprintf("\n[%s.p%d]\n", table, player)
		for button, standard := range defaultBindings(player) {
			if slices.Equal(get(controls[button]), get(standard)) {
				continue
			}
			var names []string
			for _, input := range get(controls[button]) {
				names = append(names, "'"+input.String()+"'")
			}
			fmt.Fprintf(&text, "%s%s = [%s]\n", header, buttonNames[button], strings.Join(names, ", "))
			header = ""
		}
	}
	return text.String()
}
