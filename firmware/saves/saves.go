// Package saves has the places where the console keeps files between runs.
package saves

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/fc/fc/internal/files"
)

const maxFileSize = 16 << 20

// Folder is a console.Store on disk, made when first written to. The empty
// Folder is that of a user with no home: it holds nothing, and cannot be written.
type Folder string

// Data is the user's folder for what the console and its games keep.
func Data() Folder {
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return Folder(dir).Sub("fcon")
	}
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		return Config()
	}
	home, _ := os.UserHomeDir()
	return Folder(home).Sub(".local/share/fcon")
}

// Games is the user's folder for the saves of games.
func Games() Folder { return Data().Sub("saves") }

// Config is the user's folder for settings.
func Config() Folder {
	dir, _ := os.UserConfigDir()
	return Folder(dir).Sub("fcon")
}

// Sub is a folder inside f.
func (f Folder) Sub(name string) Folder {
	if f == "" {
		return ""
	}
	return Folder(filepath.Join(string(f), name))
}

// Load reads a file of the folder.
func (f Folder) Load(name string) ([]byte, error) {
	if f == "" {
		return nil, fs.ErrNotExist
	}
	data, err := files.Read(files.Disk{}, string(f.Sub(name)), maxFileSize)
	if errors.Is(err, files.ErrTooLarge) {
		return nil, fmt.Errorf("it has more than %d MB", maxFileSize>>20)
	}
	return data, err
}

// Save replaces a file of the folder, whole or not at all.
func (f Folder) Save(name string, data []byte) error {
	if f == "" {
		return fmt.Errorf("there is no home folder to keep %s in", name)
	}
	if !filepath.IsLocal(name) {
		return fmt.Errorf("%q is not a file name", name)
	}
	var disk files.Disk
	if err := disk.MkdirAll(string(f), 0o755); err != nil {
		return err
	}
	return disk.WriteFile(string(f.Sub(name)), data, 0o644)
}

// Memory is a console.Store that leaves the disk alone.
type Memory map[string][]byte

// Load gives a copy of what was saved.
func (m Memory) Load(name string) ([]byte, error) {
	data, ok := m[name]
	if !ok {
		return nil, fs.ErrNotExist
	}
	return slices.Clone(data), nil
}

// Save keeps a copy.
func (m Memory) Save(name string, data []byte) error {
	m[name] = slices.Clone(data)
	return nil
}
