//! Objects that open other games, and the scores and saves that those keep in the world. The host runs the games.

use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] = &[
    Command::added(&["scores"], "[GAME]", Engine::scores)
        .help("Show the high scores of the games behind doors.", "@scores recall"),
    Command::added(&["doors"], "", Engine::list_doors)
        .help("List the installed games. `set object NAME door GAME` makes an object open one.", "@doors"),
];

/// The most that a player's saved games may take, in bytes.
const SAVES_LIMIT: usize = 256 * 1024;

#[derive(Clone, Debug, PartialEq)]
pub struct InstalledDoor {
    /// In lower case, as an object's `door` field has it.
    pub name: String,
    pub title: String,
}

impl Engine {
    pub fn set_doors(&mut self, doors: Vec<InstalledDoor>) {
        self.doors = doors;
    }

    /// The game has ended, or could not start.
    pub fn leave_door(&mut self, player: PersonId) {
        self.input(player, |engine| {
            if let Some(title) = engine.session_mut().door.take() {
                engine.notice(format_args!("has finished playing {title}."));
                engine.show_room();
            }
            Ok(())
        });
    }

    /// An empty value removes the key. Read them back from the world's [`Saves`].
    pub fn save_door_value(&mut self, player: PersonId, key: &str, value: &str) -> Result<(), String> {
        self.step(player, |engine| {
            let mut saves = engine.world.read::<Saves>(player).clone();
            saves.values.insert(key.to_string(), value.to_string());
            saves.values.retain(|_, value| !value.is_empty());
            let size: usize = saves.values.iter().map(|(key, value)| key.len() + value.len()).sum();
            require!(size <= SAVES_LIMIT, "Your saved games have reached the limit of 256 KiB, so that was not kept.");
            engine.world.put(player, saves);
            Ok(())
        })
    }

    /// Read them back from the world's [`ScoreBoard`]s.
    pub fn enter_score(&mut self, key: &str, title: &str, entry: door::ScoreEntry) -> Result<(), String> {
        self.host_step(|engine| {
            let known = engine.world.all::<ScoreBoard>().find(|(_, board)| board.key == key).map(|(id, _)| id);
            let id = known.unwrap_or_else(|| {
                engine.world.add(ScoreBoard { key: key.to_string(), table: door::ScoreTable::new(title) })
            });
            engine.world.edit(id, |board: &mut ScoreBoard| board.table.enter(entry));
            Ok(())
        })
    }

    pub(crate) fn open_door(&mut self, name: &str) -> Outcome {
        if name == SCORE_BOARD {
            return self.scores("");
        }
        let door = self.doors.iter().find(|door| door.name == name);
        let title = door
            .map(|door| door.title.clone())
            .ok_or_else(|| refusal!("The game \"{name}\" cannot be played here."))?;
        self.notice(format_args!("starts playing {title}."));
        self.session_mut().door = Some(title);
        self.output.push((self.me, Output::OpenDoor(name.to_string())));
        Ok(())
    }

    pub(crate) fn door_names(&self) -> Vec<&str> {
        self.doors.iter().map(|door| door.name.as_str()).chain([SCORE_BOARD]).collect()
    }

    fn scores(&mut self, game: &str) -> Outcome {
        let mut tables: Vec<door::ScoreTable> =
            self.world.all::<ScoreBoard>().map(|(_, board)| board.table.clone()).collect();
        tables.retain(|table| table.title.to_lowercase().contains(&game.to_lowercase()));
        tables.sort_by(|one, other| one.title.cmp(&other.title));
        if tables.is_empty() {
            self.tell("No high score has been set yet. It could be yours.");
        }
        for table in tables {
            self.heading(&table.title);
            self.tell(table.to_table());
        }
        Ok(())
    }

    fn list_doors(&mut self, _: &str) -> Outcome {
        let mut table = Table::new(&["Door", "Opens"]);
        self.doors.iter().for_each(|door| table.row([&door.name, &door.title]));
        table.row([SCORE_BOARD, "The high scores"]);
        self.tell(table);
        Ok(())
    }
}

/// A door that is always installed, and shows what `@scores` does.
const SCORE_BOARD: &str = "scores";
