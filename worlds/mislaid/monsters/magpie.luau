-- Anyone may read this.
local PRICES = { humbug = 1, mitten = 3, ["top hat"] = 8 }

local function sell(player, ware)
  -- `ask` waits for the answer. In the browser the choices are buttons.
  local answer = player:ask(`'One {ware}, {PRICES[ware]} in coins. Agreed?'`, { "yes", "no" })
  if answer == "no" then
    self:say("Suit yourself.")
  elseif player:take("coin", PRICES[ware]) then
    self:say("Lovely. No refunds.")
    player:give(ware)
  else
    self:say("You are short. Do somebody a good turn, or try the chest on the wreck.")
  end
end

on("enter", function(player)
  player:tell("'Humbugs one coin, mittens three, top hats eight,' says the Magpie. 'All unclaimed. Type [[buy]].'")
end)

verb("buy [{text}] [from {self}]", function(player, wanted)
  for ware in PRICES do
    if wanted and wanted:lower():find(ware:match("%a+$")) then return sell(player, ware) end
  end
  local ware = player:ask("'What will it be?'", { "humbug", "mitten", "top hat", "nothing" })
  if PRICES[ware] then sell(player, ware) end
end)
