package editortest

import "strings"

// Layered is Sample with a palette of its own, 512 sprites, and a level with a map of its own in which the player starts.
var Layered = strings.NewReplacer(
	"fc cart 1", "fc cart 2",
	"__meta__\n", `__meta__
palette = ["#10101c", "#4a78b8", "#5d275d", "#257179", "#6e4a38", "#333c57", "#94b0c2", "#f4f4f4", "#b13e53", "#ef7d57", "#ffcd75", "#5ab764", "#73eff7", "#566c86", "#e08bb0", "#f5d0a9"]
`,
	"[level.meadow]\n", `[level.ridge]
background = 1
place = [{ object = "hero", x = 16, y = 40 }, { object = "coin", x = 64, y = 16 }]
triggers = [{ box = [96, 24, 111, 47], lua = "finish" }]

[level.meadow]
`,
	"__gff__\n", strings.Repeat("0\n", 256-strings.Count(between(Sample, "__gfx__\n", "__gff__"), "\n"))+"__gff__\n",
).Replace(Sample) + `__layers__
[level.ridge]
size = [300, 8]

[layer.ridge.clouds]
size = [7, 2]
scroll = [0.5, 1]
repeat_x = true
. 24 25
. . . . 25h 24h

[layer.ridge.ground]
solid = true
.
.
.
.*7 20*3 .*60 20*9 .*100 21*12
.
.*5 18 16 16 18h .*140 18 16*20 19
16*5 17*4 16*60 .*9 16*222
17*69 .*9 17*222

[layer.ridge.plants]
front = true
.
.
.
.
.
. . 26 23 .*6 27
`

func between(text, start, end string) string {
	_, text, _ = strings.Cut(text, start)
	text, _, _ = strings.Cut(text, end)
	return text
}
