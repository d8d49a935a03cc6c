package project

import (
	"slices"
	"strings"

	"github.com/fc/fc/internal/textfile"
)

const (
	// recentFile has recentHeader, and then a cart's full path on each line, the latest first.
	recentFile   = "recent.txt"
	recentFormat = "fc recent "
	recentHeader = recentFormat + "1"
	maxRecent    = 12
)

// readRecent gives the stored lines that name a file, and false if the list is of a newer format.
func (l *Library) readRecent() (paths []string, ok bool) {
	if l.Recent == nil {
		return nil, false
	}
	// Before the first cart there is no file.
	list, _ := l.Recent.Load(recentFile)
	lines := textfile.Parse(list).Lines()
	if len(lines) > 0 && strings.HasPrefix(lines[0], recentFormat) && lines[0] != recentHeader {
		return nil, false
	}
	return slices.DeleteFunc(lines, func(line string) bool { return line == recentHeader || !l.isRegular(line) }), true
}

// RecentCarts lists the carts that were last opened or saved and still exist, the latest first.
func (l *Library) RecentCarts() []string {
	paths, _ := l.readRecent()
	return paths
}

// Remember puts a cart that has a file first among the recent ones.
func (l *Library) Remember(p *Project) {
	path, err := l.FS.Abs(p.Path())
	recent, ok := l.readRecent()
	if !ok || !p.HasFile() || err != nil || slices.Index(recent, path) == 0 {
		return
	}
	recent = append([]string{path}, slices.DeleteFunc(recent, func(other string) bool { return other == path })...)
	// The list is a convenience, and not worth an error in the way of the user's work.
	_ = l.Recent.Save(recentFile, []byte(recentHeader+"\n"+strings.Join(recent[:min(len(recent), maxRecent)], "\n")+"\n"))
}
