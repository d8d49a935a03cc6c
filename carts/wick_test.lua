-- Starts the first level, and puts the hero somewhere in it.
local function start_at(t,x,y)
 t.press(🅾️)
 t.step(60)
 local hero=objects("wick")[1]
 hero.x,hero.y=x,y
 t.step(60)
 return hero
end

function test_title(t)
 t.step(30)
 t.equal(hc_get"_act",hc_get"Title")
end

function test_stomping_a_snail_bounces(t)
 local hero=start_at(t,120,80)
 local snail=objects("snail")[1]
 hero.x,hero.y,hero.vy=snail.x,snail.y-10,2
 t.step(3)
 assert(not snail.alive and hero.vy<0,"the hero should have bounced off the snail")
 t.equal(hero:get"Hearts",3)
end

function test_the_sword_breaks_crates(t)
 local hero=start_at(t,320,96)
 hero:set("Hearts",2) -- no bolt
 t.press(❎)
 t.step(10)
 assert(#objects"crate"<4,"a crate should have broken")
end

function test_a_frogs_drop_hurts(t)
 local hero=start_at(t,860,96)
 t.step(120)
 t.equal(hero:get"Hearts",2)
end

function test_a_snuffed_hero_is_lit_again_at_the_lantern(t)
 local hero=start_at(t,424,40)
 local burr=objects("burr")[1]
 for left=2,0,-1 do
  hero:set("Mercy",0)
  hero.x,hero.y=burr.x,burr.y
  t.step(23)
  t.equal(hero:get"Hearts",left)
 end
 t.step(100)
 t.equal(hero:get"Hearts",3)
 t.equal(hc_get"Deaths",1)
 t.equal(hero.x..","..hero.y,"424,40")
end

function test_the_crossing_leads_down_one_ramp_and_up_the_other(t)
 local hero=start_at(t,424,40)
 t.press(➡️,50)
 t.equal(hero.plane,1)
 t.screen("crossing")
 t.press(➡️,50)
 t.equal(hero.plane,0)
 t.press(⬅️,110)
 assert(hero.x<440 and hero.y==104,"the hero should have passed under both ramps")
 t.press(➡️,85)
 assert(hero.x>512 and hero.y==32,"the hero should have climbed the wooden ramp")
end
