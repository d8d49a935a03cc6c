-- starts a new game, with the needle, at a room's door
local function start_in(t,room,from)
 t.press(❎)
 game.needle=true
 enter(room,from)
 t.step(2)
end

-- a new start of the console finds only the save
local function quit_and_go_on(t)
 show_title()
 game=nil
 set_once()
 t.step(2)
 t.press(❎)
 t.step()
end

local function stand_at(t,thing,dx,dy)
 hero.x,hero.y=thing.x+dx,thing.y+dy
 t.step()
end

local function read_all(t)
 while mode=="talk" do
  t.press(❎)
  t.step()
 end
end

function test_title(t)
 t.step(30)
 t.equal(mode,"title")
 t.screen("title")
end

function test_gran_gives_the_needle(t)
 t.press(❎)
 read_all(t)
 stand_at(t,objects("gran")[1],0,8)
 assert(not game.needle,"she should start with nothing")
 t.press(🅾️)
 t.step(60)
 t.screen("gran")
 read_all(t)
 assert(game.needle,"gran should have given it")
end

function test_brambles_stop_her_until_they_are_cut(t)
 start_in(t,"village","home")
 stand_at(t,objects("bramble")[1],-16,-2)
 t.press(➡️,60)
 t.equal(get_level(),"village")
 t.press(❎)
 t.press(➡️,60)
 t.equal(get_level(),"meadow")
end

function test_a_beetle_hunts_round_a_hedge(t)
 start_in(t,"meadow","village")
 foreach(objects("foe"),destroy)
 hero.x,hero.y=96,32
 spawn("beetle",128,32)
 assert(raycast(104,40,136,40),"the hedge should be between them")
 t.step(240)
 assert(hero.hp<game.hearts,"it should have bitten her")
end

function test_a_key_stays_taken(t)
 start_in(t,"pond","meadow")
 stand_at(t,objects("key")[1],0,0)
 read_all(t)
 quit_and_go_on(t)
 t.equal(get_level(),"pond")
 t.equal(game.keys,1)
 t.equal(#objects("key"),0)
end

function test_a_lock_takes_a_key_and_stays_open(t)
 start_in(t,"meadow","village")
 foreach(objects("foe"),destroy)
 stand_at(t,objects("lock")[1],0,12)
 t.press(⬆️,10)
 t.equal(#objects("lock"),1)
 game.keys=1
 t.press(⬆️,10)
 quit_and_go_on(t)
 t.equal(game.keys,0)
 t.equal(#objects("lock"),0)
end

function test_a_new_game_brings_everything_back(t)
 start_in(t,"village","home")
 destroy(objects("bramble")[1])
 save_game()
 show_title()
 t.step(2)
 t.press(⬇️)
 t.screen("menu")
 t.press(❎)
 t.equal(#objects("bramble"),1)
 assert(not game.needle,"the needle should be gran's again")
end

function test_after_fainting_the_room_starts_again(t)
 start_in(t,"throne","roots")
 read_all(t)
 hero.hp=1
 t.step(300)
 t.equal(mode,"fainted")
 t.screen("fainted")
 t.press(❎)
 t.equal(hero.hp,game.hearts)
 t.equal(objects("toad")[1].hp,24)
end

function test_every_exit_has_a_way_back(t)
 start_in(t,"village","home")
 local todo,seen={{"village","home"}},{village=true}
 for door in all(todo) do
  enter(unpack(door))
  t.step(2)
  t.equal(get_level(),door[1])
  for exit in all(objects("exit")) do
   assert(objects("from_"..exit.to)[1],door[1].." has no mark for "..exit.to)
   if not seen[exit.to] then add(todo,{exit.to,door[1]}) end
   seen[exit.to]=true
  end
 end
 t.equal(#todo,9)
end
