//! Looking around, and at a detail, a person, an item or an exit.

use language::Message;
use world::{ExitId, Item, ItemId, PersonId, Subject, Text, Thing, Visited};

use super::triggers::{fire, fire_monsters, react, veto};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::runtime::event::Event;
use crate::view::close_up::{item_lines, person_sentences, scripted_description};
use crate::view::markup::Markup;
use crate::view::media::picture_of;
use crate::view::nouns::{detail_noun, item_noun, subject_noun};
use crate::view::room::{exit_line, room_lines};
use crate::view::wording::written;

const NOISES: [Message; 3] = [message!("hider-rustles"), message!("hider-breathes"), message!("hider-creaks")];

pub const LOOK_AT_PERSON: Message = message!("look-at-person");

/// For someone who is hiding.
pub fn maybe_make_noise(turn: &mut Turn, threshold: i32) {
    if turn.roll() > threshold {
        let noise = turn.pick(&NOISES);
        turn.tell_others(noise);
    }
}

pub fn show_room(turn: &mut Turn) {
    if turn.is_playing(turn.me()) {
        let mut lines = room_lines(turn, turn.me()).into_iter();
        // The room's name stays the first line, since clients' mappers go by it.
        lines.next().into_iter().for_each(|name| turn.tell_shared(name));
        if !turn.body().is_hiding() && !turn.session().settings.brief {
            show_picture(turn, Thing::Room(turn.here()));
        }
        lines.for_each(|line| turn.tell_shared(line));
    }
}

fn show_picture(turn: &mut Turn, thing: Thing) {
    picture_of(turn, thing, turn.me()).into_iter().for_each(|picture| turn.tell(picture));
}

/// As on arriving, which no script can refuse.
pub fn look_around(turn: &mut Turn) -> Outcome {
    if turn.body().is_hiding() {
        maybe_make_noise(turn, 67)
    } else {
        turn.show_deed(message!("look-around"))
    }
    show_room(turn);
    fire(turn, Thing::Room(turn.here()), "look around", &[])?;
    fire_monsters(turn, "look", &[])
}

pub fn look_at_room(turn: &mut Turn) -> Outcome {
    let event = Event::Look(Subject::Room(turn.here()));
    veto(turn, &event)?;
    look_around(turn)?;
    react(turn, event)
}

pub fn look_at_detail(turn: &mut Turn, index: usize) -> Outcome {
    let Some(detail) = turn.room().details.get(index).cloned() else { return Ok(()) };
    turn.tell_lines(written(turn.markup_here(), &detail.text, None));
    turn.show_deed(message!("look-at", thing = detail_noun(turn, &detail.keyword, &[])));
    fire(turn, Thing::Room(turn.here()), "look detail", &[("detail", &detail.keyword)])
}

pub fn look_at_person(turn: &mut Turn, person: PersonId) -> Outcome {
    let subject = Subject::Person(person);
    veto(turn, &Event::Look(subject))?;
    turn.show_deed_towards(person, LOOK_AT_PERSON);
    show_picture(turn, Thing::Monster(person));
    let scripted = scripted_description(turn, subject, turn.me());
    turn.tell_lines(
        scripted.unwrap_or_else(|| {
            written(Markup::of_person(turn, person), &turn.world().person(person).description, None)
        }),
    );
    fire(turn, Thing::Monster(person), "look you", &[])?;
    person_sentences(turn, person).into_iter().for_each(|sentence| turn.tell(sentence));
    react(turn, Event::Look(subject))
}

pub fn look_at_item(turn: &mut Turn, item: ItemId) -> Outcome {
    // A script of something looked at before may have destroyed it.
    let Some(object) = turn.world().get::<Item>(item).map(|item| item.object) else { return Ok(()) };
    veto(turn, &Event::Look(Subject::Item(item)))?;
    turn.show_deed(message!("look-at", thing = item_noun(turn.world(), item)));
    show_picture(turn, Thing::Object(object));
    turn.tell_lines(item_lines(turn, item, turn.me()));
    fire(turn, Thing::Object(object), "look you", &[])?;
    react(turn, Event::Look(Subject::Item(item)))
}

/// Where an exit leads is told only to someone who has been there.
pub fn look_at_exit(turn: &mut Turn, exit: ExitId) -> Outcome {
    veto(turn, &Event::Look(Subject::Exit(exit)))?;
    let world = turn.world();
    let mut lines = exit_line(turn, exit);
    let known = world.destination(exit).filter(|to| world.read::<Visited>(turn.me()).has(*to));
    let thing = subject_noun(turn, Subject::Exit(exit));
    if world.exit_state(exit).closed && world.exit(exit).line != Text::Default {
        lines.push(turn.line(message!("is-closed", thing)));
    } else if !world.exit_state(exit).closed && world.is_closable(exit) {
        lines.push(turn.line(message!("is-open", thing)));
    }
    lines.extend(known.map(|to| turn.line(message!("exit-leads-to", room = &world.room(to).name))));
    if lines.is_empty() {
        lines.push(turn.line(message!("exit-leads-somewhere")));
    }
    turn.tell_lines(lines);
    react(turn, Event::Look(Subject::Exit(exit)))
}
