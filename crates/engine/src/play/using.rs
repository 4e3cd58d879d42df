//! Using, wielding and wearing.

use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new(&["use"], "OBJECT", Engine::use_object)
        .asks("Use what? ")
        .help("Use something that you hold or that lies here. A wielded weapon then asks whom to attack.", "use sword"),
    Command::new(&["wield"], "[OBJECT]", Engine::wield)
        .help("Take up a weapon or a ring. On its own, put away what you wield.", "wield sword"),
    Command::new(&["wear"], "[OBJECT]", Engine::wear)
        .help("Put on armour or a disguise. On its own, take off what you wear.", "wear cloak"),
];

impl Engine {
    fn use_object(&mut self, name: &str) -> Outcome {
        let id = self.object_at_hand(name)?;
        let object = self.world.share::<Object>(id);
        if let Some(obstacle) = self.obstacle_to_using(id, &object) {
            self.fail_to_use(id, &obstacle);
            return Ok(());
        }
        if object.kind == ObjectKind::Weapon {
            return self.start_fighting(id);
        }
        if object.door.is_some() || matches!(object.kind, ObjectKind::Book | ObjectKind::Crystal) {
            self.tell_lines(written(&object.use_success, None));
        } else if object.use_success.is_written() || !self.would_handle(Thing::Object(id), "use succeed") {
            self.tell_lines(always_worded(
                &object.use_success,
                None,
                format_args!("You use {}, to no visible effect.", self.the(id)),
            ));
        }
        match object.kind {
            ObjectKind::Crystal if self.body().hands.holds(id) => return self.start_gazing(id),
            ObjectKind::Crystal => self.warn(format!("You must hold {} to see anything in it.", self.the(id))),
            ObjectKind::Book => self.read_book(id),
            _ => {}
        }
        self.fire(Thing::Object(id), "use succeed", &[])?;
        object.door.as_ref().map_or(Ok(()), |door| self.open_door(door))
    }

    fn obstacle_to_using(&self, id: ObjectId, object: &Object) -> Option<String> {
        let the = self.the(id);
        let needs_skill = matches!(object.kind, ObjectKind::Weapon | ObjectKind::Book);
        if object.use_needs.is_some() && !self.body().holds(object.use_needs) {
            Some(format!("You need something else before you can use {the}."))
        } else if object.use_place.is_some_and(|place| place != self.here()) {
            Some(format!("This is not the place to use {the}."))
        } else if needs_skill && object.experience > self.person().experience {
            Some(format!("You lack the experience to use {the}."))
        } else if object.kind == ObjectKind::Weapon && self.body().wielded != Some(id) {
            Some(format!("You must wield {the} first."))
        } else {
            None
        }
    }

    pub(crate) fn fail_to_use(&mut self, id: ObjectId, default: &str) {
        self.tell_lines(always_worded(&self.world.object(id).use_fail, None, default));
        self.notice(format_args!("tries to use {}, and fails.", self.the(id)));
    }

    fn wield(&mut self, name: &str) -> Outcome {
        if name.is_empty() {
            require!(self.body().wielded.is_some(), "You are wielding nothing. Name something to wield it.");
            self.put_away();
            return Ok(());
        }
        let id = self.object_to_equip(name, "wield", self.body().wielded, ObjectKind::is_wielded)?;
        self.edit_body(self.me, |body| body.wielded = Some(id));
        self.tell(format!("You wield {}.", self.the(id)));
        self.notice(format_args!("wields {}.", self.a(id)));
        if self.wields(self.me, ObjectKind::HealthRing) && self.roll() > 70 {
            self.heal(self.me, self.level_of(self.me).health / 3);
        }
        Ok(())
    }

    fn wear(&mut self, name: &str) -> Outcome {
        if name.is_empty() {
            require!(self.body().worn.is_some(), "You are wearing nothing special. Name something to put it on.");
            self.take_off();
            return Ok(());
        }
        let id = self.object_to_equip(name, "wear", self.body().worn, ObjectKind::is_worn)?;
        self.tell(format!("You put on {}.", self.the(id)));
        self.notice(format_args!("puts on {}.", self.a(id)));
        self.edit_body(self.me, |body| body.worn = Some(id));
        Ok(())
    }

    fn object_to_equip(
        &self,
        name: &str,
        verb: &str,
        in_use: Option<ObjectId>,
        fits: fn(ObjectKind) -> bool,
    ) -> Outcome<ObjectId> {
        let id = self.object_at_hand(name)?;
        require!(self.body().hands.holds(id), "You must be holding it first.");
        require!(fits(self.world.object(id).kind), "You cannot {verb} {}.", self.the(id));
        match in_use {
            Some(other) => refuse!("You {verb} {} already. Type {verb} on its own to stop.", self.the(other)),
            None => Ok(id),
        }
    }

    /// A monster does this and [`Engine::take_off`] without a word.
    pub(crate) fn put_away(&mut self) {
        if self.wields(self.me, ObjectKind::MagicRing) {
            self.session_mut().tasks.clear();
        }
        if let Some(id) = self.edit_body(self.me, |body| body.wielded.take()).filter(|_| self.is_playing(self.me)) {
            self.tell(format!("You put {} away.", self.the(id)));
            self.notice(format_args!("puts {} away.", self.a(id)));
        }
    }

    pub(crate) fn take_off(&mut self) {
        if let Some(id) = self.edit_body(self.me, |body| body.worn.take()).filter(|_| self.is_playing(self.me)) {
            self.tell(format!("You take off {}.", self.the(id)));
            self.notice(format_args!("takes off {}.", self.a(id)));
        }
    }
}
