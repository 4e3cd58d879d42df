-- These lines are shown beside the story, and by `puntos`.
view("status", function()
  local function task(is_done, words)
    return `{if is_done then "Hecho" else "Pendiente"}: {words}`
  end
  return table.concat({
    task(area.data.is_inside, "entrar en la relojería"),
    task(area.data.is_oiled, "engrasar el mecanismo"),
    task(area.data.is_wound, "darle cuerda"),
  }, "\n")
end)

on("go", function(player, exit)
  if exit.to == area:room("relojería") and not area.data.is_inside then
    area.data.is_inside = true
    player:award(2)
  end
end)
