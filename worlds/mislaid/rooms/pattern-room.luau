-- Anyone may read this.
-- `on` runs a function when something happens. `self` is the thing that has the script: here, this room.
on("enter", function(player)
  player:tell(`A little flag pops up, with {player.name} embroidered on it.`)
  self:tell(`A little flag pops up for {player.name}.`, player)
end)

-- `verb` makes a command. Try: dance, or dance the polka
verb("dance [{text}]", function(player, style)
  self:tell(`{player.name} dances the {style or "usual jig"}, and the floorboards keep time.`)
end)
