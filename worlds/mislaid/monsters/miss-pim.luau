-- Anyone may read this.
on("enter", function(player)
  player:tell("Miss Pim looks up, and waits for you to say something.")
end)

on("say", function(player)
  player:tell("'Beautifully put,' says Miss Pim. 'You can move, take and talk, and the rest is curiosity. Look at the ledger in the Great Hall: it lists what still needs finding.'")
  player:take("ticket")
  if not player.data.lesson then
    player.data.lesson = true
    player:reward(10)
  end
  player:tell("She pulls a lever.")
  player:move("great hall")
end)
