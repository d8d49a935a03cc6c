package defs

import "github.com/fc/fc/firmware/studio/internal/tomledit"

// references lists the paths of the strings in the section that name an entry.
func (ch *Change) references(e Entry) (paths []tomledit.Path) {
	if e.Kind == Level {
		return nil
	}
	for i := range ch.Objects.Definitions {
		d := &ch.Objects.Definitions[i]
		for n, index := range d.Objects {
			if e.Kind != Animation && ch.Objects.Definitions[index].Name == e.Name {
				paths = append(paths, Of(d).Path("objects", n))
			}
		}
		for n, track := range d.Tracks {
			if e.Kind == Animation && ch.Objects.Animations[track.Animation].Name == e.Name {
				paths = append(paths, ch.trackName(Of(d), n, len(d.Tracks)))
			}
		}
	}
	for _, level := range ch.Objects.Levels {
		for n, placement := range level.Placements {
			if e.Kind != Animation && ch.Objects.Definitions[placement.Definition].Name == e.Name {
				paths = append(paths, Entry{Level, level.Name}.Path("place", n, "object"))
			}
		}
		for n, trigger := range level.Triggers {
			if e.Kind != Animation && trigger.Kind == e.Name {
				paths = append(paths, Entry{Level, level.Name}.Path("triggers", n, "kind"))
			}
		}
	}
	return paths
}

// trackName is the path of the name of the animation that a definition plays on one of its tracks.
func (ch *Change) trackName(e Entry, track, tracks int) tomledit.Path {
	listed, _ := ch.get(e.Path("animations")).([]any)
	path := e.Path("animation")
	if index := track - (tracks - len(listed)); index >= 0 {
		path = e.Path("animations", index)
	}
	if _, isTable := ch.get(path).(tomledit.Table); isTable {
		path = append(path, "animation")
	}
	return path
}

// Rename renames an entry, and updates every reference to it in the section.
func (ch *Change) Rename(e Entry, name string) {
	if name == e.Name {
		return
	}
	ch.checkName(Entry{e.Kind, name})
	paths := ch.references(e)
	ch.applyToAll(func(text string) (string, error) { return tomledit.ReplaceAll(text, paths, name) })
	ch.apply(e.Path(), func(text string) (string, error) { return tomledit.Rename(text, e.Path(), name) })
}

// Remove deletes an entry with its placements and the triggers that are for it alone, unless another definition needs it.
func (ch *Change) Remove(e Entry) {
	var placements []tomledit.Path
	for _, path := range ch.references(e) {
		switch user := (Entry{path[0].(string), path[1].(string)}); {
		case user.Kind == Level:
			placements = append(placements, path[:len(path)-1])
		case user != e:
			ch.fail("'%s' is used by '%s'", e.Name, user.Name)
		}
	}
	ch.applyToAll(func(text string) (string, error) { return tomledit.DeleteAll(text, placements) })
	ch.Delete(e.Path())
}
