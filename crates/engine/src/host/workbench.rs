//! What a builder's or a manager's page needs besides forms: an area's plan, deleting, and commands with their answers.

use std::collections::BTreeSet;

use serde::Serialize;
use world::{AreaId, ExitId, PersonId, Place, RoomId, Thing};

use super::Engine;
use super::forms::{FormTarget, form_target, need_to_be_free};
use crate::actions::presence::after_input;
use crate::atlas::layout::place_these_rooms;
use crate::commands::resolve::command_line;
use crate::edit::target::{Target, need_to_edit, whole_target};
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::view::names::name_for_command;
use crate::view::rights::controls_area;
use crate::words::quoted;

const MOST_DRAWN: usize = 60;
const MOST_LISTED: usize = 500;

/// The area that the player is in.
#[derive(Debug, PartialEq, Serialize)]
pub struct Plan {
    /// Its full name.
    pub area: String,
    /// The names of its walks.
    pub tests: Vec<String>,
    /// Of a large area, the rooms nearest to the player.
    pub rooms: Vec<PlanRoom>,
    pub things: Vec<FormTarget>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct PlanRoom {
    pub id: u32,
    pub name: String,
    /// As a command takes it.
    pub key: String,
    pub x: i32,
    pub y: i32,
    pub exits: Vec<PlanExit>,
}

#[derive(Debug, PartialEq, Serialize)]
pub struct PlanExit {
    pub direction: String,
    pub to: u32,
}

impl Engine {
    /// None in an area that is not the player's to edit.
    pub fn plan_around(&mut self, player: PersonId) -> Option<Plan> {
        self.runtime.ask_as(player, |turn| {
            let (world, area) = (turn.world(), turn.room().area);
            controls_area(turn, player, area).then(|| Plan {
                area: world.area(area).name.clone(),
                tests: world.area(area).walks.iter().take(MOST_LISTED).map(|walk| walk.id.clone()).collect(),
                rooms: place_these_rooms(world, &nearest_rooms(turn, area))
                    .into_iter()
                    .map(|(id, (x, y))| PlanRoom {
                        id: id.0,
                        name: world.room(id).name.clone(),
                        key: name_for_command(turn, Thing::Room(id)).to_string(),
                        x,
                        y,
                        exits: linked(turn, id)
                            .map(|(end, to)| PlanExit { direction: world.exit_name(end).to_string(), to: to.0 })
                            .collect(),
                    })
                    .collect(),
                things: world
                    .things_in(area)
                    .take(MOST_LISTED)
                    .map(|thing| form_target(turn, Target::of(thing)))
                    .collect(),
            })
        })
    }

    /// Types the commands that remove it: an exit's two ends, an object with its copies at hand, a room with its exits.
    pub fn delete_target(&mut self, player: PersonId, target: &str) -> Result<(), String> {
        let lines = self.runtime.ask_as(player, |turn| removal(turn, target)).map_err(Stop::message)?;
        self.try_commands(player, &lines)
    }

    /// A command, then the answers to what it asks. A question that is left over is dropped, which makes a preview.
    pub fn converse(&mut self, player: PersonId, command: &str, answers: &[String]) -> Result<(), String> {
        self.step(player, |turn| {
            need_to_be_free(turn)?;
            require!(!turn.is_being_asked(player), "Answer the question in the story first.");
            let outcome = command_line(turn, &text::printable(command)).and_then(|()| {
                answers.iter().try_for_each(|answer| {
                    turn.answer(Some(&text::printable(answer))).unwrap_or_else(|| Err(refusal!("Nothing was asked.")))
                })
            });
            turn.close_all_questions();
            after_input(turn);
            outcome
        })
    }
}

fn linked<'a>(turn: &'a Turn, room: RoomId) -> impl Iterator<Item = (ExitId, RoomId)> + 'a {
    turn.world().exits(room).filter_map(|(end, exit)| Some((end, exit.to?)))
}

fn rooms_in<'a>(turn: &'a Turn, area: AreaId) -> impl Iterator<Item = RoomId> + 'a {
    turn.world().things_in(area).filter_map(|thing| if let Thing::Room(id) = thing { Some(id) } else { None })
}

/// Those that can be walked to come first.
fn nearest_rooms(turn: &Turn, area: AreaId) -> BTreeSet<RoomId> {
    let (mut found, mut next) = (vec![turn.here()], 0);
    while next < found.len() && found.len() < MOST_DRAWN {
        for (_, to) in linked(turn, found[next]) {
            if turn.world().room(to).area == area && !found.contains(&to) {
                found.push(to);
            }
        }
        next += 1;
    }
    let others: Vec<RoomId> = rooms_in(turn, area).filter(|id| !found.contains(id)).take(MOST_DRAWN).collect();
    found.into_iter().chain(others).take(MOST_DRAWN).collect()
}

fn removal(turn: &Turn, target: &str) -> Outcome<Vec<String>> {
    let target = whole_target(turn, target)?;
    need_to_edit(turn, target)?;
    let (world, here) = (turn.world(), turn.here());
    let name = name_for_command(turn, target.thing());
    let jump = |room| format!("@poof {}", name_for_command(turn, Thing::Room(room)));
    let unlink = |end| format!("@unlink {}", quoted(world.exit_name(end)));
    Ok(match target {
        Target::Exit(end) if end.room == here => vec![unlink(end)],
        Target::Exit(end) => vec![jump(end.room), unlink(end), jump(here)],
        Target::Room(room) => {
            let area = world.room(room).area;
            let mut refuges =
                [here].into_iter().chain(linked(turn, room).map(|(_, to)| to)).chain(rooms_in(turn, area));
            let refuge = refuges.find(|other| *other != room && world.room(*other).area == area);
            let refuge =
                refuge.ok_or_else(|| refusal!("This is the area's only room. To delete both: @area delete"))?;
            ((room != here).then(|| jump(room)).into_iter())
                .chain(linked(turn, room).map(|(end, _)| unlink(end)))
                .chain([jump(refuge), format!("@zap {name}")])
                .collect()
        }
        Target::Object(object) => {
            let at_hand = world.carried(turn.me()).chain(world.contents(Place::Floor(here)));
            let copies = at_hand.filter(|item| world.item(*item).object == object);
            let destroy = |_| format!("@destroy {}", world.name_of(target.thing()));
            copies.map(destroy).chain([format!("@unmake {name}")]).collect()
        }
        Target::Monster(_) | Target::Spell(_) | Target::Library(_) => vec![format!("@delete {} {name}", target.noun())],
        Target::Area(_) | Target::Global => refuse!("That cannot be deleted from here."),
    })
}
