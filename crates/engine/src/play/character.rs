//! A player's own name, description, health and score.

use crate::entry::ADMINISTRATOR_NAME;
use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new(&["name"], "[NAME]", Engine::rename)
        .help("Show or change the name that others see. Your login stays the same.", "name Aino the Bold"),
    Command::new(&["self"], "[PEOPLE]", Engine::describe_self).help(
        "Write your description in the editor, or read someone else's. `set self TEXT` does it in one line.",
        "self",
    ),
    Command::new(&["health"], "", Engine::health).help("Show how you are.", "health"),
    Command::new(&["score"], "[NAME | LEVEL | all]", Engine::score).help("Show experience and level.", "score all"),
    Command::new(&["debug"], "", Engine::toggle_debug)
        .help("Show each script label that runs for you, or stop showing them.", "debug"),
];

impl Engine {
    fn rename(&mut self, typed: &str) -> Outcome {
        let old = self.name();
        if typed.is_empty() {
            self.tell(format!("You are called {old}."));
            return Ok(());
        }
        self.need_a_voice()?;
        let name = self.free_person_name(typed, self.me)?;
        self.world.edit(self.me, |person: &mut Person| person.name = name.clone());
        self.tell(format!("You are now called {name}."));
        if !self.body().is_hiding() {
            self.tell_others(format!("{old} is now called {name}."));
        }
        Ok(())
    }

    pub(crate) fn free_person_name(&self, typed: &str, person: PersonId) -> Outcome<String> {
        let name = new_name(typed)?;
        require!(
            self.world.find_person(&name).is_none_or(|other| other == person),
            "Someone is called {name} already."
        );
        require!(
            !name.eq_ignore_ascii_case(ADMINISTRATOR_NAME) || self.is_administrator(person),
            "That name is reserved."
        );
        Ok(name)
    }

    fn describe_self(&mut self, list: &str) -> Outcome {
        if list.is_empty() {
            self.tell("Write what others see when they look at you.");
            let description = self.person().description.clone();
            return self.edit_text(
                &description,
                Activity::shielded("changing their appearance"),
                Engine::set_description,
            );
        }
        for person in self.any_persons(list)?.into_iter().take(crate::tell::CROWD) {
            let (name, description) = (self.name_of(person), self.world.person(person).description.clone());
            self.tell_lines(always_worded(&description, None, format_args!("{name} has no description.")));
            if description.is_written() {
                self.notice(format_args!("reads about {name}."));
            }
        }
        Ok(())
    }

    pub(crate) fn set_description(&mut self, description: Text) -> Outcome {
        self.world.edit(self.me, |person: &mut Person| person.description = description);
        self.tell("Your description is set.");
        Ok(())
    }

    fn health(&mut self, _: &str) -> Outcome {
        let (health, maximum) = (self.body().health, self.level_of(self.me).health);
        self.tell(format!("You are {}, with {health} of {maximum} health points.", self.condition(self.me)));
        Ok(())
    }

    fn score(&mut self, subject: &str) -> Outcome {
        let everyone = ["all", "*"].contains(&subject.to_lowercase().as_str());
        let named = if subject.is_empty() { Some(self.me) } else { self.match_person(subject).one() };
        let mut persons: Vec<PersonId> = named.filter(|_| !everyone).into_iter().collect();
        if persons.is_empty() {
            let level = self.level_named(subject);
            require!(everyone || level.is_some(), "That is neither a character nor a level.");
            let on_level = |person: &Person| everyone || level == Some(self.rules.level_index(person.experience));
            persons.extend(
                self.world
                    .all::<Person>()
                    .filter(|(_, person)| !person.is_monster() && on_level(person))
                    .map(|(id, _)| id),
            );
            persons.sort_by_key(|person| std::cmp::Reverse(self.world.person(*person).experience));
        }
        let mut table = Table::new(&["Name", "Level", "Experience"]);
        for person in persons {
            let experience = match self.world.person(person).experience {
                experience if experience > self.rules.max_experience => "beyond counting".to_string(),
                experience if self.is_protected(person) => format!("{experience} (protected)"),
                experience => experience.to_string(),
            };
            table.row([self.name_of(person), self.level_of(person).name.clone(), experience]);
        }
        self.tell_listing(table, "Nobody is on that level.");
        Ok(())
    }

    /// A level's threshold, or a number that play could reach.
    pub(crate) fn experience_named(&self, typed: &str) -> Outcome<i32> {
        let most = self.rules.max_experience;
        let number = typed.parse().ok().filter(|number| (0..=most).contains(number));
        let threshold = self.level_named(typed).map(|level| self.rules.levels[level].experience);
        number.or(threshold).ok_or_else(|| refusal!("Give the name of a level, or a number from 0 to {most}."))
    }

    fn level_named(&self, typed: &str) -> Option<usize> {
        by_prefix(typed, self.rules.levels.iter().map(|level| level.name.as_str()).enumerate()).one()
    }

    fn toggle_debug(&mut self, _: &str) -> Outcome {
        if !self.rules.debug_for_all && !self.session().debug {
            self.need(Privileges::MANAGER)?;
        }
        self.session_mut().debug ^= true;
        self.tell(if self.session().debug { "Debugging is on." } else { "Debugging is off." });
        Ok(())
    }
}
