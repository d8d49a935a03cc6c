package project

import (
	"slices"
	"strings"
)

const (
	// recentFile has a cart's full path on each line, the latest first.
	recentFile = "recent.txt"
	maxRecent  = 12
)

// RecentCarts lists the carts that were last opened or saved and still exist, the latest first.
func (l *Library) RecentCarts() []string {
	if l.Recent == nil {
		return nil
	}
	// Before the first cart there is no file.
	list, _ := l.Recent.Load(recentFile)
	paths := strings.FieldsFunc(string(list), func(r rune) bool { return r == '\n' || r == '\r' })
	return slices.DeleteFunc(paths, func(path string) bool { return !l.isRegular(path) })
}

// Remember puts a cart that has a file first among the recent ones.
func (l *Library) Remember(p *Project) {
	path, err := l.FS.Abs(p.Path())
	recent := l.RecentCarts()
	if l.Recent == nil || !p.HasFile() || err != nil || slices.Index(recent, path) == 0 {
		return
	}
	recent = append([]string{path}, slices.DeleteFunc(recent, func(other string) bool { return other == path })...)
	// The list is a convenience, and not worth an error in the way of the user's work.
	_ = l.Recent.Save(recentFile, []byte(strings.Join(recent[:min(len(recent), maxRecent)], "\n")+"\n"))
}
