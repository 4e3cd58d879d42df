-- Anyone may read this.
-- The Crab only gives advice. The sea gate's own script looks at what is in this room.
on("enter", function(player)
  if player:has("anchor") then
    player:tell("The Crab waves both claws at the treadle. You could type: [[drop anchor]]")
  else
    player:tell("The treadle sinks under your feet, and far off the sea gate rises. It will stay up for as long as you stay here.")
  end
end)
