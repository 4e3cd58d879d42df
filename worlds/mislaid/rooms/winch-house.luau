-- Anyone may read this.
on("drop", function(player, thing)
  if thing:is("anchor") then
    self:tell("The anchor settles on the treadle, and the chain tightens. It will hold until someone is through the gate.")
  end
end)
