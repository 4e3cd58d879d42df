-- Anyone may read this.
-- The handlers are in a library, since three monsters need them: @source library quests
require("quests").has_lost({
  item = "lost hour",
  points = 400,
  plea = "'I have lost an hour,' says Tock. 'It will be in the attic, east of the stair. Too quick for me. You will want a jar from the pantry, and the charm from the library.'",
  hint = "Tock has begun to turn towards your jar. You could type: [[give hour to tock]]",
  joy = "Tock tips the hour into the dial, and the clock strikes three with enormous relief. 'It will get out again,' he says. 'It always does, around teatime.'",
})
