package api_test

import (
	"strings"
	"testing"

	"github.com/fc/fc/lua/internal/luatest"
)

const worldHelpers = `
function dot(x,y) return {x=x,y=y,width=1,height=1} end
function box(x,y,...) return spawn({width=8,height=8,tags={...}},x,y) end
function say(...)
 local line=""
 for i=1,select("#",...) do line..=(i>1 and " " or "")..tostr((select(i,...))) end
 printh(line)
end
`

const worldObjects = `
__objects__
[animation.idle]
sprite = 1
[animation.pop]
loop = false
frames = [2, 3]
[player.hero]
animation = "idle"
[object.coin]
sprite = 4
main = [2, 2, 5, 5]
tags = ["pickup"]
[object."ねこ"]
sprite = 5
tags = ["★", "épée"]
[level.meadow]
map = [0, 0, 64, 16]
[level.cave]
map = [64, 0, 16, 16]
place = [{ object = "coin", x = 520, y = 8 }]
`

func TestWorldFromLua(t *testing.T) {
	for name, c := range map[string]struct{ code, want string }{
		"plain tests": {`
			say(checkcol(0,0,7.9,0),checkcol(0,0,8,0),checkcol(0,0,1,1,0,0))
			say(in_circ(30000,0,-30000,0,32000),in_oval(0,9,0,0,1,10),in_rect(5,0,0,0,10,10))
			sset(8,0,7) sset(23,0,7)
			say(sprcol(1,7,0,2,0,0),sprcol(1,0,0,2,0,0),sprcol(1,0,0,2,0,0,1,1,false,false,1,1,true))
			fset(1,2,true) mset(2,0,1)
			say(mapcol(9,0),mapcol(9,0,8,8,2),mapcol(8,0,8,8,2))`,
			"true false false|false true false|true false true|false true false"},
		"defaults": {`
			o=spawn({sprite=1})
			say(o.x,o.y,o.vx,o.width,o.text,o.angle,o.scale_y,o.parent,o.priority,o.visible,o.offscreen,o.plane,o.alive,o.flip_x)`,
			"0 0 0 8 [nil] 0 1 [nil] 0 true run 0 true false"},
		"a recipe is copied": {`
			bat={sprite=1,width=16,hp=3,x=5,y=6,tags="enemy",kind="bat",frame=2}
			a,b=spawn(bat),spawn(bat,1,2,{hp=9,tags={"boss"}})
			a.hp-=1
			say(a.hp,b.hp,bat.hp,a.x,a.y,b.x,b.width,b.height,a.kind,a.frame,#objects("enemy"),b:has_tag("boss"))`,
			"2 9 3 5 6 1 16 8 bat 2 2 true"},
		"texts and panels": {`
			o=spawn({text="hi",color=8},0,0) say(o.width,o.height,o.sprite)
			o.text=1234 say(o.text,o.width)
			o=spawn({width=20,height=20,shape="oval"},0,0) say(collision_between(o,dot(1,1)),o.shape)
			o.width-=0.5 say(o.width,o:get_bounds())
			say(spawn({}):get_bounds())`,
			"8 6 [nil]|1234 16|false oval|19.5 0 0 19 20|"},
		"a class's methods win": {`
			class={move=function() return "mine" end}
			o=spawn(setmetatable({sprite=1},{__index=class}))
			say(o:move(),o:has_tag("x"))`,
			"mine false"},
		"one table for each object": {`
			seen={[spawn("coin",0,0)]="yes"}
			say(seen[objects("pickup")[1]],objects()[1]==objects_at(3,3)[1],#objects_at(1,1),#objects_in(5,5,9,9,"coin"))`,
			"yes true 0 1"},
		"names in any script": {`
			o=spawn("ねこ") o:untag("ねこ")
			say(#objects("ねこ"),#objects("épée"),o:has_tag("★"),o:get_animation()=="ねこ")`,
			"1 1 true true"},
		"a destroyed object": {`
			o,p=box(0,0,"a"),box(0,0) o.hp=3
			destroy(o) destroy(o) destroy(nil)
			o.x+=1 o:tag("b") o:hitbox() o:play("pop") o:draw()
			o:on_collision_with(p,function() say("called") end)()
			say(o.alive,o.hp,o.x,o:has_tag("a"),#objects("b"),o:move(5,0).right,o.x,collision_between(o,p),collision_between(o,dot(2,2)))`,
			"false 3 1 true 0 false 1 false false"},
		"hitboxes are live": {`
			o=box(0,0) h=o:hitbox{width=2,shape="oval"} h.label="mine"
			say(h.x,h.width,h.height,h.enabled,h.shape,h.label,o:get_bounds())
			h.x,h.width,h.shape=10,nil,"rect" say(o:get_bounds())`,
			"0 2 [nil] true oval mine 3 0 2 8|10 0 8 8"},
		"moves": {`
			fset(1,0,true) mset(0,2,1) o,wall=box(0,0),box(12,0,"solid")
			hit=o:move(9,0) say(hit.left,hit.right,hit.top,hit.bottom,hit.object==wall,o.x)
			hit=o:move(nil,1e12) say(hit.bottom,hit.object,o.y)`,
			"false true false false true 4|true [nil] 8"},
		"rays": {`
			fset(1,0,true) mset(5,0,1) o=box(20,0,"bat")
			hit=raycast(1,3,100,3) say(hit.x,hit.y,hit.distance,hit.nx,hit.ny,hit.object==o,hit.tile_x)
			hit=raycast(1,3,100,3,"ghost") say(hit.x,hit.object,hit.tile_x,hit.tile_y)
			say(raycast(1,3,100,3,"ghost",-1))`,
			"20 3 19 -1 0 true [nil]|40 [nil] 5 0|[nil]"},
		"a player's velocity is in 256ths": {`
			p=spawn("hero",0,0) p.vx=1.5 p.vy=0.001
			function _late_update() say(p.x,p.vx,p.vy) if p.x>2 then stop() end end`,
			"1 1.5 0|3 1.5 0"},
		"animations": {`
			o=spawn("coin",0,0) say(o:get_animation())
			function _update() o:play("pop") end
			function _late_update() say(o.sprite,o:get_animation()) if select(3,o:get_animation()) then stop() end end`,
			"coin 0 false|2 pop 0 false|3 pop 1 false|3 pop 1 true"},
		"the order of a frame": {`
			o=box(0,0,"a") o.vx=1 box(8,0,"b")
			on_collision_between("b","a",function(b,a,side) say("rule",a==o,side) end)
			o:on_collision_with("b",function(b,side) say("own",b.x,side) end,"start")
			function _update() say("update",o.x) end
			function _late_update() say("late",o.x) end
			function _draw() say("draw") end
			function _draw_hud() say("hud") stop() end`,
			"update 0|rule true left|own 8 right|late 1|draw|hud"},
		"levels": {`
			say(get_level())
			function _update() say(get_level(),#objects()) if get_level()=="cave" then stop() end load_level("cave") end
			function _draw() say(get_level()) end`,
			"meadow|meadow 0|meadow|cave 1"},
		"a level asked for in _init": {`
			function _init() load_level("cave") end
			function _update() say(#objects("coin")) stop() end`,
			"1"},
		"a loop of the cart's own": {`load_level("cave") say(#objects()) flip() say(#objects())`, "0|1"},
		"the camera": {`
			o=box(300,60) camera_follow(o) draw_world() say(peek2(0x5f28))
			destroy(o) camera() draw_world() say(peek2(0x5f28))
			camera_follow() camera(7,0) draw_world() say(peek2(0x5f28))`,
			"240|240|7"},
		"the world draws itself": {`
			spawn({width=1,height=1,color=9},5,5)
			function _draw_hud() say(pget(5,5),pget(6,5)) stop() end`,
			"9 0"},
	} {
		t.Run(name, func(t *testing.T) {
			game := luatest.Start(t, worldHelpers+c.code+worldObjects)
			if err := game.Play(10); err != nil {
				t.Fatal(err)
			}
			if got := strings.ReplaceAll(game.Printed(), "\n", "|"); got != c.want {
				t.Errorf("got  %s\nwant %s", got, c.want)
			}
		})
	}
}

func TestWorldErrorsNameTheirLineAndCause(t *testing.T) {
	for code, want := range map[string]string{
		`spawn("coni")`:                  "no object named 'coni'; did you mean 'coin'?",
		`spawn({sprit=1})`:               "field 'sprit'; did you mean 'sprite'?",
		`checkcol(o,o)`:                  "collision_between takes objects",
		`checkcol(o.x,o.y,o.X,o.y)`:      "bx must be a number, not nil",
		`checkcol(0,0,0,0,8,o)`:          "ah must be a number, not a table",
		`in_rect(0,0,0,0,4)`:             "h must be a number, not nil",
		`in_circ(0,0,0,0)`:               "r must be a number, not nil",
		`in_oval(o,0,0,1,1)`:             "x must be a number, not a table",
		`sprcol(o,o)`:                    "each sprite must be a number",
		`mapcol(o)`:                      "x must be a number, not a table",
		`objects_at(0,"coin")`:           "y must be a number, not a string",
		`objects_in(0,0,"coin")`:         "w must be a number, not a string",
		`raycast(0,0,o)`:                 "x2 must be a number, not a table",
		`spawn(1,0,0)`:                   "a table such as {sprite=1}",
		`spawn({sprite=300})`:            "no sprite 300; the nearest is 255",
		`spawn({sprite=1,text="a"})`:     "not both",
		`spawn({tags={1}})`:              "a tag must be a string, not a number",
		`spawn({},nan,0)`:                "x must be a number, not nan",
		`for i=1,4096 do spawn({}) end`:  "already 4096 objects",
		`for i=1,3 do spawn("hero") end`: "already 2 players",
		`o.y=nan`:                        "y must be a number, not nan",
		`o.vx=nil`:                       "vx must be a number, not nil",
		`o:move(0,nan)`:                  "dy must be a number, not nan",
		`o.move(1,0)`:                    "with a colon",
		`o:mvoe(1,0)`:                    "did you mean 'move'",
		`o.parent=o`:                     "its own parent",
		`o.parent={}`:                    "parent must be an object or nil, not a table",
		`o.alive=false`:                  "call destroy(o)",
		`o.plane=6`:                      "from 0 to 5",
		`o.offscreen="destory"`:          `"run", "freeze" or "destroy", not "destory"; did you mean 'destroy'?`,
		`o:play("idel")`:                 "did you mean 'idle'?",
		`o:play("idle",4)`:               "from 0 to 3",
		`o:hitbox{widht=4}`:              "no field 'widht'; did you mean 'width'?",
		`o:hitbox(1,1,6,6)`:              "a table such as",
		`o:hitbox().shape="circle"`:      `"rect" or "oval"`,
		`for i=1,33 do o:hitbox() end`:   "32 hitboxes",
		`load_level("cove")`:             "did you mean 'cave'?",
		`destroy({x=1})`:                 "an object from spawn",
		`objects(o)`:                     "a definition's name or a tag",
		`collision_between(o,nil)`:       "not nil",
		`collision_between(o,{x=1,y=1})`: "width must be a number",

		`on_collision_between("a","b")`:                                     "must be a function, not nil",
		`on_collision_between("a",enemy,print)`:                             "not nil",
		`o:on_collision_with("a",print,"strat")`:                            "did you mean 'start'?",
		`on_collision_between(o,spawn({sprite=1}),function(a) a.b.c=1 end)`: "field 'b'",
	} {
		fault := luatest.Fail(t, "o,nan=spawn({sprite=1}),1e308*10-1e308*10\n"+code+worldObjects)
		if fault.Pos.Line != 2 || !strings.Contains(fault.Message, want) {
			t.Errorf("%s\ngot  %v\nwant line 2 and %s", code, fault, want)
		}
	}
}

func TestACartThatSpawnsNothingHasNoLoop(t *testing.T) {
	game := luatest.Start(t, "checkcol(0,0,0,0) objects() pset(0,0,7)")
	if err := game.Play(5); err != nil || game.Frames() != 1 || game.Picture()[0] != 7 {
		t.Errorf("it ran %d frames and left colour %d: %v", game.Frames(), game.Picture()[0], err)
	}
}
