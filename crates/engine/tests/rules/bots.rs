//! What the bots type. Each list is lines that `|` separates, with blanks in capitals to be filled in at random.
//! CHANGE is left for the caller, who knows which numbers the history has. So is UPLOAD, which cannot be typed.

/// Everything here can be undone.
pub const BUILDING: &str = "form ROOM|zap ROOM|link DIR \"ROOM\" DIR|relink DIR \"ROOM\" DIR|unlink DIR|accept DIR|refuse DIR|\
    make THING|duplicate THING|destroy THING|unmake THING|reset THING|bear BEAST|erase BEAST|create spell SPELL|delete spell SPELL|\
    disown THING|claim THING|public BEAST|claim BEAST|set room primary WORDS|set room name ROOM|set room magic THING|\
    set room dropto ROOM|set room view1 ROOM|set room detail THING WORDS|set room detail THING none|\
    set room code - LABEL x(\"WORDS\")|set room code none|set exit DIR key THING|set exit DIR kind secret|set exit DIR fail WORDS|\
    set exit DIR line none|set object THING kind book|set object THING spell SPELL|set object THING home ROOM|\
    set object THING name THING|set monster BEAST exp 600|set monster BEAST health 2|set monster BEAST code - LABEL x(\"WORDS\")|\
    set spell \"SPELL\" level 2|set global welcome WORDS|@teach BEAST WORDS .. WORDS|@forget BEAST WORDS|@undo|@undo|@redo|\
    set object THING container in|set object THING closable yes|set object THING lock THING|set object THING light yes|\
    set object THING wearable yes|set exit DIR closable yes|set exit DIR lock THING|set room dark yes|set room dark no|\
    link ne \"ROOM\" sw|link \"rope\" \"ROOM\" out|set room lua LUA";

pub const SCRIPTING: &str = "set room code PROGRAM|set object THING code PROGRAM|set monster BEAST code PROGRAM|\
    set spell \"SPELL\" code PROGRAM|set room privileged yes|set object THING privileged yes|set monster BEAST privileged yes|\
    set room runnable no|set room runnable yes|set room run EVENT|@eval CALL|@trace room|@trace off|set object THING kind KIND|\
    set object THING power NUMBER|set object THING sticky yes|set room trapdoor DIR|set room trapchance 100|set exit DIR hidden default|\
    set exit DIR kind open|set exit DIR alias WORDS|disown|claim|disown BEAST|@undo CHANGE|@redo CHANGE|@undo|@undo|@history room|\
    @history CHANGE|@check|show room|show exits|show object THING|show monster BEAST|scan THING|customize|customize DIR|\
    customize THING|customize BEAST|set spell SPELL|describe|link|relink DIR|set room primary <<|set privileges|@workshop here|\
    set room lua LUA|set room lua LUA|set object THING lua LUA|set monster BEAST lua LUA|set area lua LUA|@lua local player = me DEED|@log|\
    @data room|set object THING stack yes|set object THING stack no|set object THING bound yes|set object THING container on|\
    set object THING container none|duplicate THING NUMBER|@area new ROOM|@area share PLAYER|@area unshare PLAYER|@area closed|\
    @area open|@lua me.room.exits[1]:hide()|@lua me.room.exits[1]:show()|\
    @area adopt object THING|@area delete|@area start|@area reset|@area reset|@publish|@publish|@unpublish|UPLOAD THING|UPLOAD THING|\
    set room picture THING|set object THING picture THING|set area language fi|set area language en";

pub const PLAYING: &str = "DIR|DIR|DIR|east|west|down|go DIR|look|look THING|look PLAYER|get THING|get all|get all|drop THING|drop all|\
    give THING to PLAYER|use THING|wield THING|wield|wear THING|wear|hide|reveal|reveal|search|hide THING|say WORDS|say BEAST WORDS|\
    whisper PLAYER|:WORDS|punch PLAYER|punch PLAYER|punch BEAST|summon SPELL|poof ROOM|poof PLAYER|poke|poke THING|poke BEAST|\
    @workshop|@workshop|@workshop|@visit PLAYER|@visit PLAYER|@hall|@map|who all|players all|score all|i|.|name PLAYER|\
    @tell PLAYER WORDS|@mail PLAYER WORDS|@mail delete all|@ignore PLAYER|@unignore PLAYER|@chat WORDS|quit|NOISE|NOISE NOISE|\
    put THING in THING|put THING on THING|get THING from THING|open THING|close THING|lock THING|unlock THING|open DIR|close DIR|\
    lock DIR|remove THING|drop NUMBER THING|give THING to BEAST|drop it then get it|ne|rope|@follow PLAYER|hug PLAYER|pull THING|\
    @play PLAYER/workshop|@play system/midnight|restart|undo|look NOISE|get NOISE|set NOISE NOISE NOISE|@NOISE";

/// What a troublesome pupil tries. LONG is left for the caller.
pub const HOSTILE: &str = "@workshop|make THING|make WORDS|set object THING examine LONG|set object WORDS examine LONG|disown THING|\
    disown WORDS|disown|set room primary LONG|set room detail WORDS LONG|@lua self.data[now()] = 'LONG'|@area new ROOM|@undo|@redo|\
    name PLAYER I|name PLAYER|@visit PLAYER|@tell PLAYER I WORDS|set room primary WORDS|zap ROOM|unlink DIR|erase BEAST|claim THING|\
    set room code - LABEL enter(SUBMIT enter(\"1\", player name), FOR p(players(), SUBMIT enter(\"1\", p)))|@area delete";

pub const MANAGING: &str =
    "system|@revert PLAYER since 10m|@kick PLAYER|@mute PLAYER 1m|@ban PLAYER 1m|set war|poof PLAYER|poof ROOM";

pub const ANSWERS: &str = "**|**|e|e|q|q|q|y||.|NUMBER|NUMBER|KEY|KEY|KEY|KEY THING|KEY ROOM|KEY NUMBER|KEY PLAYER|DIR|ROOM|PLAYER|\
    BEAST|WORDS|PROGRAM|+ poof|NOISE|c f";

const BLANKS: [(&str, &str); 17] = [
    (
        "LUA",
        "on('HEARD', function(player) DEED DEED end)|verb('pull {text}', function(player) DEED DEED end)|\
        before('HEARD', function(player) DEED return 'No.' end)|view('dark', function(player) return not player:has('THING') end)|\
        every(3000, function() for _, player in area.players do DEED end end)|\
        timer('t', function(player) DEED end) on('HEARD', function(player) after(2, 't', player) end)",
    ),
    ("HEARD", "enter|leave|go|say|look|get|drop|put|give|open|close|wear|attack|die|command"),
    (
        "DEED",
        "player:give('THING')|player:give('THING', 3)|player:take('THING')|player:move('ROOM')|player:tell('WORDS')|wait(1)|\
        player.data.n = (player.data.n or 0) + 1|self.data.who = player|player:ask('WORDS', { 'y', 'q' })|player.room:create('THING')|\
        for _, item in player.items do pcall(item.destroy, item) end|for _, item in player.room.items do item:move(player) end|\
        player.room:exit('DIR'):lock()|player.room:exit('DIR'):open()|area:monster('BEAST'):go('DIR')|area:score('b', player, 2)|\
        player:wear(player:give('THING'))|player:hurt(1)|error('WORDS')|while true do end",
    ),
    (
        "PROGRAM",
        "- LABEL EVENT(CALL, CALL)|- LABEL EVENT(CALL) - LABEL EVENT(CALL, SUBMIT say(\"2\", player name))|- LABEL say(CALL, GOSUB say())",
    ),
    (
        "EVENT",
        "enter|leave|say|command|look|look you|look around|escaped|get succeed|drop you|drop succeed|use succeed|attack|summon|learn|poof out|wrong dir|start",
    ),
    (
        "CALL",
        "pget(objects())|pdrop(pinv())|get(objects())|drop(inv())|duplicate(\"THING\")|pduplicate(\"THING\")|destroy(inv())|pdestroy(pinv())|\
        move(\"ROOM\")|pmove(\"ROOM\")|attack(\"NUMBER\")|heal(\"3\")|mattack(\"BEAST\", \"3\")|mheal(\"BEAST\", \"9\")|set state(players())|\
        control(\"BEAST\", move(where(player name)))|print(\"WORDS\")|set spell level(\"1\")|set experience(\"NUMBER\")|parse object(\"all\")",
    ),
    ("ROOM", "attic|cellar|great hall|void"),
    ("DIR", "north|south|up"),
    ("THING", "lamp|key"),
    ("BEAST", "wick|rat"),
    ("SPELL", "glow"),
    ("WORDS", "dust|rain on a roof|owls"),
    ("PLAYER", "aino|bea|cai|dan"),
    ("KIND", "plain|weapon|armor|disguise|trap|crystal|teleportring|healthring|magicring"),
    ("NUMBER", "0|1|2|3|9|2147483647"),
    ("KEY", "a|b|c|d|f|g|i|j|k|l|m|n|o|p|r|s|t|u|v|w|x|z|1|2|4|7|@|?"),
    (
        "NOISE",
        "İß|\"|\"\"|*|,,|,|#|<<|?|@|é|💥|-1|'|\u{202e}|ǅ x|a*|all|room|exit|object|monster|\\|İİİİİİİİİİİİİİİİİİİİ|\u{a0}",
    ),
];

fn one_of<'a>(choices: &'a str, random: &mut fastrand::Rng) -> &'a str {
    choices.split('|').nth(random.usize(..choices.split('|').count())).unwrap()
}

pub fn line_from(lines: &str, random: &mut fastrand::Rng) -> String {
    let mut line = one_of(lines, random).to_string();
    for (blank, choices) in BLANKS {
        while line.contains(blank) {
            line = line.replacen(blank, one_of(choices, random), 1);
        }
    }
    line
}
