local dice = require("dice")
timer("toll", function(who, word) self:tell(`The bell tolls {word} for {who}.`) end)
verb("ring", function(player)
  player.data.rings = (player.data.rings or 0) + dice(1)
  self.data.last = player
  self:exit("north").data.shaken = true
  self:has("chest").data.rattles = { 1, 2, self }
  area.data.total = (area.data.total or 0) + 1
  area:score("rings", player, player.data.rings)
  after(3600, "toll", player, "once")
  print("rung")
  player:tell(`You have rung {player.data.rings} times.`)
end)
