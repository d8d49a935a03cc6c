-- Starts the race, and puts the hero on the ground at x, from a height of y.
local function start_at(t,x,y)
 t.press(🅾️)
 t.step(40)
 local hero=objects("hero")[1]
 hero.x,hero.y=x,y
 t.step(30)
 return hero
end

local function start_near(t,kind,dx)
 t.press(🅾️)
 t.step(40)
 local o=objects(kind)[1]
 return start_at(t,o.x+dx,o.y-4),o
end

function test_title(t)
 t.step(30)
 t.equal(get_level(),"title")
 t.screen("title")
end

function test_rolling_down_a_hill_beats_running(t)
 local hero=start_at(t,1480,140)
 t.press(➡️,20)
 t.press(⬇️,55)
 assert(hero.path_speed>4.5,"the hero should have gathered speed, but has "..hero.path_speed)
end

function test_a_wound_up_roll_goes_round_a_loop_backward(t)
 local hero,exit=start_near(t,"loop_exit",8)
 t.press(⬅️)
 t.press(❎,40)
 t.step(90)
 assert(hero.x<exit.x-130,"the hero should have left by the loop's entry")
 t.equal(hero.plane,0)
end

function test_a_slow_hero_drops_off_the_loop(t)
 local hero,entry=start_near(t,"loop_entry",40)
 hero.path_speed=3
 t.step(40)
 t.equal(hero.plane,0)
 t.step(120)
 assert(hero.x<entry.x+100 and hero.path_side=="bottom","the hero should be back on the ground")
end

function test_thorns_scatter_rings_that_can_be_taken_again(t)
 local hero,thorns=start_near(t,"thorns",24)
 hc_set("Rings",6)
 hero.x=thorns.x
 t.step(20)
 t.equal(hc_get"Rings",0)
 t.equal(#objects"loose_ring",6)
 t.step(40)
 local ring=objects("loose_ring")[1]
 ring.x,ring.y=hero.x+4,hero.y+7
 t.step(2)
 assert(hc_get"Rings">0,"the hero should have taken a ring")
 t.step(260)
 t.equal(#objects"loose_ring",0)
end

function test_a_ball_bursts_a_beetle(t)
 local hero,beetle=start_near(t,"beetle",-48)
 t.press(❎,10)
 t.step(30)
 assert(not beetle.alive,"the beetle should have burst")
 t.equal(hc_get"Score",100)
end

function test_the_raft_carries_the_hero(t)
 local hero,raft=start_near(t,"raft",-120)
 hero.x,hero.y=raft.x+16,raft.y-17
 t.step(15)
 local x,gap=hero.x,hero.x-raft.x
 t.step(100)
 assert(abs(hero.x-x)>20,"the hero should have been carried")
 t.equal(hero.x-raft.x,gap)
end

function test_the_river_sends_the_hero_back_to_the_flag(t)
 local hero,flag=start_near(t,"flag",0)
 t.equal(flag:get_animation(),"flag_flying")
 hc_set("Rings",5)
 hero.x,hero.y=flag.x+180,flag.y+48
 t.step(120)
 t.equal(hero.x..","..hero.y,flag.x..","..flag.y+16)
 t.equal(hc_get"Rings",0)
 t.press(➡️,20)
 assert(hero.x>flag.x,"the hero should run again")
end
