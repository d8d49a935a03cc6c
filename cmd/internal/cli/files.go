package cli

import "os"

// SameFile says whether path leads to one of the others, by any name or link.
func SameFile(path string, others ...string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return false
	}
	for _, other := range others {
		if otherInfo, err := os.Stat(other); err == nil && os.SameFile(info, otherInfo) {
			return true
		}
	}
	return false
}
