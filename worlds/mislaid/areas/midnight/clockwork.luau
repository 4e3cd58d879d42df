local function oil(player)
  if area.data.is_oiled then
    player:tell("It is dripping already. Now it wants winding.")
  elseif player:has("oil can") then
    area.data.is_oiled = true
    player:has("oil can").title = "empty oil can"
    player:award(3)
    self.room:tell("Oil creeps in between the wheels, and the whole tower sighs.")
  else
    player:tell("You have no oil. The clockmaker must keep some downstairs.")
  end
end

local function wind(player)
  if not player:has("crank") then
    player:tell("There is a square socket for a crank, but you have no crank.")
  elseif not area.data.is_oiled then
    player:tell("The crank fits, but the wheels only shriek. They need oil first.")
  else
    area.data.is_wound = true
    player:award(3)
    player:play("bell")
    player:finish("won", "*Tick*, says the clock. Five minutes later the great bell shakes the snow from every roof, "
      .. "three hundred people cheer, and somebody small and grey climbs into your lap. **Happy New Year!**")
  end
end

-- Returning false leaves any other thing to the usual rules.
local function use(player, thing)
  if thing:is("oil can") then
    oil(player)
  elseif thing:is("crank") then
    wind(player)
  else
    return false
  end
end

view("description", function()
  local wheels = if area.data.is_oiled then "gleam with oil" else "are red with rust"
  return `Its wheels {wheels}. In the middle is a square socket, for a crank to wind it with.`
end)

verb("oil|grease|lubricate {self} [with {held}]", oil)
verb("wind|crank|start|mend|fix|repair [up] {self} [up] [with {held}]", wind)
verb("use|turn|pour|put|fit|insert {held} [on|in|into|with {self}] [to {text}]", use, "secret")
