-- Anyone may read this.
-- Its fields make it a container. This says what the hound thinks of what goes in.
before("put", function(player, thing)
  if not thing:is("biscuit") then return "The hound opens one eye. The bowl says BISCUITS, and means it." end
end)

on("put", function(player, biscuit)
  biscuit:destroy()
  player:tell("*Clink.* The hound gets up to see about that, and you whisk the red sock from where it lay.")
  player:give("red sock")
end)

-- `perform` runs a command as the player, so this does just what the longer line would.
verb("fill {self} [with biscuit]", function(player)
  player:perform("put biscuit in bowl")
end)
