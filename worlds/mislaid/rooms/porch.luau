-- Anyone may read this.
local function take_a_key(player)
  if player:has("spare key") then return player:tell("One is plenty.") end
  player:tell("You take a spare key from under the mat. Its tag says: SEA CHEST, THE WRECK.")
  player:give("spare key")
end

verb("lift|move|raise mat", take_a_key)

verb("get|take [spare] key|keys [from] [under] [mat]", function(player)
  -- Returning false leaves the line to the ordinary command, for a key that somebody has dropped.
  if self:has("spare key") then return false end
  take_a_key(player)
end)
