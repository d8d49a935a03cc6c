import assert from "node:assert/strict";
import test from "node:test";
import { Client } from "./client.mjs";

const game = {
  "game.cart": `fc cart 1
__lua__
#include hero.lua
function _init()
 hero={x=0,bag={"key"}}
 ticks=0
 crab=spawn("crab",8,8)
end
function _update()
 ticks+=1
 walk(hero,btn(1) and 2 or 0)
 hc_call("Pay",crab,ticks)
 printh("tick "..ticks)
end
__objects__
[object.crab]
sprite = 1
__hcscript__
#include pay.hcs
`,
  "hero.lua": `function walk(who,by)
 -- a comment

 local to=who.x+by
 who.x=to
end
function paid()
 receipts=1
end
`,
  "pay.hcs": `~Alias :Score :U0
~Function Pay :Amount
  ~Eval _Score += _Amount
  #_CallLua :paid
~EndFunction
`,
  "game_test.lua": `function test_walks(t)
 local start=hero.x
 t.press(1,3)
 local moved=hero.x-start
 t.equal(moved,6)
end
function test_fails(t)
 local wanted=99
 t.equal(hero.x,wanted)
end
`,
  "right.input": "frames 20\n0-19 right\n",
};

/** @param {string} lua */
const cartOf = (lua) => ({ "game.cart": `fc cart 1\n__lua__\n${lua}\n` });

test("the library's own sequence hits a breakpoint in an include, moved to the next statement", async (t) => {
  const c = new Client(t, game);
  const path = c.path("hero.lua");
  await c.hitBreakpoint({ program: c.path("game.cart"), headless: true }, { path, line: 2 }, { path, line: 4 }, { line: 4, verified: true });
  assert.deepEqual(await c.values(0, "Locals"), { who: '{x=0,bag={...}}', by: "0" });
  assert.deepEqual(await c.values(0, "Locals", "who", "bag"), { "[1]": '"key"' });
});

test("steps go through both languages, forwards and back", async (t) => {
  const c = new Client(t, game);
  await c.prepare({ input: c.path("right.input"), stopOnEntry: true });
  await c.breakAt("game.cart", "walk(hero", "ticks==5");
  assert.equal(await c.go("configurationDone"), "entry: function walk(who,by)");
  assert.equal(await c.go("continue"), "breakpoint: walk(hero,btn(1) and 2 or 0)");
  assert.equal(await c.go("stepIn"), "step: local to=who.x+by");
  assert.equal(await c.go("stepOut"), 'step: hc_call("Pay",crab,ticks)');
  assert.equal(await c.go("stepIn"), "step: ~Eval _Score += _Amount");
  assert.equal(await c.go("next"), "step: #_CallLua :paid");
  assert.equal(await c.go("stepIn"), "step: receipts=1");
  assert.deepEqual((await c.stack()).map((f) => f.name), ["paid", "Pay", "_update"]);
  assert.equal(await c.value("_Score + _Amount", 1), "20");
  assert.equal((await c.values(1, "Current", "object")).x, "8");
  assert.equal(await c.go("stepBack"), "step: #_CallLua :paid");
  assert.equal(await c.go("stepBack"), "step: ~Eval _Score += _Amount");
  assert.deepEqual(await c.values(0, "Registers"), { _Score: "10" });
  const before = await c.value("hero.x", 1);
  await c.breakAt("hero.lua", "who.x=to", "ticks==2");
  assert.equal(await c.go("reverseContinue"), "breakpoint: walk(hero,btn(1) and 2 or 0)");
  assert.equal(await c.go("reverseContinue"), "breakpoint: who.x=to");
  await c.go("continue");
  await c.go("next");
  assert.equal(await c.value("hero.x"), before);
  await c.breakAt("game.cart", "printh", "ticks==18");
  await c.go("continue");
  assert.equal(await c.value("hero.x"), "36");
  assert.equal(await c.finish("continue"), 0);
  assert.equal(c.printed, Array.from({ length: 20 }, (_, i) => `tick ${i + 1}\n`).join(""));
});

test("variables are set in both languages", async (t) => {
  const c = new Client(t, game);
  await c.prepare();
  await c.breakAt("pay.hcs", "_CallLua");
  await c.go("configurationDone");
  const set = async (/** @type {number} */ variablesReference, /** @type {string} */ name, /** @type {string} */ value) =>
    (await c.setVariableRequest({ variablesReference, name, value })).body.value;
  assert.equal(await set(await c.open(0, "Registers"), "_Score", "_Amount * 100"), "100");
  assert.equal(await set(await c.open(1, "Globals", "hero"), "x", "ticks+6"), "7");
  assert.equal(await set(await c.open(1, "Globals", "crab"), "y", "30"), "30");
  await assert.rejects(set(await c.open(1, "Globals", "crab"), "y", '"up"'), /y must be a number/);
  await c.go("continue");
  assert.equal(await c.value("hc_get('Score'),hero.x,crab.y", 1), "102, 7, 30");
});

test("a long list comes in pages", async (t) => {
  const c = new Client(t, cartOf("local big={name='b'}\nfor i=1,30000 do big[i]=i end\nbreakpoint()"));
  await c.prepare();
  assert.equal(await c.go("configurationDone"), "breakpoint: breakpoint()");
  const [{ variablesReference, indexedVariables }] = await c.children(await c.open(0, "Locals"));
  assert.equal(indexedVariables, 30000);
  const names = async (/** @type {object} */ page) => (await c.variablesRequest({ variablesReference, ...page })).body.variables.map((v) => v.name);
  assert.deepEqual(await names({ filter: "indexed", start: 29998, count: 100 }), ["[29999]", "[30000]"]);
  assert.deepEqual(await names({ filter: "named" }), ["name"]);
});

test("a crash stops at the error, and can be left backwards", async (t) => {
  const c = new Client(t, cartOf("function _update()\n local e=t()<1 and {} or nil\n local hp=3\n e.hp=hp\nend"));
  await c.prepare();
  assert.equal(await c.go("configurationDone"), "exception: e.hp=hp");
  assert.deepEqual(await c.values(0, "Locals"), { e: "nil", hp: "3" });
  assert.match((await c.exceptionInfoRequest({ threadId: 1 })).body.description ?? "", /attempt to index local 'e'/);
  assert.equal(await c.go("stepBack"), "step: local hp=3");
  assert.equal(await c.go("continue"), "exception: e.hp=hp");
  assert.equal(await c.finish("continue"), 1);
});

test("a cart's tests are debugged, backwards too", async (t) => {
  const c = new Client(t, game);
  await c.prepare({ program: c.path("game_test.lua") });
  assert.equal((await c.breakAt("game_test.lua", "t.press")).body.breakpoints[0].verified, true);
  assert.equal(await c.go("configurationDone"), "breakpoint: t.press(1,3)");
  await c.breakAt("hero.lua", "who.x=to", "to==4");
  assert.equal(await c.go("continue"), "breakpoint: who.x=to");
  await c.breakAt("game_test.lua", "t.equal(moved");
  assert.equal(await c.go("continue"), "breakpoint: t.equal(moved,6)");
  assert.deepEqual([await c.value("start"), await c.value("moved")], ["0", "6"]);
  assert.equal(await c.go("stepBack"), "step: local moved=hero.x-start");
  assert.equal(await c.go("reverseContinue"), "breakpoint: who.x=to");
  assert.equal(await c.value("who.x"), "2");
  await c.go("continue");
  assert.equal(await c.go("continue"), "exception: t.equal(hero.x,wanted)");
  assert.equal(await c.value("wanted"), "99");
  assert.equal(await c.finish("continue"), 1);
  assert.match(c.printed, /ok {4}test_walks\n[^]*FAIL {2}test_fails\n/);
});

test("a step in a test passes over the frames that it runs", async (t) => {
  const c = new Client(t, game);
  await c.prepare({ program: c.path("game_test.lua") });
  await c.breakAt("game_test.lua", "t.press");
  await c.go("configurationDone");
  assert.equal(await c.go("next"), "step: local moved=hero.x-start");
  assert.equal(await c.go("stepBack"), "step: t.press(1,3)");
  assert.doesNotMatch(await c.go("stepIn"), /moved/);
  assert.equal(await c.go("stepOut"), "step: local moved=hero.x-start");
});

test("an endless loop can be paused", async (t) => {
  const c = new Client(t, cartOf("n=0\nprinth('in')\nwhile true do\n n+=1\nend"));
  await c.prepare();
  await Promise.all([c.waitForEvent("output"), c.configurationDoneRequest({})]);
  assert.match(await c.go("pause"), /^pause: (while true do|n\+=1)$/);
});

test("what a cart prints cannot corrupt the protocol", async (t) => {
  const c = new Client(t, cartOf('printh("Content-Length: 2\\r\\n\\r\\n{}")\npoke(0x4300,255,0,10) serial(0x805,0x4300,3)\nprinth("♥")'));
  await c.prepare();
  assert.equal(await c.finish("configurationDone"), 0);
  assert.match(c.printed, /^Content-Length: 2[^]*\{\}\n[^]*♥\n$/);
});

test("a malformed request gets an error, and the session goes on", async (t) => {
  const c = new Client(t, { ...game, "bad.cart": "fc cart 1\n__lua__\nif\n" });
  await assert.rejects(c.stackTraceRequest({ threadId: 1 }), /no game is running/);
  await assert.rejects(c.send("launch"), /needs "program"/);
  await assert.rejects(c.send("launch", { program: 7 }), /arguments of launch/);
  await assert.rejects(c.send("launch", { program: c.path("gone.cart") }), /no such file/);
  await assert.rejects(c.send("launch", { program: c.path("bad.cart") }), /bad.cart:\d+:\d+: expected/);
  await c.prepare({ stopOnEntry: true });
  await c.go("configurationDone");
  await assert.rejects(c.send("frobnicate"), /frobnicate/);
  await assert.rejects(c.send("scopes", { frameId: "top" }), /frameId/);
  await assert.rejects(c.scopesRequest({ frameId: 999 }), /no frame 999/);
  await assert.rejects(c.variablesRequest({ variablesReference: -4 }), /no variable -4/);
  await assert.rejects(c.value("1+"), /expected a value/);
  await assert.rejects(c.value("while true do end"), /endless loop/);
  let replies = "";
  c.adapter.stdout.on("data", (data) => (replies += data));
  c.adapter.stdin.write("Content-Length: 5\r\n\r\n{oops" + "Content-Length: many\r\n\r\n{}" + "Content-Length: 2\r\n\r\n[]");
  assert.equal(await c.go("next"), "step: function paid()");
  assert.equal(replies.match(/"success":false/g)?.length, 3);
});

test("a headless run ends when its client is lost", async (t) => {
  const c = new Client(t, game);
  await c.prepare({ stopOnEntry: true });
  await c.go("configurationDone");
  c.adapter.stdin.end();
  assert.deepEqual(await c.exited, [0, null]);
});

test("a game in a window goes back from a crash, and plays on when its client is lost", async (t) => {
  const c = new Client(t, cartOf("n=0\nfunction _update()\n n+=1\n printh(n)\n if n>3 then breakpoint() end\n assert(n!=3)\n if n==9 then extcmd('shutdown') end\nend"));
  await c.prepare({ headless: false });
  assert.equal(await c.go("configurationDone"), "exception: assert(n!=3)");
  assert.equal(await c.go("stepBack"), "step: if n>3 then breakpoint() end");
  await c.value("n=4");
  assert.equal(await c.go("continue"), "breakpoint: if n>3 then breakpoint() end");
  assert.equal(await c.value("n"), "5");
  c.adapter.stdout.destroy();
  c.adapter.stdin.end();
  assert.deepEqual(await c.exited, [0, null]);
});
