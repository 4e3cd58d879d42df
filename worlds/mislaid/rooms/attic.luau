-- Anyone may read this.
local function linger(player)
  if not player.data.charm then
    player:tell("It is the right word, but you do not know how to say it. The almanac in the library does.")
  elseif not player:take("jam jar") then
    player:tell("The hour hangs still for a moment, but you have nothing to keep it in. There are jars in the pantry, down the back stairs.")
  else
    player:tell("Everything slows to a golden crawl. You stroll up to the hour and pop it in the jar.")
    player:give("lost hour")
  end
end

verb("linger", linger)

on("say", function(player, words)
  if words:lower():find("linger") then linger(player) end
end)

verb("get|take|catch|grab [lost] hour [{text}]", function(player)
  player:tell("It is far too quick. You would have to make it linger.")
end)
