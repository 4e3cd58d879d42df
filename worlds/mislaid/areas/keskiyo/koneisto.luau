local function oil(player)
  if area.data.is_oiled then
    player:tell("Se valuu jo öljyä. Nyt se pitää vetää.")
  elseif player:has("öljykannu") then
    area.data.is_oiled = true
    player:has("öljykannu").title = "tyhjä öljykannu"
    player:award(3)
    self.room:tell("Öljy hiipii rattaiden väliin, ja koko torni huokaa.")
  else
    player:tell("Sinulla ei ole öljyä. Kellosepällä on sitä varmaan alakerrassa.")
  end
end

local function wind(player)
  if not player:has("kampi") then
    player:tell("Siinä on neliskulmainen reikä kammelle, mutta sinulla ei ole kampea.")
  elseif not area.data.is_oiled then
    player:tell("Kampi sopii, mutta rattaat vain kirskuvat. Ne tarvitsevat ensin öljyä.")
  else
    area.data.is_wound = true
    player:award(3)
    player:play("bell")
    player:finish("won", "*Tik*, sanoo kello. Viisi minuuttia myöhemmin soittokello ravistaa lumet joka katolta, "
      .. "kolmesataa ihmistä hurraa, ja joku pieni ja harmaa kiipeää syliisi. **Hyvää uutta vuotta!**")
  end
end

-- Returning false leaves any other thing to the usual rules.
local function use(player, thing)
  if thing:is("öljykannu") then
    oil(player)
  elseif thing:is("kampi") then
    wind(player)
  else
    return false
  end
end

view("description", function()
  local wheels = if area.data.is_oiled then "kiiltävät öljystä" else "ovat ruosteesta punaiset"
  return `Sen rattaat {wheels}. Keskellä on neliskulmainen reikä kammelle, jolla kello vedetään.`
end)

-- A script is offered the line with each name in its plain form too, so `öljyä koneistoa` fits.
verb("öljyä|öljyän|öljytä|voitele|voitelen|rasvaa {self} [{held}]", oil)
verb("vedä|vedän|vetää|veivaa|käynnistä|korjaa|korjaan {self} [{held}] [käyntiin]", wind)
-- It is offered the line in its English form too, so this serves for every Finnish verb that means the same.
verb("use|turn|fill|put|tie {held} [[on|in] {self}]", use, "secret")
