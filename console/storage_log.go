package console

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

// maxLogBytes is the size at which a log rolls over.
const maxLogBytes = 4 << 20

// openLog holds the lines of a log that have not been written yet.
type openLog struct {
	name string
	text []byte
	// overwrite says that text replaces the file.
	overwrite bool
	failing   bool
}

func (s *storage) log(name, line string, overwrite bool) error {
	name = "log-" + strings.TrimSuffix(safeFileName(name), ".p8l") + ".p8l"
	if !slices.Contains(s.logs, name) {
		if len(s.logs) >= maxFiles {
			return fmt.Errorf("a cart may write %d files of log in one run", maxFiles)
		}
		s.logs = append(s.logs, name)
	}
	s.session.log(name, line, overwrite)
	return nil
}

func (s *SaveSession) log(name, line string, overwrite bool) {
	if !s.mayWrite() {
		return
	}
	i := slices.IndexFunc(s.logs, func(l *openLog) bool { return l.name == name })
	if i < 0 {
		i, s.logs = len(s.logs), append(s.logs, &openLog{name: name})
	}
	log := s.logs[i]
	if overwrite {
		log.text, log.overwrite = nil, true
	}
	log.text = append(log.text, line...)
	// Trimming only at twice the limit keeps it rare.
	if len(log.text) > 2*maxLogBytes {
		log.text = lastLines(log.text)
	}
}

// lastLines gives the end of a text that fits in a log.
func lastLines(text []byte) []byte {
	tail := text[len(text)-maxLogBytes:]
	return bytes.Clone(tail[bytes.IndexByte(tail[:len(tail)-1], '\n')+1:])
}

// writeLog gives up the lines that it cannot write. That is no concern of the player's.
func (s *SaveSession) writeLog(log *openLog) {
	if len(log.text) == 0 {
		return
	}
	err := s.appendToLog(log)
	if err != nil && !log.failing {
		s.warnAbout(log.name, "cannot write this log: %v", err)
	}
	*log = openLog{name: log.name, failing: err != nil}
}

func (s *SaveSession) appendToLog(log *openLog) error {
	if log.overwrite {
		return s.store.Save(log.name, log.text)
	}
	earlier, err := s.store.Load(log.name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if len(earlier) == 0 || len(earlier)+len(log.text) <= maxLogBytes {
		return s.store.Save(log.name, slices.Concat(earlier, log.text))
	}
	// A store with no room for the older lines must still lose them, or the log would stay full.
	return errors.Join(s.store.Save(log.name+".1", earlier), s.store.Save(log.name, log.text))
}
