package cartname

import (
	"path/filepath"
	"slices"
	"strings"
)

// The endings of other tools' files that __objects__ can include.
const (
	TMX      = ".tmx"
	TMJ      = ".tmj"
	LDtk     = ".ldtk"
	Aseprite = ".aseprite"
	Ase      = ".ase"
	// JSON is what all three tools can export.
	JSON = ".json"
)

// IsImport reports whether name has one of those endings, in any case.
func IsImport(name string) bool {
	return slices.Contains([]string{TMX, TMJ, LDtk, Aseprite, Ase, JSON}, strings.ToLower(filepath.Ext(name)))
}

// ImportedBy says which file to include in place of one that is only a part of a map or a project, or gives "".
func ImportedBy(name string) string {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".tsx", ".tsj", ".tx", ".tj", ".world", ".tiled-project":
		return "a " + TMX + " or " + TMJ + " map"
	case ".ldtkl":
		return "the " + LDtk + " project"
	}
	return ""
}

// IsSound reports whether name is that of a WAV or Ogg file.
func IsSound(name string) bool {
	return slices.Contains([]string{".wav", ".ogg"}, strings.ToLower(filepath.Ext(name)))
}
