function test_picture(t)
 t.press(⬇️,8)
 t.screen("picture")
end
