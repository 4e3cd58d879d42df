-- These lines are shown beside the story, and by `pisteet`.
view("status", function()
  local function task(is_done, words)
    return `{if is_done then "Tehty" else "Tekemättä"}: {words}`
  end
  return table.concat({
    task(area.data.is_inside, "pääse kellosepänliikkeeseen"),
    task(area.data.is_oiled, "öljyä koneisto"),
    task(area.data.is_wound, "vedä kello"),
  }, "\n")
end)

on("go", function(player, exit)
  if exit.to == area:room("kellosepänliike") and not area.data.is_inside then
    area.data.is_inside = true
    player:award(2)
  end
end)
