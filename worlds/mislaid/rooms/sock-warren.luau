-- Anyone may read this.
-- The room is dark because of its field `dark`, and the torch shines because of its field `light`. This adds a hint.
on("enter", function(player)
  if not player:has("torch") then
    player:tell("It smells like the inside of a boot. The way back is north, and somebody must keep a light by the boiler.")
  end
end)
