local greetings = require("greetings")

on("enter", function()
  self:say(greetings.hello)
end)
