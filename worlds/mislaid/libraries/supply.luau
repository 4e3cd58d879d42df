-- Anyone may read this.
-- Keeps the Hall stocked and tidy, however many visitors come. An object's script uses it like this:
--   require("supply").endless()
local supply = {}

-- A copy that nobody has held for two rounds is cleared away.
local function tidy(is_stray)
  on("get", function() self.data.dusty = nil end)
  every(300, function()
    if self.place.kind == "player" or not is_stray() then return end
    if self.data.dusty then self:destroy() else self.data.dusty = true end
  end)
end

-- For something that every visitor needs: if one of them hides it, it is back in view when they walk out.
function supply.on_show()
  on("leave", function()
    if self.is_hidden and not self.data.taken then self:show() end
  end)
end

-- For something that a script hands out.
function supply.passing()
  tidy(function() return true end)
end

-- For something that lies about: whoever takes it leaves another for the next visitor.
function supply.endless()
  before("get", function(player)
    if player:has(self.name) and not self.data.taken then return "One is plenty." end
  end)
  on("get", function(player)
    if not self.data.taken then player.room:create(self.name) end
    self.data.taken = true
  end)
  tidy(function() return self.data.taken end)
  supply.on_show()
end

return supply
