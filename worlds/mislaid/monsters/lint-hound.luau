-- Anyone may read this.
local function swap(player)
  player:tell("The hound lifts its head to take the biscuit, and you whisk the red sock from under it.")
  player:give("red sock")
end

on("enter", function(player)
  if player:has("biscuit") then
    player:tell("Something snuffles at your biscuit. You could type: [[give biscuit to hound]]")
  end
end)

-- The area's script has refused any other gift.
on("give", function(player, biscuit)
  biscuit:destroy()
  swap(player)
end)

verb("feed [biscuit to] {self} [with] [biscuit]", function(player)
  if player:take("biscuit") then
    swap(player)
  else
    player:tell("You have nothing that it wants. Its bowl may give you an idea.")
  end
end)
