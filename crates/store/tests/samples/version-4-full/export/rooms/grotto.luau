verb('whistle', function(player) area:spawn('bat', self).title = 'Young Bat' player:tell('Wings flutter.') end)
