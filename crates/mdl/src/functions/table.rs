//! Every function, once: its number in a dump, its name and arity, what it does, its help and an example.

use super::Action::*;
use super::Group::*;
use super::{Function, WorldFunction as W, function};
use crate::Audience;
use crate::builtins::{self, Arithmetic::*};

pub static FUNCTIONS: [Function; 80] = [
    function(Logic, 22, "if", 2..=3, If)
        .help("test, then, otherwise", "The second if the test is true, else the third. Only that one runs.")
        .example(r#"if("", "yes", "no")"#)
        .gives("no"),
    function(Logic, 24, "null", 0..=30, Pure(builtins::null))
        .help("step…", "Runs each step and gives nothing.")
        .example(r#"null("a", "b")"#)
        .gives(""),
    function(Logic, 72, "prog", 1..=30, Sequence)
        .help("step…", "Runs each step and gives the last value.")
        .example(r#"prog("a", "b")"#)
        .gives("b"),
    function(Logic, 27, "not", 1..=1, Pure(builtins::not))
        .help("value", "TRUE if the value is false (empty).")
        .example(r#"not("")"#)
        .gives("TRUE"),
    function(Logic, 78, "boolean and", 1..=30, Pure(builtins::all_true))
        .help("value…", "TRUE if all are true. All of them run.")
        .example(r#"boolean and("a", "b")"#)
        .gives("TRUE"),
    function(Logic, 79, "boolean or", 1..=30, Pure(builtins::any_true))
        .help("value…", "TRUE if any is true. All of them run.")
        .example(r#"boolean or("", "b")"#)
        .gives("TRUE"),
    function(Logic, 81, "and then", 2..=30, Until(false))
        .help("value, value…", "Stops at the first false value; gives the last one that ran.")
        .example(r#"and then("a", "b")"#)
        .gives("b"),
    function(Logic, 80, "or else", 2..=30, Until(true))
        .help("value, value…", "Stops at the first true value, and gives it.")
        .example(r#"or else("", "b", "c")"#)
        .gives("b"),
    function(Logic, 2, "=", 2..=2, Pure(builtins::identical))
        .help("text, text", "The text, if both are exactly the same.")
        .example(r#"=("oak", "oak")"#)
        .gives("oak"),
    function(Logic, 74, "==", 2..=2, Pure(builtins::equal))
        .help("text, text", "As =, but spaces at the end do not count.")
        .example(r#"==("oak ", "oak")"#)
        .gives("oak"),
    function(Logic, 75, "===", 2..=2, Pure(builtins::alike))
        .help("text, text", "As =, but case and extra spaces do not count. Gives lower case.")
        .example(r#"===(" Oak", "OAK")"#)
        .gives("oak"),
    function(Text, 1, "+", 2..=30, Pure(builtins::join))
        .help("text, text…", "Joins texts, with a space between words. It does not add numbers.")
        .example(r#"+("red", "fox")"#)
        .gives("red fox"),
    function(Text, 29, "strip", 1..=1, Pure(builtins::strip))
        .help("text", "Only the words and digits, in lower case.")
        .example(r#"strip("Open, SESAME!")"#)
        .gives("open sesame"),
    function(Text, 69, "include", 2..=2, Pure(builtins::include))
        .help("text, part", "The part, if the text contains it. Case counts.")
        .example(r#"include("catalog", "cat")"#)
        .gives("cat"),
    function(Text, 54, "string head", 1..=1, Pure(builtins::before::<' '>))
        .help("text", "What stands before the first space.")
        .example(r#"string head("one two three")"#)
        .gives("one"),
    function(Text, 55, "string tail", 1..=1, Pure(builtins::after::<' '>))
        .help("text", "What stands after the first space.")
        .example(r#"string tail("one two three")"#)
        .gives("two three"),
    function(Text, 56, "head", 1..=1, Pure(builtins::before::<','>))
        .help("list", "What stands before the first comma.")
        .example(r#"head("a, b, c")"#)
        .gives("a"),
    function(Text, 57, "tail", 1..=1, Pure(builtins::after::<','>))
        .help("list", "What stands after the first comma.")
        .example(r#"tail("a, b, c")"#)
        .gives("b, c"),
    function(Text, 66, "list", 1..=30, Pure(builtins::list))
        .help("list…", "All the items of all the lists.")
        .example(r#"list("a, b", "a")"#)
        .gives("a, b, a"),
    function(Text, 12, "or", 1..=30, Pure(builtins::union))
        .help("list…", "The items that are in any of the lists, once each.")
        .example(r#"or("a, b", "b, c")"#)
        .gives("a, b, c"),
    function(Text, 11, "and", 2..=30, Pure(builtins::intersection))
        .help("list, list…", "The items that are in every list, once each.")
        .example(r#"and("a, b", "b, c")"#)
        .gives("b"),
    function(Text, 45, "exclude", 2..=2, Pure(builtins::exclude))
        .help("list, unwanted", "The list without the unwanted items.")
        .example(r#"exclude("a, b, c", "b")"#)
        .gives("a, c"),
    function(Text, 28, "random", 1..=1, Random)
        .help("list", "One item, by chance. Repeat an item to make it likelier.")
        .example(r#"random("heads, tails")"#),
    function(Numbers, 39, "number", 1..=1, Pure(builtins::number))
        .help("text", "The number that the text starts with.")
        .example(r#"number("007 spies")"#)
        .gives("7"),
    function(Numbers, 31, "plus", 2..=2, Arithmetic(Plus))
        .help("number, number", "The sum.")
        .example(r#"plus("2", "3")"#)
        .gives("5"),
    function(Numbers, 32, "difference", 2..=2, Arithmetic(Difference))
        .help("number, number", "The first minus the second.")
        .example(r#"difference("2", "3")"#)
        .gives("-1"),
    function(Numbers, 33, "times", 2..=2, Arithmetic(Times))
        .help("number, number", "The product.")
        .example(r#"times("6", "7")"#)
        .gives("42"),
    function(Numbers, 34, "quotient", 2..=2, Arithmetic(Quotient))
        .help("number, number", "The first divided by the second, without the fraction.")
        .example(r#"quotient("7", "2")"#)
        .gives("3"),
    function(Numbers, 38, "less", 2..=2, Arithmetic(Less))
        .help("number, number", "TRUE if the first is smaller.")
        .example(r#"less("9", "10")"#)
        .gives("TRUE"),
    function(Reading, 3, "inv", 0..=0, World(W::Inv)).help("", "What this monster holds.").example("inv()"),
    function(Reading, 4, "pinv", 0..=0, World(W::Pinv))
        .help("", "What the player holds, in bags too.")
        .example(r#"and(pinv(), "lamp")"#),
    function(Reading, 5, "players", 0..=0, World(W::Players))
        .help("", "The players here, without monsters.")
        .example("random(players())"),
    function(Reading, 6, "objects", 0..=0, World(W::Objects))
        .help("", "The objects on the floor here.")
        .example("objects()"),
    function(Reading, 48, "remote players", 1..=1, World(W::RemotePlayers))
        .help("room", "The players in that room.")
        .example(r#"remote players("void")"#),
    function(Reading, 49, "remote objects", 1..=1, World(W::RemoteObjects))
        .help("room", "The objects on the floor of that room.")
        .example(r#"remote objects("void")"#),
    function(Reading, 43, "all players", 0..=0, World(W::AllPlayers))
        .help("", "Every player, online or not, and every monster.")
        .example("all players()"),
    function(Reading, 41, "all objects", 0..=0, World(W::AllObjects))
        .help("", "Every type of object.")
        .example("all objects()"),
    function(Reading, 42, "all rooms", 0..=0, World(W::AllRooms))
        .help("", "Every room.")
        .example("random(all rooms())"),
    function(Reading, 23, "where", 1..=1, World(W::Where))
        .help("person", "The room that a player or monster is in.")
        .example("where(player name)"),
    function(Reading, 30, "experience", 1..=1, World(W::Experience))
        .help("person", "That person's experience.")
        .example("experience(player name)"),
    function(Reading, 40, "health", 1..=1, World(W::Health))
        .help("person", "That person's health.")
        .example("health(player name)"),
    function(Reading, 61, "privilege", 2..=2, World(W::Privilege))
        .help("person, privileges", "Those of the listed privileges that the person has.")
        .example(r#"privilege(player name, "manager, poof")"#),
    function(Reading, 65, "userid", 1..=1, World(W::Userid))
        .help("people", "Their account ids. Needs the Experience privilege.")
        .example("userid(player name)"),
    function(Reading, 73, "get global flag", 1..=1, World(W::GetGlobalFlag))
        .help("flags", "Those of active, valid and wartime that are listed and on.")
        .example(r#"get global flag("wartime")"#),
    function(Reading, 59, "lookup player", 1..=1, World(W::LookupPlayer))
        .help("names", "The full name of each player or monster that a short form means.")
        .example(r#"lookup player("tes")"#),
    function(Reading, 58, "lookup object", 1..=1, World(W::LookupObject))
        .help("names", "The full name of each object that a short form means.")
        .example(r#"lookup object("lam")"#),
    function(Reading, 60, "lookup room", 1..=1, World(W::LookupRoom))
        .help("names", "The full name of each room that a short form means.")
        .example(r#"lookup room("hall")"#),
    function(Reading, 71, "lookup direction", 1..=1, World(W::LookupDirection))
        .help("directions", "The full name of each direction.")
        .example(r#"lookup direction("n, u")"#),
    function(Reading, 62, "parse player", 1..=1, World(W::ParsePlayer))
        .help("pattern", "The people that match. A * at the end matches any ending.")
        .example(r#"parse player("t*")"#),
    function(Reading, 63, "parse object", 1..=1, World(W::ParseObject))
        .help("pattern", "The objects that match.")
        .example(r#"parse object("gold*, lamp")"#),
    function(Reading, 64, "parse room", 1..=1, World(W::ParseRoom))
        .help("pattern", "The rooms that match.")
        .example(r#"parse room("all")"#),
    function(Changing, 7, "get", 1..=1, World(W::Get))
        .help("objects", "This monster picks them up. Gives those that it got.")
        .example(r#"get("lamp")"#),
    function(Changing, 8, "pget", 1..=1, World(W::Pget))
        .help("objects", "The player picks them up. Privileged.")
        .example(r#"pget("lamp")"#),
    function(Changing, 9, "drop", 1..=1, World(W::Drop))
        .help("objects", "This monster drops them. Gives those that it dropped.")
        .example("drop(inv())"),
    function(Changing, 10, "pdrop", 1..=1, World(W::Pdrop))
        .help("objects", "The player drops them. Privileged.")
        .example(r#"pdrop("lamp")"#),
    function(Changing, 50, "duplicate", 1..=1, World(W::Duplicate))
        .help("objects", "New copies appear in this monster's hands. The objects must be yours.")
        .example(r#"duplicate("lamp")"#),
    function(Changing, 51, "pduplicate", 1..=1, World(W::Pduplicate))
        .help("objects", "New copies of your objects appear in the player's hands. Privileged.")
        .example(r#"pduplicate("lamp")"#),
    function(Changing, 52, "destroy", 1..=1, World(W::Destroy))
        .help("objects", "Copies that this monster holds vanish. The objects must be yours.")
        .example(r#"destroy("lamp")"#),
    function(Changing, 53, "pdestroy", 1..=1, World(W::Pdestroy))
        .help("objects", "Copies of your objects vanish from the player's hands and bags. Privileged.")
        .example(r#"pdestroy("lamp")"#),
    function(Changing, 13, "move", 1..=1, World(W::Move))
        .help("room", "This monster goes to a room that is yours, public or disowned.")
        .example(r#"move("great hall")"#),
    function(Changing, 14, "pmove", 1..=1, World(W::Pmove))
        .help("room", "The player goes to such a room, and looks around. Privileged.")
        .example(r#"pmove("great hall")"#),
    function(Changing, 25, "attack", 1..=1, World(W::Attack))
        .help(
            "power",
            "Hits the player, in wartime. A monster's level limits the power; other code must be privileged.",
        )
        .example(r#"attack("5")"#),
    function(Changing, 26, "heal", 1..=1, World(W::Heal))
        .help("amount", "Gives the player health. Privileged.")
        .example(r#"heal("10")"#),
    function(Changing, 67, "mattack", 2..=2, World(W::Mattack))
        .help("monster, power", "Takes health from a monster nearby, in wartime. Privileged.")
        .example(r#"mattack("troll", "5")"#),
    function(Changing, 68, "mheal", 2..=2, World(W::Mheal))
        .help("monster, amount", "Gives health to a monster nearby, even a dead one. Privileged.")
        .example(r#"mheal("troll", "5")"#),
    function(Changing, 35, "set experience", 1..=1, World(W::SetExperience))
        .help("number", "Sets the player's experience. Needs the Experience privilege.")
        .example(r#"set experience("100")"#),
    function(Changing, 36, "get state", 0..=0, World(W::GetState))
        .help("", "The one text that this program remembers between runs.")
        .example("get state()"),
    function(Changing, 37, "set state", 1..=1, World(W::SetState))
        .help("text", "Remembers the text, and gives it.")
        .example(r#"set state("awake")"#),
    function(Changing, 46, "get remote state", 1..=1, World(W::GetRemoteState))
        .help("monster", "What the program of another of your monsters remembers.")
        .example(r#"get remote state("troll")"#),
    function(Changing, 47, "set remote state", 2..=2, World(W::SetRemoteState))
        .help("monster, text", "Sets what that program remembers.")
        .example(r#"set remote state("troll", "angry")"#),
    function(Changing, 76, "spell level", 0..=0, World(W::SpellLevel))
        .help("", "In a spell: how well the caster knows it.")
        .example("spell level()"),
    function(Changing, 77, "set spell level", 1..=1, World(W::SetSpellLevel))
        .help("number", "In a spell: sets how well the caster knows it. 0 forgets it.")
        .example(r#"set spell level("1")"#),
    function(Changing, 44, "control", 2..=2, Control)
        .help("monster, step", "Runs the step as another of your monsters.")
        .example(r#"control("troll", move("void"))"#),
    function(Printing, 15, "pprint", 0..=30, Print { audience: Audience::Actor, raw: false })
        .help("text…", "Shows a sentence to the player, adding capitals and a full stop.")
        .example(r#"pprint("you feel", "cold")"#)
        .gives("You feel cold."),
    function(Printing, 16, "print", 0..=30, Print { audience: Audience::Room, raw: false })
        .help("text…", "Shows a sentence to everyone here.")
        .example(r#"print("a bell rings")"#)
        .gives("A bell rings."),
    function(Printing, 17, "oprint", 0..=30, Print { audience: Audience::Others, raw: false })
        .help("text…", "Shows a sentence to everyone here but the player.")
        .example(r#"oprint("someone shivers")"#)
        .gives("Someone shivers."),
    function(Printing, 18, "pprint raw", 0..=30, Print { audience: Audience::Actor, raw: true })
        .help("text…", "As pprint, with no spaces, capitals or full stop added.")
        .example(r#"pprint raw("un", "locked")"#)
        .gives("unlocked"),
    function(Printing, 19, "print raw", 0..=30, Print { audience: Audience::Room, raw: true })
        .help("text…", "As print, with nothing added.")
        .example(r#"print raw("tick", "-", "tock")"#)
        .gives("tick-tock"),
    function(Printing, 20, "oprint raw", 0..=30, Print { audience: Audience::Others, raw: true })
        .help("text…", "As oprint, with nothing added.")
        .example(r#"oprint raw("psst")"#)
        .gives("psst"),
    function(Printing, 21, "print null", 1..=30, Pure(builtins::sentence))
        .help("text…", "The sentence that print would show. Nobody sees it.")
        .example(r#"print null("who goes there?")"#)
        .gives("Who goes there?"),
];
