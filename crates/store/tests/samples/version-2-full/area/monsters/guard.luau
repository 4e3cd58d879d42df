verb("salute {self}", function(player) self.data.salutes = (self.data.salutes or 0) + 1 self:say(`That makes {self.data.salutes}.`) end)
