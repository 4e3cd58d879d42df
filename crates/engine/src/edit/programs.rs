//! Loading, blocking and deleting programs.

use mdl::{Code, Diagnostic, Limits};
use text::Block;
use world::{NAME_LIMIT, Owner, Privileges, Program, ProgramId, Thing};

use super::trust::{has_trust, withdraw_trust};
use crate::actions::triggers::run_label;
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;

pub fn new_program(turn: &mut Turn, owner: Owner) -> ProgramId {
    turn.add(Program { owner, created: Some(turn.local_time()), ..Program::default() })
}

/// Gives a thing an empty program if it has none.
pub fn ensure_program(turn: &mut Turn, thing: Thing) -> ProgramId {
    turn.world().program_of(thing).unwrap_or_else(|| {
        let program = new_program(turn, turn.world().owner_of(thing).clone());
        turn.world_mut().set_program_of(thing, Some(program));
        program
    })
}

pub fn compile_failure(errors: &[Diagnostic]) -> Stop {
    let rendered: Vec<String> = errors.iter().map(|error| error.render("").trim_end().to_string()).collect();
    refusal!("{}\nThe code has {}, so nothing changed.", rendered.join("\n"), text::count(errors.len(), "error"))
}

/// Returns the code with its warnings, or else its errors.
fn compile((source, limits): &(String, Limits)) -> Result<(Code, Vec<Diagnostic>), Vec<Diagnostic>> {
    let code = Code::compile(source, limits)?;
    let warnings = code.warnings();
    code.make_ready();
    Ok((code, warnings))
}

pub fn load_code(turn: &mut Turn, thing: Thing, source: &str) -> Outcome {
    let compiled = turn.compute(source.len(), (source.to_string(), turn.rules().limits()), compile)?;
    let (code, warnings) = compiled.map_err(|errors| compile_failure(&errors))?;
    warnings.iter().for_each(|warning| turn.tell(Block::code(&warning.render(""))));
    warn_of_lost_trust(turn, thing);
    let (id, author, loaded) = (ensure_program(turn, thing), turn.user().to_string(), Some(turn.local_time()));
    turn.edit(id, |program: &mut Program| {
        (program.code, program.author, program.loaded) = (code, author, loaded);
        (program.runnable, program.locked) = (true, false);
    });
    turn.edit(id, |program: &mut Program| program.from_dump = false);
    withdraw_trust(turn, thing);
    Ok(())
}

pub fn warn_of_lost_trust(turn: &mut Turn, thing: Thing) {
    if has_trust(turn, thing) {
        turn.hint("New code is not trusted, so its privileges have been withdrawn. They can be given again.");
    }
}

/// Deletes a hook or the global code, and empties the program of a monster or a spell.
pub fn unload_code(turn: &mut Turn, thing: Thing) -> Outcome {
    if matches!(thing, Thing::Monster(_) | Thing::Spell(_)) {
        return load_code(turn, thing, "");
    }
    turn.world_mut().delete_program_of(thing);
    Ok(())
}

/// When a manager blocks a player's program, the owner cannot free it again.
pub fn set_runnable(turn: &mut Turn, thing: Thing, runnable: bool) {
    let id = ensure_program(turn, thing);
    let by_manager = turn.has(Privileges::MANAGER) && !turn.world().program(id).owner.is(turn.user());
    turn.edit(id, |program: &mut Program| {
        (program.runnable, program.locked) = (runnable, !runnable && (by_manager || program.locked));
    });
}

pub fn run_by_hand(turn: &mut Turn, thing: Thing, label: &str) -> Outcome {
    let label = text::cut(label, NAME_LIMIT);
    let runnable = turn.world().program_of(thing).is_some_and(|program| turn.world().program(program).runnable);
    require!(runnable, "The program is blocked or empty, so nothing ran.");
    require!(
        !matches!(thing, Thing::Monster(monster) if turn.world().body(monster).health <= 0),
        "A dead monster runs no code."
    );
    require!(run_label(turn, thing, label, &[]), "The program has no label \"{label}\".");
    turn.hint(format!("Ran label {label}."));
    Ok(())
}
