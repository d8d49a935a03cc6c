function test_title(t)
 t.step(30)
 t.equal(mode,"title")
 t.screen("title")
end

function test_hero_walks(t)
 t.press(❎)
 local x=hero.x
 t.press(➡️,20)
 assert(hero.x>x+10,"the hero should have walked right")
end

function test_firefly_scores(t)
 t.press(❎)
 hero.x,hero.y=fireflies[1].x,fireflies[1].y
 t.step()
 assert(score>0,"the firefly should have been caught")
end

function test_ghost_catches_a_hero_who_stands_still(t)
 t.press(❎)
 t.step(900)
 t.equal(mode,"over")
end

function test_recorded_game(t)
 t.replay("testdata/chase.input",1500)
 t.screen("garden")
end
