-- Anyone may read this.
-- The handlers are in a library, since three monsters need them: @source library quests
require("quests").has_lost({
  item = "red sock",
  points = 200,
  plea = "'Nine thousand socks,' says Mrs Mangle, 'and not one of them my red one. I had it last by the dryer. Do have a look.'",
  hint = "Mrs Mangle has seen something red. You could type: [[give sock to mangle]]",
  joy = "'My sock!' Mrs Mangle pulls it on, dances a few steps, and drops it in the wash, where it vanishes. 'Never mind. It was lovely while it lasted.'",
})
