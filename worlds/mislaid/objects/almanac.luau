-- Anyone may read this.
verb("read|use|study {self}", function(player)
  player.data.charm = true
  player:tell("You learn the charm. Where time is flying, type: [[type: say linger]]")
end)

require("supply").on_show()
