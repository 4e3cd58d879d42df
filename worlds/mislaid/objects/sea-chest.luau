-- Anyone may read this.
-- Its lid and its lock are fields, and need no script. This only gets it ready for the next visitor.
local function call_the_tide()
  cancel("tide")
  after(120, "tide")
end

on("unlock", call_the_tide)
on("open", call_the_tide)

timer("tide", function()
  if not self:has("coin") then self.room:create("coin", 5):move(self) end
  self:lock()
  self.room:tell("A wave slops over the deck, and slams the sea chest shut.")
end)

require("supply").on_show()
