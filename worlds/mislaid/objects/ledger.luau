-- Anyone may read this.
local quests = require("quests")

local ENTRIES = {
  { "red sock", "Mrs Mangle, in the laundry (down): one red sock." },
  { "lost hour", "Tock, in the clock loft (north, then up): one hour." },
  { "voice", "The Ferryman, on the jetty (south): one voice. Easier with a friend." },
  { "temper", "Sir Brolly, upstairs: one temper. Bring something to hit him with." },
}

-- Each reader sees their own page.
view("description", function(player)
  local lines = { `Under {player.name} there are four entries.` }
  for _, entry in ENTRIES do
    table.insert(lines, `- {entry[2]}{if quests.is_done(player, entry[1]) then " **FOUND.**" else ""}`)
  end
  return table.concat(lines, "\n")
end)

require("supply").on_show()
