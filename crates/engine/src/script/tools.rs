//! Trying code out: `@eval`, `@trace`, and the host's `mdl run`.

use mdl::Code;

use super::Launch;
use super::host::Script;
use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] = &[
    Command::added(&["eval"], "EXPRESSION", Engine::eval)
        .asks("Evaluate what? ")
        .help("Run one MDL expression and show its value. It runs as your own unprivileged code, with no self.", "@eval plus(\"2\", \"3\")"),
    Command::added(&["trace"], "TARGET [LABEL] | off", Engine::trace)
        .asks("Trace which room, object, monster or spell? ")
        .help("Show each call, its value and the steps used whenever a program of yours runs for you. With a label, run that now.", "@trace monster Wick enter"),
Command::added(&["source"], "TARGET", Engine::show_source).asks("The script of which room, object, monster or spell? ").help("Read a program that is yours, or whose first line is the comment: ! Anyone may read this.", "@source monster Parrot"),
];

const OPEN_TO_ALL: &str = "! anyone may read this";
/// No stored program has this id.
const UNSTORED: ProgramId = ProgramId(0);

impl Engine {
    /// Runs code that is stored nowhere, as the player's own unprivileged hook, and gives its value.
    pub fn run_code(&mut self, player: PersonId, code: &Code, label: &str) -> Result<mdl::Outcome, String> {
        self.step(player, |engine| Ok(engine.run_unstored(code, label)))
    }

    fn run_unstored(&mut self, code: &Code, label: &str) -> mdl::Outcome {
        let program = Program { owner: self.as_owner(), author: self.user().to_string(), ..Program::default() };
        let script = Script::new(self, Launch { program: UNSTORED, monster: None, casting: None }, &program);
        self.evaluate(script, code, label, &[], false)
    }

    fn eval(&mut self, expression: &str) -> Outcome {
        // It could print anything to the room.
        self.need_a_voice()?;
        let source = format!("LABEL main(\n{expression}\n)");
        let code = Code::compile(&source, &self.rules.limits()).map_err(|errors| self.compile_failure(&errors))?;
        let outcome = self.run_unstored(&code, "main");
        if outcome.stopped.is_none() {
            let steps = text::count(outcome.steps as usize, "step");
            self.tell(
                Line::from("= ")
                    .with(Style::Code, format!("\"{}\"", outcome.value))
                    .with(Style::Hint, format!("  ({steps})")),
            );
        }
        Ok(())
    }

    fn show_source(&mut self, argument: &str) -> Outcome {
        let (noun, name) = first_word(argument);
        let thing = match self.leading_target(&format!("{noun} {}", quoted(name.trim_matches('"')))) {
            Ok((target, _)) => target.thing(),
            Err(_) => self.named_thing(argument, true)?,
        };
        let (listing, what) = (self.program_at(thing).code.listing(), self.world.describe(thing));
        let is_open = text::cut(&listing, OPEN_TO_ALL.len()).eq_ignore_ascii_case(OPEN_TO_ALL);
        require!(!listing.is_empty(), "The {what} has no script.");
        require!(is_open || self.controls(thing), "The script of the {what} is private.");
        self.tell(Block::code(&listing));
        Ok(())
    }

    fn trace(&mut self, argument: &str) -> Outcome {
        if argument.eq_ignore_ascii_case("off") {
            self.session_mut().traced = None;
            self.tell("Tracing is off.");
            return Ok(());
        }
        let (target, label) = self.leading_target(argument)?;
        let thing = target.thing();
        self.need_control(thing)?;
        let program = self
            .world
            .program_of(thing)
            .ok_or_else(|| refusal!("The {} has no program.", self.world.describe(thing)))?;
        let before = self.session_mut().traced.replace(program);
        if label.is_empty() {
            self.tell(format!(
                "Tracing the {} whenever it runs for you. To stop: @trace off",
                self.world.describe(thing)
            ));
            return Ok(());
        }
        let outcome = self.need_to_edit(target).and_then(|()| self.run_by_hand(thing, label));
        self.session_mut().traced = before;
        outcome
    }

    pub(crate) fn run_by_hand(&mut self, thing: Thing, label: &str) -> Outcome {
        let label = text::cut(label, NAME_LIMIT);
        let runnable = self.world.program_of(thing).is_some_and(|program| self.world.program(program).runnable);
        require!(runnable, "The program is blocked or empty, so nothing ran.");
        require!(
            !matches!(thing, Thing::Monster(monster) if self.world.body(monster).health <= 0),
            "A dead monster runs no code."
        );
        require!(self.run_label(thing, label, &[]), "The program has no label \"{label}\".");
        self.hint(format!("Ran label {label}."));
        Ok(())
    }

    pub(super) fn show_run(&mut self, program: ProgramId, label: &str, outcome: &mdl::Outcome) {
        let holder = self.world.holder(program).map(|thing| self.world.describe(thing)).unwrap_or_default();
        let ending = outcome.stopped.map(|stop| format!(", and {stop}")).unwrap_or_default();
        self.hint(format!("[{holder}, label {label}: {}{ending}]", text::count(outcome.steps as usize, "step")));
        let line = |entry: &mdl::TraceEntry| {
            let value = if entry.finished { format!("\"{}\"", entry.value) } else { "(stopped)".to_string() };
            let call = format!("{}{} = {value}", "  ".repeat(entry.depth.min(20)), entry.call);
            Line::styled(Style::Hint, format!("{:>6}  ", entry.steps)).with(Style::Code, call)
        };
        if !outcome.trace.is_empty() {
            self.tell(Block::Fixed(outcome.trace.iter().map(line).collect()));
        }
        if outcome.trace.len() == mdl::MAX_TRACE_ENTRIES {
            self.hint(format!("Only the first {} calls are shown.", mdl::MAX_TRACE_ENTRIES));
        }
    }
}
