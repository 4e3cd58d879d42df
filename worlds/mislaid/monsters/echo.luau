-- Anyone may read this.
on("enter", function(player)
  player:tell("'Whose voice is this, this, this?' sings the Echo. 'Say his name, name, name.'")
end)

on("say", function(player, words)
  if not words:lower():find("barnaby") then
    player:tell("'Wrong, ong, ong. It is painted on his boat, oat, oat.'")
  elseif player:has("voice") then
    player:tell("'You have it already, eady, eady.'")
  else
    player:tell("'Barnaby, aby, aby,' sighs the Echo, and hands you the voice in a whelk shell.")
    player:give("voice")
  end
end)
