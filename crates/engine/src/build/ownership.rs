//! Changing who owns a thing. There are no gifts: one player disowns, and another claims.

use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new(&["claim"], "[[KIND] NAME]", Engine::claim).help(
        "Take a disowned thing for yourself; with no name, this room. With the code that a new server prints, become its manager.",
        "claim object lamp",
    ),
    Command::new(&["disown"], "[[KIND] NAME]", Engine::disown).help("Give up a thing, so that anyone may claim it.", "disown object lamp"),
    Command::new(&["public"], "[[KIND] NAME]", Engine::make_public).for_managers().help("Make a thing public.", "public object lamp"),
];

impl Engine {
    fn thing_to_transfer(&self, argument: &str) -> Outcome<Thing> {
        let (word, name) = first_word(argument);
        match keyword(word, &["room", "object", "monster", "spell"]) {
            _ if argument.is_empty() => Ok(Thing::Room(self.here())),
            Some("room") if name.is_empty() => Ok(Thing::Room(self.here())),
            Some("object") if !name.is_empty() => self.any_object(name).map(Thing::Object),
            Some("monster") if !name.is_empty() => self.visible_monster(name).map(Thing::Monster),
            Some("spell") if !name.is_empty() => self.any_spell(name).map(Thing::Spell),
            _ => self.named_thing(argument, true),
        }
    }

    fn need_within_reach(&self, thing: Thing) -> Outcome {
        if let Thing::Object(object) = thing {
            let at_hand = self.world.copies(object) == 0 || self.objects_at_hand().any(|other| other == object);
            require!(at_hand, "A copy of {} must be here or in your hands.", self.the(object));
        }
        Ok(())
    }

    fn claim(&mut self, argument: &str) -> Outcome {
        if self.is_claim_code(argument) {
            return self.claim_world();
        }
        let thing = self.thing_to_transfer(argument)?;
        let what = self.world.describe(thing);
        require!(!self.world.owner_of(thing).is(self.user()), "The {what} is yours already.");
        require!(
            *self.world.owner_of(thing) == Owner::Disowned || self.controls(thing),
            "The {what} has an owner, so you cannot claim it."
        );
        self.need_within_reach(thing)?;
        self.transfer(thing, self.as_owner(), "claimed")?;
        self.tell(format!("The {what} is now yours."));
        self.notice(format_args!("claims the {what}."));
        Ok(())
    }

    fn disown(&mut self, argument: &str) -> Outcome {
        let thing = self.thing_to_transfer(argument)?;
        let what = self.world.describe(thing);
        self.need_control(thing)?;
        self.transfer(thing, Owner::Disowned, "disowned")?;
        self.tell(format!("The {what} is now disowned. Anyone may claim it."));
        self.notice(format_args!("disowns the {what}."));
        Ok(())
    }

    fn make_public(&mut self, argument: &str) -> Outcome {
        let thing = self.thing_to_transfer(argument)?;
        let news = format!("The {} is now public.", self.world.describe(thing));
        self.need_within_reach(thing)?;
        self.transfer(thing, Owner::Public, "made public")?;
        self.audit(&format!("made {} public", self.world.describe(thing)));
        if !matches!(thing, Thing::Room(_)) {
            self.tell_others(news.as_str());
        }
        self.tell(news);
        Ok(())
    }

    pub(crate) fn transfer(&mut self, thing: Thing, owner: Owner, deed: &str) -> Outcome {
        self.build(format!("{deed} {}", self.world.describe(thing)), Some(thing), |engine| {
            engine.world.set_owner(thing, &owner);
            Ok(())
        })
    }
}
