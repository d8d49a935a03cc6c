package source_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/fc/fc/cart/source"
)

func TestReport(t *testing.T) {
	line := source.Line{File: "game.cart", Number: 7, Text: "\t\té = hero.pos.x"}
	withCalls := line.Errorf(12, "field 'pos' is nil")
	withCalls.Calls = []source.Call{{Name: "_update", Pos: line.At(0)}}
	for name, c := range map[string]struct {
		err  error
		want string
	}{
		"no error": {nil, ""},
		"foreign":  {errors.New("disk full"), "disk full\n"},
		"wrapped": {fmt.Errorf("loading: %w", withCalls),
			"game.cart:7:12: field 'pos' is nil\n    é = hero.pos.x\n             ^\n  in _update (game.cart:7)\n"},
		"list": {source.Errors{{Pos: source.Pos{File: "a"}, Message: "odd", Warning: true}, source.Errorf(line.At(1), "bad")},
			"a: warning: odd\ngame.cart:7:1: bad\n"},
		"escape codes": {source.Line{File: "\x1b]0;x\a", Number: 1, Text: "\u009b2J"}.Errorf(0, "a\rb\u202e"),
			`\x1b]0;x\x07:1: a\x0db\u202e` + "\n    \\x9b2J\n"},
	} {
		if diff := cmp.Diff(c.want, source.Report(c.err)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestLongLineIsCutRoundTheError(t *testing.T) {
	text := strings.Repeat("a", 500) + "!" + strings.Repeat("b", 500)
	line, col := source.Line{Text: text}.Errorf(501, "").Excerpt(20)
	if len(line) != 20 || line[col-1] != '!' {
		t.Errorf("got %q, column %d", line, col)
	}
}

func TestDeepCallsAreCutInTheMiddle(t *testing.T) {
	report := source.Report(&source.Error{Message: "overflow", Calls: make([]source.Call, 200)})
	if lines := strings.Count(report, "\n"); lines != 14 || !strings.Contains(report, "... 188 more calls") {
		t.Errorf("got %d lines:\n%s", lines, report)
	}
}

func TestWarningsAloneAreNoError(t *testing.T) {
	list := source.Errors{{Warning: true}}
	if list.Err() != nil || append(list, &source.Error{}).Err() == nil {
		t.Error("only a list with a fault in it is an error")
	}
}
