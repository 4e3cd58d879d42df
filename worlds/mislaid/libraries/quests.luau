-- Anyone may read this.
-- What the Hall's quests share. A player's `data` is remembered for ever, and only this area sees it.
local quests = {}

function quests.is_done(player, quest)
  return player.data[quest] == true
end

-- Pays only the first time.
function quests.thank(player, quest, points)
  if quests.is_done(player, quest) then
    return player:tell("The ledger shows that you have been thanked for this already.")
  end
  player.data[quest] = true
  player:give("coin", 3)
  player:tell(`You gain {points} experience, and three coins to spend in the broom cupboard.`)
  player:reward(points)
end

-- Declares the handlers of a monster that has lost something.
function quests.has_lost(lost)
  local function get_back(player)
    self.room:tell(lost.joy)
    quests.thank(player, lost.item, lost.points)
  end

  on("enter", function(player)
    player:tell(if player:has(lost.item) then lost.hint else lost.plea)
  end)
  on("say", function(player)
    if player:take(lost.item) then get_back(player) else player:tell(lost.plea) end
  end)
  on("give", function(player, item)
    item:destroy()
    get_back(player)
  end)
end

return quests
