//! What can really be done with a thing, for the hint that follows a verb which did nothing.

use crate::view::routes::ways_to_new_rooms;
use language::{Message, Value};
use text::Style;
use world::{Container, ItemId, ObjectKind, Only, Story, Subject, Thing};

use super::replies::verb_in_english;
use crate::actions::chatting::can_chat;
use crate::actions::triggers::would_handle;
use crate::commands::command::Command;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::scripts::lua::verbs::{hears_of_use, verbs_offered_by};
use crate::view::games::{author_value, title_of};
use crate::view::nouns::way_value;
use crate::view::pointing::{Pointed, things_in_view};
use crate::view::sight::{Sight, word_for};

pub const COMMANDS: &[Command] = &[
    Command::added(&["hint", "hints", "clue", "stuck"], "", hint).help("Get some ideas of what to try here.", "@hint"),
    Command::added(&["about"], "", about).help("Show what this place or game is, and who made it.", "@about"),
];

const MOST_OFFERED: usize = 4;
const MOST_HINTED: usize = 8;

const GET: Message = message!("command-get");
const LOOK: Message = message!("command-look");
const OPEN: Message = message!("command-open");
const UNLOCK: Message = message!("command-unlock");
const TALK: Message = message!("command-talk");
const HINT: Message = message!("command-hint");

fn command_on(turn: &Turn, command: Message, thing: &Pointed) -> Value {
    Value::command(command.with("name", thing.typed_name(turn)))
}

fn built_in_offers(turn: &Turn, id: ItemId) -> Vec<Value> {
    let (item, object) = (turn.world().item(id), turn.world().object_of(id));
    let is_held = item.place.holder() == Some(turn.me());
    let has_use = object.use_success.is_written()
        || object.door.is_some()
        || matches!(object.kind, ObjectKind::Book | ObjectKind::Crystal)
        || would_handle(turn.world(), Thing::Object(item.object), "use succeed")
        || hears_of_use(turn, Subject::Item(id));
    let commands = [
        (item.locked && turn.world().holds(turn.me(), object.lock), UNLOCK),
        (item.closed && !item.locked && object.is_closable(), OPEN),
        (object.switchable && !item.is_on, message!("command-turn-on")),
        (object.edible, message!("command-eat")),
        (object.drinkable, message!("command-drink")),
        (is_held && (object.wearable || object.kind.is_worn()) && !item.is_worn(), message!("command-wear")),
        (is_held && object.kind.is_wielded() && !item.wielded, message!("command-wield")),
        (has_use, message!("command-use")),
    ];
    let commands = commands.into_iter().filter(|(applies, _)| *applies);
    commands.map(|(_, command)| command_on(turn, command, &Pointed::Item(id))).collect()
}

/// A line with a gap in it, such as `hang SOMETHING on hook`, cannot be tapped.
fn scripted_offer(turn: &Turn, line: String) -> Value {
    let has_gap = [message!("gap-thing"), message!("gap-person"), message!("gap-number")]
        .into_iter()
        .any(|gap| line.contains(&turn.language().text(gap)));
    if has_gap { Value::styled(Style::Code, line) } else { Value::command(line) }
}

/// Gives lines that would do something with a thing: its script's verbs, its replies, and what its fields allow.
pub fn offers(turn: &Turn, pointed: &Pointed) -> Vec<Value> {
    let world = turn.world();
    let with_name = |verb: &String| Value::command(format!("{verb} {}", pointed.typed_name(turn)));
    let others = match *pointed {
        Pointed::Item(item) => {
            // A reply to eating what is no food can only be a refusal, and the fields offer the other three.
            let is_offered =
                |verb: &&String| !["eat", "drink", "turn on", "turn off"].contains(&&*verb_in_english(turn, verb));
            let replies = world.object_of(item).replies.0.keys().filter(is_offered).map(with_name);
            built_in_offers(turn, item).into_iter().chain(replies).collect()
        }
        Pointed::Person(person) => world.person(person).replies.0.keys().map(with_name).collect(),
        Pointed::Detail(_) | Pointed::Mentioned(_) => {
            let ending = format!(" {}", pointed.typed_name(turn));
            turn.room().replies.0.keys().filter(|line| line.ends_with(&ending)).map(Value::command).collect()
        }
        Pointed::Exit(exit) if world.exit_state(exit).closed && world.is_closable(exit) => {
            let (is_locked, has_key) = (world.exit_state(exit).locked, world.holds(turn.me(), world.lock_of(exit)));
            let command = if is_locked { has_key.then_some(UNLOCK) } else { Some(OPEN) };
            Vec::from_iter(command.map(|command| command_on(turn, command, pointed)))
        }
        Pointed::Exit(_) => Vec::new(),
        Pointed::PartOf(_, ref whole) => return offers(turn, whole),
    };
    let scripted = pointed.subject().map(|subject| verbs_offered_by(turn, subject)).unwrap_or_default();
    without_repeats(turn, scripted.into_iter().map(|line| scripted_offer(turn, line)).chain(others), MOST_HINTED)
}

pub fn without_repeats(turn: &Turn, commands: impl Iterator<Item = Value>, most: usize) -> Vec<Value> {
    let (language, mut seen) = (turn.language(), std::collections::BTreeSet::new());
    commands.filter(|command| seen.insert(language.fragment(command))).take(most).collect()
}

/// Gives true if there was anything to suggest.
pub fn suggest_offers(turn: &mut Turn, pointed: &Pointed) -> bool {
    let mut commands = offers(turn, pointed);
    commands.truncate(MOST_OFFERED);
    if !commands.is_empty() {
        turn.hint(message!("could-try", commands));
    }
    !commands.is_empty()
}

fn is_loose(turn: &Turn, item: ItemId) -> bool {
    let (world, object) = (turn.world(), turn.world().object_of(item));
    !object.scenery && !object.sticky && world.carrier_of(world.item(item).place).is_none()
}

/// Gives a thing's offers, and what works with any such thing.
pub fn doings(turn: &Turn, pointed: &Pointed) -> Vec<Value> {
    let (own, look) = (offers(turn, pointed), message!("command-look-at"));
    let usual = match *pointed {
        Pointed::Mentioned(_) => return own,
        Pointed::PartOf(_, ref whole) => return doings(turn, whole),
        Pointed::Item(item) => is_loose(turn, item).then(|| command_on(turn, GET, pointed)),
        Pointed::Person(person) => (own.is_empty() && can_chat(turn, person)).then(|| command_on(turn, TALK, pointed)),
        Pointed::Exit(exit) => {
            let word = word_for(turn.world(), exit).filter(|_| !turn.world().exit_state(exit).closed);
            word.map(|word| Value::command(message!("command-go", way = way_value(exit, word))))
        }
        Pointed::Detail(_) => None,
    };
    let look = own.is_empty().then(|| command_on(turn, look, pointed));
    look.into_iter().chain(usual).chain(own).collect()
}

/// As [`suggest_offers`], with what works with any such thing.
pub fn suggest_doing_something(turn: &mut Turn, pointed: &Pointed) {
    let mut commands = doings(turn, pointed);
    commands.truncate(MOST_OFFERED);
    if commands.is_empty() { suggest_ideas(turn) } else { turn.hint(message!("could-try", commands)) }
}

/// Says what can be named here, after a name that has meant nothing.
pub fn suggest_names(turn: &mut Turn) {
    let is_listed = |thing: &Pointed| !matches!(thing, Pointed::Exit(_));
    let language = turn.language();
    let link = |thing: Pointed| {
        let name = thing.typed_name(turn);
        text::Line::default().link(Style::Object, &name, language.look_command(&name)).into()
    };
    let names = without_repeats(turn, things_in_view(turn).into_iter().filter(is_listed).map(link), 2 * MOST_HINTED);
    turn.hint(message!("could-name", names, command = Value::command(HINT)));
}

/// Gives lines that would do something here, the likeliest first.
fn ideas(turn: &Turn, most: usize) -> Vec<Value> {
    let (world, sight) = (turn.world(), Sight::of(turn, turn.me()));
    let on = |command: Message| move |thing: Pointed| (command.clone(), thing);
    let monsters = sight.others().filter(|person| world.person(*person).is_monster()).map(Pointed::Person);
    let is_container = |item: &ItemId| world.object_of(*item).container != Container::None && !world.item(*item).closed;

    let typed = |(command, thing): (Message, Pointed)| command_on(turn, command, &thing);

    let loose = sight.items().into_iter().filter(|item| is_loose(turn, *item)).take(2).map(Pointed::Item).map(on(GET));
    let offered = things_in_view(turn).into_iter().take(30).filter_map(|thing| offers(turn, &thing).into_iter().next());
    let searches = sight.floor().filter(is_container).map(Pointed::Item).map(on(message!("command-search")));
    let ways = ways_to_new_rooms(turn).into_iter().filter_map(|id| Some((id, word_for(world, id)?)));
    let looks = sight.floor().map(Pointed::Item).chain((0..sight.details().len()).map(Pointed::Detail)).map(on(LOOK));
    let ideas = (loose.map(typed).chain(offered).chain(monsters.map(on(TALK)).chain(searches).map(typed)))
        .chain(ways.map(|(id, way)| Value::command(message!("command-go", way = way_value(id, way)))))
        .chain(looks.map(typed));
    let commands = without_repeats(turn, ideas, most);
    if commands.is_empty() {
        [message!("command-look-around"), message!("command-map")].map(Value::command).into()
    } else {
        commands
    }
}

/// Suggests a few things to do here, after a line that has named nothing.
pub fn suggest_ideas(turn: &mut Turn) {
    if Sight::of(turn, turn.me()).is_dark {
        return turn.hint(message!("hint-dark"));
    }
    turn.hint(message!("some-ideas", commands = ideas(turn, MOST_OFFERED), command = Value::command(HINT)));
}

fn hint(turn: &mut Turn, _: &str) -> Outcome {
    require!(!Sight::of(turn, turn.me()).is_dark, message!("hint-dark"));
    turn.tell(message!("hint-advice"));
    turn.hint(message!("hint-ideas", commands = ideas(turn, MOST_HINTED)));
    Ok(())
}

fn about(turn: &mut Turn, _: &str) -> Outcome {
    let (id, play) = (turn.room().area, turn.play().cloned());
    let area = turn.world().area(id).clone();
    let is_untitled = area.title.is_empty() && area.is_default();
    turn.heading(match &play {
        Some(play) => play.title.clone(),
        None if is_untitled => turn.room().name.clone(),
        None => title_of(turn.world(), id),
    });
    area.blurb.lines().for_each(|line| turn.tell(line));
    match play {
        Some(_) if turn.world().read::<Story>(Only).ending.is_none() => turn.tell(message!("about-game")),
        Some(_) => {}
        None => turn.tell(message!("about-builder", author = author_value(turn, id))),
    }
    turn.hint(message!("about-help", command = Value::command(message!("command-help"))));
    Ok(())
}
