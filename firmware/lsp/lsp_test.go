package lsp_test

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	protocol "github.com/tliron/glsp/protocol_3_16"

	"github.com/fc/fc/internal/collector"
)

var game = map[string]string{
	"game.cart": `fc cart 1
__lua__
#include src/main.lua
function _init() ?"🅾️⬅️" spawn("bat"):play("flap") greet() hc_call("Bite") end
__hcscript__
#include rules.hcs
__objects__
#include things.toml
`,
	"src/main.lua": `score=0
-- says hello
function greet(who,times)
 local n=hc_get("Lives")
 for i=1,2 do local n=i score+=n end
 circ(n,max(1,2),who.hp)
end
hero={}
function hero:jump(height) self.up=height end
`,
	"rules.hcs": `~Alias :Lives :U0
~Function Bite
  ~Local :Hurt = 1
  ~Eval _Lives -= _Hurt
  #_Log :"left {_Lives:2}"
  #_CallLua :greet
~EndFunction
`,
	"things.toml": `[animation.flap]
sprite = 1
[object.bat]
animation = "flap"
collide_script = "Bite"
fields = { hp = 3 }
[level.cave]
map = [0, 0, 16, 16]
place = [{ object = "bat", x = 8, y = 8 }]
`,
}

// withEachLineEnd runs a test on the game as it is saved on Unix and on Windows.
func withEachLineEnd(t *testing.T, test func(*testing.T, *editor)) {
	for name, end := range map[string]string{"LF": "\n", "CRLF": "\r\n"} {
		texts := map[string]string{}
		for name, text := range game {
			texts[name] = strings.ReplaceAll(text, "\n", end)
		}
		t.Run(name, func(t *testing.T) { test(t, start(t, texts)) })
	}
}

func TestNamesAreFollowedAcrossFilesAndLanguages(t *testing.T) {
	withEachLineEnd(t, func(t *testing.T, e *editor) {
		for _, c := range [][4]string{
			{"definition", "game.cart", `"‸bat`, "things.toml:3:bat"},
			{"definition", "game.cart", `flap‸"`, "things.toml:1:flap"},
			{"definition", "game.cart", `gr‸eet`, "src/main.lua:3:greet"},
			{"definition", "things.toml", `"B‸ite`, "rules.hcs:2:Bite"},
			{"definition", "rules.hcs", `:gre‸et`, "src/main.lua:3:greet"},
			{"definition", "rules.hcs", `-= ‸_Hurt`, "rules.hcs:3:Hurt"},
			{"definition", "src/main.lua", `who.h‸p`, "things.toml:6:hp"},
			{"definition", "src/main.lua", `+=‸n`, "src/main.lua:5:n"},
			{"references", "src/main.lua", `circ(‸n`, "src/main.lua:4:n src/main.lua:6:n"},
			{"references", "things.toml", `object.b‸at`, "game.cart:4:bat things.toml:3:bat things.toml:9:bat"},
			{"references", "src/main.lua", `"L‸ives`, "rules.hcs:1:Lives rules.hcs:4:Lives rules.hcs:5:Lives src/main.lua:4:Lives"},
		} {
			if got := e.places(c[0], c[1], c[2]); got != c[3] {
				t.Errorf("%s of %s is %q, want %q", c[0], c[2], got, c[3])
			}
		}
	})
}

func TestDiagnosticsFollowUnsavedEdits(t *testing.T) {
	withEachLineEnd(t, func(t *testing.T, e *editor) {
		e.open("src/main.lua")
		for _, c := range [][3]string{
			{"", "", ""},
			{"score=0", `s="🅾️"..scroe score=0`, "src/main.lua:1:scroe"},
			{"scroe", "then", "src/main.lua:1:then"},
			{"who.hp", "who.while", "src/main.lua:1:then src/main.lua:6:while"},
		} {
			if c[0] != "" {
				e.replace("src/main.lua", c[0], c[1])
			}
			if got := e.diagnostics("src/main.lua"); got != c[2] {
				t.Errorf("after typing %q: %q, want %q", c[1], got, c[2])
			}
		}
		if got := e.places("definition", "src/main.lua", "circ(‸n"); got != "src/main.lua:4:n" {
			t.Errorf("in a broken statement, the definition is %q", got)
		}
		e.send(object{"method": "textDocument/didClose", "params": object{"textDocument": object{"uri": folder + "src/main.lua"}}})
		if got := e.diagnostics("src/main.lua"); got != "" {
			t.Errorf("closing without saving leaves %q", got)
		}
	})
}

func TestAnEditShowsFaultsInOtherFiles(t *testing.T) {
	e := start(t, game)
	e.open("rules.hcs")
	e.diagnostics("rules.hcs")
	e.replace("rules.hcs", "Bite\n", "Nip\n #_Wiat :1\n")
	for _, want := range []string{`game.cart:4:"Bite"`, "rules.hcs:3:#_Wiat", `things.toml:5:"Bite"`} {
		if got := e.diagnostics(strings.Split(want, ":")[0]); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAChangeOnDiskIsSeen(t *testing.T) {
	e := start(t, game)
	e.places("definition", "game.cart", "gr‸eet")
	e.texts["src/main.lua"] = "\n" + game["src/main.lua"]
	if err := e.disk.WriteFile("/game/src/main.lua", []byte(e.texts["src/main.lua"]), 0o644); err != nil {
		t.Fatal(err)
	}
	if got := e.places("definition", "game.cart", "gr‸eet"); got != "src/main.lua:4:greet" {
		t.Errorf("the definition is %q", got)
	}
}

// typing gives an editor in which text, without its ‸, has been typed in place of old.
func typing(t *testing.T, name, old, text string) *editor {
	e := start(t, game)
	e.open(name)
	e.replace(name, old, strings.Replace(text, "‸", "", 1))
	return e
}

func TestCompletion(t *testing.T) {
	for _, c := range [][5]string{
		{"src/main.lua", "circ(n,max(1,2),who.hp)", "x=ti‸", "times time", "height"},
		{"src/main.lua", "hero={}", "x=‸ ", "score greet spawn while", "times n"},
		{"src/main.lua", "hero={}", "hero:‸ ", "jump move", "circ"},
		{"src/main.lua", "hero={}", "x=hero.‸ ", "hp up vx", "score"},
		{"src/main.lua", "hero={}", `spawn("‸`, "bat", "cave score"},
		{"src/main.lua", "hero={}", "-- sc‸", "", "score"},
		{"rules.hcs", "#_CallLua :greet", "#_Call‸ ", "_CallLua _CallFunc", "greet"},
		{"rules.hcs", "#_CallLua :greet", "#_CallLua :‸ ", "greet", "bat"},
		{"rules.hcs", "#_CallLua :greet", "~Eval U1 = 2+_‸ ", "_Hurt _Lives", "_CallLua"},
		{"rules.hcs", "#_CallLua :greet", "~Wh‸", "~While", "~If"},
		{"things.toml", `"Bite"`, `"‸ `, "Bite", "bat"},
		{"things.toml", "fields = { hp = 3 }", "mo‸ ", "move move_script", "music"},
		{"things.toml", "x = 8, ", "x = 8, i‸ ", "id width", "music"},
	} {
		var list protocol.CompletionList
		typing(t, c[0], c[1], c[2]).ask("completion", c[0], c[2], "", &list)
		for i, words := range c[3:] {
			for word := range strings.FieldsSeq(words) {
				if offered := slices.ContainsFunc(list.Items, func(item protocol.CompletionItem) bool { return item.Label == word }); offered != (i == 0) {
					t.Errorf("at %s, %s is offered: %v", c[2], word, offered)
				}
			}
		}
	}
}

func TestSignatures(t *testing.T) {
	for _, c := range [][4]string{
		{"src/main.lua", "hero={}", "circ(1,max(1,2),‸ ", "r"},
		{"src/main.lua", "hero={}", "greet({1,2},\n\"a,‸ ", "times"},
		{"src/main.lua", "hero={}", "hero:jump(‸ ", "height"},
		{"src/main.lua", "hero={}", "circ(1,2)‸ ", ""},
		{"rules.hcs", "#_CallLua :greet", "#_Set_Field :hp :‸ ", "Value"},
	} {
		var help struct {
			ActiveParameter int
			Signatures      []struct {
				Label      string
				Parameters []struct{ Label [2]int }
			}
		}
		typing(t, c[0], c[1], c[2]).ask("signatureHelp", c[0], c[2], "", &help)
		got := ""
		for _, s := range help.Signatures {
			span := s.Parameters[help.ActiveParameter].Label
			got = s.Label[span[0]:span[1]]
		}
		if got != c[3] {
			t.Errorf("at %s the parameter is %q, want %q", c[2], got, c[3])
		}
	}
}

func TestHover(t *testing.T) {
	e := start(t, game)
	for _, c := range [][3]string{
		{"src/main.lua", "ci‸rc", "circ(x,y,[r],[col])"},
		{"game.cart", "gre‸et", "greet(who,times)\n```\nsays hello"},
		{"rules.hcs", "_Call‸Lua", "Calls a global Lua function"},
		{"rules.hcs", "~Ev‸al", "Works out a value"},
		{"things.toml", "collide‸_script", "runs at each pixel"},
	} {
		var hover struct{ Contents protocol.MarkupContent }
		e.ask("hover", c[0], c[1], "", &hover)
		if !strings.Contains(hover.Contents.Value, c[2]) {
			t.Errorf("hover at %s is %q", c[1], hover.Contents.Value)
		}
	}
}

func TestRename(t *testing.T) {
	e := start(t, game)
	for _, c := range [][4]string{
		{"rules.hcs", "B‸ite", "_Nip", "game.cart:4:Bite=Nip rules.hcs:2:Bite=Nip things.toml:5:Bite=Nip"},
		{"src/main.lua", "gr‸eet", "hail", "game.cart:4:greet=hail rules.hcs:6:greet=hail src/main.lua:3:greet=hail"},
		{"src/main.lua", "‸height", "n", "src/main.lua:9:height=n src/main.lua:9:height=n"},
		{"src/main.lua", "+=‸n", "score", "the name 'score' is in use already"},
		{"src/main.lua", "‸score", "i", "the name 'i' is in use already"},
		{"src/main.lua", "‸score", "circ", "the name 'circ' is in use already"},
		{"src/main.lua", "‸score", "end", "'end' cannot be a name here"},
		{"src/main.lua", "‸circ", "disc", "'circ' is a name of the console's own"},
		{"game.cart", "_in‸it", "start", "'_init' is a name of the console's own"},
	} {
		var edit protocol.WorkspaceEdit
		var shown []string
		failure := e.ask("rename", c[0], c[1], c[2], &edit)
		for uri, edits := range edit.Changes {
			for _, change := range edits {
				shown = append(shown, e.show(uri, change.Range)+"="+change.NewText)
			}
		}
		slices.Sort(shown)
		if got := failure + strings.Join(shown, " "); got != c[3] {
			t.Errorf("renaming %s to %s: %q, want %q", c[1], c[2], got, c[3])
		}
	}
}

func TestOutline(t *testing.T) {
	e := start(t, game)
	for name, want := range map[string]string{
		"src/main.lua": "score:1-1 greet:3-7 hero:8-8 hero:jump:9-9 ",
		"rules.hcs":    "Lives:1-1 Bite:2-7 ",
		"things.toml":  "animation.flap:1-2 object.bat:3-6 level.cave:7-9 ",
	} {
		var symbols []protocol.DocumentSymbol
		e.ask("documentSymbol", name, "", "", &symbols)
		got := ""
		for _, s := range symbols {
			got += fmt.Sprintf("%s:%d-%d ", s.Name, s.Range.Start.Line+1, s.Range.End.Line+1)
		}
		if got != want {
			t.Errorf("the outline of %s is %q, want %q", name, got, want)
		}
	}
}

func TestAMalformedMessageGetsAnErrorAndTheSessionGoesOn(t *testing.T) {
	e := start(t, game)
	for body, code := range map[string]int{
		`{"id":`: -32700, ``: -32700, `[]`: -32600, `{"id":1}`: -32600, `{"id":1,"method":7}`: -32600,
		`{"id":1,"method":"fly"}`:                                          -32601,
		`{"id":1,"method":"textDocument/hover"}`:                           -32602,
		`{"id":1,"method":"textDocument/hover","params":{}}`:               -32602,
		`{"id":1,"method":"textDocument/hover","params":{"position":"x"}}`: -32602,
	} {
		e.sendRaw(body)
		if r := e.response(); r.Error == nil || r.Error.Code != code {
			t.Errorf("%s: got %+v, want error %d", body, r, code)
		}
	}
	_, _ = io.WriteString(e.to, "Content-Length: many\r\n\r\n{}")
	if r := e.response(); r.Error == nil || r.ID != nil {
		t.Errorf("a bad header: got %+v", r)
	}
	if got := e.places("definition", "game.cart", `"‸bat`); got != "things.toml:3:bat" {
		t.Errorf("afterwards the definition is %q", got)
	}
}

// BenchmarkKeystroke times an edit in 10,000 lines of Lua and the answer that follows it.
// Diagnostics include the 20 ms for which the server waits for more typing.
func BenchmarkKeystroke(b *testing.B) {
	collector.Tune()
	var code strings.Builder
	code.WriteString("fc cart 1\n__lua__\nscore=0\n")
	for i := range 1000 {
		fmt.Fprintf(&code, "function step%d(o,speed)\n local x,y=o.x+speed,o.y\n if x>128 then\n  x=0 -- wrap\n end\n for i=1,3 do\n  circ(x,y,i,7)\n end\n score+=1\nend\n", i)
	}
	code.WriteString("step500(score,0)\n")
	for _, method := range []string{"completion", "hover", "signatureHelp", "definition", "references", "rename", "documentSymbol", "diagnostics"} {
		b.Run(method, func(b *testing.B) {
			e := start(b, map[string]string{"big.cart": code.String()})
			e.open("big.cart")
			e.diagnostics("big.cart")
			for b.Loop() {
				e.replace("big.cart", "score=0", "score=0 ")
				if method == "diagnostics" {
					e.diagnostics("big.cart")
				} else if failure := e.ask(method, "big.cart", "step500(s‸core", "points", new(json.RawMessage)); failure != "" {
					b.Fatal(failure)
				}
			}
		})
	}
}

// BenchmarkKeystrokeInDefinitions is BenchmarkKeystroke for 10,000 lines of __objects__.
func BenchmarkKeystrokeInDefinitions(b *testing.B) {
	collector.Tune()
	var text strings.Builder
	text.WriteString("fc cart 1\n__objects__\n[object.bat]\nsprite = 1\n")
	for i := range 10 {
		fmt.Fprintf(&text, "[level.cave%d]\nplace = [\n%s]\n", i, strings.Repeat("{ object = \"bat\", x = 1, y = 2 },\n", 1000))
	}
	e := start(b, map[string]string{"big.cart": text.String()})
	e.open("big.cart")
	for b.Loop() {
		e.replace("big.cart", "sprite = 1", "sprite = 1 ")
		if failure := e.ask("hover", "big.cart", `"b‸at"`, "", new(any)); failure != "" {
			b.Fatal(failure)
		}
	}
}
