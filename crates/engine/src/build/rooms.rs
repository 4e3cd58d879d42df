//! Making, describing and removing rooms.

use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new(&["form"], "NAME", Engine::form)
        .not_while_hiding()
        .also(&["dig"])
        .help("Make a new room. It starts unconnected: join it to this one with link.", "form Lamp Room"),
    Command::new(&["describe"], "[DETAIL]", Engine::describe)
        .not_while_hiding()
        .help("Write this room's description, or that of a detail in it that can be looked at.", "describe window"),
    Command::new(&["zap"], "ROOM", Engine::zap)
        .not_while_hiding()
        .asks("Zap which room? ")
        .help("Remove a room that is empty and unlinked.", "zap Lamp Room"),
];

impl Engine {
    fn form(&mut self, name: &str) -> Outcome {
        self.need_to_form()?;
        if name.is_empty() {
            return self.ask("What is the new room called? ", Engine::form);
        }
        let room = self.form_room(name, Text::None)?;
        let name = self.world.room(room).name.clone();
        self.notice("is making a room.");
        self.tell(format!("You form the room {name}. Nothing leads there yet."));
        if let Some(direction) =
            Direction::ALL.iter().find(|direction| self.need_free_slot(self.here(), **direction).is_ok())
        {
            self.suggest("To join it to this room: ", format!("link {direction} \"{name}\" {}", direction.opposite()));
        }
        Ok(())
    }

    fn need_to_form(&self) -> Outcome {
        self.need_room_quota()?;
        self.need_a_start_here()
    }

    pub(super) fn need_a_start_here(&self) -> Outcome {
        let allowed = self.controls(Thing::Room(self.here())) || self.room().exits.open_accepts() > 0;
        require!(
            allowed,
            "You can build only from a room of your own, or one with an unbuilt exit. See: help @workshop"
        );
        Ok(())
    }

    /// One exit, chosen at random, is left open for anyone to link to.
    pub(super) fn form_room(&mut self, name: &str, primary: Text) -> Outcome<RoomId> {
        let mut room = Room { primary, ..Room::new(&self.unused_name(Namespace::Room, name)?, self.as_owner()) };
        room.exits[self.random_direction()] = Exit::accept();
        self.build(format!("formed room {}", room.name), None, |engine| Ok(engine.world.add(room)))
    }

    fn describe(&mut self, keyword: &str) -> Outcome {
        let (here, target) = (self.here(), Target::Room(self.here()));
        self.need_to_edit(target)?;
        if keyword.is_empty() {
            let primary = self.room().primary.clone();
            return self.edit_text(&primary, Activity::exposed("describing the room"), move |engine, text| {
                engine.change_field(target, target.field("primary")?, text.into())
            });
        }
        let known = self.detail(keyword).map(|index| self.room().details[index].clone());
        let detail = known.unwrap_or(Detail { keyword: detail_keyword(keyword)?, text: Text::None });
        self.edit_text(&detail.text, Activity::shielded("adding detail to the room"), move |engine, text| {
            engine.set_detail(here, &detail.keyword, text)
        })
    }

    /// No text deletes the detail.
    pub(super) fn set_detail(&mut self, room: RoomId, keyword: &str, text: Text) -> Outcome {
        self.need_to_edit(Target::Room(room))?;
        let (keyword, kept) = (detail_keyword(keyword)?, text.is_written());
        let what = format!("detail {keyword} of {}", self.described(Target::Room(room)));
        self.build(format!("{} {what}", if kept { "wrote" } else { "removed" }), None, |engine| {
            engine.world.edit(room, |room: &mut Room| {
                match room.details.iter_mut().find(|detail| detail.keyword == keyword) {
                    Some(detail) => detail.text = text,
                    None => room.details.push(Detail { keyword: keyword.clone(), text }),
                }
                room.details.retain(|detail| kept || detail.keyword != keyword);
            });
            Ok(())
        })?;
        self.tell(format!("The {what} is {}.", if kept { "set" } else { "gone" }));
        Ok(())
    }

    fn zap(&mut self, name: &str) -> Outcome {
        let room = self.any_room(name)?;
        self.need_control(Thing::Room(room))?;
        self.need_deserted(room)?;
        require!(
            self.world.room(room).exits.iter().all(|(_, exit)| exit.to.is_none()),
            "That room still has linked exits. Unlink them first."
        );
        require!(self.world.floor(room).count() == 0, "There are still objects in that room, perhaps hidden ones.");
        let what = self.world.describe(Thing::Room(room));
        let cleared =
            self.build(format!("zapped {what}"), None, |engine| Ok(engine.world.delete(Thing::Room(room))))?;
        self.tell_deleted(&what, cleared);
        Ok(())
    }

    pub(crate) fn need_deserted(&self, room: RoomId) -> Outcome {
        require!(![RoomId::START, RoomId::VOID].contains(&room), "Every world needs its start room and its void.");
        require!(self.world.slots(room).is_empty(), "Somebody is still in that room.");
        Ok(())
    }
}

fn detail_keyword(typed: &str) -> Outcome<String> {
    let keyword = key_of(typed.trim());
    require!(
        (1..=NAME_LIMIT).contains(&keyword.chars().count()),
        "A detail needs a keyword of up to {NAME_LIMIT} characters."
    );
    Ok(keyword)
}
