### What play prints
###
### A deed has up to four wordings. Its own is for the one who does it. Onlookers read .seen, the one to whom it is done
### reads .felt, and .self is what onlookers read when that is the doer. $actor and $target are those two people's names.
### A message whose name starts with command- is a line that can be tapped.

## Questions and choices

could-mean = "{ $typed }" could mean { OR($choices) }.
unclear-pronoun = It is not clear what "{ $name }" means. Type its name.
list-too-long = A list may name { $most } things at most.
crowd-shifts = The crowd shifts: { $arrived } came and { $left } went.
more-rows = There are { $surplus } more.
someone = Someone
perform-incomplete = The command is incomplete, or could mean several things.
prompt-hiding = (hiding)
activity-ends =
    .seen = { $actor } has finished { $doing }.
activity-starts =
    .seen = { $actor } starts { $doing }.
never-mind = Never mind.
choice-list = "{ $typed }" could mean:
ask-which = Which one (0 for none)?

## Names that mean nothing here

list-too-many-exceptions = That list has too many exceptions.
list-nothing-else = There is nothing else to choose from.
list-empty = There is nothing like that to choose from.
too-dark = It is too dark to see. You need a light that is on. To leave, type: go back
missing-held = You are not holding "{ $name }".
missing-person = You see nobody called "{ $name }" here.
missing-item = There is nothing called "{ $name }" here.
missing-thing = You see no "{ $name }" here.
count-zero = Give a number from 1 up.
count-too-many = That is too many: you can reach only { A($item) }.
missing-monster = You see no monster called "{ $name }" here.
gap-person = SOMEONE
gap-number = NUMBER
gap-thing = SOMETHING
missing-copy = You neither hold nor see "{ $name }".

## Exits

door-name = door { WHERE($way) }
note-here = here
note-held = held
note-worn = worn
note-inside = { $side ->
    [on] on
    *[in] in
} { THE($container) }
note-closed = closed
note-with = with { $name }
note-empty = empty
note-player = player

## People

condition = { $state ->
    [dead] dead
    [dying] dying
    [grave] gravely hurt
    [serious] seriously hurt
    [light] lightly hurt
    [scratched] scratched
    [stunned] slightly stunned
    *[fit] fully fit
    [better] in better shape than usual
    [superb] in superb health
}
person-condition = { $name } is { $condition }.
rank = { $key ->
    [Beginner] Beginner
    [Novice] Novice
    [Ranger] Ranger
    [Adventurer] Adventurer
    [Hero] Hero
    [Champion] Champion
    [Conjurer] Conjurer
    [Magician] Magician
    [Enchanter] Enchanter
    [Sorcerer] Sorcerer
    [Warlock] Warlock
    [Apprentice-wizard] Apprentice wizard
    [Wizard] Wizard
    [Almost-Dead] Almost Dead
    [Manager] Manager
    [Druid] Druid
    [Charlatan] Charlatan
    [Wanderer] Wanderer
    [Chief-Architect] Chief Architect
    [Bug-Hunter] Bug Hunter
    [Archwizard] Archwizard
    *[other] { $name }
}
doing-reconnecting = lost in thought, waiting for a connection
doing-playing = playing { $title }
doing-away = away from the keyboard
someone-disguised = Someone in { A($disguise) }
doing-gazing = gazing into a crystal ball
health = You are { $condition }, with { $health } of { $maximum } health points.
score-of-whom = That is neither a character nor a level.
heading-level = Level
heading-experience = Experience
experience-beyond-counting = beyond counting
experience-protected = { $experience } (protected)
nobody-on-level = Nobody is on that level.
heading-account = Account
heading-where = Where
who-heading = In the world at { $time }
nobody = Nobody.
who =
    .seen = { $actor } consults the list of who is playing.
place-not-known = (not known)
who-which = Choose players, monsters or all.
listing-page-next = This is page { $page } of { $pages }, with { $total } in all. For the next: { $command }
listing-page = This is page { $page } of { $pages }, with { $total } in all.
send-away =
    .seen = { $actor } waves { $target } away in a swirl of smoke.
    .felt = { $actor } waves you away in a swirl of smoke.

## Looking at a room

room-dark = It is too dark to see anything.
room-from-hiding = From your hiding place you cannot see much of the room.
company-nearby = { AND($people) } { $people ->
    [one] is
    *[other] are
} nearby.
company-elsewhere = { AND($people) } { $people ->
    [one] is
    *[other] are
} { $place }.
room-title = You are { $place ->
    *[in] in
    [at] at
    [on] on
} { A($name) }{ $stop ->
    *[yes] { "." }
    [no] { "" }
}
exit-unbuilt = Nothing has been built { WHERE($way) } yet. You may link a room there.
is-closed = { THE($thing) } is closed.
exit-closed-called = There is a closed { $door } { WHERE($way) }.
exit-closed = There is a closed door { WHERE($way) }.
exit-locked = There is a locked door { WHERE($way) }.
exit-by-word = There is a way { WHERE($way) }: { $alias }.
exit-named = You could take { THE($way) }.
exit-open = A passage leads { TOWARDS($way) }.
exit-plain = There is an exit { WHERE($way) }.
exits-closed = { $way } (closed)
exits = Exits: { $exits ->
    [0] none
    *[other] { $exits }
}
company-doing = { AND($people) } { $people ->
    [one] is
    *[other] are
} { $doing }.
person-wearing = { $name } is wearing { AND(A($items)) }.
person-wielding = { $name } is wielding { A($item) }.
company-others = { $count } others
company-here = { AND($people) } { $people ->
    [one] is
    *[other] are
} here.
item-here = You see { A($item) } here.
map-way = { $way } to { $room }
map-new-way = { $way } to somewhere new
map-room = { $room }: { $ways ->
    [0] no exits
    *[other] { $ways }
}.
map-legend = <You are here>   ^ up   v down   ? somewhere new

## Looking closely

listed-worn = { A($item) } (worn)
listed-wielded = { A($item) } (wielded)
listed-closed = { A($item) } (closed)
listed-on = { A($item) } (on)
contents = { $side ->
    *[in] In
    [on] On
} { THE($container) } you see { $items ->
    [0] nothing
    *[other] { AND(A($items)) }
}.
is-closed-and-locked = { THE($thing) } is closed and locked.
is-open = { THE($thing) } is open.
is-on = { THE($thing) } is on.
is-off = { THE($thing) } is off.
heap-size = There are { A($item) }.
nothing-special = You see nothing special about { THE($thing) }.
person-rank = { $name } has the rank of { $rank }.
person-carries-no-more = { $name } carries nothing else.
person-carries = { $name } carries { $items ->
    [0] nothing
    *[other] { AND(A($items)) }
}.
hider-rustles = Something rustles nearby.
hider-breathes = You hear a muffled breath.
hider-creaks = A board creaks, though nobody seems to move.
look-around =
    .seen = { $actor } looks around.
look-at =
    .seen = { $actor } looks at { THE($thing) }.
look-at-person =
    .seen = { $actor } looks at { $target }.
    .felt = { $actor } looks at you.
    .self = { $actor } looks at themselves.
exit-leads-to = That way lies { $room }.
exit-leads-somewhere = You cannot tell where that leads.
no-way-seen = You see no way { TOWARDS($way) }.
not-in-sight = It is not in sight here. Search things, or try another room.
missing-to-look-at = You see nothing special about that.
brief-on = Rooms will be described briefly.
brief-off = Rooms will be described in full.
wait = A moment passes.

## Carrying

gone = That is no longer here.
item-out-of-sight = You no longer see { THE($item) }.
item-not-held = You no longer hold { THE($item) }.
item-sticks = You cannot let go of { THE($item) }.
take-from = You take { COUNTED($item) } from { THE($container) }.
    .seen = { $actor } takes { A($item) } from { THE($container) }.
take = You pick up { COUNTED($item) }.
    .seen = { $actor } picks up { A($item) }.
take-trap = You reach for { COUNTED($item) }, and it bites you!
    .seen = { $actor } reaches for { COUNTED($item) }, and is bitten.
take-fails = You cannot take { COUNTED($item) }.
    .needs = You need something else before you can take { COUNTED($item) }.
    .seen = { $actor } tries to take { COUNTED($item) }, and cannot.
drop = You drop { COUNTED($item) }.
    .seen = { $actor } drops { A($item) }.
put-there-already = It is there already.
put = You put { COUNTED($item) } { $side ->
    *[in] in
    [on] on
} { THE($container) }.
    .seen = { $actor } puts { A($item) } { $side ->
        *[in] in
        [on] on
    } { THE($container) }.
give = You give { COUNTED($item) } to { $target }.
    .seen = { $actor } gives { A($item) } to { $target }.
    .felt = { $actor } gives { A($item) } to you.
give-to-self = You have it already.
person-gone = { $name } is no longer here.
give-refused = { $name } does not take it.
give-hands-full = { $name } has no free hand.
give-needs = { $name } needs something else before they can take { THE($item) }.
give-no-interest = { $name } shows no interest in it.
heap-full = A heap holds { $most } at most.
floor-full = There is no room to put { COUNTED($item) } down.
hands-full = Your hands are full. Drop something before you take { COUNTED($item) }.
clothes-full = You can wear { $most } things at most.
not-a-container = You cannot put things in { THE($container) }.
put-inside-itself = You cannot put { COUNTED($item) } inside itself.
nested-too-deep = Containers can be nested { $most } deep at most.
container-full = There is no more room { $side ->
    *[in] in
    [on] on
} { THE($container) }.
bounces-in = { A($item) } bounces in.
take-off = You take off { THE($item) }.
    .seen = { $actor } takes off { A($item) }.
put-away = You put { THE($item) } away.
    .seen = { $actor } puts { A($item) } away.
heaps-too-many = Too many separate things of { $owner }'s are about already. Gather some into heaps, or ask { $owner } to recall them.
heap-cannot-split = That heap cannot be split again, since scripts keep too much about its parts.
ask-drop = Drop what?
ask-put = Put what where?
ask-give = Give what to whom?
missing-to-take = You see no "{ $name }" here to pick up.
part-of-room = That is part of the room. You can only look at it.
could-take = You could pick up: { $names ->
    [0] nothing
    *[other] { $names }
}.
ask-get = Get what?
have-already = You have { THE($item) } already.
held-by-another = { $name } has that. You cannot just take it.
part-of-thing = That is part of { THE($thing) }. You can only look at it.
take-from-person = You cannot take things from people. You could ask.
container-empty = There is nothing { $side ->
    *[in] in
    [on] on
} { THE($container) }.
missing-inside = You see no "{ $name }" { $side ->
    *[in] in
    [on] on
} { THE($container) }.
put-nowhere = You cannot put things there.
put-where = Say where too, as in: put key in chest, put down key, or put on hat.
give-what = Say what and to whom, as in: give lamp to Aino
inventory = You carry { $items ->
    [0] nothing
    *[other] { AND(A($items)) }
}.
    .seen = { $actor } goes through their belongings.

## Wearing and wielding

hold-it-first = You must be holding it first.
wield-cannot = You cannot wield { THE($item) }.
wield-another = You wield { THE($item) } already. Type wield on its own to stop.
wear-another = You wear { THE($item) } already. Type wear on its own to stop.
wield = You wield { THE($item) }.
    .seen = { $actor } wields { A($item) }.
wear-already = You wear { THE($item) } already.
wear-cannot = You cannot wear { THE($item) }.
wear = You put on { THE($item) }.
    .seen = { $actor } puts on { A($item) }.
not-wearing = You are not wearing { THE($item) }.
take-off-hands-full = Your hands are full. Drop something before you take off { THE($item) }.

## Opening and locking

open = You open { THE($thing) }.
    .seen = { $actor } opens { THE($thing) }.
    .cannot = You cannot open { THE($thing) }.
close = You close { THE($thing) }.
    .seen = { $actor } closes { THE($thing) }.
    .cannot = You cannot close { THE($thing) }.
lock = You lock { THE($thing) }.
    .seen = { $actor } locks { THE($thing) }.
unlock = You unlock { THE($thing) }.
    .seen = { $actor } unlocks { THE($thing) }.
door-closes = { THE($thing) } closes.
door-opens = { THE($thing) } opens.
will-not-open = { THE($thing) } will not open.
open-already = { THE($thing) } is open already.
unlock-first = { THE($thing) } is locked. Unlock it first.
is-locked = { THE($thing) } is locked.
closed-already = { THE($thing) } is closed already.
has-no-lock = { THE($thing) } has no lock that you can work.
locked-already = { THE($thing) } is locked already.
not-locked = { THE($thing) } is not locked.
no-key = You do not have the key to { THE($thing) }.
light-again = You can see again.
dark-now = It is dark now.
ask-open = Open what?
ask-close = Close what?
ask-lock = Lock what?
ask-unlock = Unlock what?
key-does-not-fit = { THE($item) } does not fit.

## Moving

no-way = You cannot go that way.
stay-behind = { AND(THE($items)) } { $items ->
    [one] stays
    *[other] stay
} behind.
way-unbuilt = Nothing has been built there yet.
way-needs-power = You lack the power to go that way.
go-fails =
    .seen = { $actor } tries to go { TOWARDS($way) }, and cannot.
goes = { $name } goes { TOWARDS($way) }.
arrives-from = { $name } arrives { FROM($way) }.
arrives = { $name } arrives.
vanishes = { $name } vanishes in a puff of smoke.
appears = { $name } appears in a puff of smoke.
hider-vanishes = A wisp of smoke drifts out of a dark corner.
ask-go = Which way?
ask-move = Move what, or which way?
no-way-back = No way leads straight back from here.
there-already = You are there already.
not-walked-yet = You have not walked anywhere yet.
climb-which-way = You can climb both ways from here. Type up or down.
leave-which-way = Type the way that you want to go. To leave the game, type quit.
needs-its-key = It is locked, and you do not have its key.
follow-behind = You follow { $name }.
follow-nobody = You follow nobody, and nobody follows you.
follow-only-players = You can follow only another player.
follow-cannot = You cannot keep up with { $name }.
follow = You follow { $target }. To stop: @follow
    .seen = { $actor } starts following { $target }.
    .felt = { $actor } starts following you.

## Hiding and searching

not-while-hiding = You cannot do that while hiding. Type reveal to come out.
hide-watched = You cannot hide while someone is watching.
hide-no-place = You find no good place to hide.
hide-no-better-place = You find no better place to hide.
hide = You slip out of sight.
    .seen = { $actor } slips out of sight.
hide-better = You hide a little better.
hide-best = You are as well hidden as you can be.
hide-item-cannot = You cannot hide { THE($item) }.
hide-item = You hide { THE($item) }.
    .seen = { $actor } hides { A($item) }.
not-hiding = You are not hiding.
reveal = You step out of hiding.
    .seen = { $actor } steps out of hiding.
search-finds =
    .seen = { $actor } searches, and finds something.
search = You search, and find nothing this time.
    .seen = { $actor } searches the place.
find-item = You find { A($item) }.
find-exit = You find a hidden way: { $way }.
find-person = You find { $target } hiding here!
    .seen = { $actor } searches, and finds { $target } hiding here!
    .felt = { $actor } searches, and finds you hiding here!
search-thing = You search { THE($thing) }, and find nothing.
    .seen = { $actor } searches { THE($thing) }.
search-person = Searching people is no way to make friends. You could look at { $thing }.
nothing-beyond = You find nothing { $side ->
    [behind] behind
    [underneath] underneath
    [beneath] beneath
    [below] below
    *[under] under
} { THE($thing) }.
missing-to-hide = You see no "{ $name }" here to hide.
hide-drop-first = Drop it first, then hide it.
hide-item-text = Write what the finder of { THE($item) } will see, or nothing for the usual words.

## Using things

crystal-not-held = You must hold { THE($item) } to see anything in it.
use-no-effect = You use { THE($item) }, to no visible effect.
use-needs = You need something else before you can use { THE($item) }.
use-wrong-place = This is not the place to use { THE($item) }.
use-needs-experience = You lack the experience to use { THE($item) }.
use-needs-wielding = You must wield { THE($item) } first.
game-not-here = The game "{ $name }" cannot be played here.
game-starts =
    .seen = { $actor } starts playing { $title }.
heading-place = Place
heading-name = Name
heading-points = Points
no-high-score-at = No high score has been set at "{ $game }". @scores shows all that have been.
no-high-score = No high score has been set yet. It could be yours.
game-finished =
    .seen = { $actor } has finished playing { $title }.
cast = You cast { $spell }.
    .seen = { $actor } casts { $spell }.
    .felt = { $actor } casts { $spell } on you.
book-teaches-nothing = You leaf through it, and are none the wiser.
ask-eat = Eat what?
ask-drink = Drink what?
ask-turn = Turn what?
ask-light = Light what?
ask-extinguish = Put out what?
take-it-first = You would have to pick up { THE($item) } first.
eat = You eat { $part ->
    [some] some of { THE($item) }
    [one] { A($item) }
    *[all] { THE($item) }
}.
    .seen = { $actor } eats { $part ->
        [some] some of { THE($item) }
        [one] { A($item) }
        *[all] { THE($item) }
    }.
drink = You drink { $part ->
    [some] some of { THE($item) }
    [one] { A($item) }
    *[all] { THE($item) }
}.
    .seen = { $actor } drinks { $part ->
        [some] some of { THE($item) }
        [one] { A($item) }
        *[all] { THE($item) }
    }.
always-shines = { THE($item) } shines all the time.
cannot-switch = You cannot turn { THE($thing) } on or off like that.
turn-on = You turn on { THE($item) }.
    .seen = { $actor } turns on { THE($item) }.
    .already = { THE($item) } is on already.
turn-off = You turn off { THE($item) }.
    .seen = { $actor } turns off { THE($item) }.
    .already = { THE($item) } is off already.
ask-use = Use what?
ask-remove = Take off what?
does-not-unlock = { THE($item) } does not unlock { THE($thing) }.
use-on-no-effect = You try { THE($item) } on { THE($thing) }, and nothing happens.
wielding-nothing = You are wielding nothing. Name something to wield it.
wearing-nothing = You are wearing nothing special. Name something to put it on.
nothing-to-wear = You carry nothing to put on.
missing-worn = You are not wearing "{ $name }".

## The crystal ball

crystal-murmur = A voice with no words in it murmurs close to your ear.
crystal-call = Something far away seems to be calling.
crystal-hum = The air hums, like a wet finger on a glass.
crystal-sigh = You hear a sigh, and nobody sighing.
crystal-help = Name a room to see it. Then give a direction, poof ROOM or say; anything else ends the vision.
crystal-clouds = The crystal clouds over.
prompt-crystal = (crystal)
crystal-no-way = The vision finds no way there.
crystal-speak = Your words sink into the crystal.
crystal-dark = The crystal shows only darkness.
crystal-chill = A chill passes over you, as if you were being watched.
crystal-hider = You sense that somebody is hiding there.
crystal-deserted = The place is deserted.
company-there = { AND($people) } { $people ->
    [one] is
    *[other] are
} there.
crystal-figures = You make out { $count ->
    [0] no figures
    [1] one dim figure
    [2] two dim figures
    [3] three dim figures
    *[other] many dim figures
}.
crystal-hidden-thing = You sense that something is hidden there.
crystal-things = Some things lie about.
crystal-no-things = Nothing lies about.

## What happens by itself

noise-drip = Somewhere, water drips.
noise-draught = A draught brushes past you.
noise-door = Far away, a door closes.
noise-ears = Your ears ring for a moment.
noise-forgotten = You feel that you have forgotten something.
noise-shadow = A shadow flickers at the edge of your sight.
midnight-bell = A distant bell tolls twelve. It is midnight.
midnight-new-day = The night turns over. A new day has begun.
feel-better = You feel better. You are { $condition }.
ring-teleports = Your ring tugs at your hand, and the world lurches.
rank-rises = You rise to the rank of { $rank }.
    .seen = { $actor } rises to the rank of { $rank }.
rank-falls = You fall to the rank of { $rank }.
reset = Everything here goes back to how it began.

## Fighting

punch-air = You swing at { $target }, and only stir the air.
    .seen = { $actor } swings at { $target }, and only stirs the air.
    .felt = { $actor } swings at you, and only stirs the air.
punch-high = You aim a fist at { $target }, a foot too high.
    .seen = { $actor } aims a fist at { $target }, a foot too high.
    .felt = { $actor } aims a fist at you, a foot too high.
punch-stumble = You lunge at { $target } and stumble past.
    .seen = { $actor } lunges at { $target } and stumbles past.
    .felt = { $actor } lunges at you and stumbles past.
punch-blocked = You throw a punch at { $target }, and it is blocked.
    .seen = { $actor } throws a punch at { $target }, and it is blocked.
    .felt = { $actor } throws a punch at you, and it is blocked.
punch-parried = You jab at { $target }, and the blow is turned aside.
    .seen = { $actor } jabs at { $target }, and the blow is turned aside.
    .felt = { $actor } jabs at you, and the blow is turned aside.
punch-graze = You barely graze { $target }.
    .seen = { $actor } barely grazes { $target }.
    .felt = { $actor } barely grazes you.
punch-light = You clip { $target } too lightly to matter.
    .seen = { $actor } clips { $target } too lightly to matter.
    .felt = { $actor } clips you too lightly to matter.
punch-jab = You land a quick jab on { $target }.
    .seen = { $actor } lands a quick jab on { $target }.
    .felt = { $actor } lands a quick jab on you.
punch-ear = You cuff { $target } on the ear.
    .seen = { $actor } cuffs { $target } on the ear.
    .felt = { $actor } cuffs you on the ear.
punch-ribs = You thump { $target } in the ribs.
    .seen = { $actor } thumps { $target } in the ribs.
    .felt = { $actor } thumps you in the ribs.
punch-belly = You wind { $target } with a blow to the belly.
    .seen = { $actor } winds { $target } with a blow to the belly.
    .felt = { $actor } winds you with a blow to the belly.
punch-jaw = You hit { $target } squarely on the jaw.
    .seen = { $actor } hits { $target } squarely on the jaw.
    .felt = { $actor } hits you squarely on the jaw.
punch-ambush = You leap out of hiding and strike { $target }!
    .seen = { $actor } leaps out of hiding and strikes { $target }!
    .felt = { $actor } leaps out of hiding and strikes you!
blow-misses = You strike at { $target }, but the blow goes wide.
    .seen = { $actor } strikes at { $target }, but the blow goes wide.
    .felt = { $actor } strikes at you, but the blow goes wide.
peace = The world is at peace. There is no fighting.
attack-self = You think better of attacking yourself.
attack-too-soon = You need a moment to recover from your last blow.
use-fails =
    .seen = { $actor } tries to use { THE($item) }, and fails.
punch-held-back = Something unseen protects { $target }.
    .seen = { $actor } tries to punch { $target }, and is held back by something unseen.
    .felt = { $actor } tries to punch you, and is held back by something unseen.
ask-attack = Attack whom (nothing to stop)?
ask-attack-again = Attack whom (. for the same, nothing to stop)?
attack-nobody = Name someone first.
hit = You hit { $target } with { THE($weapon) }.
    .seen = { $actor } hits { $target } with { A($weapon) }.
    .felt = { $actor } hits you with { A($weapon) }!
miss = You miss { $name }.
hit-ambush = You leap out of hiding at { $target }!
    .seen = { $actor } leaps out of hiding at { $target }!
    .felt = { $actor } leaps out of hiding at you!
own-condition = You are { $condition }.
slips = { THE($item) } { $item ->
    [one] slips
    *[other] slip
} from your hands.
    .seen = { THE($item) } { $item ->
        [one] slips
        *[other] slip
    } from the hands of { $actor }.
die = Everything goes dark. You have died.
    .seen = { $actor } dies, and the body fades away.
wake-elsewhere = You wake somewhere else. Type look.
ask-punch = Punch whom?
ask-spell = Which spell?
punch-thing = Only people and monsters can be fought. Try: use { $name }
punch-with-weapon = To fight with a weapon, wield it and then use it.
ask-spell-target = On whom?
unknown-spell = You know no such spell.

## Talking

speech-too-long = That is too much for one breath: the limit is { $most } characters.
say = You say, { $speech }
    .seen = { $actor } says, { $speech }
hidden-speaker = A voice from nowhere
whisper = You whisper to { $target }, { $speech }
    .seen = { $actor } whispers something to { $target }.
    .overheard = You overhear { $actor } whisper to { $target }, { $speech }
whisper-opening = { $name } whispers to you,
hello = Hello
no-answer = { $name } has no answer to that.
ask-say = Say what?
ask-whisper = Whisper to whom?
ask-emote = Do what?
ask-ping = Ping whom?
talk-to-self = You know that already.
whisper-to-which = That could be to { $one } or to { $other }. Put the name in quotes.
ask-whisper-words = Whisper what?
deed-missing = Say what you do, as in: atmosphere bows low.
deed-too-long = With your name that is over { $most } characters. For longer deeds, use @emote.
ping-only-players = You can ping only another player.
ping =
    .seen = { $actor } prods { $target }, to see if anyone is home.
    .felt = { $actor } prods you, to see if anyone is home.
is-connected = { $name } is connected.
dice-mark = { "[" }dice]
dice = { $mark } { $name } rolls { $dice }: { $result }.
greeting = Hello, { $name }
dice-which = Give dice such as 2d6 or d20+3: up to { $dice }, of 2 to { $sides } sides.
away = You are marked as away, until you next type something.
    .seen = { $actor } steps away from the keyboard.
ask-ask = Ask whom what?
talk-more = To say more, type: ask { $name } about ..., or say and your words.
ask-about = You ask { $target } about { $topic }.
    .seen = { $actor } asks { $target } about { $topic }.
talk-to-thing = You get no answer from { THE($thing) }.

## Points and endings

scored = You scored { $points } { $points ->
    [one] point
    *[other] points
}.
wake-at-entrance = You wake where you began.
won = You have won.
lost = You have lost.
moves-made = You have made { $moves } { $moves ->
    [one] move
    *[other] moves
}.
points-and-moves = You have scored { $points } { $points ->
    [one] point
    *[other] points
} in { $moves } { $moves ->
    [one] move
    *[other] moves
}.
points-of-another = { $name } has { $points } { $points ->
    [one] point
    *[other] points
}.
command-restart = restart
command-undo = undo
command-hall = @hall
ways-on = You can { $restart }.
ways-on-undo = You can { $restart }, or { $undo } the last move.
ways-on-leave = You can { $restart }, or leave with { $leave }.
ways-on-undo-leave = You can { $restart }, { $undo } the last move, or leave with { $leave }.

## Coming and going

joined-game = { $name } has joined the game.
steps-in = { $name } steps into the world.
welcome-back = Welcome back, { $name }. You last played on { $time }.
welcome = Welcome, { $name }. Type help whenever you need it.
is-back =
    .seen = { $actor } is back.
carry-on = Welcome back, { $name }. You carry on where you were.
leaves-world-dropping = { $name } leaves the world, and their belongings fall to the floor.
leaves-world = { $name } leaves the world.
farewell = Farewell. Your character will be here when you return.
dark-ways-out = You can feel your way: { $exits }
dark-no-way-out = You can feel no way out. You could try: { $command }
connection-lost =
    .seen = { $actor } has lost their connection.
answer-first = A question is waiting for your answer. Answer it first.

## Games and parties

game-stopped =
    .seen = { $actor } has stopped playing { $title }.
how-to-play = Type what you do in a few words, such as look or help.
party-member-lost = { $name } has lost their connection. Unless they are back within { $minutes } { $minutes ->
    [one] minute
    *[other] minutes
}, what they carry is left for you.
party-member-left-things = { $name } has left the game. What they carried lies in { $room }.
party-member-left = { $name } has left the game.
undone = You take back "{ $line }".

## When a script cannot run

script-resting = The script of that is resting, because its builder is banned or benched.
script-spent = The scripts here have too much to do at once.
script-too-much-pending = So much that you have set off here is still to happen that this has to wait. Try again later.
script-no-more-things = You have had as many things as this place can give you. Use some up, or ask its builder to recall them.
script-play-full = This play holds as much as it can, so that did not happen. Nothing is lost, and you can go on with something else.
script-not-now = You cannot do that now. To leave this place, type @hall.
script-broken = Something here is broken, so its script did nothing.
question-waiting = Another question will follow when you have answered this one.
prompt-answer-to = (your answer to { $name })
prompt-answer = (your answer)
answer-with-number = Answer with a number from 1 to { $count }, or with an empty line to leave it.

## Lines that are not understood

never-mind-try = Never mind. Next time, try: { $example }
back-at-keyboard =
    .seen = { $actor } is back at the keyboard.
nothing-to-repeat = There is nothing to do again yet.
left-undone = Left undone: { $line }
line-too-long = A line can hold { $most } commands. Left undone: { $line }
command-use-on = use { $name } on { $other }
command-give = give { $name } to { $other }
not-quite = That is not quite it. Try: { $pattern }
no-need-to-save = There is no need: all that you do is saved as you do it.
question-for-company = To ask those who are here, type: say { $line }
question-for-game = The game cannot answer that. Type what you do.
unknown-word-in-game = The game does not know the word "{ $word }" here.
unknown-word = Nothing here answers to "{ $word }".
not-understood = The game did not understand that. A few words work best.
could-try = You could try: { $commands }
route-to-thing = You saw that elsewhere ({ $room }). The way there starts with: { $command }
route-to-room = The way to { $room } starts with: { $command }
word-for-building = "{ $word }" is a word for building, and you build nothing here. To build, start with @workshop, or type @{ $word } all the same.
show-what = Say what and to whom, as in: show lamp to Aino
show = You show { THE($item) } to { $target }.
    .seen = { $actor } shows { THE($item) } to { $target }.
    .felt = { $actor } shows { THE($item) } to you.
    .self = { $actor } shows { THE($item) } to themselves.
    .monster = { $target } looks at { THE($item) }, and has nothing to say about it.
listens = { $name } listens, and says nothing.
own-name = You are { $name }.

## Inside a play

step-look = see where you are, or look closely
    .typed = look, look THING
step-go = take an exit (n, s, e, w, u, d for short)
    .typed = north, south, up ...
step-get = pick up and put down; i lists what you carry
    .typed = get THING, drop THING
step-open = try it out; other plain verbs may work too
    .typed = open THING, use THING
step-talk = speak to someone; ask NAME about something
    .typed = talk to NAME
step-hint = get ideas of what to try here
    .typed = hint
step-map = draw the rooms that you have seen
    .typed = @map
step-score = see how you are doing
    .typed = score
step-undo = take back a move, or begin again
    .typed = undo, restart
step-hall = leave the game; your progress is kept
    .typed = @hall
moves-are-saved = Each move is saved as you make it.
game-over = The game is over.
not-in-this-game = That is no command of this game.
not-in-a-play = That does not work inside a play. To leave it: @hall
undo-not-allowed = This game has no undo. To begin again: restart
undo-in-party = A move cannot be taken back in a party, since others have moved too.
undo-nothing = There is no move left to take back.
restart-by-leader = Only { $name } can restart this party's game before it has ended.
command-yes = yes
command-no = no
restart-warning = Begin again, and lose your progress? { $yes } or { $no }
ask-restart = Restart (yes or no)?

## Help

step-use = try it out
    .typed = use THING
step-say = talk to the room; who lists the players
    .typed = say WORDS
step-workshop = get a room of your own, and start building
    .typed = @workshop
step-quit = leave the game
    .typed = quit
command-socials = @socials
help-gesture = That is a gesture, to make alone or to someone here. For them all: { $command }
help-none = There is no help on that. { $suggestion }
help-heading = Type what you want to do:
help-topics = There is more under help and a command, or a topic: { $topics }.
help-see-example = For an example, type help and the command.
help-also = Also: { $spellings }
help-example = Example: { $example }
unknown-word-near = Nothing here answers to "{ $word }". Did you mean { $nearest }?
unknown-word-help = Nothing here answers to "{ $word }". Type help to see what you can do.

## Hints

command-get = get { $name }
command-look = look { $name }
command-open = open { $name }
command-unlock = unlock { $name }
command-talk = talk to { $name }
command-hint = hint
command-turn-on = turn on { $name }
command-eat = eat { $name }
command-drink = drink { $name }
command-wear = wear { $name }
command-wield = wield { $name }
command-use = use { $name }
command-look-at = look at { $name }
could-name = { $names ->
    [0] For some ideas, type { $command }
    *[other] You can name: { $names }. For some ideas, type { $command }
}
hint-dark = It is too dark to see. Find a light, or turn one on. To retrace your step: go back
command-search = search { $name }
command-go = go { $way }
command-look-around = look
command-map = @map
hint-advice = Look closely at whatever is described, and try what you carry on it.
hint-ideas = Here you could try: { $commands }
some-ideas = Here you could try: { $commands }. For more ideas, type { $command }
about-game = This is a game of words. You read where you are, and type what you do.
about-builder = It was built by { $author }.
command-help = help
about-help = To learn how to play: { $command }

## Everyday verbs. Each has a reply for when it is typed .alone, for a .thing and for a .person

verb-smell =
    .alone = You smell nothing unusual.
    .thing = You sniff { THE($thing) }, and learn nothing new.
    .person = Sniffing { THE($thing) } would be rude.
verb-listen =
    .alone = You hear nothing unusual.
    .thing = You hear nothing from { THE($thing) }.
verb-touch =
    .alone = You feel about, and find nothing unexpected.
    .thing = You touch { THE($thing) }, and feel nothing unexpected.
verb-taste =
    .thing = You think better of tasting { THE($thing) }.
verb-push =
    .thing = You push { THE($thing) }, and nothing happens.
verb-pull =
    .thing = You pull { THE($thing) }, and nothing happens.
verb-turn =
    .thing = Turning { THE($thing) } does nothing.
verb-move =
    .thing = Moving { THE($thing) } would get you nowhere.
    .person = { THE($thing) } stays put.
verb-lift =
    .thing = There is nothing to be gained by lifting { THE($thing) }.
verb-knock =
    .alone = You knock, and nobody answers.
    .thing = You knock on { THE($thing) }, and nobody answers.
verb-climb =
    .alone = There is nothing to climb here.
    .thing = Climbing { THE($thing) } would get you nowhere.
verb-sit =
    .thing = You sit by { THE($thing) } for a moment, and get up again.
verb-lie =
    .alone = You lie down for a moment, and get up again.
    .thing = You rest by { THE($thing) } for a moment, and get up again.
verb-sleep =
    .alone = You close your eyes for a moment, but you are not sleepy.
    .thing = You are not sleepy.
    .person = You are not sleepy.
verb-wake =
    .alone = You are wide awake.
    .thing = There is no waking { THE($thing) }.
    .person = You try to rouse { THE($thing) }, and nothing changes.
verb-jump =
    .thing = Jumping will not help with { THE($thing) }.
verb-throw =
    .thing = Throwing { THE($thing) } would not help.
verb-break =
    .thing = Force will not help with { THE($thing) }.
verb-burn =
    .thing = Setting fire to { THE($thing) } would not help.
verb-cut =
    .thing = Cutting { THE($thing) } would not help.
verb-tie =
    .thing = There is nothing to be gained by tying { THE($thing) }.
verb-untie =
    .thing = There is nothing to undo about { THE($thing) }.
    .person = { THE($thing) } is not tied up.
verb-wave =
    .thing = You wave { THE($thing) } about, and nothing happens.
verb-pet =
    .thing = You give { THE($thing) } a pat.
    .person = You give { THE($thing) } a friendly pat.
verb-kiss =
    .thing = You think better of kissing { THE($thing) }.
    .person = You think better of kissing { THE($thing) }.
verb-write =
    .alone = You have nothing that needs writing down.
    .thing = You leave { THE($thing) } as it is.
verb-buy =
    .alone = Nobody is trading here.
    .thing = Nobody is trading in { THE($thing) }.
    .person = { THE($thing) } is not trading.
verb-rub =
    .thing = You rub { THE($thing) }, and it looks much the same.
verb-fix =
    .thing = You see no way to mend { THE($thing) } just like that.
    .person = There is nothing to mend about { THE($thing) }.
verb-fill =
    .thing = You cannot do that with { THE($thing) } here.
verb-blow =
    .thing = You blow on { THE($thing) }, and nothing happens.
verb-ring =
    .thing = You get no sound out of { THE($thing) }.
verb-dig =
    .alone = There is no call for digging here.
    .thing = There is no call for digging at { THE($thing) }.
verb-swim =
    .alone = This is no place for a swim.
    .thing = This is no place for a swim.
    .person = This is no place for a swim.
verb-think =
    .alone = Nothing comes to you. For a nudge, type hint.
    .thing = Nothing comes to you about { THE($thing) }.
    .person = Nothing comes to you about { THE($thing) }.
verb-yell =
    .alone = You call out, and nobody answers.
    .thing = You call out, and nobody answers.
    .person = You call out to { THE($thing) }.
verb-eat =
    .thing = You cannot eat { THE($thing) }.
verb-drink =
    .thing = You cannot drink { THE($thing) }.
would-mind = { $thing } would not like that.
name-something = Name something too: { $word } what?
would-not-help = That would not help.

## Gestures. Each has its .word, and wordings for when it is made .alone and is then .seen-alone

gesture-agree = You agree with { $target }.
    .seen = { $actor } agrees with { $target }.
    .felt = { $actor } agrees with you.
    .alone = You agree.
    .seen-alone = { $actor } agrees.
    .word = agree
gesture-apologise = You apologise to { $target }.
    .seen = { $actor } apologises to { $target }.
    .felt = { $actor } apologises to you.
    .alone = You apologise.
    .seen-alone = { $actor } apologises.
    .word = apologise
gesture-applaud = You applaud { $target }.
    .seen = { $actor } applauds { $target }.
    .felt = { $actor } applauds you.
    .alone = You applaud.
    .seen-alone = { $actor } applauds.
    .word = applaud
gesture-beam = You beam at { $target }.
    .seen = { $actor } beams at { $target }.
    .felt = { $actor } beams at you.
    .alone = You beam.
    .seen-alone = { $actor } beams.
    .word = beam
gesture-beckon = You beckon to { $target }.
    .seen = { $actor } beckons to { $target }.
    .felt = { $actor } beckons to you.
    .alone = You beckon.
    .seen-alone = { $actor } beckons.
    .word = beckon
gesture-blink = You blink at { $target }.
    .seen = { $actor } blinks at { $target }.
    .felt = { $actor } blinks at you.
    .alone = You blink.
    .seen-alone = { $actor } blinks.
    .word = blink
gesture-blush = You blush at { $target }.
    .seen = { $actor } blushes at { $target }.
    .felt = { $actor } blushes at you.
    .alone = You blush.
    .seen-alone = { $actor } blushes.
    .word = blush
gesture-bow = You bow to { $target }.
    .seen = { $actor } bows to { $target }.
    .felt = { $actor } bows to you.
    .alone = You bow.
    .seen-alone = { $actor } bows.
    .word = bow
gesture-cheer = You cheer for { $target }.
    .seen = { $actor } cheers for { $target }.
    .felt = { $actor } cheers for you.
    .alone = You cheer.
    .seen-alone = { $actor } cheers.
    .word = cheer
gesture-chuckle = You chuckle at { $target }.
    .seen = { $actor } chuckles at { $target }.
    .felt = { $actor } chuckles at you.
    .alone = You chuckle.
    .seen-alone = { $actor } chuckles.
    .word = chuckle
gesture-clap = You clap for { $target }.
    .seen = { $actor } claps for { $target }.
    .felt = { $actor } claps for you.
    .alone = You clap.
    .seen-alone = { $actor } claps.
    .word = clap
gesture-comfort = You comfort { $target }.
    .seen = { $actor } comforts { $target }.
    .felt = { $actor } comforts you.
    .alone = You comfort nobody in particular.
    .seen-alone = { $actor } comforts nobody in particular.
    .word = comfort
gesture-cough = You cough at { $target }.
    .seen = { $actor } coughs at { $target }.
    .felt = { $actor } coughs at you.
    .alone = You cough.
    .seen-alone = { $actor } coughs.
    .word = cough
gesture-cry = You cry on the shoulder of { $target }.
    .seen = { $actor } cries on the shoulder of { $target }.
    .felt = { $actor } cries on the shoulder of you.
    .alone = You cry.
    .seen-alone = { $actor } cries.
    .word = cry
gesture-curtsy = You curtsy to { $target }.
    .seen = { $actor } curtsies to { $target }.
    .felt = { $actor } curtsies to you.
    .alone = You curtsy.
    .seen-alone = { $actor } curtsies.
    .word = curtsy
gesture-dance = You dance with { $target }.
    .seen = { $actor } dances with { $target }.
    .felt = { $actor } dances with you.
    .alone = You dance a little jig.
    .seen-alone = { $actor } dances a little jig.
    .word = dance
gesture-frown = You frown at { $target }.
    .seen = { $actor } frowns at { $target }.
    .felt = { $actor } frowns at you.
    .alone = You frown.
    .seen-alone = { $actor } frowns.
    .word = frown
gesture-gasp = You gasp at { $target }.
    .seen = { $actor } gasps at { $target }.
    .felt = { $actor } gasps at you.
    .alone = You gasp.
    .seen-alone = { $actor } gasps.
    .word = gasp
gesture-giggle = You giggle at { $target }.
    .seen = { $actor } giggles at { $target }.
    .felt = { $actor } giggles at you.
    .alone = You giggle.
    .seen-alone = { $actor } giggles.
    .word = giggle
gesture-glare = You glare at { $target }.
    .seen = { $actor } glares at { $target }.
    .felt = { $actor } glares at you.
    .alone = You glare.
    .seen-alone = { $actor } glares.
    .word = glare
gesture-grin = You grin at { $target }.
    .seen = { $actor } grins at { $target }.
    .felt = { $actor } grins at you.
    .alone = You grin.
    .seen-alone = { $actor } grins.
    .word = grin
gesture-groan = You groan at { $target }.
    .seen = { $actor } groans at { $target }.
    .felt = { $actor } groans at you.
    .alone = You groan.
    .seen-alone = { $actor } groans.
    .word = groan
gesture-hug = You hug { $target }.
    .seen = { $actor } hugs { $target }.
    .felt = { $actor } hugs you.
    .alone = You hug the air.
    .seen-alone = { $actor } hugs the air.
    .word = hug
gesture-hum = You hum a tune to { $target }.
    .seen = { $actor } hums a tune to { $target }.
    .felt = { $actor } hums a tune to you.
    .alone = You hum a tune.
    .seen-alone = { $actor } hums a tune.
    .word = hum
gesture-jump = You jump up and down beside { $target }.
    .seen = { $actor } jumps up and down beside { $target }.
    .felt = { $actor } jumps up and down beside you.
    .alone = You jump on the spot.
    .seen-alone = { $actor } jumps on the spot.
    .word = jump
gesture-laugh = You laugh with { $target }.
    .seen = { $actor } laughs with { $target }.
    .felt = { $actor } laughs with you.
    .alone = You laugh.
    .seen-alone = { $actor } laughs.
    .word = laugh
gesture-listen = You listen to { $target }.
    .seen = { $actor } listens to { $target }.
    .felt = { $actor } listens to you.
    .alone = You listen closely.
    .seen-alone = { $actor } listens closely.
    .word = listen
gesture-nod = You nod to { $target }.
    .seen = { $actor } nods to { $target }.
    .felt = { $actor } nods to you.
    .alone = You nod.
    .seen-alone = { $actor } nods.
    .word = nod
gesture-nudge = You nudge { $target }.
    .seen = { $actor } nudges { $target }.
    .felt = { $actor } nudges you.
    .alone = You nudge the air.
    .seen-alone = { $actor } nudges the air.
    .word = nudge
gesture-point = You point at { $target }.
    .seen = { $actor } points at { $target }.
    .felt = { $actor } points at you.
    .alone = You point into the distance.
    .seen-alone = { $actor } points into the distance.
    .word = point
gesture-ponder = You ponder the words of { $target }.
    .seen = { $actor } ponders the words of { $target }.
    .felt = { $actor } ponders the words of you.
    .alone = You ponder.
    .seen-alone = { $actor } ponders.
    .word = ponder
gesture-salute = You salute { $target }.
    .seen = { $actor } salutes { $target }.
    .felt = { $actor } salutes you.
    .alone = You salute.
    .seen-alone = { $actor } salutes.
    .word = salute
gesture-shiver = You shiver at the sight of { $target }.
    .seen = { $actor } shivers at the sight of { $target }.
    .felt = { $actor } shivers at the sight of you.
    .alone = You shiver.
    .seen-alone = { $actor } shivers.
    .word = shiver
gesture-shrug = You shrug at { $target }.
    .seen = { $actor } shrugs at { $target }.
    .felt = { $actor } shrugs at you.
    .alone = You shrug.
    .seen-alone = { $actor } shrugs.
    .word = shrug
gesture-sigh = You sigh at { $target }.
    .seen = { $actor } sighs at { $target }.
    .felt = { $actor } sighs at you.
    .alone = You sigh.
    .seen-alone = { $actor } sighs.
    .word = sigh
gesture-sing = You sing to { $target }.
    .seen = { $actor } sings to { $target }.
    .felt = { $actor } sings to you.
    .alone = You sing a few bars.
    .seen-alone = { $actor } sings a few bars.
    .word = sing
gesture-sit = You sit down beside { $target }.
    .seen = { $actor } sits down beside { $target }.
    .felt = { $actor } sits down beside you.
    .alone = You sit down for a moment.
    .seen-alone = { $actor } sits down for a moment.
    .word = sit
gesture-smile = You smile at { $target }.
    .seen = { $actor } smiles at { $target }.
    .felt = { $actor } smiles at you.
    .alone = You smile.
    .seen-alone = { $actor } smiles.
    .word = smile
gesture-stand = You stand beside { $target }.
    .seen = { $actor } stands beside { $target }.
    .felt = { $actor } stands beside you.
    .alone = You stand up straight.
    .seen-alone = { $actor } stands up straight.
    .word = stand
gesture-thank = You thank { $target }.
    .seen = { $actor } thanks { $target }.
    .felt = { $actor } thanks you.
    .alone = You thank everyone.
    .seen-alone = { $actor } thanks everyone.
    .word = thank
gesture-wave = You wave to { $target }.
    .seen = { $actor } waves to { $target }.
    .felt = { $actor } waves to you.
    .alone = You wave.
    .seen-alone = { $actor } waves.
    .word = wave
gesture-whistle = You whistle to { $target }.
    .seen = { $actor } whistles to { $target }.
    .felt = { $actor } whistles to you.
    .alone = You whistle a tune.
    .seen-alone = { $actor } whistles a tune.
    .word = whistle
gesture-wink = You wink at { $target }.
    .seen = { $actor } winks at { $target }.
    .felt = { $actor } winks at you.
    .alone = You wink.
    .seen-alone = { $actor } winks.
    .word = wink
gesture-yawn = You yawn at { $target }.
    .seen = { $actor } yawns at { $target }.
    .felt = { $actor } yawns at you.
    .alone = You yawn.
    .seen-alone = { $actor } yawns.
    .word = yawn
gestures = Type one of these, alone or with a name: { $words }.
