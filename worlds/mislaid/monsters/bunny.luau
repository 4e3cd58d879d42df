-- Anyone may read this.
-- `spawn` makes another of a monster, with the same script and `data` of its own. A title tells them apart.
local COLOURS = { "a grey bunny", "a fawn bunny", "a speckled bunny" }

local function is_here(title)
  for _, person in self.room.people do
    if not person.is_player and person.title == title then return true end
  end
  return false
end

verb("tickle|pet|dust {self}", function(player)
  for _, title in COLOURS do
    local another = not is_here(title) and area:spawn("bunny", self.room)
    if another then
      another.title = title
      another.data.is_spawned = true
      return self.room:tell(`*Atchoo!* Now there is {title} as well.`)
    end
  end
  player:tell("It sneezes, but there is no dust left to make another of.")
end)

-- The bunny that was built is not marked, so it stays.
every(60, function()
  if not self.data.is_spawned then return end
  self:emote("drifts away under the skirting board.")
  self:remove()
end)
