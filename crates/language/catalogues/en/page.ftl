### The browser's own words for playing. They take plain values and choices, and no terms or functions.

## The bar at the top

page-views = Views
page-story = Story
page-around = Around
page-games = Games
page-menu = Menu
page-reconnecting = Reconnecting…
page-unread = { $count } unread
page-something-happened = Something has happened

## The story and the command box

page-story-so-far = Story so far
page-what-happens = What happens
page-more-below = More below ↓
page-things-to-try = Things to try
page-quick-buttons = Exits and common commands
page-command = Command
page-what-do-you-do = What do you do?
page-send = Send
page-sound = Sound
page-copy-draft = Copy to the command box
page-look = Look
page-who = Who
page-help = Help
page-undo = Undo
page-play-again = Play again
page-leave = Leave
page-stop-trying = Stop trying
page-answer-first = A question is waiting for your answer. Answer it first.
page-leave-game-first = That is for after the game. Leave it first.

## Lines that have not reached the server. $line is what the player typed.

page-waiting = Waiting: { $line }
page-not-sent-yet = Not sent yet: { $line }
page-not-sent = Not sent: { $line }
page-probably-not-sent = Probably not sent: { $line }
page-more-waiting = and { $count } more
page-send-it = Send it
page-drop-it = Drop it
page-missed = More happened while you were away than could be kept.
page-offline = You are not connected just now. Try again in a moment.
page-answer-lost = The connection was lost before the answer came, so this may have been done or not.

## Around

page-around-you = Around you
page-map = Map of the rooms near { $room }. The command { $command } gives it in words.
page-exits = Exits
page-so-far = So far
page-health = Health
page-standing = { $level }, { $experience } experience
page-moves = { $moves } { $moves ->
    [one] move
    *[other] moves
}
page-points-and-moves = { $points } { $points ->
    [one] point
    *[other] points
} in { $moves } { $moves ->
    [one] move
    *[other] moves
}
page-here = Here
page-details = Details to look at
page-too-dark = It is too dark to see. You need a light.
page-only-you = Only you.
page-carrying = Carrying
page-nothing = Nothing.

## Remarks beside a name. Each stands beside names of any gender and number.

page-is-player = player
page-is-open = open
page-is-closed = closed
page-is-locked = locked
page-is-worn = worn
page-is-wielded = wielded
page-is-inside = in it
page-is-on-top = on it

## The small buttons beside a name

page-do-get = get
page-do-drop = drop
page-do-use = use
page-do-open = open
page-do-close = close
page-do-lock = lock
page-do-unlock = unlock
page-do-eat = eat
page-do-drink = drink
page-do-turn-on = turn on
page-do-turn-off = turn off
page-do-wear = wear
page-do-wield = wield
page-do-remove = remove
page-do-put-in = put in
page-do-put-on = put on
page-do-give = give
page-do-give-to = give to { $person }

## What a button types, besides the command- messages of play. An area's own wording of these is shown, and never typed.

command-who = who
command-drop = drop { $name }
command-close = close { $name }
command-lock = lock { $name }
command-turn-off = turn off { $name }
command-remove = remove { $name }
command-get-from = get { $name } from { $container }
command-put-in = put { $name } in { $container }
command-put-on = put { $name } on { $container }

## The menu

page-theme = Theme
page-theme-auto = As my device
page-theme-light = Light
page-theme-dark = Dark
page-size = Text size
page-size-small = Small
page-size-medium = Medium
page-size-large = Large
page-sound-in-games = Sound in games
page-screen-reader = Screen reader: words for drawings, games line by line
page-key-tab = Tab
page-key-page-up = Page Up
page-keys = In the command box, { $up } and { $down } recall what you typed, { $tab } completes a word, and
    { $back } reads back. Type { $help } to learn the commands.
page-done = Done
page-restart = Restart the game

## The page of a game's link

page-opening = Opening the game…
page-unreachable = The game cannot be reached just now. Still trying…
page-try-again = Try again
page-progress-kept = Your progress is kept.
page-carry-on-playing = Carry on playing
