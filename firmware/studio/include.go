package studio

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/firmware/studio/internal/work"
	"github.com/fc/fc/internal/cartname"
	"github.com/fc/fc/internal/files"
)

// include adds the #include of a Tiled, LDtk or Aseprite file to __objects__, as one undo step.
// A file that cannot be read leaves the cart as it was.
func (s *Studio) include(path string) error {
	name, err := s.nameToInclude(path)
	if name == "" {
		return err
	}
	space := s.project.Space
	objects := space.Text(work.Objects)
	space.Commit("")
	objects.Replace(objects.End(), objects.End(), includeText(objects.String(), name))
	space.Commit("")
	game, err := space.Cart()
	for _, problem := range source.List(err) {
		if strings.HasPrefix(problem.Message, "cannot include "+name+":") {
			space.Undo()
			return errors.New(problem.Message)
		}
	}
	notice := "included " + name
	if game != nil {
		if i := slices.IndexFunc(game.Warnings, func(w *source.Error) bool { return strings.HasPrefix(w.Message, name+" ") }); i >= 0 {
			notice = "included; " + game.Warnings[i].Message
		}
	}
	s.ui.Say("%s", notice)
	return nil
}

// includeSound adds the #include of a WAV or Ogg file to __samples__.
func (s *Studio) includeSound(path string) error {
	name, err := s.nameToInclude(path)
	if name == "" {
		return err
	}
	if err := s.project.Space.IncludeSample(name); err != nil {
		return err
	}
	s.ui.Say("included %s; play_sample(%q) plays it", name, cartname.Stem(name))
	return nil
}

// nameToInclude gives a file's path from the cart's folder, or "" if the cart has it already or cannot have it.
func (s *Studio) nameToInclude(path string) (string, error) {
	space, base := s.project.Space, filepath.Base(path)
	switch {
	case space.Text(work.Objects) == nil:
		return "", fmt.Errorf("cannot include %s: a PICO-8 cart has no levels, animations or samples; save it as a .cart first", base)
	case !s.project.HasFile():
		return "", fmt.Errorf("cannot include %s: save the cart first, in the folder that holds that file", base)
	}
	// Whether the cart may read the file is for the build to say.
	name, _ := files.Within(s.library.FS, filepath.Dir(space.Path()), path)
	if name == "" {
		return "", fmt.Errorf("cannot include %s: it is outside the cart's folder; move it in", base)
	}
	if game, _ := space.Cart(); game != nil && slices.Contains(game.Files, filepath.Join(filepath.Dir(space.Path()), name)) {
		s.ui.Say("%s is included already", base)
		return "", nil
	}
	return filepath.ToSlash(name), nil
}

// includeText is the line to add to a text. A name is quoted if it could be taken for a comment or lose its spaces.
func includeText(before, name string) string {
	if strings.ContainsAny(name, " '") {
		name = `"` + name + `"`
	}
	if before == "" || strings.HasSuffix(before, "\n") {
		return "#include " + name + "\n"
	}
	return "\n#include " + name + "\n"
}
