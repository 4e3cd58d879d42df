//! Changing who owns a thing. There are no gifts: one player disowns, and another claims.

use world::{Area, AreaId, Owner, Thing};

use crate::actions::accounts::{audit, claim_world};
use crate::commands::command::Command;
use crate::edit::apply::apply;
use crate::edit::target::{Target, is_exact_name, parse_target};
use crate::matching::keyword;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::nouns::the_object;
use crate::view::rights::{commands_owner, controls, need_ownership};
use crate::view::sight::Sight;
use crate::view::usage::name_of_disowned_area;
use crate::words::first_word;

pub const COMMANDS: &[Command] = &[
    Command::new(&["claim"], "[[KIND] NAME]", claim).help(
        "Take a disowned thing for yourself; with no name, this room. With the code that a new server prints, become its manager.",
        "claim object lamp",
    ),
    Command::new(&["disown"], "[[KIND] NAME]", disown).never_suggested().help("Give up a thing, so that anyone may claim it.", "disown object lamp"),
    Command::new(&["public"], "[[KIND] NAME]", make_public).for_managers().help("Make a thing public.", "public object lamp"),
];

fn thing_to_transfer(turn: &Turn, argument: &str) -> Outcome<Thing> {
    let (word, name) = first_word(argument);
    // As in the original, the word for the kind may be cut short.
    let target = match keyword(word, &["room", "object", "monster", "spell"]) {
        _ if argument.is_empty() => Target::Room(turn.here()),
        Some(kind) if !is_exact_name(turn, argument) && (kind == "room" || !name.is_empty()) => {
            parse_target(turn, &format!("{kind} {name}"))?
        }
        _ => parse_target(turn, argument)?,
    };
    let can_change_hands =
        matches!(target, Target::Room(_) | Target::Object(_) | Target::Monster(_) | Target::Spell(_));
    require!(can_change_hands, "Only a room, an object, a monster or a spell can change hands.");
    Ok(target.thing())
}

fn need_within_reach(turn: &Turn, thing: Thing) -> Outcome {
    if let Thing::Object(object) = thing {
        let at_hand = turn.world().copies(object) == 0
            || Sight::of(turn, turn.me())
                .items_and_hidden_ones()
                .iter()
                .any(|item| turn.world().item(*item).object == object);
        require!(at_hand, "A copy of {} must be here or in your hands.", the_object(turn.world().object(object)));
    }
    let is_elsewhere = match thing {
        Thing::Room(room) => room != turn.here(),
        Thing::Monster(monster) => turn.world().body(monster).room != turn.here(),
        _ => false,
    };
    require!(!is_elsewhere || controls(turn, thing), "You must be where the {} is.", turn.world().describe(thing));
    Ok(())
}

fn claim(turn: &mut Turn, argument: &str) -> Outcome {
    if turn.is_claim_code(argument) {
        return claim_world(turn);
    }
    let thing = thing_to_transfer(turn, argument)?;
    let what = turn.world().describe(thing);
    require!(!turn.world().owner_of(thing).is(turn.user()), "The {what} is yours already.");
    require!(
        *turn.world().owner_of(thing) == Owner::Disowned
            || commands_owner(turn, turn.me(), turn.world().owner_of(thing)),
        "The {what} has an owner, so you cannot claim it."
    );
    need_within_reach(turn, thing)?;
    let owner = turn.as_owner();
    let area = turn.world_mut().ensure_default_area(&owner);
    hand_over(turn, thing, area, "claimed")?;
    turn.tell(format!("The {what} is now yours."));
    turn.notice(format_args!("claims the {what}."));
    Ok(())
}

fn disown(turn: &mut Turn, argument: &str) -> Outcome {
    let thing = thing_to_transfer(turn, argument)?;
    let what = turn.world().describe(thing);
    need_ownership(turn, thing)?;
    let name = name_of_disowned_area(turn.user());
    let area = turn
        .world()
        .find_area(&name)
        .unwrap_or_else(|| turn.add(Area { name, owner: Owner::Disowned, ..Area::default() }));
    hand_over(turn, thing, area, "disowned")?;
    turn.tell(format!("The {what} is now disowned. Anyone may claim it."));
    turn.notice(format_args!("disowns the {what}."));
    Ok(())
}

fn make_public(turn: &mut Turn, argument: &str) -> Outcome {
    let thing = thing_to_transfer(turn, argument)?;
    let news = format!("The {} is now public.", turn.world().describe(thing));
    need_within_reach(turn, thing)?;
    hand_over(turn, thing, AreaId::PUBLIC, "made public")?;
    audit(turn, &format!("made {} public", turn.world().describe(thing)));
    if !matches!(thing, Thing::Room(_)) {
        turn.tell_others(news.as_str());
    }
    turn.tell(news);
    Ok(())
}

pub fn hand_over(turn: &mut Turn, thing: Thing, area: AreaId, deed: &str) -> Outcome {
    apply(turn, format!("{deed} {}", turn.world().describe(thing)), Some(thing), |turn| {
        turn.world_mut().move_to_area(thing, area);
        Ok(())
    })
}
