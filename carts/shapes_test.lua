function test_gallery(t)
 t.step(200)
 t.equal(#couples,15)
 t.screen("gallery")
end

function test_the_bar_hits_the_box_and_leaves_it(t)
 t.press(❎)
 t.press(⬆️,42)
 t.equal(news,"bar hit the box's bottom")
 t.screen("table")
 t.press(⬇️,42)
 t.equal(news,nil)
end

function test_recorded_steering(t)
 t.replay("testdata/shapes.input")
 t.equal(news,"oval hit the ball's left")
 t.press(❎)
 t.equal(#objects(),30,"shapes in the gallery")
end
