package hcscript_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/fc/fc/console"
	"github.com/fc/fc/hcscript"
)

func eachCart(t *testing.T, folder string, test func(t *testing.T, text string)) {
	paths, _ := filepath.Glob(filepath.Join("testdata", folder, "*.cart"))
	if len(paths) == 0 {
		t.Fatalf("no carts in %s", folder)
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(filepath.Base(path), func(t *testing.T) { test(t, string(text)) })
	}
}

// A cart of testdata/run logs what its "; prints" comments say, and stops.
func TestRun(t *testing.T) {
	eachCart(t, "run", func(t *testing.T, text string) {
		g := start(t, text)
		g.run(200)
		g.wantLog(expectedLog(text))
		if g.Status() != console.Stopped {
			t.Error("the cart did not stop")
		}
	})
}

var faultComment = regexp.MustCompile(`[;#]! (\d+): (.*)$`)

// In testdata/check, a comment "! COLUMN: PATTERN" marks the one error of its line.
func TestCheck(t *testing.T) {
	eachCart(t, "check", func(t *testing.T, text string) {
		lines := strings.Split(text, "\n")
		_, errs := hcscript.Compile(parse(t, text))
		got := map[int][]string{}
		for _, e := range errs {
			got[e.Pos.Line] = append(got[e.Pos.Line], e.Error())
			if e.Source != lines[e.Pos.Line-1] {
				t.Errorf("%v: comes with the line %q", e, e.Source)
			}
		}
		for i, line := range lines {
			want, faults := faultComment.FindStringSubmatch(line), got[i+1]
			if want == nil && len(faults) == 0 {
				continue
			}
			if want == nil || len(faults) != 1 || !regexp.MustCompile(fmt.Sprintf(`^test.cart:%d:%s: .*%s`, i+1, want[1], want[2])).MatchString(faults[0]) {
				t.Errorf("line %d: %s\n got %q", i+1, line, faults)
			}
		}
	})
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = "fc cart 1\n__hcscript__\n~Alias :Größe :U0 ; größe, 大きさ\n~Function Init\n  ~Eval _Größe = 2 + 3\n  #_Log :_Größe\n~EndFunction\n"
	for name, text := range map[string]string{
		"clean":               clean,
		"CRLF":                strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":                  strings.ReplaceAll(clean, "\n", "\r"),
		"byte-order mark":     "\ufeff" + clean,
		"no final newline":    strings.TrimSpace(clean),
		"blanks":              strings.ReplaceAll(clean, "\n", " \t\n\n"),
		"tabs":                strings.NewReplacer("  ", "\t", " :", "\t:", " = ", "\t=\t").Replace(clean),
		"non-breaking spaces": strings.NewReplacer("  ", "\u00a0\u00a0", " :", "\u00a0:", " + ", "\u00a0+\u00a0").Replace(clean),
	} {
		t.Run(name, func(t *testing.T) {
			g := start(t, text)
			g.run(1)
			g.wantLog("5\n")
		})
	}
}
