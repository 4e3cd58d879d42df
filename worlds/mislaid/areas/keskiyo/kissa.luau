view("description", function()
  if self:has("kampi") then
    return "Iso harmaa kissa nukkuu messinkikammen päällä. Sen nenä värähtelee, kuin se näkisi unta kalasta."
  end
  return "Iso harmaa kissa pesee viikseään."
end)

on("enter", function(player)
  if self:has("kampi") then
    player:show("cat", "Harmaa kissa punaisella tyynyllä, toinen silmä raollaan.")
    player:tell("Tyynyllä nukkuu kissa. Sen alta pilkottaa jotakin messinkistä.")
  end
end)

before("give", function(player, gift)
  if not gift:is("sardiini") then
    return "Se nuuhkaisee. Ei ole kalaa."
  end
end)

on("give", function(player, sardine)
  sardine:destroy()
  player:tell("Heiluri valuu tyynyltään ja perii sardiinin kuin veron. Sen alla on ollut messinkinen [[kampi->ota kampi]].")
  self:has("kampi"):move(self.room)
  player:award(2)
end)

-- A line is also offered to scripts in its English form, so these serve for every Finnish verb that means the same.
verb("feed {self}", function(player)
  if player:has("sardiini") then
    player:perform("anna sardiini kissalle")
  else
    player:tell("Sinulla ei ole mitään, minkä takia kissa nousisi.")
  end
end, "secret")

verb("put sardiini|kala in tyyny", function(player)
  player:perform("anna sardiini kissalle")
end)

verb("get|pull kampi|kahva|veivi [from {text}]", function(player)
  if not self:has("kampi") then
    return false
  end
  player:tell("Tassu laskeutuu kädellesi, kynnet juuri ja juuri näkyvissä. Kissa pitää houkutella pois sen päältä.")
end)
