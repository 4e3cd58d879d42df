//! Looking at a room, a detail, a person or an object.

use text::{CompactString, format_compact};

use super::levels::Band;
use crate::prelude::*;
use crate::tell::CROWD;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new(&["look", "l"], "[THING]", Engine::look)
        .also(&["examine", "x", "read"])
        .help("Look around, or closely at a person, an object or a detail of the room.", "look fireplace"),
    Command::new(&["brief"], "", Engine::toggle_brief)
        .help("Leave out the descriptions of rooms, or bring them back.", "brief"),
];

const LEAD_INS: [&str; 8] = ["in", "at", "in the", "at the", "in a", "at a", "in an", "at an"];
/// How many of a crowd are named.
const NAMED_IN_CROWD: usize = 12;

impl Engine {
    fn look(&mut self, subject: &str) -> Outcome {
        if subject.is_empty() {
            return self.look_around();
        }
        let unprefixed = subject.strip_prefix("at ").map(|rest| rest.strip_prefix("the ").unwrap_or(rest));
        let own_name = ["me", "self", "myself"].contains(&subject).then(|| self.name());
        for subject in [Some(subject), unprefixed, own_name.as_deref()].into_iter().flatten() {
            if self.look_at(subject)? {
                return self.fire_monsters("look", &[]);
            }
        }
        require!(subject.eq_ignore_ascii_case("around"), "You see nothing special about that.");
        self.look_around()
    }

    fn toggle_brief(&mut self, _: &str) -> Outcome {
        self.session_mut().brief ^= true;
        self.tell(if self.session().brief {
            "Rooms will be described briefly."
        } else {
            "Rooms will be described in full."
        });
        Ok(())
    }

    pub(crate) fn look_around(&mut self) -> Outcome {
        if self.body().is_hiding() {
            self.maybe_make_noise(67)
        } else {
            self.notice("looks around.")
        }
        self.show_room();
        self.fire(Thing::Room(self.here()), "look around", &[])?;
        self.fire_monsters("look", &[])
    }

    pub(crate) fn show_room(&mut self) {
        let (here, hiding) = (self.here(), self.body().is_hiding());
        let room = self.world.share::<Room>(here);
        let mut lines = Vec::with_capacity(8);
        if hiding {
            lines.push("From your hiding place you cannot see much of the room.".into());
        } else {
            lines.push(title(&room));
            if !self.session().brief {
                self.descriptions(&room).into_iter().flatten().for_each(|text| lines.extend(written(text, None)));
            }
            lines.extend(self.listed_exits(self.me).flat_map(|(direction, exit)| exit_line(direction, exit)));
        }
        self.describe_company(&mut lines);
        for view in [&room.view1, &room.view2] {
            let seen: Vec<PersonId> = view.room.into_iter().flat_map(|room| self.visible_occupants(room)).collect();
            lines.extend(self.company_sentence(&seen, if view.phrase.is_empty() { "nearby" } else { &view.phrase }));
        }
        lines.extend(self.object_lines(here));
        if !hiding {
            lines.push(self.exits_line());
        }
        self.tell_lines(lines);
    }

    fn descriptions<'a>(&self, room: &'a Room) -> [Option<&'a Text>; 2] {
        let holds_magic = self.body().holds(room.magic);
        let (primary, secondary) = match room.which {
            1 => (false, true),
            2 => (true, true),
            3 => (true, holds_magic),
            4 => (!holds_magic, holds_magic),
            _ => (true, false),
        };
        [primary.then_some(&room.primary), secondary.then_some(&room.secondary)]
    }

    /// The exits of a player's room that a look shows them.
    pub(crate) fn listed_exits(&self, player: PersonId) -> impl Iterator<Item = (Direction, &Exit)> {
        let body = self.world.body(player);
        self.world.room(body.room).exits.iter().filter(move |(direction, exit)| {
            let in_view = || exit.hidden.is_none() || self.session_of(player).found_exits.contains(direction);
            match exit.kind {
                ExitKind::Secret => exit.to.is_some() && body.holds(exit.key),
                kind => (exit.to.is_some() || kind == ExitKind::Accept) && in_view(),
            }
        })
    }

    /// The listed exits that lead on, each with the word that takes it. An alias may be a password, so it is given
    /// only where the room's own text gives it.
    pub(crate) fn ways_out(&self, player: PersonId) -> impl Iterator<Item = (Direction, &Exit, &str)> {
        let room = self.world.room(self.world.body(player).room);
        self.listed_exits(player).filter_map(move |(direction, exit)| {
            if matches!(exit.kind, ExitKind::Closed | ExitKind::Accept) {
                return None;
            }
            let mut lines = exit.line.lines().iter().chain(room.primary.lines());
            let word = match exit.requires_alias {
                false => direction.word(),
                true if !exit.alias.is_empty() && lines.any(|line| line.to_lowercase().contains(&exit.alias)) => {
                    &exit.alias
                }
                true if exit.line.is_none() => return None,
                true => direction.word(),
            };
            Some((direction, exit, word))
        })
    }

    fn exits_line(&self) -> Line {
        let mut line = Line::styled(Style::Hint, "Exits: ");
        for (index, (_, _, word)) in self.ways_out(self.me).enumerate() {
            line = if index == 0 { line } else { line.plain(", ") }.link(Style::Exit, word, word);
        }
        if line.0.len() == 1 { line.plain("none") } else { line }
    }

    fn describe_company(&self, lines: &mut Vec<Line>) {
        let others: Vec<PersonId> = self.visible_occupants(self.here()).filter(|person| *person != self.me).collect();
        lines.extend(self.company_sentence(&others, "here"));
        if others.len() >= CROWD {
            return;
        }
        for person in others {
            let name = || self.listed_name(person);
            lines.extend(self.doing(person).map(|doing| format!("{} is {doing}.", name()).into()));
            if self.band(person) != Some(Band::NORMAL) {
                lines.push(format!("{} is {}.", name(), self.condition(person)).into());
            }
            self.describe_equipment(person, self.disguise_of(person).is_none(), name, lines);
        }
    }

    /// How someone appears in a room's listing.
    pub(crate) fn listed_name(&self, person: PersonId) -> CompactString {
        match self.disguise_of(person) {
            Some(disguise) => format_compact!("Someone in {}", disguise.with_article()),
            None => self.world.person(person).name.as_str().into(),
        }
    }

    /// Such as "Aino and Dog are here." Of a crowd it names a few, monsters first since they are part of the place.
    pub(crate) fn company_sentence(&self, people: &[PersonId], place: &str) -> Option<Line> {
        let mut named = people.to_vec();
        if people.len() >= CROWD {
            named.sort_by_cached_key(|person| !self.world.person(*person).is_monster());
            named.truncate(NAMED_IN_CROWD);
        }
        let (unnamed, last) = (people.len() - named.len(), named.len().checked_sub(1)?);
        let mut line = Line(Vec::with_capacity(2 * named.len() + 1));
        for (index, person) in named.into_iter().enumerate() {
            if index > 0 {
                line = line.plain(if index == last && unnamed == 0 { " and " } else { ", " });
            }
            let name = self.listed_name(person);
            line = if place == "here" && self.disguise_of(person).is_none() {
                let command = CompactString::from("look ") + &name;
                line.link(Style::Person, name, command)
            } else {
                line.with(Style::Person, name)
            };
        }
        if unnamed > 0 {
            line = line.plain(format!(" and {unnamed} others"));
        }
        Some(line.plain(format_compact!(
            " {} {}.",
            if people.len() == 1 { "is" } else { "are" },
            place.trim_end_matches('.')
        )))
    }

    fn describe_equipment(
        &self,
        person: PersonId,
        with_worn: bool,
        name: impl Fn() -> CompactString,
        lines: &mut Vec<Line>,
    ) {
        let body = self.world.body(person);
        for (object, verb) in [(body.worn.filter(|_| with_worn), "wearing"), (body.wielded, "wielding")] {
            lines.extend(object.map(|object| format!("{} is {verb} {}.", name(), self.a(object)).into()));
        }
    }

    pub(crate) fn object_lines(&self, room: RoomId) -> Vec<Line> {
        let mut lines = Vec::new();
        for object in self.world.floor(room).visible_objects().map(|id| self.world.object(id)) {
            let link = |line: Line, text: &str| line.link(Style::Object, text, format!("look {}", object.key));
            if object.line == Text::Default {
                lines.push(link(format!("You see {}", object.article_prefix()).into(), &object.name).plain(" here."));
            }
            lines.extend(object.line.lines().iter().map(|line| match find_ignoring_case(line, &object.key) {
                Some([before, name, after]) => link(before.into(), name).plain(after),
                None => line.as_str().into(),
            }));
        }
        lines
    }

    /// Shows every detail, person and object that the words fit. False if there is none.
    fn look_at(&mut self, subject: &str) -> Outcome<bool> {
        let here = self.here();
        let detail = self.detail(subject).map(|index| self.room().details[index].clone());
        let persons = select(subject, &self.person_names(self.visible_occupants(here)), "").unwrap_or_default();
        let objects = select(subject, &self.object_names(self.objects_in_sight()), "").unwrap_or_default();
        if let Some(detail) = &detail {
            self.tell_lines(written(&detail.text, None));
            self.notice(format_args!("looks at the {}.", detail.keyword));
            self.fire(Thing::Room(here), "look detail", &[("detail", &detail.keyword)])?;
        }
        persons.iter().take(CROWD).try_for_each(|person| self.look_at_person(*person))?;
        objects.iter().try_for_each(|object| self.look_at_object(*object))?;
        Ok(detail.is_some() || !persons.is_empty() || !objects.is_empty())
    }

    fn look_at_person(&mut self, person: PersonId) -> Outcome {
        self.notice_towards(person, |whom| format!("looks at {whom}."));
        self.tell_lines(written(&self.world.person(person).description, None));
        self.fire(Thing::Monster(person), "look you", &[])?;

        let (name, body) = (self.name_of(person), self.world.body(person));
        let mut lines = vec![format!("{name} is {}.", self.condition(person)).into()];
        if !self.world.person(person).is_monster() {
            lines.push(format!("{name} has the rank of {}.", self.level_of(person).name).into());
        }
        self.describe_equipment(person, true, || name.as_str().into(), &mut lines);
        lines.extend(self.doing(person).map(|doing| format!("{name} is {doing}.").into()));
        let loose = body.hands.objects().filter(|object| ![body.worn, body.wielded].contains(&Some(*object)));
        let carried: Vec<String> = loose.map(|object| self.a(object)).collect();
        lines.push(match (carried.is_empty(), body.hands.objects().next()) {
            (true, None) => format!("{name} carries nothing.").into(),
            (true, Some(_)) => format!("{name} carries nothing else.").into(),
            (false, _) => format!("{name} carries {}.", text::joined(&carried, "and")).into(),
        });
        self.tell_lines(lines);
        Ok(())
    }

    fn look_at_object(&mut self, id: ObjectId) -> Outcome {
        self.notice(format_args!("looks at {}.", self.the(id)));
        let (object, here) = (self.world.object(id), self.here());
        let at_home = object.home == Some(here) && self.world.floor(here).find_visible(id).is_some();
        let text = if at_home && object.home_text.is_written() { &object.home_text } else { &object.examine };
        self.tell_lines(always_worded(text, None, format_args!("You see nothing special about {}.", self.the(id))));
        self.fire(Thing::Object(id), "look you", &[])
    }
}

/// The original could leave the name out. Here it always comes first, since clients' mappers go by that line.
fn title(room: &Room) -> Line {
    let Some(lead_in) = usize::try_from(room.name_print.saturating_sub(1)).ok().and_then(|index| LEAD_INS.get(index))
    else {
        return Line::styled(Style::Title, &room.name);
    };
    let stop = if room.name.ends_with(['.', '!', '?']) { "" } else { "." };
    Line::styled(Style::Plain, CompactString::from("You are ") + lead_in + " ")
        .with(Style::Title, &room.name)
        .plain(stop)
}

fn exit_line(direction: Direction, exit: &Exit) -> Vec<Line> {
    let way = match direction {
        Direction::Up => "above".into(),
        Direction::Down => "below".into(),
        _ => CompactString::from("to the ") + direction.word(),
    };
    match exit.kind {
        ExitKind::Open => worded(&exit.line, None, format_args!("A passage leads {direction}.")),
        ExitKind::Key => worded(&exit.line, None, format_args!("There is a locked door {way}.")),
        ExitKind::Accept => {
            worded(&exit.line, None, format_args!("Nothing has been built {way} yet. You may link a room there."))
        }
        _ => worded(&exit.line, None, format_args!("There is an exit {way}.")),
    }
}

/// The text before, at and after the first place where it has `name`.
fn find_ignoring_case<'a>(text: &'a str, name: &str) -> Option<[&'a str; 3]> {
    let start = text.to_ascii_lowercase().find(name).filter(|_| !name.is_empty())?;
    Some([&text[..start], &text[start..start + name.len()], &text[start + name.len()..]])
}
