package firmware_test

import (
	"strings"
	"testing"

	"github.com/fc/fc/cart/source"
	"github.com/fc/fc/console"
)

const twoRooms = `
__objects__
[object.hero]
sprite = 1
keep = true
fields = { hp = 3, armed = false }
[object.key]
sprite = 2
once = true
[object.slime]
sprite = 3
fields = { hp = 2, drops = ["coin"] }
[level.yard]
place = [
  { object = "hero", x = 8, y = 8, id = "first" },
  { object = "key", x = 24, y = 8, id = "gold" },
  { object = "key", x = 40, y = 8 },
  { object = "key", x = 40, y = 8 },
  { object = "key", x = 56, y = 8, once = false },
  { object = "slime", x = 72, y = 8, fields = { hp = 5 } },
]
[level.cave]
map = [16, 0, 32, 16]
sort = "y"
place = [{ object = "hero", x = 200, y = 8 }, { object = "slime", x = 136, y = 8, id = "first" }]
`

// steps makes an _update that runs one line in each frame.
func steps(lines ...string) string {
	return "\nlocal todo={function() " + strings.Join(lines, " end,\nfunction() ") + " end}\nfunction _update() local f=deli(todo,1) if f then f() end end\n"
}

func TestTheLifeOfObjects(t *testing.T) {
	for name, c := range map[string]struct{ code, want string }{
		"once is kept until a reset": {steps(
			`foreach(objects("key"),destroy) foreach(get_once(),printh) load_level("yard")`,
			`printh(#objects("key")) reset_world() load_level("yard")`, `printh(#objects("key"))`),
			"yard/gold yard/key@40,8 yard/key@40,8#2 1 4"},
		"a restored set takes effect at once": {`on_destroy("key",printh) set_once({"yard/gold"}) printh(#objects("gold")..#objects("key"))` +
			steps(`set_once() load_level("yard")`, `printh(#objects("gold"))`), "03 1"},
		"on_destroy sees the set and a living object": {`on_destroy("gold",function(o) printh(get_once()[1]..tostr(o.alive)) destroy(o) end) destroy(objects("gold")[1])`, "yard/goldtrue"},
		"children are told of after their parent": {`local a=spawn({tags={"t"},n=1},0,0) spawn({tags={"t"},n=2,parent=a},0,0)
			on_destroy("t",function(o) printh(o.n) end) destroy(a)`, "1 2"},
		"a rule made while a level is announced hears of each once": {steps(
			`on_spawn("key",function() if not made then made=on_spawn("slime",function(o) printh(o.x) end) end end) made() made=nil load_level("yard")`), "72 72"},
		"a kept object keeps its children, rules and camera": {`local hero=objects("hero")[1] local hat=spawn({sprite=4,parent=hero},0,-8)
			hero:on_collision_with("slime",function() printh("met") end,"start") camera_follow(hero,{ease=0.1})
			function _level_start(name) if name=="cave" then hero.x=260 objects("slime")[1].x=260 end end` +
			steps(`load_level("cave")`, `printh(#objects("hero")..tostr(hat.alive))`, `printh(peek2(0x5f28))`), "1true met 200"},
		"a kept object gives up an id that the new level uses": {`printh(objects("first")[1]:get_kind())` +
			steps(`load_level("cave")`, `printh(#objects("first")..objects("first")[1]:get_kind())`), "hero 1slime"},
		"a kept child leaves its parent": {`local hero=objects("hero")[1] hero.parent=objects("slime")[1]` +
			steps(`load_level("cave")`, `printh(hero.x..tostr(hero.parent))`), "80[nil]"},
		"only the level that _init asks for starts":     {`function _init() load_level("cave") end function _level_start(name) printh(name..level_info().x) end`, "cave128"},
		"an old cart's own _level_start is no callback": {`function _level_start(n) printh(n) end _level_start(1)`, "1"},
		"an old cart's own methods win":                 {`local o=spawn({},0,0) printh(o.get_kind) o.get_kind=1 printh(o.get_kind..#o:get_tags())`, "[nil] 10"},
		"a table is a kind": {`local bat={"bat",sprite=1} local a=spawn(bat,0,0) on_spawn(bat,function(o) printh(o.x) end) spawn(bat,4,0) spawn({sprite=1},2,0)
			on_collision_between(bat,bat,function(p,q) printh(p.x..q.x) end,"start") printh(tostr(a:has_tag(bat))..#a:get_tags()..#objects_at(5,1,bat))`, "0 4 true02 04"},
		"hitboxes of each type": {`local a,b=spawn({sprite=1},0,50),spawn({sprite=1},14,50) local blade=a:hitbox{box="attack",x=8} b:hitbox{box="hurt"}
			printh(collision_between(a,b,"attack","hurt")) printh(collision_between(a,b)) printh((select(3,a:get_bounds())))
			blade.enabled=false printh(collision_between(a,b,"attack","hurt"))`, "true false 8 false"},
		"the camera eases to an offset": {`local o=spawn({sprite=1},60,60) camera_follow(o)` +
			steps(``, `camera_follow(o,{offset_x=40,ease=0.5})`, `printh(peek2(0x5f28))`, `printh(peek2(0x5f28))`), "20 30"},
		"a shake leaves the cart's camera as it was": {`camera(5,0) camera_shake(8,3) function _late_update() printh(peek2(0x5f28)) end
			local hero=objects("hero")[1] function _draw() draw_world() if peek2(0x5f28)~=5 then printh("!") end end`, "5 ! 5 ! 5 ! 5 5"},
		"a path may ignore a kind, or end near its goal": {`local o,chest=spawn({sprite=1},0,50),spawn({sprite=1,tags={"solid","chest"}},40,50)
			printh(find_path(o,40,50)) printh(#find_path(o,40,50,{ignore="chest"})) printh(deli(find_path(o,38,50,{near=8})).x)`, "[nil] 1 32"},
	} {
		t.Run(name, func(t *testing.T) { start(t, c.code+twoRooms, console.Config{}).play(5, "").expect(c.want) })
	}
}

func TestALevelSortedByYDrawsTheLowerObjectInFront(t *testing.T) {
	start(t, `function _level_start(name) x=level_info().x spawn({width=8,height=8,color=8},x,44) spawn({width=8,height=8,color=9},x,40) end`+
		steps(``, `printh(pget(x,45)) load_level("cave")`, ``, `printh(pget(x,45))`)+twoRooms, console.Config{}).play(4, "").expect("9 8")
}

func TestScriptSharesFieldsAndStartsLevels(t *testing.T) {
	start(t, `function _level_start() printh("lua") end`+steps(`local hero=objects("hero")[1] printh(hero.hp..tostr(hero.armed))
		hero.hp=7.5 hc_call("Heal",hero) printh(hero.hp) load_level("cave")`)+twoRooms+`
__hcscript__
~Function _Level_Start
  #_Log :"script"
  #_For_Each :hero :_Heal
~EndFunction
~Function Heal
  #_Get_Field :hp :U0
  #_Set_Field :hp :(U0 + 1)
  #_Set_Field :armed :1
~EndFunction
`, console.Config{}).play(2, "").expect("lua script 4true 8 lua script")
}

func TestAReloadKeepsLiveFieldsAndAnnouncesNewPlacements(t *testing.T) {
	code := `hero=objects("hero")[1] hero.hp=1 on_destroy("slime",printh) on_spawn("slime",function(o) printh("new"..o.hp) end)
		function _update() local s=objects("slime")[1] printh(hero.x..hero.hp..tostr(hero.armed)..s.hp..s.drops[1]..#objects("gold")) end
		destroy(objects("gold")[1])` + twoRooms
	g := start(t, code, console.Config{}).play(1, "")
	g.expect("new5 81false5coin0")
	edited := strings.NewReplacer("armed = false", "armed = true", "hp = 5 } },", `hp = 6 } }, { object = "slime", x = 90, y = 8 },`,
		`"coin"`, `"gem"`, `"hero", x = 8`, `"hero", x = 16`, "x = 24", "x = 25").Replace(code)
	if err := g.Reload(luaCart(t, edited)); err != nil {
		t.Fatal(err)
	}
	g.play(1, "").expect("new2 81true6gem0")
}

func TestMistakesWithObjectsAreReportedAtTheirLine(t *testing.T) {
	for code, want := range map[string]string{
		`o:move(1,0,{topdown=true})`:                                        "did you mean 'top_down'?",
		`o:move(1,0,{slip=-1})`:                                             "slip must be from 0 to 64",
		`o:move(1,0,{ignore=3})`:                                            "ignore must be",
		`o:hitbox{box="atack"}`:                                             "did you mean 'attack'?",
		`collision_between(o,o,"main","body")`:                              `a box must be "main", "attack" or "hurt"`,
		`on_collision_between(o,o,print,{box={}})`:                          "its options are when, boxes",
		`on_collision_between(o,o,print,{boxes={"attack"}})`:                "a list of two",
		`camera_follow(o,{ease=2})`:                                         "ease must be from 0 to 1",
		`find_path("hero",0,0)`:                                             "an object from spawn",
		`find_path(o,0)`:                                                    "y must be a number",
		`find_path(o,0,0,{wide=1})`:                                         "its options are ignore, near",
		`find_path(o,0,0,"slime")`:                                          "the options must be a table",
		`o:move(1,0,{ignore={"key","slime"}})`:                              "a kind cannot be a list",
		`on_collision_between({o},"key",print)`:                             "a kind cannot be a list",
		`set_once({1})`:                                                     "a string from get_once",
		`on_spawn("hero")`:                                                  "must be a function",
		`on_destroy(o,function() fail() end) destroy(o)`:                    "global 'fail'",
		`on_spawn("key",function() spawn("key",0,0) end)`:                   "stack overflow",
		`function _level_start() fail() end`:                                "global 'fail'",
		`o.offscreen,o.x="destroy",900 on_destroy(o,function() fail() end)`: "global 'fail'",
		`function _update() on_spawn("slime",function(s) assert(s.x<99,"far") end) load_level("cave") end`: "far",
	} {
		g := start(t, `o=objects("hero")[1]`+"\n"+code+twoRooms, console.Config{})
		var err error
		for frame := 0; frame < 9 && err == nil; frame++ {
			err = g.Step(console.Input{})
		}
		if err == nil || source.List(err)[0].Pos.Line != 4 || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngot  %v\nwant line 4 and %s", code, err, want)
		}
	}
}
