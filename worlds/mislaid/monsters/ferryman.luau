-- Anyone may read this.
-- The handlers are in a library, since three monsters need them: @source library quests
require("quests").has_lost({
  item = "voice",
  points = 800,
  plea = "The Ferryman opens his mouth, produces nothing, and points at the slate.",
  hint = "The Ferryman holds out an enormous hand. You could type: [[give voice to ferryman]]",
  joy = "The Ferryman tips the shell down his throat. '**ALL ABOARD!**' he roars, so hard that his voice skips away across the water again.",
})
