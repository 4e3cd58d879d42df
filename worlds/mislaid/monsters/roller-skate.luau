-- Anyone may read this.
-- `every` runs by itself, again and again.
local NEXT = { ["Tideline"] = { "north", "east" }, ["Glove Garden"] = { "south" }, ["Jetty"] = { "west" } }

every(30, function()
  local ways = NEXT[self.room.name]
  if not ways then
    self:move("tideline")
  elseif #area.players > 0 then
    self:go(ways[math.random(#ways)])
  end
end)
