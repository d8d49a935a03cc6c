package lua_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// generator writes random programs that end, and print what they do in order.
// A plain one is Lua 5.2 with small whole numbers, which every kind of number holds exactly.
type generator struct {
	*rand.Rand
	// dialect adds PICO-8's operators, built-ins, fractions, and the odd error.
	dialect bool
	scope
	names, budget int
}

type scope struct {
	numbers, tables, functions []string
	inLoop, inFunction, vararg bool
}

const generatedStart = `
local calls=0
function show(...) local s="" for i=1,select("#",...) do local v=select(i,...) s=s.." "..tostring(type(v)=="number" and v+0 or v) end printh(s) end
function note(v,...) calls=calls+1 show(calls,v) return v,... end
local vector={}
function new(a) return setmetatable({a=a,b=a+1,1,2,3},vector) end
vector.__index={get=function(self,n) return self.a+n end,c=7}
vector.__add=function(p,q) return new((note(p.a)+q.a)%50) end
vector.__lt=function(p,q) return note(p.a)<q.a end
vector.__eq=function(p,q) return p.a==q.a end
vector.__call=function(self,n) return self.b+n,n end
vector.__concat=function(p,q) return "joined" end
g,h,gt=1,2,new(3)
local x,y,t=4,5,new(6)
`

func generate(seed uint64, dialect bool) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0)), dialect: dialect, budget: 40}
	g.numbers, g.tables = []string{"g", "h", "x", "y"}, []string{"gt", "t"}
	return generatedStart + g.block(12) + "show(g,h,x,y,t.a,t.b,gt.a,gt[1],gt[2],gt[3])\n"
}

func (g *generator) pick(options ...string) string { return options[g.IntN(len(options))] }

func (g *generator) fresh() string {
	g.names++
	return fmt.Sprint("v", g.names)
}

// fill picks a template and replaces each of its holes.
func (g *generator) fill(depth int, templates ...string) string {
	parts := strings.Split(g.pick(templates...), "§")
	for i := 1; i < len(parts); i++ {
		parts[i] = g.hole(parts[i][0], depth-1) + parts[i][1:]
	}
	return strings.Join(parts, "")
}

func (g *generator) hole(kind byte, depth int) string {
	switch kind {
	case 'n':
		return g.number(depth)
	case 's':
		return "(" + g.number(depth) + ")%97"
	case 'c':
		return g.condition(depth)
	case 't':
		return g.table(depth)
	case 'T':
		return g.pick(g.tables...)
	case 'v':
		return g.fill(depth, g.pick(g.numbers...), g.pick(g.numbers...), "§T.a", "§T.b", "§T[§s%3+1]")
	case 'f':
		return g.pick(append([]string{"note"}, g.functions...)...)
	case 'l':
		return g.list(depth)
	}
	return g.block(3)
}

func (g *generator) number(depth int) string {
	switch {
	case depth <= 0:
		return g.fill(0, fmt.Sprint(g.IntN(9)), g.pick(g.numbers...), g.pick(g.numbers...), "§T.a", "§T[2]")
	case g.dialect && g.IntN(3) == 0:
		return g.fill(depth, "(§n/§n)", `(§n\§n)`, "(§n&§n)", "(§n|§n^^§n)", "(§n<<§s%5)", "(§n>>>1)", "(~§n)", "(@§n)", "(§n*1.37)",
			"(§n*§n)", "((§s%4)^2)", "flr(§n)", "max(§l)", "mid(§n,§n,§n)", "sin(§n/7)", "rnd(§n)", "abs(unpack({§l}))", "#tostr(§n)", "(§n ..'')")
	}
	return g.fill(depth, "§n+§n", "(§n-§n)", "(§n+§n+§n)", "(§s*(§s)%97)", "(- §n)", "§t.a", "§t.c", "§t[§s%3+1]", "§f(§s)", "(§f(§s,§l))",
		"(§c and §n or §n)", "(§n or §n)", "(nil or §n)", "#{§l}", "select('#',§l)", "(§t:get(§s))", "(§t(§s))", "#('s'..§s ..§s)", "#(§t.. §n)",
		"(function(...) return §n end)(1)", "({§n,k=§n,[2]=§n,§n})[2]", "({a=§n,b=§n}).b", "§v", "§v")
}

func (g *generator) list(depth int) string {
	if g.vararg && g.IntN(4) == 0 {
		return g.fill(depth, "§n,...", "§n,(...) or 0")
	}
	if g.IntN(25) == 0 {
		return g.fill(1, strings.Repeat(g.pick("§n,", "note(§n),"), 17+g.IntN(40))+g.pick("§n", "note(1,2)"))
	}
	return g.fill(depth, "§n", "§n,§n", "§n,note(§s,§n)", "§n,unpack({§n,§n})", "§n,§n,§n")
}

func (g *generator) table(depth int) string {
	if depth <= 0 {
		return g.pick(g.tables...)
	}
	return g.fill(depth, "§T", "§T", "new(§s)", "(§t+§t)", "(§c and §t or §t)")
}

func (g *generator) condition(depth int) string {
	if depth <= 0 {
		return g.fill(0, "§n<§n", "§n==3", "§n", "true", "§T.none", "§n~=nil")
	}
	return g.fill(depth, "§n<§n", "§n>=§n", "§n>§n", "§n<=§n", "§n==§n", "§n~=§n", "not (§c)", "(§c and §c)", "(§c or §c)", "§t<§t", "§t>=§t", "§t==§t", "§f(§s)")
}

func (g *generator) block(limit int) string {
	outer := g.scope
	defer func() { g.scope = outer }()
	return g.statements(limit)
}

func (g *generator) statements(limit int) string {
	var b strings.Builder
	for n := 1 + g.IntN(limit); n > 0 && g.budget > 0; n-- {
		g.budget--
		b.WriteString(g.statement() + ";\n")
	}
	return b.String()
}

func (g *generator) statement() string {
	depth := 1 + g.IntN(4)
	switch kind := g.IntN(20); {
	case kind < 3:
		return g.declaration(depth)
	case kind < 5:
		return g.function()
	case kind < 8:
		return g.loop()
	case kind < 9 && g.inLoop:
		return g.fill(depth, "if §c then break end", "do local z=§s held=function() z=z+1 return z end if §c then break end end show(held())")
	case kind < 10 && g.inFunction:
		return g.fill(depth, "if §c then return §s end", "if §c then return §f(§s) end", "if §c then return §s,§l end")
	case kind < 12 && g.dialect:
		return g.fill(depth, "§v+=§n", "§v*=§n", "§v%=§n", "if (§c) §v-=§n else §v=§n\n", "poke(§s,§l)", "add(§T,§n)", "show(stat(1))",
			"show(coresume(cocreate(function() show(§n+§T.none) end)))", "show(coresume(cocreate(function() §T.none[§n]=§n end)))")
	}
	return g.fill(depth, "§v=§s", "§v=§s", "§v,§v=§s,§s", "§v,§v,§v=§s,note(§s,§s)", "§v,§v=§s,§s,§n", "§T,§v=§t,§s", "show(§l)", "show(§c,§c)",
		"if §c then\n§b end", "if §c then\n§b elseif §c then\n§b else\n§b end", "do\n§b end", "§f(§s)", ";§t:get(§n)",
		"if held then show(held()) end")
}

func (g *generator) declaration(depth int) string {
	a, b := g.fresh(), g.fresh()
	if g.IntN(4) == 0 {
		defer func() { g.tables = append(g.tables, a) }()
		return g.fill(depth, "local "+a+"=§t")
	}
	defer func() { g.numbers = append(g.numbers, a, b) }()
	return "local " + a + "," + b + g.fill(depth, "=§s,§s", "=note(§s,§s)", "=§s,§s,§l", "=§s "+b+"=1")
}

// function's result is small, and it calls only functions older than itself.
func (g *generator) function() string {
	name, param, outer := g.fresh(), g.fresh(), g.scope
	g.inLoop, g.inFunction, g.vararg = false, true, g.IntN(3) == 0
	g.numbers = append(g.numbers, param)
	if g.vararg {
		param += ",..."
	}
	body := "(" + param + ")\n" + g.statements(4) + g.fill(2, "return §s end")
	g.scope = outer
	g.functions = append(g.functions[max(len(g.functions)-1, 0):], name)
	return g.pick("local function "+name, "function "+name, "local "+name+"=function") + body
}

func (g *generator) loop() string {
	counter, outer := g.fresh(), g.scope
	defer func() { g.scope = outer }()
	g.vararg = false
	heads := []struct{ start, end string }{
		{"for N=1,§s%3 do\n", "end"},
		{"for N=§s%3,0,-1 do\n", "::N_next:: end"},
		{"for _,N in ipairs({§s,§s}) do\n", "end"},
		{"for _,N in pairs({§s,note(§s,1)}) do\n", "end"},
		{"do local i=0 while i<2 and §c do i=i+1 local N=i\n", "end end"},
		{"do local i=0 repeat i=i+1 local N,done=i,i>1\n", "until done or note(false) end"},
		{"do local i=0 ::N_again:: i=i+1 local N=i held=function() N=N+1 return N end\n", "if i<2 then goto N_again end end"},
		{"do local co=cocreate(function(N) while true do N=yield(N,§s)\n", "end end) show(coresume(co,1)) coresume(co,2) end"},
	}
	head := heads[g.IntN(len(heads))]
	start := g.fill(2, head.start)
	g.numbers, g.inLoop = append(g.numbers, counter), !strings.Contains(head.start, "::")
	if strings.Contains(head.end, "_next") {
		start += g.fill(2, "if §c then goto N_next end\n")
	}
	return strings.ReplaceAll(start, "N", counter) + g.statements(3) + strings.ReplaceAll(head.end, "N", counter)
}
