package lua_test

import (
	"strings"
	"testing"

	"github.com/fc/fc/internal/must"
	"github.com/fc/fc/lua/internal/luatest"
)

// crowd is 1,000 balls that bounce round a field of 4x4 screens. Each version supplies new_ball.
const crowd = `
local balls,seed={},1
local function random(n) seed=seed*171%30269 return seed%n end
hits=0
for i=1,1000 do balls[i]=new_ball(random(504),random(504),random(5)-2,random(5)-2) end
local function bounce()
 for i=1,#balls do
  local b=balls[i]
  if b.x<0 or b.x>504 then b.vx=-b.vx end
  if b.y<0 or b.y>504 then b.vy=-b.vy end
 end
end
`

// byRule also draws the balls, since it has no _draw.
const byRule = `
function new_ball(x,y,vx,vy) return spawn({sprite=1,vx=vx,vy=vy,tags={"ball"}},x,y) end
` + crowd + `
on_collision_between("ball","ball",function() hits=hits+1 end)
_update60=bounce
`

var byDoubleLoop = kernel{"checkcol", `
function new_ball(x,y,vx,vy) return {x=x,y=y,vx=vx,vy=vy} end
` + crowd + `
local function checkcol(ax,ay,bx,by) return bx+8>ax and bx<ax+8 and by+8>ay and by<ay+8 end
function work()
 bounce()
 for i=1,#balls do
  local b=balls[i]
  b.x,b.y=b.x+b.vx,b.y+b.vy
 end
 for i=1,#balls do
  local a=balls[i]
  for j=i+1,#balls do
   local b=balls[j]
   if checkcol(a.x,a.y,b.x,b.y) then hits=hits+1 end
  end
 end
end
`}

func TestARuleCountsWhatTheDoubleLoopCounts(t *testing.T) {
	want := strings.TrimSpace(lua52(t, byDoubleLoop.code+"work() work() work() print(hits)"))
	g := luatest.Start(t, byRule)
	must.Do(t, g.Play(3))
	if got, err := g.Program.Eval("hits"); got != want || len(want) < 3 {
		t.Errorf("got %s %v, want %s", got, err, want)
	}
}

// BenchmarkRules times whole frames of a rule, beside the checkcol double loop in lua5.2, in turns.
func BenchmarkRules(b *testing.B) {
	g, r := luatest.Start(b, byRule), ratios{}
	must.Do(b, g.Play(rounds))
	for b.Loop() {
		r.add("lua5.2/rules", byDoubleLoop, byDoubleLoop.inLua52(b, rounds), timeOf(b, g))
	}
	r.report(b)
}

// BenchmarkRulesFrame is one of those frames, for profiles and allocations.
func BenchmarkRulesFrame(b *testing.B) {
	g := luatest.Start(b, byRule)
	must.Do(b, g.Play(rounds))
	for b.Loop() {
		must.Do(b, g.Play(1))
	}
}
