verb('ring', function(p) area.data.rung += 1 p.data.last = self area:score('bells', p, area.data.rung) after(9000, 'echo', p) p:tell(`Rung {area.data.rung}.`) end) timer('echo', function(p) end)
