-- These lines are shown beside the story, and by `score`.
view("status", function()
  local function task(is_done, words)
    return `{if is_done then "Done" else "To do"}: {words}`
  end
  return table.concat({
    task(area.data.is_inside, "get into the clock shop"),
    task(area.data.is_oiled, "oil the clockwork"),
    task(area.data.is_wound, "wind it up"),
  }, "\n")
end)

on("go", function(player, exit)
  if exit.to == area:room("clock shop") and not area.data.is_inside then
    area.data.is_inside = true
    player:award(2)
  end
end)
