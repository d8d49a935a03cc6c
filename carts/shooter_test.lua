function test_title(t)
 t.step(30)
 t.screen("title")
end

function test_ship_fires(t)
 t.press(❎)
 t.step()
 t.press(❎,30)
 assert(#objects("shot")>0,"there should be shots in the air")
end

function test_bomb_is_used_up(t)
 t.press(❎)
 t.step(60)
 t.press(🅾️)
 t.equal(bombs,start_bombs-1,"the bombs left")
end

function test_recorded_game(t)
 t.replay("testdata/shooter.input",900)
 t.screen("battle")
end
