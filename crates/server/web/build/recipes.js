// Made from docs/cookbook.md by `npm run bundle`.

export const RECIPES = [
  {
    "title": "A shop",
    "kind": "monster",
    "source": "-- A shop, from the cookbook.\n-- It expects what these commands make:\n--   make coin\n--   set object coin stack yes\n--   make apple\n--   bear Grocer\n\nlocal PRICES = { apple = 3 }\n\nverb(\"buy {text} [from {self}]\", function(player, what)\n  local price = PRICES[what:lower()]\n  if not price then return self:say(\"I only have apples.\") end\n  if player:ask(`That is {price} coins. Agreed?`, { \"yes\", \"no\" }) == \"no\" then return end\n  if not player:take(\"coin\", price) then return self:say(\"You cannot afford it.\") end\n  player:give(what)\n  self:say(\"Enjoy it.\")\nend)\n"
  },
  {
    "title": "A keypad",
    "kind": "room",
    "source": "-- A keypad, from the cookbook.\n-- It expects what these commands make:\n--   form Vault\n--   link north \"Vault\" south\n--   @lua self:exit(\"north\"):close()\n\nverb(\"type|press|enter {number}\", function(player, code)\n  if code ~= 4711 then return player:tell(\"The keypad buzzes.\") end\n  self:exit(\"north\"):open()\n  self:tell(\"The door hisses open.\")\n  cancel(\"shut\")\n  after(30, \"shut\")\nend)\n\ntimer(\"shut\", function()\n  if #area:room(\"vault\").players > 0 then return after(30, \"shut\") end\n  self:exit(\"north\"):close()\n  self:tell(\"The door hisses shut.\")\nend)\n"
  },
  {
    "title": "A lever for a far door",
    "kind": "object",
    "source": "-- A lever for a far door, from the cookbook.\n-- It expects what these commands make:\n--   form Bridge\n--   link east \"Bridge\" west\n--   east\n--   form Keep\n--   link east \"Keep\" west\n--   @lua self:exit(\"east\"):close()\n--   west\n--   make lever\n--   set object lever sticky yes\n\nverb(\"pull|push {self}\", function()\n  local gate = area:room(\"bridge\"):exit(\"east\")\n  if gate.is_open then gate:close() else gate:open() end\n  area:tell(if gate.is_open then \"Chains rattle, and a gate rises.\" else \"A gate crashes down.\")\nend)\n"
  },
  {
    "title": "A patrol",
    "kind": "monster",
    "source": "-- A patrol, from the cookbook.\n-- It expects what these commands make:\n--   form Wall\n--   link north \"Wall\" south\n--   bear Guard\n\nlocal ROUTE = { \"north\", \"south\" }\n\nevery(20, function()\n  self.data.step = (self.data.step or 0) % #ROUTE + 1\n  self:go(ROUTE[self.data.step])\n  for _, player in self.room.players do\n    self:say(`Halt, {player.name}!`)\n  end\nend)\n"
  },
  {
    "title": "A monster that takes a gift",
    "kind": "monster",
    "source": "-- A monster that takes a gift, from the cookbook.\n-- It expects what these commands make:\n--   make bone\n--   make stick\n--   bear Rex\n\nbefore(\"give\", function(player, item)\n  if not item:is(\"bone\") then return \"Rex sniffs it, and looks away.\" end\nend)\n\non(\"give\", function(player, bone)\n  bone:destroy()\n  self.data.friend = player\n  self:emote(\"crunches the bone, and gazes at you.\")\nend)\n\nview(\"description\", function(player)\n  if self.data.friend == player then return \"He would follow you anywhere.\" end\nend)\n"
  },
  {
    "title": "A dialogue with choices",
    "kind": "monster",
    "source": "-- A dialogue with choices, from the cookbook.\n-- It expects what these commands make:\n--   bear Host\n\nlocal ANSWERS = {\n  [\"The road\"] = \"Wolves, since the bridge fell.\",\n  [\"A room\"] = \"We are full, unless you like hay.\",\n}\n\nverb(\"talk|speak [to|with] {self}\", function(player)\n  while true do\n    local topic = player:ask(\"What will you ask about?\", { \"The road\", \"A room\", \"Goodbye\" })\n    if topic == \"Goodbye\" then return self:say(\"Mind the step.\") end\n    self:say(ANSWERS[topic])\n  end\nend)\n"
  },
  {
    "title": "A quiz with a board",
    "kind": "room",
    "source": "-- A quiz with a board, from the cookbook.\n\nlocal QUESTIONS = {\n  { \"What is 6 times 7?\", \"42\" },\n  { \"Which planet is red?\", \"mars\" },\n}\n\nverb(\"quiz\", function(player)\n  local points = 0\n  for _, question in QUESTIONS do\n    local is_right = player:ask(question[1]):lower() == question[2]\n    player:tell(if is_right then \"Right.\" else `No: {question[2]}.`)\n    points += if is_right then 1 else 0\n  end\n  area:score(\"quiz\", player, points)\n  player:tell(`You got {points}. The best is {area:top(\"quiz\", 1)[1].name}.`)\nend)\n"
  },
  {
    "title": "A shared library",
    "kind": "library",
    "source": "-- A shared library, from the cookbook.\n\n-- Anyone may read this.\nlocal dice = {}\n\nfunction dice.roll(count, sides)\n  local sum = 0\n  for _ = 1, count do sum += math.random(sides) end\n  return sum\nend\n\nreturn dice\n"
  },
  {
    "title": "A riddle",
    "kind": "monster",
    "source": "-- A riddle, from the cookbook.\n-- It expects what these commands make:\n--   form Valley\n--   link north \"Valley\" south\n--   bear Sphinx\n\nbefore(\"go\", function(player, exit)\n  if exit.name == \"north\" and not player.data.wise then\n    return \"The Sphinx bars the way. 'What has keys, but opens no lock?'\"\n  end\nend)\n\non(\"say\", function(player, words)\n  if words:lower():find(\"piano\") then\n    player.data.wise = true\n    self:say(`You may pass, {player.name}.`)\n  end\nend)\n"
  },
  {
    "title": "A puzzle for two players",
    "kind": "room",
    "source": "-- A puzzle for two players, from the cookbook.\n-- It expects what these commands make:\n--   form Sanctum\n--   link down \"Sanctum\" up\n--   @lua self:exit(\"down\"):hide()\n--   @lua self:exit(\"down\"):close()\n\nverb(\"pull [rope]\", function(player)\n  local last = self.data.last\n  if last and last.player ~= player and now() - last.time <= 5 then\n    self:exit(\"down\"):show()\n    self:exit(\"down\"):open()\n    self:tell(\"The slab grinds aside, and shows a stair.\")\n  else\n    self:tell(`{player.name} hauls on a rope. The slab is too heavy for one.`)\n  end\n  self.data.last = { player = player, time = now() }\nend)\n"
  }
];
