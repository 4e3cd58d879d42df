//! Loading, blocking and deleting programs.

use mdl::{Code, Diagnostic};

use crate::prelude::*;

impl Engine {
    pub(super) fn new_program(&mut self, owner: Owner) -> ProgramId {
        self.world.add(Program { owner, created: Some(self.local_time()), ..Program::default() })
    }

    /// Gives a thing an empty program if it has none.
    pub(super) fn ensure_program(&mut self, thing: Thing) -> ProgramId {
        self.world.program_of(thing).unwrap_or_else(|| {
            let program = self.new_program(self.world.owner_of(thing).clone());
            self.world.set_program_of(thing, Some(program));
            program
        })
    }

    /// Blank for a thing that has none.
    pub(crate) fn program_at(&self, thing: Thing) -> &Program {
        self.world.program(self.world.program_of(thing).unwrap_or(ProgramId(0)))
    }

    pub(crate) fn compile_failure(&self, errors: &[Diagnostic]) -> Stop {
        let rendered: Vec<String> = errors.iter().map(|error| error.render("").trim_end().to_string()).collect();
        refusal!("{}\nThe code has {}, so nothing changed.", rendered.join("\n"), text::count(errors.len(), "error"))
    }

    pub(super) fn load_code(&mut self, thing: Thing, source: &str) -> Outcome {
        let code = Code::compile(source, &self.rules.limits()).map_err(|errors| self.compile_failure(&errors))?;
        code.warnings().iter().for_each(|warning| self.tell(Block::code(&warning.render(""))));
        let (id, author, loaded) = (self.ensure_program(thing), self.user().to_string(), Some(self.local_time()));
        self.world.edit(id, |program: &mut Program| {
            (program.code, program.author, program.loaded) = (code, author, loaded);
            (program.runnable, program.locked) = (true, false);
        });
        self.withdraw_trust(id);
        Ok(())
    }

    /// Trust was given to the code that was there, not to whatever replaces it.
    pub(crate) fn withdraw_trust(&mut self, id: ProgramId) {
        self.world.edit(id, |program: &mut Program| (program.privileged, program.spell_mode) = (false, false));
        self.world.remove::<Statistics>(id);
        if let Some(Thing::Monster(monster)) = self.world.holder(id) {
            self.world.edit(monster, |person: &mut Person| person.privileges = Privileges::NONE);
        }
    }

    /// Deletes a hook or the global code, and empties a monster's or spell's.
    pub(super) fn unload_code(&mut self, thing: Thing) -> Outcome {
        if matches!(thing, Thing::Monster(_) | Thing::Spell(_)) {
            return self.load_code(thing, "");
        }
        self.world.delete_program_of(thing);
        Ok(())
    }

    /// When a manager blocks a player's program, the owner cannot free it again.
    pub(crate) fn set_runnable(&mut self, thing: Thing, runnable: bool) {
        let id = self.ensure_program(thing);
        let by_manager = self.has(Privileges::MANAGER) && !self.world.program(id).owner.is(self.user());
        self.world.edit(id, |program: &mut Program| {
            (program.runnable, program.locked) = (runnable, !runnable && (by_manager || program.locked));
        });
    }

    pub(super) fn list_code(&mut self, thing: Thing) -> Outcome {
        let code = &self.program_at(thing).code;
        require!(!code.is_empty(), "The program is empty.");
        self.tell(Block::code(&code.listing()));
        Ok(())
    }

    pub(super) fn download_code(&mut self, thing: Thing) -> Outcome {
        let content = self.program_at(thing).code.listing();
        self.offer_download(self.world.name_of(thing).to_string(), "mdl", content);
        Ok(())
    }

    pub(crate) fn offer_download(&mut self, name: String, extension: &str, content: String) {
        let stem: String =
            key_of(&name).chars().map(|letter| if letter.is_alphanumeric() { letter } else { '-' }).collect();
        self.output.push((self.me, Output::Download { name: format!("{stem}.{extension}"), content }));
    }

    pub(super) fn view_program(&mut self, thing: Thing) {
        let Some(id) = self.world.program_of(thing) else { return };
        let (program, statistics) = (self.world.share::<Program>(id), self.world.share::<Statistics>(id));
        let time = |time: Option<LocalTime>| time.map_or("an unknown date".to_string(), |time| time.to_string());
        let loaded = if program.author.is_empty() {
            "never loaded".to_string()
        } else {
            format!("loaded by {} on {}", program.author, time(program.loaded))
        };
        self.tell(format!(
            "Its program belongs to {}. It was made on {} and {loaded}.",
            program.owner,
            time(program.created)
        ));
        let flags = [
            (program.runnable, "free to run"),
            (!program.runnable && !program.locked, "blocked"),
            (program.locked, "blocked by a manager"),
            (program.privileged || program.owner == Owner::System, "privileged"),
            (program.refuses_control, "closed to control"),
            (program.spell_mode, "in spell mode"),
        ];
        let flags: Vec<&str> = flags.into_iter().filter(|(on, _)| *on).map(|(_, words)| words).collect();
        self.tell(format!("It is {}.", text::joined(&flags, "and")));

        let mut table = Table::new(&["Label", "Runs", "Errors", "Last run"]);
        for row in &statistics.rows {
            table.row([row.label.clone(), row.runs.to_string(), row.errors.to_string(), time(row.last_run)]);
        }
        self.tell_listing(table, "It has not run yet.");
        if let Some(reason) = &statistics.cut_short {
            self.warn(format!("Last cut short on {reason}."));
        }
    }
}
