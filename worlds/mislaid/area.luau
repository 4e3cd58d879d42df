-- Anyone may read this.
-- An area's script hears what happens in all of its rooms.
local WANTS = {
  ["The Lint Hound"] = "biscuit",
  ["Mrs Mangle"] = "red sock",
  ["Tock"] = "lost hour",
  ["The Ferryman"] = "voice",
}

-- A monster takes whatever it is given, unless a `before` handler returns a reason not to.
before("give", function(player, item, target)
  local wanted = WANTS[target.name]
  if not target.is_player and not (wanted and item:is(wanted)) then
    return `{target} has not lost that, and hands it back.`
  end
end)
