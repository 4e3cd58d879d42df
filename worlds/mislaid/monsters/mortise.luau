-- Anyone may read this.
-- One function can be the handler of several events.
local function advise(player)
  player:tell("'Three steps,' says Mortise. '[[Get the primer]], [[look at the primer]], do what it says. You cannot break anything. I have tried.'")
end

on("enter", advise)
on("say", advise)
on("look", advise)
