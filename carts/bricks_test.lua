function test_the_serve_breaks_a_brick(t)
 t.press(🅾️)
 t.step(54)
 t.equal(#objects"brick",23)
 t.equal(score,10)
 t.screen("first_brick")
end

function test_the_recording_clears_a_wall(t)
 t.replay("testdata/bricks.input")
 t.equal(round,2)
 t.equal(lives,3)
 t.equal(hc_get"Speed",380)
end

function test_three_lost_balls_end_the_game(t)
 for _=1,3 do
  t.press(🅾️)
  t.step(5)
  ball.y=200
  t.step(2)
 end
 t.equal(lives,0)
 t.press(🅾️)
 t.equal(lives,3)
 t.equal(#objects"brick",24)
end
