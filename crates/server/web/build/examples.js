// The scripts that "Start from an example" offers, by the kind of thing.

/** @import { Input } from "../net/types.js" */

const LUA = {
  room: `-- Runs when someone comes in.
on("enter", function(player)
  player:tell("A floorboard creaks under your foot.")
end)

-- A command that works only here.
verb("listen", function(player)
  player:tell("Somewhere, water drips.")
end)
`,
  object: `-- A command for this object. What is put in self.data is remembered.
verb("ring {self}", function(player)
  self.data.rings = (self.data.rings or 0) + 1
  player:tell("That was ring number " .. self.data.rings .. ".")
end)
`,
  monster: `-- Runs when someone comes in.
on("enter", function(player)
  self:say("Welcome, " .. player.name .. ".")
end)
`,
};

const MDL = {
  room: `! Runs when someone comes in.
- LABEL enter(
  pprint("A floorboard creaks under your foot.")
)

! Runs when someone looks around.
- LABEL look around(
  pprint("Dust turns in the light.")
)
`,
  object: `! Runs when someone uses it.
- LABEL use succeed(
  pprint("It hums softly.")
)
`,
  monster: `! Runs when someone comes in.
- LABEL enter(
  pprint("It looks up and nods to you.")
)
`,
};

/** @type {Partial<Record<Input, Record<string, string | undefined>>>} */
export const EXAMPLES = { lua: LUA, code: MDL };
