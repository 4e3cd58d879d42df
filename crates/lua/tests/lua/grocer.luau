verb("buy {text} [from {self}]", function(player, what)
  if what ~= "apple" then return self:say("I only have apples.") end
  if player:ask("Three coins. Agreed?", { "yes", "no" }) == "yes" and player:take("coin", 3) then
    player:give("apple")
    self.data.sold = (self.data.sold or 0) + 1
  end
end)

verb("haggle", function() return false end)

before("attack", function(player, victim)
  if victim == self then return `Not in my shop, {player}.` end
end)

view("description", function()
  return self.data.sold and "He looks pleased."
end)

on("enter", function(player) after(5, "greet", player, nil, { times = 2 }) end)
on("leave", function() cancel("greet") end)
timer("greet", function(player, _, how) self:say(("Hello, " .. player .. "! "):rep(how.times)) end)
every(60, function() self:emote("yawns.") end)
