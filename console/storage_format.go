package console

import "errors"

var errDamagedSave = errors.New("it is damaged")

// saveFile names a save, and says what is in it.
type saveFile struct {
	name string
	kind saveKind
	// original is the content that a ROM has while its file is missing.
	original []byte
}

type saveKind uint8

const (
	numbersSave saveKind = iota
	romSave
	valuesSave
)

// check gives errDamagedSave for a file that may be set aside, and another error
// for one that must be left alone.
func (f saveFile) check(data []byte) error {
	switch f.kind {
	case romSave:
		return checkStoredROM(data)
	case valuesSave:
		return checkValues(data)
	}
	if _, ok := parseCartData(data); !ok {
		return errDamagedSave
	}
	return nil
}

// merge applies to theirs the changes that lead from base to ours. Base is nil for
// a file that was missing. Conflict names a part that both have changed, or is "".
func (f saveFile) merge(base, ours, theirs []byte) (merged []byte, conflict string) {
	switch f.kind {
	case romSave:
		if base == nil {
			base = f.original
		}
		return mergeStoredROM(base, ours, theirs)
	case valuesSave:
		return mergeValues(base, ours, theirs)
	}
	return mergeCartData(base, ours, theirs)
}

// mergeSlots is a three-way merge into theirs, in which ours wins. It gives the
// first slot that the two have changed differently, or -1.
func mergeSlots[T comparable](base, ours, theirs []T) (conflict int) {
	conflict = -1
	for i := range ours {
		if ours[i] == base[i] {
			continue
		}
		if conflict < 0 && theirs[i] != base[i] && theirs[i] != ours[i] {
			conflict = i
		}
		theirs[i] = ours[i]
	}
	return conflict
}
