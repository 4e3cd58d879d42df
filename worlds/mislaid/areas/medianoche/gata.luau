view("description", function()
  if self:has("manivela") then
    return "Una gata grande y gris, dormida sobre una manivela de latón. Mueve la nariz como si soñara con pescado."
  end
  return "Una gata grande y gris, que se lava un bigote."
end)

on("enter", function(player)
  if self:has("manivela") then
    player:show("cat", "Una gata gris sobre un cojín rojo, con un ojo abierto.")
    player:tell("Una gata duerme en el cojín. Por debajo le asoma algo de latón.")
  end
end)

before("give", function(player, gift)
  if not gift:is("sardina") then
    return "Lo olisquea. No es un pescado."
  end
end)

on("give", function(player, sardine)
  sardine:destroy()
  player:tell("Péndulo se escurre del cojín y cobra la sardina como un impuesto. Estaba tumbada sobre una [[manivela->tomar manivela]] de latón.")
  self:has("manivela"):move(self.room)
  player:award(2)
end)

-- A line is also offered to scripts in its English form, so these serve for every Spanish verb that means the same.
verb("feed {self}", function(player)
  if player:has("sardina") then
    player:perform("dar sardina a gata")
  else
    player:tell("No llevas nada por lo que una gata se levantaría.")
  end
end, "secret")

verb("put sardina|pescado in cojín|rellano", function(player)
  player:perform("dar sardina a gata")
end)

verb("get|pull manivela|manija|palanca [from {text}]", function(player)
  if not self:has("manivela") then
    return false
  end
  player:tell("Una pata te cae sobre la mano, con las uñas apenas asomando. Habrá que tentarla para que se levante.")
end)
