package lua_test

import (
	"testing"
	"time"

	"github.com/fc/fc/internal/collector"
	"github.com/fc/fc/internal/must"
	"github.com/fc/fc/lua/internal/luatest"
)

// mazeCart digs a 128x32 maze, and has two ways to cross it from corner to corner.
const mazeCart = `
srand(1) fset(1,1)
for y=0,31 do for x=0,127 do mset(x,y,1) end end
local dx,dy={1,-1,0,0},{0,0,1,-1}
local stack={{1,1}}
while #stack>0 do
 local x,y=unpack(stack[#stack])
 local ways={}
 mset(x,y,0)
 for d=1,4 do
  if (mget(x+2*dx[d],y+2*dy[d])==1 and y+2*dy[d]<32) add(ways,d)
 end
 local d=rnd(ways)
 if d then
  mset(x+dx[d],y+dy[d],0)
  add(stack,{x+2*dx[d],y+2*dy[d]})
 else
  deli(stack)
 end
end

local o=spawn({width=8,height=8},8,8)
function built_in() return find_path(o,127*8,31*8) end

function breadth_first()
 local start,goal=129,31*128+127
 local from,queue,head={[start]=start},{start},1
 while not from[goal] do
  local cell=queue[head]
  head+=1
  for d=1,4 do
   local x,y=cell%128+dx[d],cell\128+dy[d]
   local next=y*128+x
   if x>=0 and x<128 and y>=0 and y<32 and not from[next] and not fget(mget(x,y),0) then
    from[next]=cell
    queue[#queue+1]=next
   end
  end
 end
 local path,cell={},goal
 while cell~=start do
  add(path,{x=cell%128*8,y=cell\128*8})
  cell=from[cell]
 end
 return path
end

function length(path)
 local sum,at=0,{x=8,y=8}
 for p in all(path) do sum,at=sum+abs(p.x-at.x)+abs(p.y-at.y),p end
 return sum
end
function _update() if (work) work() end
function _draw() end
`

const mazeLevel = "\n__objects__\n[level.maze]"

func TestFindPathIsAsShortAsABreadthFirstSearch(t *testing.T) {
	if got := luatest.Run(t, mazeCart+"printh(length(built_in())==8*#breadth_first()) stop()"+mazeLevel); got != "true" {
		t.Errorf("the lengths are equal: %s", got)
	}
}

// BenchmarkFindPath calls find_path from Lua, and a breadth-first search that is written in Lua, in turns, by processor time.
func BenchmarkFindPath(b *testing.B) {
	const calls = 20
	collector.Tune()
	var games [2]*luatest.Game
	var spent [2]time.Duration
	for i, work := range [...]string{"function work() for i=1,20 do built_in() end end", "work=breadth_first"} {
		games[i] = luatest.Start(b, mazeCart+work+mazeLevel)
		must.Do(b, games[i].Play(3))
	}
	for b.Loop() {
		for i, g := range games {
			spent[i] += timeOf(b, g)
		}
	}
	b.ReportMetric(spent[0].Seconds()*1000/float64(b.N*rounds*calls), "ms/path")
	b.ReportMetric(spent[1].Seconds()/spent[0].Seconds()*calls, "lua/find_path")
}
