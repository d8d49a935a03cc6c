package history_test

import (
	"slices"
	"testing"

	"github.com/fc/fc/firmware/internal/history"
)

func TestRecallStopsAtBothEndsAndSkipsRepeatsAndBlanks(t *testing.T) {
	var h history.Lines
	if got := h.Previous() + h.Next() + h.Last(); got != "" {
		t.Errorf("an empty history gave %q", got)
	}
	for _, line := range []string{"a", "b", " ", "a"} {
		h.Add(line)
		h.Previous()
	}
	h.Add("")
	got := []string{h.Previous(), h.Previous(), h.Previous(), h.Last(), h.Next(), h.Next(), h.Next()}
	if want := []string{"a", "b", "b", "a", "a", "", ""}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
