-- Anyone may read this.
-- {self} stands for this object, and strike|bang for either word. What is kept in `data` is remembered for ever.
verb("strike|bang|ring|hit {self}", function()
  self.data.strokes = (self.data.strokes or 0) + 1
  self.room:tell(`BONG! That makes {self.data.strokes} since the gong was hung.`)
end)

require("supply").on_show()
