## The parser's small words
##
## A catalogue adds to these lists, so the English words work everywhere. The first word of a list is the one that is shown.

words-north = north
words-south = south
words-east = east
words-west = west
words-up = up
words-down = down
words-northeast = northeast
words-northwest = northwest
words-southeast = southeast
words-southwest = southwest
words-in = in
words-out = out

words-article = the, a, an, some, my, this, that
words-please = please
words-it = it
words-them = them, these, those
words-him-or-her = him, her
words-oneself = me, self, myself
words-every = all, every, both
words-everything = everything, all things, both, both of them, all of them, them all, it all, the lot
words-except = except, but
words-and = and
words-then = then
words-of = of
# These are in order, from one.
words-number = one, two, three, four, five, six, seven, eight, nine, ten
words-yes = yes, y
words-no = no, n
words-off = off
words-again = again, g
# A tap on a name types this before it.
words-look = look

# These may stand before a name, as in "knock on door".
words-before-name = under, behind, beside, by, on, onto, at, to, up, down, in, into, inside, over, off, out, of, around,
    round, through, about, with, from, against, away, open, back, for, across, near, along, towards, underneath, beneath
# These end a name, as in "knock on door with fist".
words-after-name = off, for, by, with, using, on, onto, at, to, in, into, from, against, over, through, so, because, until,
    and, again
# These stand for a noun, as in "the brass thing".
words-vague = thing, things, one, object, stuff, thingy, item, bit, something
# These change nothing in a command.
words-filler = again, now, hard, harder, closer, first, too, very, really, together, there, once, twice, more, carefully,
    closely, quietly, loudly, gently, slowly, quickly, softly, then, anyway, instead, already, properly, next, please

words-here = here, there
words-room = room, here, around, about, area, place, surroundings, scene, scenery
words-floor = floor, ground, here
# Every room has these, whatever its description says.
words-surroundings = floor, ground, wall, walls, ceiling, sky, air, room
words-door = door
words-lock = lock, keyhole
words-stairs = stairs, stair, staircase, stairway, steps, ladder, rope, higher, top
words-everyone = you, all, everyone, everybody
words-dice = die, dice
words-greeting = hello, hi, hey, thanks, bye, goodbye, greetings, howdy, sorry
words-question = what, where, how, why, when, which, can, is, are, does, do, whose, what's, where's, should
words-saving = save, load, restore

## Phrases
##
## Each turns a line as people put it into the English command that it means. The first that fits is taken. Bars part
## alternatives, (brackets) hold a word that may be left out, and ... is the rest of the line. The gaps are <thing> and
## <other> for something that is here, <held>, <person>, <way>, <command>, and <words> and <more> for any words.

phrases =
    # Ways of beginning and ending a command.
    i|i'd|id want|need|try|wish|like to <words> = <words>
    i would like to <words> = <words>
    i will|shall <words> = <words>
    i am|feel stuck|lost|confused ... = hint
    i need (a|some) help|hint|hints|clue = hint
    i give up = hint
    i don't|dont know|understand ... = hint
    i|i'll|we|you <command> = <command>
    i'm|im stuck|lost|confused ... = hint
    how do|can i save|load|pause ... = save
    can|do i (need|have) (to) save ... = save
    save|load (the|my) game|progress ... = save
    how do|can i quit|leave|exit|stop (the) (game|playing) = help
    how do|can i play ... = help
    how to play ... = help
    how do|can i build ... = help building
    can|could|may i (please) have|get|try <thing> (please) = get <thing>
    i want|need|choose <thing> = get <thing>
    i'd|id like <thing> (please) = get <thing>
    i'll have <thing> (please) = get <thing>
    give|hand|pass me <thing> (please) = get <thing>
    i need|want (a|an|some|the) <words> = look for <words>
    how do|can|should i <command> = <command>
    how to <command> = <command>
    how do|can|should i ... = hint
    can|could|may|should i|we|you <command> = <command>
    try|attempt to|and <command> = <command>
    try <held> on|in|with <thing> = use <held> on <thing>
    try <way> = open <way>
    try <command> = <command>
    try <thing> = use <thing>
    keep going|walking|heading <words> = go <words>
    keep going|climbing = climb
    let us <command> = <command>
    please|now|then|and|just|ok|okay|well|so|maybe|also|first|next|finally|let's|lets|continue <command> = <command>
    oh|ah|hmm|hm|um|right|alright|fine|yes|yeah|no|hey|great|good|cool|yay|oops|lol|wow|quick|actually|sorry <command> = <command>
    i'm|im going to <command> = <command>
    time to <command> = <command>
    why not <command> = <command>
    quietly|carefully|slowly|quickly|gently|softly|politely|firmly|kindly|cautiously <command> = <command>
    go and <command> = <command>
    <command> please = <command>

    # Looking and asking about the scene.
    where am i ... = look
    what is this place ... = look
    what is (in) here ... = look
    what's (in) here ... = look
    what can|do i see ... = look
    what is|are in|inside|on <thing> = look in <thing>
    what's|whats in|inside|on <thing> = look in <thing>
    what is under|beneath <thing> = look under <thing>
    what's|whats under|beneath <thing> = look under <thing>
    what|where is|are <thing> = look <thing>
    what's|whats|where's <thing> = look <thing>
    what does|do <thing> say|do|want = look <thing>
    what does <thing> look like = look <thing>
    is|are there (anything|something) in|inside|on <thing> = look in <thing>
    is|are there (anything|something) under|beneath <thing> = look under <thing>
    is|are there <thing> (here) = look <thing>
    is|are <thing> open|closed|locked|on|off|empty|lit|asleep|awake = look <thing>
    who is|else (is) here = look
    take|have (a|another) (quick|good|close|closer) look|peek|glance ... = look ...
    take (a) sip|drink|gulp|swig of|from <thing> = drink <thing>
    take|have (a) bite of|from <thing> = eat <thing>
    take (a) nap|rest ... = sleep
    take (a) seat = sit
    take|use|follow (the) stairs|steps|staircase up|down = climb stairs
    see|peek|glance|gaze|stare|admire|browse|investigate ... = look ...
    check (my|the) inventory|pockets|items|belongings = inventory
    check (my|the) score|progress|tasks|status = score
    check under|beneath|underneath <thing> = look under <thing>
    check behind <thing> = look behind <thing>
    check (out|on|in|inside) <thing> = look <thing>
    check (my) bag = inventory
    flip|leaf|page through <thing> = look <thing>
    flip|turn over <thing> = lift <thing>
    flip <thing> (over) = lift <thing>
    shine|point|hold <held> on|at|into|over|towards <thing> = look <thing>
    find|locate <thing> = look <thing>
    look for <thing> = look <thing>
    search for <thing> = look <thing>
    find|locate|seek <words> = look for <words>
    search|hunt for <words> = look for <words>
    where is|are <words> = look for <words>
    where's|wheres <words> = look for <words>
    where can|do i find|get <words> = look for <words>
    is|are there a|an|any|some <words> = look for <words>
    rifle|dig|go through <held> = search <held>

    # Asking about the game.
    what do i have ... = inventory
    what am i carrying|holding ... = inventory
    what have i got = inventory
    what can|do|should i do ... = hint
    what am i supposed|meant ... = hint
    what now|next ... = hint
    give me (a) hint|clue = hint
    where can|do|should i go ... = @exits
    which way ... = @exits
    show|open|view|list (me) (my|the) inventory|items|belongings = inventory
    show|open|view (me) (the) map = @map
    show|view (me) (my|the) score|tasks|progress = score
    what is my score ... = score
    what's|whats my score ... = score
    items|bag|pockets|belongings|inv ... = inventory
    my items|bag|pockets|belongings|inventory = inventory
    commands|instructions|/help ... = help
    build ... = help building
    stats|status|tasks|quests|quest|goals|objectives|objective|progress|points ... = score
    play|start|try|begin again|over = restart
    restart|reset (the) game = restart
    new game = restart
    undo (that|it|the|my) (last) (move) = undo
    /quit ... = quit
    /who ... = who
    z = @wait

    # Moving.
    get|let me out (of) (here) = @exit
    get out of here = @exit
    get in|inside = enter
    get into|inside <way> = go <way>
    head|proceed|travel|wander|hurry|stroll|march|crawl|sneak|dash|visit ... = go ...
    upstairs = go up
    downstairs = go down
    get|head|walk|run|step|come back <words> = go back <words>
    get to <words> = go to <words>
    come ... = go ...
    approach <thing> = look <thing>

    # Handling things.
    put|insert|stick|fit|turn <held> in|into <way> = use <held> on <way>
    put|place <held> back in|on|into|onto <thing> = put <held> in <thing>
    give <person> a (big) hug|cuddle = hug <person>
    give <person> a kiss = kiss <person>
    give <person> a pat|stroke|scratch|tickle = pet <person>
    give <thing> a push|shove|nudge = push <thing>
    give <thing> a pull|tug = pull <thing>
    give <thing> a turn|twist|spin = turn <thing>
    give <thing> a kick = kick <thing>
    return <held> to <person> = give <held> to <person>
    return <held> to <thing> = put <held> in <thing>
    set|lay <held> down = drop <held>
    set|lay down <held> = drop <held>
    leave|discard <held> (here|behind) = drop <held>
    pocket|snatch|retrieve|acquire|borrow|gather|keep|hold <thing> = get <thing>
    put|stick|slip <thing> in|into (my) pocket|pockets|inventory = get <thing>
    help myself to <thing> = get <thing>
    get|take|grab <thing> so|because <words> = get <thing>
    get|take|grab <thing> with me = get <thing>
    get|take|grab <thing> from under|beneath|behind <words> = get <thing>
    bring|deliver|pass|present <held> to <person> = give <held> to <person>
    tempt|lure|bribe|distract|feed <person> with <held> = give <held> to <person>
    apply <held> to|on <thing> = use <held> on <thing>
    pull|push|slide|yank <thing> open = open <thing>
    pull|push|slide|yank open <thing> = open <thing>
    activate <thing> = turn on <thing>
    deactivate <thing> = turn off <thing>
    operate|work <thing> = use <thing>
    consume|devour|nibble|munch (on) <thing> = eat <thing>
    gulp|slurp (down) <thing> = drink <thing>

    # Talking.
    ask <person> about <words> = ask <person> about <words>
    talk|speak to|with <person> = talk to <person>
    what|how about <words> = ask about <words>
    thank you <person> = ask <person> thank you
    thanks <person> = ask <person> thank you
    chat|converse with|to <person> ... = talk to <person> ...
    question|interview <person> ... = ask <person> ...
