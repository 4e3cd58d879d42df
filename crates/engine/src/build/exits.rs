//! Linking and unlinking exits. A link is always two ends that point at each other.

use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new(&["link"], "DIRECTION ROOM", |engine, argument| {
        engine.need_a_start_here()?;
        engine.ask_for_ends(argument, Activity::brief("making an exit"), Engine::link)
    })
    .not_while_hiding()
    .help(
        "Make a two-way exit to a room. With the room in quotes and then the direction back, nothing is asked.",
        "link north \"Lamp Room\" south",
    ),
    Command::new(&["relink"], "DIRECTION ROOM", |engine, argument| {
        engine.ask_for_ends(argument, Activity::brief("moving an exit"), Engine::relink)
    })
    .not_while_hiding()
    .help(
        "Move this end of an exit, with all its fields, to another room or direction.",
        "relink north \"Oil Cellar\" west",
    ),
    Command::new(&["unlink"], "DIRECTION", Engine::unlink)
        .not_while_hiding()
        .asks("Unlink which direction? ")
        .help("Remove an exit, at both ends.", "unlink north"),
    Command::new(&["accept"], "DIRECTION", Engine::accept)
        .asks("Accept a link in which direction? ")
        .help("Let anyone link a room to a free direction here.", "accept east"),
    Command::new(&["refuse"], "DIRECTION", Engine::refuse_link)
        .asks("Refuse links in which direction? ")
        .help("Take back an accept.", "refuse east"),
];

type End = (RoomId, Direction);
type Linker = fn(&mut Engine, End, End) -> Outcome;

impl Engine {
    fn ask_for_ends(&mut self, argument: &str, activity: Activity, act: Linker) -> Outcome {
        let (here, (near, rest)) = (self.here(), first_word(argument));
        if rest.starts_with('"') {
            let (room, far) = first_name(rest);
            return act(
                self,
                (here, direction(near)?),
                (self.any_room(room).map_err(Stop::without_choice)?, direction(far)?),
            );
        }
        let rest = rest.to_string();
        self.insist(
            near,
            "Which direction from here? ",
            activity,
            |_, typed| direction(typed),
            move |engine, near| {
                engine.insist(&rest, "To which room? ", activity, Engine::any_room, move |engine, room| {
                    let question = "In which direction does it lie there? ";
                    engine.insist(
                        "",
                        question,
                        activity,
                        |_, typed| direction(typed),
                        move |engine, far| act(engine, (here, near), (room, far)),
                    )
                })
            },
        )
    }

    /// Asks until the answer can be read. A blank one cancels.
    fn insist<T: 'static>(
        &mut self,
        given: &str,
        question: &'static str,
        activity: Activity,
        read: fn(&Engine, &str) -> Outcome<T>,
        then: impl Fn(&mut Engine, T) -> Outcome + Clone + Send + 'static,
    ) -> Outcome {
        let handler = move |engine: &mut Engine, answer: &str| match read(engine, answer) {
            Ok(value) => then(engine, value),
            Err(Stop::Refused(reason)) => {
                engine.warn(reason);
                engine.insist("", question, activity, read, then.clone())
            }
            Err(choice) => Err(choice),
        };
        if given.is_empty() {
            self.open(Question::simple(question, handler).during(activity))
        } else {
            self.attempt(given, handler)
        }
    }

    pub(super) fn need_free_slot(&self, id: RoomId, direction: Direction) -> Outcome {
        let room = self.world.get::<Room>(id).ok_or_else(|| refusal!("That room no longer exists."))?;
        let exit = &room.exits[direction];
        require!(exit.to.is_none(), "{} has an exit {direction} already.", room.name);
        let allowed = exit.is_open_accept() || room.owner == Owner::Disowned || self.controls(Thing::Room(id));
        require!(allowed, "{} is not yours, and does not accept a link {direction}.", room.name);
        Ok(())
    }

    fn set_exit(&mut self, (room, direction): End, exit: Exit) {
        self.world.edit(room, |room: &mut Room| room.exits[direction] = exit);
    }

    fn exit(&self, (room, direction): End) -> &Exit {
        &self.world.room(room).exits[direction]
    }

    fn end_in_words(&self, (room, direction): End) -> String {
        format!("{} ({direction})", self.world.room(room).name)
    }

    fn tell_at_end(&mut self, (room, direction): End, deed: &str) {
        self.tell_room(room, &[self.me], format!("{} has {deed} an exit {direction}.", self.seen_name()));
    }

    fn link(&mut self, near: End, far: End) -> Outcome {
        self.need_free_slot(near.0, near.1)?;
        self.need_free_slot(far.0, far.1)?;
        self.build(format!("linked {} to {}", self.end_in_words(near), self.end_in_words(far)), None, |engine| {
            engine.set_exit(near, Exit::open_to(far.0, far.1));
            engine.set_exit(far, Exit::open_to(near.0, near.1));
            Ok(())
        })?;
        self.tell(
            Line::from("An exit now leads ")
                .link(Style::Exit, near.1.word(), near.1.word())
                .plain(format!(" to {}.", self.world.room(far.0).name)),
        );
        self.tell_at_end(near, "made");
        if far != near {
            self.tell_at_end(far, "made");
        }
        Ok(())
    }

    /// The far end of an exit that the player may alter, if that end points back.
    fn linked_end(&self, near: End) -> Outcome<Option<End>> {
        require!(self.exit(near).to.is_some(), "No exit leads {} from here.", near.1);
        self.need_to_edit(Target::Exit(near.0, near.1))?;
        Ok(self.exit(near).far_end().filter(|far| self.exit(*far).far_end() == Some(near)))
    }

    /// An end in someone else's room goes back to being an accept.
    fn vacate(&mut self, end: End) {
        self.set_exit(end, if self.controls(Thing::Room(end.0)) { Exit::default() } else { Exit::accept() });
    }

    fn unlink(&mut self, typed: &str) -> Outcome {
        let near = (self.here(), direction(typed)?);
        let ends: Vec<End> = [near].into_iter().chain(self.linked_end(near)?.filter(|far| *far != near)).collect();
        self.build(format!("unlinked {}", self.end_in_words(near)), None, |engine| {
            ends.iter().for_each(|end| engine.vacate(*end));
            Ok(())
        })?;
        self.tell(format!("The exit {} is gone. @undo brings it back.", near.1));
        ends.into_iter().for_each(|end| self.tell_at_end(end, "removed"));
        Ok(())
    }

    fn relink(&mut self, old: End, new: End) -> Outcome {
        let far = self.linked_end(old)?;
        self.need_free_slot(new.0, new.1)?;
        self.build(
            format!("moved the exit {} to {}", self.end_in_words(old), self.end_in_words(new)),
            None,
            |engine| {
                engine.set_exit(new, engine.exit(old).clone());
                engine.vacate(old);
                if let Some(far) = far.map(|far| if far == old { new } else { far }) {
                    engine.set_exit(far, Exit { to: Some(new.0), to_slot: Some(new.1), ..engine.exit(far).clone() });
                }
                Ok(())
            },
        )?;
        self.tell(format!("That end of the exit is now in {}.", self.end_in_words(new)));
        self.tell_at_end(old, "removed");
        self.tell_at_end(new, "made");
        Ok(())
    }

    fn accept(&mut self, typed: &str) -> Outcome {
        let end = (self.here(), direction(typed)?);
        if self.room().owner != Owner::Disowned {
            self.need_control(Thing::Room(end.0))?;
        }
        require!(self.exit(end).to.is_none(), "An exit leads {} already.", end.1);
        self.set_exit_kind(end, ExitKind::Accept, "opened")?;
        self.tell(format!("Anyone may now link a room {} from here.", end.1));
        self.notice("opens the room to a new link.");
        Ok(())
    }

    fn refuse_link(&mut self, typed: &str) -> Outcome {
        let end = (self.here(), direction(typed)?);
        self.need_control(Thing::Room(end.0))?;
        require!(self.exit(end).is_open_accept(), "No accept is open {}.", end.1);
        self.set_exit_kind(end, ExitKind::Closed, "closed")?;
        self.tell(format!("Others may no longer link a room {} from here.", end.1));
        self.notice("closes the room to a new link.");
        Ok(())
    }

    fn set_exit_kind(&mut self, end: End, kind: ExitKind, deed: &str) -> Outcome {
        self.build(format!("{deed} {} to links", self.end_in_words(end)), None, |engine| {
            engine.set_exit(end, Exit { kind, ..engine.exit(end).clone() });
            Ok(())
        })
    }
}
