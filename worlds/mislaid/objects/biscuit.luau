-- Anyone may read this.
require("supply").endless()

-- Taking it is what puts another on the plate, so nobody may eat it where it lies.
before("use", function()
  if not self.data.taken then return "Manners. You could type: [[get biscuit]]" end
end)
