package firmware_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
)

// TestCases runs whole carts that say in comments what they expect:
//
//	--= TEXT        the next line of printh output
//	--input: LINE   a line of the input file
//	--fails: REGEX  the error
func TestCases(t *testing.T) {
	paths, _ := filepath.Glob("testdata/cases/*")
	if len(paths) == 0 {
		t.Fatal("there are no cases")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			if testing.Short() && strings.Contains(path, "runaway") {
				t.Skip("it works for seconds")
			}
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			printed, err := runCase(t, path, text)
			fails := strings.TrimSpace(comments(text, "--fails: "))
			if report := source.Report(err); (err != nil) != (fails != "") || !regexp.MustCompile(fails).MatchString(report) {
				t.Errorf("got the error %q, want %q", report, fails)
			}
			if diff := cmp.Diff(comments(text, "--= "), printed); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func comments(text []byte, mark string) (lines string) {
	for line := range strings.Lines(string(text)) {
		if _, rest, found := strings.Cut(line, mark); found {
			lines += strings.TrimRight(rest, " \n") + "\n"
		}
	}
	return lines
}

func runCase(t *testing.T, path string, text []byte) (string, error) {
	const mostFrames = 2000
	c, err := cart.Parse(filepath.Base(path), text)
	if err != nil {
		return "", err
	}
	var printed strings.Builder
	game, err := firmware.Start(c, console.Config{Output: &printed})
	if err != nil {
		return "", err
	}
	defer game.Close()
	for tape := input(t, comments(text, "--input: ")).Play(); game.Frames() < mostFrames && game.Status() == console.Running; {
		err = game.Replay(tape.Next())
	}
	return printed.String(), err
}
