function test_shark_follows_the_fish(t)
 t.step(200)
 assert(abs(shark.x+4-fish.x)<8 and abs(shark.y-fish.y)<8,"it should have found the fish")
 t.press(⬅️,25)
 assert(shark.flip_x,"it should have turned after the fish")
end

function test_picture(t)
 t.step(70)
 t.press(➡️,8)
 t.screen("picture")
end
