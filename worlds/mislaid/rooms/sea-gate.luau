-- Anyone may read this.
local function is_held_by_a_friend()
  return #area:room("winch house").players > 0
end

local function anchor()
  return area:room("winch house"):has("anchor")
end

-- A view gives each visitor a description of the moment.
view("description", function()
  local gate = if is_held_by_a_friend() or anchor()
    then "The chain is taut, and the gate stands open."
    else "The chain is slack, and the gate is down."
  return `A portcullis hung with weed guards a cave to the south. From inside, somebody is singing a shanty in a voice much too big for them. {gate}`
end)

before("go", function(player, exit)
  if exit.to == area:room("grotto") and not is_held_by_a_friend() and not anchor() then
    return "You rattle the gate. Its chain leads to the winch house, where nothing is holding it."
  end
end)

on("go", function(player, exit)
  if exit.to == area:room("grotto") and anchor() and not is_held_by_a_friend() then
    anchor():destroy()
    player:tell("Far behind you, the Crab tips the anchor back into the sea.")
  end
end)
