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
  },
  {
    "title": "A story of choices",
    "kind": "room",
    "source": "-- A story of choices, from the cookbook.\n-- It expects what these commands make:\n--   set room primary It is getting dark. You could [[begin]] the walk home.\n\nlocal PAGES = {\n  begin = { text = \"The path forks. Do you [[follow the light->wander]] or [[keep to the path->plod]]?\" },\n  wander = { after = \"begin\", text = \"It is a cottage. Do you [[knock]] or [[run]]?\" },\n  plod = { after = \"begin\", text = \"It is a long way, but there is soup at the end.\", ending = \"won\" },\n  knock = { after = \"wander\", text = \"*Somebody* is delighted to have you for dinner.\", ending = \"lost\" },\n  run = { after = \"wander\", text = \"You never knew that you were so fast.\", ending = \"won\" },\n}\n\nfor choice, page in PAGES do\n  verb(choice, function(player)\n    if page.after and player.data.page ~= page.after then return player:tell(\"Not now.\") end\n    player.data.page = choice\n    if page.ending then player:finish(page.ending, page.text) else player:tell(page.text) end\n  end)\nend\n"
  },
  {
    "title": "A quest log",
    "kind": "area",
    "source": "-- A quest log, from the cookbook.\n-- It expects what these commands make:\n--   make pear\n--   make gate\n--   set object gate scenery yes\n\nview(\"status\", function(player)\n  local function task(is_done, words)\n    return if is_done then `Done: {words}` else `To do: **{words}**`\n  end\n  return task(player:has(\"pear\"), \"find a pear\") .. \"\\n\" .. task(player.data.has_painted, \"paint the gate\")\nend)\n\nverb(\"paint gate\", function(player)\n  player.data.has_painted = true\n  player:tell(\"The gate is a fine green now.\")\nend)\n"
  },
  {
    "title": "A candle that burns out",
    "kind": "object",
    "source": "-- A candle that burns out, from the cookbook.\n-- It expects what these commands make:\n--   make candle\n--   set object candle light yes\n--   set object candle switchable yes\n--   get candle\n--   set room dark yes\n\nbefore(\"use\", function()\n  if self.data.left == 0 then return \"There is no wick left.\" end\nend)\n\non(\"use\", function()\n  cancel(\"burn\")\n  if self.is_on then after(10, \"burn\") end\nend)\n\ntimer(\"burn\", function()\n  self.data.left = (self.data.left or 60) - 10\n  if self.data.left > 0 then return after(10, \"burn\") end\n  self:turn_off()\n  self.title = \"stub of wax\"\n  if self.room then self.room:tell(\"The candle gutters, and goes out.\") end\nend)\n"
  },
  {
    "title": "A lift",
    "kind": "room",
    "source": "-- A lift, from the cookbook.\n-- It expects what these commands make:\n--   form Roof\n--   link up \"Roof\" down\n--   form Lift\n--   link north \"Lift\" south\n--   north\n--   set room primary The buttons say [[press 0]] and [[press 1]]. The doors are south.\n\nlocal FLOORS = { [0] = \"reception\", [1] = \"roof\" }\n\nverb(\"press|push [button] {number}\", function(player, floor)\n  if not FLOORS[floor] then return player:tell(\"There is no such button.\") end\n  self:exit(\"south\"):close()\n  self:tell(\"The doors close, and the floor hums.\")\n  cancel(\"arrive\")\n  after(5, \"arrive\", FLOORS[floor])\nend)\n\ntimer(\"arrive\", function(floor)\n  self:exit(\"south\").to = floor\n  self:exit(\"south\"):open()\n  self:tell(\"*Ping!* The doors open.\")\nend)\n"
  },
  {
    "title": "A trap",
    "kind": "room",
    "source": "-- A trap, from the cookbook.\n-- It expects what these commands make:\n--   form Pit\n--   link down \"Pit\" up\n--   @lua self:exit(\"down\"):hide()\n--   make idol\n--   set room primary A golden idol stands on a floor of loose tiles.\n\nverb(\"look|examine|x|search [at] floor|tiles\", function(player)\n  player.data.is_wary = true\n  player:tell(\"One tile has hinges. You will step round it.\")\nend)\n\nbefore(\"get\", function(player, thing)\n  if not thing:is(\"idol\") or player.data.is_wary then return end\n  player.data.is_wary = true\n  player:tell(\"**The floor swings open!**\")\n  self:tell(`{player.name} drops through the floor.`, player)\n  player:move(\"pit\")\nend)\n"
  },
  {
    "title": "A companion",
    "kind": "area",
    "source": "-- A companion, from the cookbook.\n-- It expects what these commands make:\n--   form Tor\n--   link north \"Tor\" south\n--   bear dog\n--   set monster dog reply pet It leans on your leg.\n\nlocal function dog_of(player)\n  local dog = player.data.dog\n  return if dog and dog.exists then dog else nil\nend\n\nverb(\"whistle\", function(player)\n  local dog = dog_of(player) or area:spawn(\"dog\", player.room)\n  if not dog then return player:tell(\"All the dogs are out.\") end\n  player.data.dog = dog\n  dog.title = `{player.name}'s dog`\n  dog:move(player.room)\n  dog:emote(\"bounds up.\")\nend)\n\non(\"go\", function(player, exit)\n  local dog = dog_of(player)\n  if dog and table.find(area.players, player) then dog:go(exit.name) end\nend)\n\non(\"leave\", function(player)\n  if dog_of(player) then dog_of(player):remove() end\nend)\n"
  },
  {
    "title": "A fight with loot",
    "kind": "monster",
    "source": "-- A fight with loot, from the cookbook.\n-- It expects what these commands make:\n--   make sword\n--   set object sword kind weapon\n--   set object sword power 3\n--   make ruby\n--   destroy ruby\n--   bear goblin\n--   set monster goblin title a goblin\n--   set monster goblin health 3\n\non(\"attack\", function(player)\n  if self.health > 0 then self:attack(player) end\nend)\n\non(\"die\", function(player)\n  self.room:tell(\"The goblin bursts like a puffball, and something red rolls out.\")\n  self.room:create(\"ruby\")\n  player:award(5)\n  self:remove()\nend)\n"
  }
];
