package console

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"github.com/fc/fc/cart/source"
)

// SaveSession stands between a run and its Store, and alone reads and writes it.
// It is no part of the game's state. It outlives a replay of the run, which so
// finds each save as the run first did, and knows what has been written since.
type SaveSession struct {
	store Store
	warn  func(error)
	// held, replaying and delayed are set by Hold, SetReplaying and DelaySaves.
	held, replaying, delayed bool

	saves map[string]*openSave
	logs  []*openLog
	// warned holds the places that WarnOfSave has reported.
	warned map[source.Pos]bool
	notice string
}

// openSave is what a session knows of one file.
type openSave struct {
	// found is the file as it was first read, and synced the run's version of it as
	// last read or written. Either is nil for a missing file.
	found, synced []byte
	// unreadable is set for a file that exists but could not be read or backed up,
	// and so must not be replaced.
	unreadable bool
	// failing and conflicted keep each kind of trouble from being reported at every write.
	failing, conflicted bool
	// rebased says that the store may differ from synced because the game has gone back, which is no conflict.
	rebased bool
}

func newSaveSession(config Config) *SaveSession {
	return &SaveSession{store: config.Saves, warn: config.Warn, saves: map[string]*openSave{}, warned: map[source.Pos]bool{}}
}

// Hold keeps everything from reaching the store, or ends that. It is for frames that
// are played a second time. Their lines of log are dropped. The saves that they
// change are written once the hold is over, as the game has them then.
func (s *SaveSession) Hold(on bool) { s.held = on }

func (s *SaveSession) mayWrite() bool { return s.store != nil && !s.held && !s.replaying }

// Found gives the saves that have been read, as they were first found. They must not be changed.
func (s *SaveSession) Found() map[string][]byte {
	found := map[string][]byte{}
	for name, save := range s.saves {
		if save.found != nil {
			found[name] = save.found
		}
	}
	return found
}

// TakeNotice gives a line for the player about the latest trouble with a save, once, or "".
// Config.Warn has been told more.
func (s *SaveSession) TakeNotice() (notice string) {
	notice, s.notice = s.notice, ""
	return notice
}

func (s *SaveSession) warnAbout(name, format string, args ...any) {
	s.warn(&source.Error{Pos: source.Pos{File: name}, Message: fmt.Sprintf(format, args...), Warning: true})
}

func (s *SaveSession) reportFailure(name string, err error) {
	s.warnAbout(name, "cannot save: %v", err)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // A path would fill the screen.
	}
	s.notice = "not saved: " + err.Error()
}

// open reads a file the first time that it is asked for.
func (s *SaveSession) open(f saveFile) *openSave {
	save := s.saves[f.name]
	if save == nil {
		data, err := s.load(f)
		if err != nil {
			s.warnAbout(f.name, "this save cannot be read, and is left as it is: %v", err)
			s.notice = "the save cannot be read, so this game will not be saved"
		}
		save = &openSave{found: data, synced: data, unreadable: err != nil}
		s.saves[f.name] = save
	}
	return save
}

// load gives nil for a file that is missing. A damaged one is backed up under
// another name, and counts as missing.
func (s *SaveSession) load(f saveFile) ([]byte, error) {
	if s.store == nil {
		return nil, nil
	}
	data, err := s.store.Load(f.name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err == nil {
		err = f.check(data)
	}
	switch {
	case err == nil:
		return data, nil
	case !errors.Is(err, errDamagedSave):
		return nil, err
	case !s.mayWrite():
		return nil, nil // The first write loads it again, and backs it up then.
	}
	return nil, s.backUpDamaged(f.name, data)
}

func (s *SaveSession) backUpDamaged(name string, damaged []byte) error {
	for n := 1; n <= maxFiles; n++ {
		copyName := fmt.Sprintf("%s.damaged-%d", name, n)
		earlier, err := s.store.Load(copyName)
		if errors.Is(err, fs.ErrNotExist) {
			earlier, err = damaged, s.store.Save(copyName, damaged)
		}
		if err != nil {
			return err
		}
		if !bytes.Equal(earlier, damaged) {
			continue
		}
		if place := (source.Pos{File: copyName}); !s.warned[place] {
			s.warned[place], s.notice = true, "the save is damaged, and has been set aside"
			s.warnAbout(name, "this save is damaged; it is kept as %s", copyName)
		}
		return nil
	}
	return errDamagedSave
}

// flush writes the files that are unsaved and then the logs, and says whether there
// were any. A failed write is tried again next time.
func (s *SaveSession) flush(files []*storedFile) (wrote bool) {
	unsaved := slices.ContainsFunc(files, func(f *storedFile) bool { return f.unsaved }) ||
		slices.ContainsFunc(s.logs, func(l *openLog) bool { return len(l.text) > 0 })
	if !unsaved || !s.mayWrite() {
		return false
	}
	if shared, ok := s.store.(interface{ Lock() (unlock func()) }); ok {
		defer shared.Lock()()
	}
	for _, file := range files {
		if file.unsaved && !s.delayed {
			file.unsaved = !s.writeSave(file)
		}
	}
	for _, log := range s.logs {
		s.writeLog(log)
	}
	return true
}

// writeSave applies the run's changes to the file as it is in the store now, since
// another console may have written it too.
func (s *SaveSession) writeSave(file *storedFile) (done bool) {
	save := s.open(file.saveFile)
	if save.unreadable || bytes.Equal(file.data, save.synced) {
		return true
	}
	merged, conflict := file.data, ""
	theirs, err := s.load(file.saveFile)
	if theirs != nil && !bytes.Equal(theirs, save.synced) {
		merged, conflict = file.merge(save.synced, file.data, theirs)
	}
	if err == nil {
		err = s.store.Save(file.name, merged)
	}
	if err != nil {
		if !save.failing {
			s.reportFailure(file.name, err)
		}
		save.failing = true
		return false
	}
	if save.failing {
		s.notice = "saved"
	}
	if conflict != "" && !save.conflicted && !save.rebased {
		save.conflicted, s.notice = true, "another copy of this game has saved too. the last to save wins"
		s.warnAbout(file.name, "another console or tab has also written %s; this one's value replaces it", conflict)
	}
	save.synced, save.failing = file.data, false
	return true
}

// WarnOfSave tells the author that the call at a place does not save what was meant.
// Each place is reported once, and PICO-8's carts are left alone.
func (m *Machine) WarnOfSave(place source.Pos, message string) {
	if s := m.storage.session; m.Cart.Meta.Extensions && !s.warned[place] {
		s.warned[place] = true
		s.warn(&source.Error{Pos: place, Message: message, Warning: true})
	}
}
