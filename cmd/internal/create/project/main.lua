-- walk with the arrow keys, and pick up the coins.
-- objects.toml says what the objects are, and where they start.

score = 0

-- flag 0 makes a sprite solid on the map: here, the rocks
fset(6, 0, true)

-- a rule: what happens when two kinds of object meet
on_collision_between("hero", "coin", function(_, coin)
  score += coin.worth
  sfx(0)
  destroy(coin)
  if #objects("coin") == 0 then
    load_level("meadow")
  end
end)

-- runs when a level's objects have been made
function _level_start()
  hero = objects("hero")[1]
end

-- runs 30 times a second
function _update()
  local dx, dy = 0, 0
  if btn(⬅️) then dx -= hero.speed end
  if btn(➡️) then dx += hero.speed end
  if btn(⬆️) then dy -= hero.speed end
  if btn(⬇️) then dy += hero.speed end

  -- solid things stop the hero, who slips round their corners
  hero:move(dx, dy, { top_down = true, slip = 3 })
  hero.x = mid(0, hero.x, 120)
  hero.y = mid(9, hero.y, 120)

  hero:play((dx ~= 0 or dy ~= 0) and "walk" or "stand")
  if dx ~= 0 then hero.flip_x = dx < 0 end
end

-- the console draws the level and the objects, and then this
function _draw_hud()
  rectfill(0, 0, 127, 8, 1)
  print("coins: " .. score, 2, 2, 7)
end
