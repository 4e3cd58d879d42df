-- Anyone may read this.
-- Monsters never fight back by themselves. This one answers a blow with a timer.
local quests = require("quests")

on("enter", function(player)
  player.data.duelling = nil
  if #self.room.players == 1 then self:heal(10) end
  player:tell("'Have at you!' booms Sir Brolly. 'When you are quite ready, that is. The rules are next door.'")
end)

before("die", function(player, victim)
  if victim == self then return "It would be the end of anyone who was in there." end
end)

on("attack", function(player)
  if self.health < 4 then
    self.room:tell("Sir Brolly sits down with a crash. 'Ah, there it is,' he says mildly, and has his temper back for almost a minute.")
    self:heal(10)
    cancel("swing")
    for _, fighter in self.room.players do
      fighter.data.duelling = nil
    end
    quests.thank(player, "temper", 100)
  elseif not player.data.duelling then
    player.data.duelling = true
    after(3, "swing", player)
  end
end)

timer("swing", function(player)
  if not table.find(self.room.players, player) or not player.data.duelling then return end
  after(5, "swing", player)
  self:attack(player)
end)
