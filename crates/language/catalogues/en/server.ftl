### The server's own voice. An area's catalogue cannot replace these.

## Exits

server-quotation = "{ $speech }"

## Moving

server-area-closed = The area { $area } is closed to visitors just now.
server-in-hall-already = You are there already.
server-cannot-jump = That works only in or next to { $room }, and in players' own rooms.

## What happens by itself

server-reset-takes-back = The area { $area } has been reset, and takes back { AND(THE($items)) }.

## Fighting

server-no-duel = You and { $name } have not agreed to fight. To ask: @duel { $name }
server-duel-not-needed = In this world players may fight each other without agreeing first.
server-duels-ended = You have now agreed to fight nobody.
server-duel-ended = You and { $name } can no longer fight.
server-duel-whom = Name one player, as in: @duel Aino
server-duels = You can fight { $agreed ->
    [0] nobody
    *[other] { AND($agreed) }
}.
server-duels-asked = You have asked { AND($asked) }, with no answer yet.
server-duel-self = You cannot duel with yourself.
server-duel-agreed-already = You and { $name } have agreed already. To end that: @duel off
server-duel-asked-already = You have asked { $name } already.
server-duels-too-many = You can ask { $most } players at most. See: @duel off
server-duel-agreed = You and { $name } can now hurt, rob and move each other.
server-duel-how-to-end = To end that at any time: { $command }
server-duel-ask = You ask { $name } for a duel. Nothing changes until they agree.
server-duel-asked = { $name } asks you for a duel. If you agree, you can be hurt and robbed.
server-duel-how-to-agree = To agree: { $command }
server-duel-ended-by = { $name } has ended your duel.

## Talking

server-inbox-full = { $name } has lost their connection, and too much is waiting for them already. You could write with @mail.
server-kept-for-return = { $name } has lost their connection, and will get that on coming back.
server-is-away = { $name } is away from the keyboard.
server-is-away-with = { $name } is away from the keyboard: { $message }
server-muted = You are muted { $terms }.
server-until = until { $time }
server-until-further-notice = until further notice
server-until-because = { $until } ({ $reason })

## Coming and going

server-restarted = Welcome back, { $name }. The server was restarted, which closed any question, quiz or arcade game that you had open.
server-maybe-missed = These were sent to you as your last connection ended:
server-missed-away = While you were away:
server-missed-playing = While you were playing:
server-missed-too-much = More happened than could be kept.
server-line-too-long = That line is too long, so it was ignored. The limit is { $limit } KiB.
server-upgraded = The server has been upgraded, and that closed the question or editor that you had open.
server-press-enter = Press Enter to go on.
server-line-unused = That line was not used.
server-stopping = The server is stopping. Your character is safe; please come back soon.
server-not-stored = The world cannot be saved just now, so that did not happen.
server-fell-behind = Your connection fell behind and missed { $count } { $count ->
    [one] message
    *[other] messages
}.
server-new-letters = You have { $count } new { $count ->
    [one] letter
    *[other] letters
}. To read: { $command }
server-duels-stand = You have agreed to fight { AND($opponents) }. To end that: { $command }
server-shut-down = The world has been shut down.
server-left-here = You leave { AND(A($items)) } behind in { $room }.
server-left = You leave { AND(A($items)) } behind.
server-taken-back = This place takes back { AND(A($items)) }.
server-kept = You keep { AND(A($items)) }.
server-and-more = { $count } more
server-while-away = While you were away: { $loss }
server-hand-out = You have been given an area of your own to work in. To go there: { $command }
server-storage-failed = The world cannot be saved just now. The last moment has been undone, and nothing can change until the host mends that.
server-storage-works = The world is being saved again. Carry on.
server-read-only = The world cannot be saved just now, so that did not happen. You can still look around and talk.
server-fault = Something went wrong inside the game, so that did not happen. The fault has been logged.

## Games and parties

server-not-on-shelf = That game is not on the shelf. To see those that are: @games
server-party-too-large = A party has { $most } players at most.
server-invites = { $name } invites you to play { $title } together. To join: { $command }
server-invite = You invite { $name }.
server-invite-absent = You invite { $name }, who will hear of it on coming in.
server-not-invited = { $name } has not invited you to a game. To invite them: @play GAME with { $name }
server-party-full = That party has { $most } players already.
server-in-that-play = You are in that play now.
server-leave-game-first = Leave the game that you are in first.
server-trial-over = Your trial is over. Nothing that happened in it has touched the area.
server-leave-game = You leave { $title }.
server-leave-game-kept = You leave { $title }, and your progress is kept. To carry on: { $command }
server-has-invited = { $name } has invited you to play { $title } together. To join: { $command }
server-game-withdrawn = { $title } has been withdrawn. Your progress is kept, in case it comes back.
server-game-unplayable = { $title } cannot be played just now. Your progress is kept.
server-link-ended = This link has ended, or is not complete. Ask whoever sent it for a new one.
server-no-guests = This server does not let guests play just now.
server-author-sees = The author sees the lines that the game does not understand, but not who typed them.
server-play-deleted = This play has been deleted.
server-guest = Guest
server-by-author = By { $author }
server-trial = This is a trial of your own, which changes nothing in the area. To go back to building: @hall
server-newer-version = There is a newer version of this game. Your play keeps its own until you restart.
server-hidden-name = A player
server-the-host = the host
server-guest-cannot-save = The game cannot be saved just now. Please open the link again later.
server-guest-farewell = Goodbye. Your progress is kept: open the same link to carry on.
server-ask-play = Play what? @games lists the games.
server-shelf-empty = The shelf is empty. To put a game on it: @publish
server-shelf-no-match = No game on the shelf has those words.
server-shelf-built-in = Built in
server-shelf-game = { $title }, by { $author }
server-shelf-remix = { $title }, by { $author }, a remix of { $source }
server-shelf-lost = You lost{ $with ->
    [0] { "" }
    *[other] { " " }with { AND($with) }
}.
server-shelf-begun = You have made { $moves } { $moves ->
    [one] move
    *[other] moves
}{ $with ->
    [0] { "" }
    *[other] { " " }with { AND($with) }
}.
server-shelf-won = You have won it.
server-shelf-counts = Played { $played }, finished { $finished }.
server-shelf-invited = { $name } has invited you:

## When a script cannot run

server-type-it-yourself = A link or a script cannot do that for you. If you want to, type it yourself.
server-area-voice = (this area)

## Tells, channels and mail

server-ask-tell = Tell whom, and what?
server-ask-reply = Reply what?
server-ask-chat = Chat what?
server-ask-join = Join which channel?
server-ask-unignore = Hear whom again?
server-no-tell-yet = Nobody has told you anything yet.
server-not-playing = { $name } is not playing just now. You could write: @mail { $name } ...
server-tell = You tell { $name }, { $speech }
server-tell-opening = { $name } tells you,
server-heading-channel = Channel
server-heading-joined = Joined
server-channels-too-many = You can be on { $most } channels at most.
server-channel-joined = You join the channel { $name }.
server-not-on-channel = You are not on such a channel.
server-channel-left = You leave the channel { $name }.
server-no-channel = There is no channel called { $name }. To make it: @join { $name }
server-channel-silent = Nothing has been said on that channel. To fetch your things back, use: @area recall
server-ignore-self = You cannot ignore yourself.
server-ignore-too-many = You can ignore { $most } players at most.
server-ignoring = You ignore { $ignored ->
    [0] nobody
    *[other] { AND($ignored) }
}.
server-words-missing = Give the words too.
server-too-long = That is longer than the limit of { $most } characters.
server-ask-report = Report what?
server-no-such-letter = You have no letter of that number.
server-letter-deleted = Thrown away.
server-no-mail = You have no mail.
server-letter = { $number }. From { $name }, { $time }
server-letter-new = { $number }. From { $name }, { $time } (new)
server-letters-unread = { $name } has yet to read { $count } letters of yours.
server-mailbox-full = The mailbox of { $name } is full.
server-letter-came = You have a letter from { $name }. To read: @mail
server-letter-sent = Your letter is on its way to { $name }.
server-reports-waiting = The managers have yet to deal with { $count } reports of yours.
server-report-filed = Thank you. The managers will see your report.
server-no-such-player = There is no player called "{ $name }".

## The shelf of games in the browser

server-page-close = Close
server-page-search-games = Search the games
server-page-no-such-game = No game has those words.
server-page-previous = Previous
server-page-next = Next
server-page-place = Page { $page } of { $pages }, with { $total } in all
server-page-built-in = Built in
server-page-author = By { $author }
server-page-author-of-remix = By { $author }, a remix of { $source }
server-page-counts = Played { $played }, finished { $finished }.
server-page-begun = You have made { $moves } { $moves ->
    [one] move
    *[other] moves
}.
server-page-begun-with = You have made { $moves } { $moves ->
    [one] move
    *[other] moves
} with { $friends }.
server-page-won = You have won it.
server-page-lost = You lost.
server-page-lost-with = You lost with { $friends }.
server-page-play = Play
server-page-carry-on = Carry on
server-page-play-alone = Play alone
server-page-join = Join { $friend }
server-page-with-friends = With friends
server-page-names = Names, with commas between
server-page-other-names = Others, with commas between
server-page-invite = Invite them and play
server-page-choose-friend = Choose at least one friend.
server-page-remix = Remix

## The browser's words about an account

server-page-password-waiting = Waiting: your password
server-page-password-not-sent-yet = Not sent yet: your password
server-page-password-not-sent = Your password was not sent.
server-page-log-out = Leave the world

## When a link or a connection does not work

server-no-game-here = No game here
server-link-not-allowed = This link does not work yet. A manager of the server has to allow it first.
server-shut-down-for-now = The server is shut down for now. Please come back later.
server-too-many-guests = So many guests are playing that there is no room for another. Please try again later.
server-taken-over = Your character has been taken over by another connection.
server-other-window = You have gone on in another window.
