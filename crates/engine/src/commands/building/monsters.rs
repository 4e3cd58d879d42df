//! Making and removing monsters and spells, the two things that always have a program.

use world::SpellId;

use super::show::delete_and_tell;
use crate::commands::command::{Command, run_command};
use crate::edit::target::{Target, spelled};
use crate::operations::create::{create_monster, create_spell};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::names::any_monster;
use crate::view::rights::need_workshop;

pub const BEAR: Command = Command::new(&["bear"], "NAME", bear)
    .not_while_hiding()
    .help("Make a monster here. Its script decides what it does.", "bear Wick");

pub const ERASE: Command = Command::new(&["erase"], "MONSTER", erase)
    .asks("Erase which monster? ")
    .never_suggested()
    .help("Remove a monster of yours, wherever it is.", "erase Wick");

pub const COMMANDS: &[Command] = &[BEAR, ERASE];

fn bear(turn: &mut Turn, name: &str) -> Outcome {
    need_workshop(turn)?;
    if name.is_empty() {
        return turn.ask("What is the new monster called? ", |turn, name| run_command(turn, &BEAR, name));
    }
    let monster = create_monster(turn, name)?;
    turn.tell(format!("{} comes to life.", turn.opening_name_of(monster)));
    turn.suggest("To see what you can change about it: ", format!("show {}", spelled(turn, Target::Monster(monster))));
    Ok(())
}

/// The original asks what to do about a monster whose script is running. Here no script is running between commands.
fn erase(turn: &mut Turn, name: &str) -> Outcome {
    delete_and_tell(turn, Target::Monster(any_monster(turn, name)?))
}

pub fn invent_spell(turn: &mut Turn, name: &str) -> Outcome<SpellId> {
    let spell = create_spell(turn, name)?;
    turn.tell(format!("You invent the spell {}.", turn.world().spell(spell).name));
    Ok(spell)
}
