//! What can really be done with a thing, for the hint that follows a verb which did nothing.

use text::{Line, Style};
use world::{Container, ItemId, ObjectKind, Only, Story, Subject, Thing, Visited};

use crate::actions::triggers::would_handle;
use crate::commands::command::Command;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::scripts::lua::verbs::{hears_of_use, verbs_offered_by};
use crate::view::games::{author_of, title_of};
use crate::view::pointing::Pointed;
use crate::view::sight::Sight;

pub const COMMANDS: &[Command] = &[
    Command::added(&["hint", "hints", "clue", "stuck"], "", hint).help("Get some ideas of what to try here.", "@hint"),
    Command::added(&["about"], "", about).help("Show what this place or game is, and who made it.", "@about"),
];

const MOST_OFFERED: usize = 4;
const MOST_HINTED: usize = 8;

fn built_in_offers(turn: &Turn, id: ItemId) -> Vec<String> {
    let (item, object) = (turn.world().item(id), turn.world().object_of(id));
    let is_held = item.place.holder() == Some(turn.me());
    let has_use = object.use_success.is_written()
        || object.door.is_some()
        || matches!(object.kind, ObjectKind::Book | ObjectKind::Crystal)
        || would_handle(turn.world(), Thing::Object(item.object), "use succeed")
        || hears_of_use(turn, Subject::Item(id));
    let verbs = [
        (item.locked && turn.world().holds(turn.me(), object.lock), "unlock"),
        (item.closed && !item.locked && object.is_closable(), "open"),
        (object.switchable && !item.is_on, "turn on"),
        (object.edible, "eat"),
        (object.drinkable, "drink"),
        (is_held && (object.wearable || object.kind.is_worn()) && !item.is_worn(), "wear"),
        (is_held && object.kind.is_wielded() && !item.wielded, "wield"),
        (has_use, "use"),
    ];
    verbs.into_iter().filter(|(applies, _)| *applies).map(|(_, verb)| format!("{verb} {}", object.key)).collect()
}

/// Gives lines that would do something with a thing: its script's verbs, its replies, and what its fields allow.
pub fn offers(turn: &Turn, pointed: &Pointed) -> Vec<String> {
    let world = turn.world();
    let scripted = pointed.subject().map(|subject| verbs_offered_by(turn, subject)).unwrap_or_default();
    let others = match *pointed {
        Pointed::Item(item) => {
            let object = world.object_of(item);
            // A reply to eating what is no food can only be a refusal.
            built_in_offers(turn, item)
                .into_iter()
                .chain(
                    object
                        .replies
                        .0
                        .keys()
                        .filter(|verb| !["eat", "drink"].contains(&verb.as_str()))
                        .map(|verb| format!("{verb} {}", object.key)),
                )
                .collect()
        }
        Pointed::Person(person) if world.person(person).is_monster() => {
            let monster = world.person(person);
            monster.replies.0.keys().map(|verb| format!("{verb} {}", monster.name)).collect()
        }
        Pointed::Detail(index) => {
            let ending = format!(" {}", turn.room().details[index].keyword);
            turn.room().replies.0.keys().filter(|line| line.ends_with(&ending)).cloned().collect()
        }
        Pointed::Exit(exit) if world.exit_state(exit).closed && world.is_closable(exit) => {
            let can_unlock = world.exit_state(exit).locked && world.holds(turn.me(), world.lock_of(exit));
            let verb =
                if can_unlock { Some("unlock") } else { Some("open").filter(|_| !world.exit_state(exit).locked) };
            verb.map(|verb| format!("{verb} {}", world.exit_name(exit))).into_iter().collect()
        }
        _ => Vec::new(),
    };
    let mut lines: Vec<String> = Vec::new();
    for line in scripted.into_iter().chain::<Vec<String>>(others) {
        if !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}

/// A line with a gap in it, such as `hang SOMETHING on hook`, cannot be tapped.
fn listed(opening: &str, lines: &[String]) -> Line {
    let mut shown = Line::styled(Style::Hint, opening);
    for (index, line) in lines.iter().enumerate() {
        shown = if index == 0 { shown } else { shown.with(Style::Hint, ", ") };
        let has_gap = ["SOMETHING", "SOMEONE", "NUMBER"].iter().any(|gap| line.contains(gap));
        shown = if has_gap { shown.with(Style::Code, line) } else { shown.link(Style::Code, line, line) };
    }
    shown
}

pub fn suggest_offers(turn: &mut Turn, pointed: &Pointed) {
    let lines = offers(turn, pointed);
    if !lines.is_empty() {
        turn.tell(listed("You could try: ", &lines[..lines.len().min(MOST_OFFERED)]));
    }
}

fn hint(turn: &mut Turn, _: &str) -> Outcome {
    let (world, sight) = (turn.world(), Sight::of(turn, turn.me()));
    require!(!sight.is_dark, "It is too dark to see. Find a light, or turn one on. To retrace your step: go back");
    let monsters = || sight.others().filter(|person| world.person(*person).is_monster());
    let things = sight.items().into_iter().map(Pointed::Item).chain(monsters().map(Pointed::Person));
    let things = things
        .chain((0..sight.details().len()).map(Pointed::Detail))
        .chain(sight.exits().map(|(id, _)| Pointed::Exit(id)));
    let doings = things.take(30).filter_map(|thing| offers(turn, &thing).into_iter().next());
    let is_container = |item: &ItemId| world.object_of(*item).container != Container::None && !world.item(*item).closed;
    let is_new = |to| !world.read::<Visited>(turn.me()).has(to);
    let is_loose = |item: &ItemId| {
        let object = world.object_of(*item);
        !object.scenery && !object.sticky && world.carrier_of(world.item(*item).place).is_none()
    };
    let loose =
        sight.items().into_iter().filter(is_loose).take(2).map(|item| format!("get {}", world.object_of(item).key));
    let lines: Vec<String> = loose
        .chain(doings)
        .chain(monsters().map(|monster| format!("talk to {}", world.person(monster).name)))
        .chain(sight.floor().filter(is_container).map(|item| format!("search {}", world.object_of(item).key)))
        .chain(
            sight
                .ways_out()
                .filter(|(id, _)| world.destination(*id).is_some_and(is_new))
                .map(|(_, way)| format!("go {way}")),
        )
        .chain(sight.floor().map(|item| format!("look {}", world.object_of(item).key)))
        .chain(sight.details().iter().map(|detail| format!("look {}", detail.keyword)))
        .take(MOST_HINTED)
        .collect();
    turn.tell("Look closely at whatever is described, and try what you carry on it.");
    turn.tell(listed(
        "Here you could try: ",
        &if lines.is_empty() { vec!["look".into(), "@map".into()] } else { lines },
    ));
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
        Some(_) if turn.world().read::<Story>(Only).ending.is_none() => {
            turn.tell("This is a game of words. You read where you are, and type what you do.")
        }
        Some(_) => {}
        None => turn.tell(format!("It was built by {}.", author_of(turn, id))),
    }
    turn.suggest("To learn how to play: ", "help");
    Ok(())
}
