function test_fish_swims_and_turns(t)
 t.press(⬅️,10)
 t.press(⬆️,5)
 t.equal(fish.x,40)
 t.equal(fish.y,50)
 assert(fish.flip_x,"it should face left")
end

function test_fish_stays_on_the_screen(t)
 t.hold(➡️)
 t.press(⬇️,60)
 t.equal(fish.x,120)
 t.equal(fish.y,104)
end

function test_tail_beats(t)
 t.step()
 local before=fish.sprite
 t.step(8)
 t.equal(before+fish.sprite,3)
end

function test_picture(t)
 t.step()
 t.screen("picture")
end
