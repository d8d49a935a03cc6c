package docs_test

import (
	"fmt"
	"image"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/fc/fc/cart"
	"github.com/fc/fc/carts"
	"github.com/fc/fc/console"
	"github.com/fc/fc/firmware"
	"github.com/fc/fc/hcscript"
	"github.com/fc/fc/internal/picturetest"
)

func scriptGuideBlocks(t *testing.T, language string) (blocks []string) {
	page, err := os.ReadFile("script.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range regexp.MustCompile("```"+language+"\n([^`]*)```").FindAllStringSubmatch(string(page), -1) {
		blocks = append(blocks, match[1])
	}
	if len(blocks) == 0 {
		t.Fatalf("the guide has no %s block", language)
	}
	return blocks
}

func checkedScriptCart(t *testing.T, text string) *cart.Cart {
	c, err := cart.Parse("example.cart", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	if faults := firmware.Check(c); len(faults) > 0 {
		t.Fatal(faults)
	}
	return c
}

func TestTheScriptGuidesCodeWorks(t *testing.T) {
	for _, script := range scriptGuideBlocks(t, "hcscript") {
		checkedScriptCart(t, "fc cart 1\n__hcscript__\n"+script)
	}
	first := checkedScriptCart(t, scriptGuideBlocks(t, "cart")[0])
	const run = "10-200 right\n30 o\n"
	picture := playInput(t, first, nil, strings.Replace(run, "200", "70", 1)).Image()
	picturetest.MatchFile(t, "images/script-first.png", picturetest.Enlarge(picture.SubImage(image.Rect(0, 0, 128, 64)), 2))
	game := playInput(t, first, nil, run)
	if coins, err := game.Eval(`objects("hero")[1]:get("Coins")`); coins != "2" {
		t.Errorf("the hero has %s coins (%v), not both", coins, err)
	}
}

func TestTheScriptGuidesPicturesOfWick(t *testing.T) {
	wick, err := carts.Load("wick")
	if err != nil {
		t.Fatal(err)
	}
	title := playInput(t, wick, nil, "frames 30").Image()
	picturetest.MatchFile(t, "images/script-wick.png", picturetest.Enlarge(title, 2))

	game := playInput(t, wick, nil, "0 o\nframes 150")
	if _, err := game.Eval(`hero=objects("wick")[1] hero.x,hero.y=424,40`); err != nil {
		t.Fatal(err)
	}
	for frame := range 100 {
		var in console.Input
		if frame >= 60 {
			in.Buttons[0] = console.Right
		}
		if err := game.Step(in); err != nil {
			t.Fatal(err)
		}
	}
	picturetest.MatchFile(t, "images/script-crossing.png", picturetest.Enlarge(game.Image(), 2))
}

const scriptReferenceHead = `<!-- Made from the declarations by: go test ./docs -run ScriptReference -update -->
# Script reference

Every keyword, command, variable and constant of [Headcannon script](script.md), whose guide has the
[built-in movement, drawing and collision functions](script.md#built-in-functions). A parameter in square brackets may be left out.

| Mark | Meaning |
|---|---|
| HCGE | the Headcannon Game Engine's manual has it under this name |
| Adapted | HCGE has it too, but its spelling, parameters or details here are ours |
| Ours | our own |

Only the collision Ifs were built from a full description; elsewhere the meaning of an HCGE name is our reading of it. A number after a command's mark is
HCGE's ID, which works in place of the name. Variable IDs from 100, and those of player variables from A1, are ours.

Each example is the body of a function. It runs with a block at 40, 40 as the current object,
and with the current player and projectile just landed on it at 40, 33. Both the block and the player have a hotspot at 6, 2. The function Greet logs "hello".
`

var originMarks = map[hcscript.Origin]string{hcscript.HCGE: "HCGE", hcscript.Adapted: "Adapted", hcscript.FC: "Ours"}

func scriptMark(e hcscript.Entry) string {
	if e.ID != 0 {
		return fmt.Sprintf("%s %d", originMarks[e.Origin], e.ID)
	}
	return originMarks[e.Origin]
}

var scriptName = regexp.MustCompile(`(^|[ (])([_~]\w+(?:\(\w+\))?)`)

// scriptProse keeps Markdown from reading a name's marks as emphasis.
func scriptProse(text string) string { return scriptName.ReplaceAllString(text, "$1`$2`") }

func scriptSpellings(names []string) string {
	if len(names) == 0 {
		return ""
	}
	return "`" + strings.Join(names, "`, `") + "`"
}

// scriptGroups splits entries by a key, in the order in which the keys first appear.
func scriptGroups(entries []hcscript.Entry, key func(hcscript.Entry) string) (groups [][]hcscript.Entry) {
	for _, e := range entries {
		i := slices.IndexFunc(groups, func(g []hcscript.Entry) bool { return key(g[0]) == key(e) })
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], e)
	}
	return groups
}

func writeScriptCommands(page *strings.Builder, family []hcscript.Entry) {
	first := family[0]
	if len(family) == 1 {
		fmt.Fprintf(page, "\n### `%s`\n\n%s. %s\n", first.Signature, scriptMark(first), scriptProse(first.Help))
		if len(first.Also) > 0 {
			fmt.Fprintf(page, "Also written %s.\n", scriptSpellings(first.Also))
		}
	} else {
		fmt.Fprintf(page, "\n### %s\n\n%s\n\n| Command | Mark | Also written |\n|---|---|---|\n", first.Family, scriptProse(first.Help))
		for _, e := range family {
			fmt.Fprintf(page, "| `%s` | %s | %s |\n", e.Signature, scriptMark(e), scriptSpellings(e.Also))
		}
	}
	fmt.Fprintf(page, "\n```hcscript\n%s\n```\n", first.Example)
}

func writeScriptTopic(page *strings.Builder, topic []hcscript.Entry) {
	families := scriptGroups(topic, func(e hcscript.Entry) string {
		if e.Family == "" {
			return e.Name
		}
		return e.Family
	})
	switch first := topic[0]; {
	case first.Example != "":
		for _, family := range families {
			writeScriptCommands(page, family)
		}
	case first.Family == "":
		page.WriteString("\n| Variable (ID) | Mark | Meaning | Also written |\n|---|---|---|---|\n")
		for _, e := range topic {
			fmt.Fprintf(page, "| `%s` | %s | %s | %s |\n", e.Signature, scriptMark(e), scriptProse(e.Help), scriptSpellings(e.Also))
		}
	default:
		page.WriteString("\n| Set | Mark | Constants |\n|---|---|---|\n")
		for _, family := range families {
			var names []string
			for _, e := range family {
				names = append(names, e.Signature)
			}
			fmt.Fprintf(page, "| %s | %s | %s |\n", scriptProse(family[0].Family), scriptMark(family[0]), scriptSpellings(names))
		}
	}
}

func TestScriptReferenceIsCurrent(t *testing.T) {
	var page strings.Builder
	page.WriteString(scriptReferenceHead + "\n")
	topics := scriptGroups(hcscript.Reference(), func(e hcscript.Entry) string { return e.Topic })
	for _, topic := range topics {
		fmt.Fprintf(&page, "- [%s](#%s)\n", topic[0].Topic, strings.NewReplacer(" ", "-", ",", "").Replace(strings.ToLower(topic[0].Topic)))
	}
	for _, topic := range topics {
		fmt.Fprintf(&page, "\n## %s\n", topic[0].Topic)
		writeScriptTopic(&page, topic)
	}
	picturetest.MatchText(t, "script-reference.md", page.String())
}
