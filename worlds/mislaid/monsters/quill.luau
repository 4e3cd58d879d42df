-- Anyone may read this.
-- Quill's answers are taught, not scripted: see help @teach. This only tells newcomers how to get them.
on("enter", function(player)
  if player.experience < 100 then
    player:tell("Quill peers over the desk. 'Ask me anything, by name. For instance: [[type: say Quill, what should I do?]]'")
  end
end)

on("say", function(player, words)
  if #self.room.players == 1 and not words:lower():find("quill") then
    player:tell("Quill looks up. 'Was that for me? Put my name in it, or I shall think that you are talking to the shelves.'")
  end
end)
