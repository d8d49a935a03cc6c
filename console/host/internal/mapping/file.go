package mapping

import (
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/fc/fc/internal/files"
	"github.com/fc/fc/internal/textfile"
)

const (
	fileName    = "gamecontrollerdb.txt"
	maxFileSize = 16 << 20
)

// Load reads the mappings for one of SDL's platforms from a folder's gamecontrollerdb.txt, by GUID.
// The file may be missing. If some lines are bad, it returns the others, and an error for the first.
func Load(folder, platform string) (mappings map[string]string, err error) {
	if folder == "" {
		return nil, nil
	}
	path := filepath.Join(folder, fileName)
	data, err := files.ReadRegular(files.OrDisk(nil), path, maxFileSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, files.Cause(err))
	}
	mappings = map[string]string{}
	for i, line := range strings.Split(textfile.Clean(data), "\n") {
		line = strings.TrimSpace(line)
		switch fields := strings.Split(line, ","); {
		case line == "", line[0] == '#':
		case len(fields) < 3 || !isGUID(fields[0]):
			err = cmp.Or(err, fmt.Errorf("%s:%d: this is not a mapping, which is GUID,NAME,a:b0,b:b1 and so on", path, i+1))
		case isFor(platform, fields[2:]):
			mappings[strings.ToLower(fields[0])] = line
		}
	}
	return mappings, err
}

func isGUID(text string) bool {
	id, err := hex.DecodeString(text)
	return err == nil && len(id) == 16 || text == "xinput" || text == "hidapi" || text == "default"
}

// isFor says whether a mapping's fields name that platform, or none.
func isFor(platform string, fields []string) bool {
	for _, field := range fields {
		if named, ok := strings.CutPrefix(field, "platform:"); ok {
			return strings.EqualFold(named, platform)
		}
	}
	return true
}
