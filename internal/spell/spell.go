// Package spell finds the known name that a mistyped one was meant to be.
package spell

import "strings"

const maxNameLength = 80

// Nearest is the candidate closest to name, or "" if none is close. Case and
// underscores count for nothing, and a tie goes to one of the same length,
// then to the first in the alphabet, so their order does not matter.
func Nearest(name string, candidates []string) string {
	if len(name) > maxNameLength {
		return ""
	}
	want := fold(name)
	best, bestDistance := "", min(len(want)/3, 4)
	for _, candidate := range candidates {
		if candidate == name || len(candidate) > maxNameLength {
			continue
		}
		// Lengths that differ by more than the best distance cannot match it.
		folded := fold(candidate)
		if max(len(folded)-len(want), len(want)-len(folded)) > bestDistance {
			continue
		}
		d := distance(want, folded)
		if d < bestDistance || d == bestDistance && (best == "" || breaksTie(name, candidate, best)) {
			best, bestDistance = candidate, d
		}
	}
	return best
}

// Hint is "; did you mean 'x'?" for the end of a message, or "".
func Hint(name string, candidates []string) string {
	if near := Nearest(name, candidates); near != "" {
		return "; did you mean '" + near + "'?"
	}
	return ""
}

func breaksTie(name, candidate, best string) bool {
	if sameLength := len(candidate) == len(name); sameLength != (len(best) == len(name)) {
		return sameLength
	}
	return candidate < best
}

func fold(name string) string {
	return strings.ToLower(strings.ReplaceAll(name, "_", ""))
}

// distance counts insertions, deletions, replacements and swaps of neighbours.
func distance(a, b string) int {
	// Names in one program often share a long start, which adds nothing.
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	n := len(b) + 1
	rows := make([]int, 3*n)
	twoAbove, above, row := rows[:n], rows[n:2*n], rows[2*n:]
	for j := range above {
		above[j] = j
	}
	for i := 1; i <= len(a); i++ {
		row[0] = i
		for j := 1; j <= len(b); j++ {
			replace := above[j-1]
			if a[i-1] != b[j-1] {
				replace++
			}
			row[j] = min(replace, above[j]+1, row[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], twoAbove[j-2]+1)
			}
		}
		twoAbove, above, row = above, row, twoAbove
	}
	return above[len(b)]
}
