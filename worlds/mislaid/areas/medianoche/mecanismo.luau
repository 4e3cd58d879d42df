local function oil(player)
  if area.data.is_oiled then
    player:tell("Ya chorrea. Ahora hay que darle cuerda.")
  elseif player:has("aceitera") then
    area.data.is_oiled = true
    player:has("aceitera").title = "aceitera vacía"
    player:award(3)
    self.room:tell("El aceite se cuela entre las ruedas, y toda la torre suspira.")
  else
    player:tell("No tienes aceite. El relojero guardará un poco abajo.")
  end
end

local function wind(player)
  if not player:has("manivela") then
    player:tell("Hay un hueco cuadrado para una manivela, pero no tienes ninguna.")
  elseif not area.data.is_oiled then
    player:tell("La manivela encaja, pero las ruedas solo chirrían. Antes necesitan aceite.")
  else
    area.data.is_wound = true
    player:award(3)
    player:play("bell")
    player:finish("won", "*Tic*, dice el reloj. Cinco minutos después, la campana sacude la nieve de todos los tejados, "
      .. "trescientas personas se comen las uvas, y alguien pequeño y gris se te sube al regazo. **¡Feliz Año Nuevo!**")
  end
end

-- Returning false leaves any other thing to the usual rules.
local function use(player, thing)
  if thing:is("aceitera") then
    oil(player)
  elseif thing:is("manivela") then
    wind(player)
  else
    return false
  end
end

view("description", function()
  local wheels = if area.data.is_oiled then "brillan de aceite" else "están rojas de óxido"
  return `Sus ruedas {wheels}. En el centro hay un hueco cuadrado, para darle cuerda con una manivela.`
end)

verb("engrasar|engrasa|engraso|aceitar|aceita|lubricar|lubrica {self} [con {held}]", oil)
verb("dar|da|dale|darle|doy cuerda al|a {self} [con {held}]", wind)
verb("dar|da|dale|darle|doy cuerda [con {held}]", wind, "secret")
-- A line is also offered to scripts in its English form, so these serve for every Spanish verb that means the same.
verb("fix|turn [on] {self} [con {held}]", wind, "secret")
verb("use|turn|fill|put {held} [on|in|en|a|al {self}] [para {text}]", use, "secret")
