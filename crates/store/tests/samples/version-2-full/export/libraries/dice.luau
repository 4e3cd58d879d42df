return function(sides) return math.random(sides) end
