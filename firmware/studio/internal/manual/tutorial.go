package manual

import (
	"errors"
	"io/fs"
	"slices"
	"strings"

	"github.com/fc/fc/carts/tutorial"
	"github.com/fc/fc/firmware/studio/internal/text"
	"github.com/fc/fc/firmware/studio/internal/ui"
)

// codeButtons are the buttons under a block of code.
func (r *Reader) codeButtons(code Code, in *section) []target {
	apply := func(*ui.Context) { r.actions.Apply(code) }
	copyIt := target{label: "Copy", hint: "Copy this to the clipboard", do: func(c *ui.Context) {
		c.Copy(code.Text)
		c.Say("Copied")
	}}
	switch {
	case code.Language == "sh":
		return nil
	case code.Language == "diff":
		return []target{{label: "Make this change", hint: "Change these lines in your code", do: apply}}
	case strings.HasPrefix(in.address, tutorialPage) && (code.Language == "lua" || code.Language == "hcscript"):
		return []target{copyIt, {label: "Add to my code", hint: "Put this at the end of your code", do: apply}}
	}
	return []target{copyIt}
}

// endButtons are the buttons at the end of a section.
func (r *Reader) endButtons(s *section) (buttons []target) {
	if s.next != nil {
		buttons = append(buttons, target{label: "Next: " + s.next.title, do: func(*ui.Context) { r.follow(s.next.address) }})
	}
	number, _, _ := strings.Cut(s.title, ". ")
	if carts, _ := fs.Glob(tutorial.Steps, number+"-*.cart"); len(carts) == 1 && strings.HasPrefix(s.address, tutorialPage) {
		content, _ := tutorial.Steps.ReadFile(carts[0])
		buttons = append(buttons, target{label: "Open the finished step", hint: "Edit the game as it stands after this step", do: func(*ui.Context) {
			r.actions.Open(carts[0], content)
		}})
	}
	return buttons
}

// ApplyTo adds the code at the end of a text or, if it is a diff, makes its change. It returns where the change starts.
func (code Code) ApplyTo(b *text.Buffer) (text.Pos, error) {
	if code.Language != "diff" {
		end := b.End()
		for end.Line > 0 && end.Byte == 0 {
			end = b.LineEnd(end.Line - 1)
		}
		blankLine := ui.Choose(end == text.Pos{}, "", "\n\n")
		b.Replace(end, b.End(), blankLine+code.Text)
		return end.After(blankLine), nil
	}
	var before, after []string
	for line := range strings.SplitSeq(strings.TrimSuffix(code.Text, "\n"), "\n") {
		mark, rest := line[:min(len(line), 1)], line[min(len(line), 1):]
		if mark != "+" {
			before = append(before, rest)
		}
		if mark != "-" {
			after = append(after, rest)
		}
	}
	if len(after) > len(before) && len(placesOf(after, b)) > 0 {
		return text.Pos{}, errors.New("your code has this change already")
	}
	places := placesOf(before, b)
	if len(places) != 1 {
		return text.Pos{}, errors.New("the lines to change are not in your code, or are there twice; type the change, or open the finished step")
	}
	from := text.Pos{Line: places[0][0]}
	b.Replace(from, b.LineEnd(places[0][1]), strings.Join(after, "\n"))
	return from, nil
}

// placesOf gives the first and last line of each place where a text has these lines. People
// space their code in their own way, so spaces and blank lines do not count.
func placesOf(lines []string, b *text.Buffer) (places [][2]int) {
	squeeze := func(line string) string { return strings.Join(strings.Fields(line), "") }
	var want, have []string
	var numbers []int
	for _, line := range lines {
		line = squeeze(line)
		if line != "" {
			want = append(want, line)
		}
	}
	for n := range b.Len() {
		if line := squeeze(b.Line(n)); line != "" {
			have, numbers = append(have, line), append(numbers, n)
		}
	}
	for i := 0; len(want) > 0 && i+len(want) <= len(have); i++ {
		if slices.Equal(have[i:i+len(want)], want) {
			places = append(places, [2]int{numbers[i], numbers[i+len(want)-1]})
		}
	}
	return places
}
