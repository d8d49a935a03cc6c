// Package valuefile is the format of what save_value keeps: a first line with the
// version, a line for each name, and a last line that shows the file to be whole.
//
//	fc values 1
//	"hero" {3,4.5,"name"="ann",7=true,"bag"={}}
//	end
package valuefile

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/fc/fc/internal/textfile"
)

const (
	header  = "fc values "
	version = 1
	trailer = "end"
)

// ErrNewer is the error for a file of a later version.
var ErrNewer = errors.New("it has a format that needs a newer console")

var errMalformed = errors.New("this is not a saved value")

// File gives the text of each name's value.
type File map[string]string

// Encode gives the file's content.
func (f File) Encode() []byte {
	data := fmt.Appendf(nil, "%s%d\n", header, version)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		data = append(append(append(AppendString(data, name), ' '), f[name]...), '\n')
	}
	return append(data, trailer+"\n"...)
}

// Split reads a file that has passed CheckFile, or nil, without looking into its values.
func Split(data []byte) File {
	f := File{}
	for _, line := range lines(data) {
		if name, value, ok := splitLine(line); ok {
			f[name] = value
		}
	}
	return f
}

// CheckFile says whether a file can be read in full.
func CheckFile(data []byte) error {
	all := lines(data)
	if len(all) == 0 {
		return errMalformed
	}
	number, hasHeader := strings.CutPrefix(all[0], header)
	n, _ := strconv.Atoi(number)
	if hasHeader && n > version {
		return ErrNewer
	}
	if !hasHeader || n != version || all[len(all)-1] != trailer {
		return errMalformed
	}
	for _, line := range all[1 : len(all)-1] {
		if _, value, ok := splitLine(line); !ok || Check(value) != nil {
			return errMalformed
		}
	}
	return nil
}

// lines gives the lines that are not blank.
func lines(data []byte) (all []string) {
	for line := range strings.Lines(textfile.Clean(data)) {
		line = strings.TrimSpace(line)
		if line != "" {
			all = append(all, line)
		}
	}
	return all
}

func splitLine(line string) (name, value string, ok bool) {
	p := parser{rest: line}
	name = p.quoted()
	return name, strings.TrimSpace(p.rest), !p.failed
}
