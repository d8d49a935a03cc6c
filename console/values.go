package console

import (
	"errors"
	"maps"
	"slices"
	"strconv"

	"github.com/fc/fc/internal/p8scii"
	"github.com/fc/fc/internal/valuefile"
)

// valueBytesPerCycle prices the copying of the file, which holds all of a game's values.
const valueBytesPerCycle = 4

// SaveValue implements Lua's save_value. The value is in the text form that docs/saves.md
// describes, and "" removes it. After an error nothing has changed.
func (m *Machine) SaveValue(name, value string) error {
	file, values, err := m.openValues()
	if err != nil || values[name] == value {
		return err
	}
	if value == "" {
		delete(values, name)
	} else if err := valuefile.Check(value); err != nil {
		return err
	} else {
		values[name] = value
	}
	return m.storage.write(file, values.Encode())
}

// LoadValue implements Lua's load_value. It gives what SaveValue was given, or "".
func (m *Machine) LoadValue(name string) (value string, err error) {
	_, values, err := m.openValues()
	return values[name], err
}

func (m *Machine) openValues() (saveFile, valuefile.File, error) {
	if m.storage.cartDataID == "" {
		return saveFile{}, nil, errors.New(`call cartdata("its_name") first, to say whose save this is`)
	}
	file := saveFile{name: "values-" + m.storage.cartDataID + ".txt", kind: valuesSave}
	data := m.storage.read(file)
	values := valuefile.Split(data)
	m.fuel.used += logFuel*(1+len(values)) + len(data)/valueBytesPerCycle
	return file, values, nil
}

func checkValues(data []byte) error {
	err := valuefile.CheckFile(data)
	if err != nil && !errors.Is(err, valuefile.ErrNewer) {
		return errDamagedSave
	}
	return err
}

func mergeValues(baseData, ourData, theirData []byte) (merged []byte, conflict string) {
	base, ours, theirs := valuefile.Split(baseData), valuefile.Split(ourData), valuefile.Split(theirData)
	names := slices.AppendSeq(slices.Collect(maps.Keys(base)), maps.Keys(ours))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		slot := []string{theirs[name]}
		if mergeSlots([]string{base[name]}, []string{ours[name]}, slot) >= 0 {
			conflict = "the value " + strconv.Quote(p8scii.ToUTF8(name))
		}
		theirs[name] = slot[0]
	}
	maps.DeleteFunc(theirs, func(_, value string) bool { return value == "" })
	return theirs.Encode(), conflict
}
