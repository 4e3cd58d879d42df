-- Anyone may read this.
require("supply").passing()

verb("eat|suck|use {self}", function(player)
  player:tell("It tastes of mint and coat pocket.")
  self:destroy()
end)
