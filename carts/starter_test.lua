-- 'fcon test' runs each test_ function on a fresh machine.

function test_walks_right(t)
 local start=x
 t.press(➡️,10)
 t.equal(x,start+20,"x")
end

function test_coin_scores(t)
 score=0
 coin_x,coin_y=x,y
 t.step()
 t.equal(score,1,"the score")
end
