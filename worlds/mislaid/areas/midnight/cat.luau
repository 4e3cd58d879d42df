local function feed(player)
  player:tell("Pendulum flows off her cushion and takes the sardine like a tax. She has been lying on a brass [[crank->get crank]].")
  self.title = "Pendulum the Contented"
  self:has("crank"):move(self.room)
  player:award(2)
end

view("description", function()
  if self:has("crank") then
    return "A large grey cat, asleep on a brass crank. Her nose twitches as though she were dreaming of fish."
  end
  return "A large grey cat, washing a whisker."
end)

on("enter", function(player)
  if self:has("crank") then
    player:show("cat", "A grey cat on a red cushion, with one eye open.")
    player:tell("A cat is asleep on the cushion. Something brass sticks out from under her.")
  end
end)

before("give", function(player, gift)
  if not gift:is("sardine") then
    return "She sniffs it. It is not a fish."
  end
end)

on("give", function(player, sardine)
  sardine:destroy()
  feed(player)
end)

verb("feed [sardine|fish to] {self} [with] [sardine|fish]", function(player)
  if player:take("sardine") then
    feed(player)
  else
    player:tell("You have nothing that a cat would get up for.")
  end
end)

verb("put|place|leave|drop sardine|fish on|by|beside|near cushion|landing", function(player)
  player:perform("give sardine to cat")
end)

verb("get|take|pull|grab crank|handle", function(player)
  if not self:has("crank") then
    return false
  end
  player:tell("A paw comes down on your hand, with the claws just showing. She will have to be tempted off it.")
end)
