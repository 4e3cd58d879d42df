//! A world with one player, two monsters and a state string. It logs what it is asked to do.

use mdl::{Audience, Host, WorldFunction, value};

#[derive(Default)]
pub struct TestHost {
    pub privileged: bool,
    pub state: String,
    pub controlled: Vec<String>,
    pub log: Vec<String>,
    pub extra_steps: u32,
}

fn is_monster(name: &str) -> bool {
    ["troll", "elf"].contains(&name.to_lowercase().as_str())
}

impl Host for TestHost {
    fn permits(&mut self, _: WorldFunction) -> bool {
        self.privileged
    }

    fn reaches_monster(&mut self, _: WorldFunction, name: &str) -> bool {
        self.privileged && is_monster(name)
    }

    fn call(&mut self, function: WorldFunction, arguments: &[&str]) -> String {
        match function {
            WorldFunction::GetState => return self.state.clone(),
            WorldFunction::SetState => self.state = arguments[0].into(),
            WorldFunction::LookupDirection => {
                let directions = ["north", "south", "east", "west", "up", "down"];
                let full = |item: &str| directions.into_iter().find(|name| name.starts_with(&item.to_lowercase()));
                return value::list(value::items(arguments[0]).filter_map(|item| full(&item)));
            }
            WorldFunction::AllRooms => self.extra_steps = 1000,
            _ => self.log.push(format!("{}{arguments:?}", function.name())),
        }
        arguments.last().copied().unwrap_or_default().into()
    }

    fn print(&mut self, audience: Audience, text: &str) {
        self.log.push(format!("{audience:?}: {text}"));
    }

    fn random(&mut self, below: usize) -> usize {
        below - 1
    }

    fn begin_control(&mut self, monster: &str) -> bool {
        self.controlled.extend(is_monster(monster).then(|| text::capitalised(&monster.to_lowercase())));
        is_monster(monster)
    }

    fn end_control(&mut self) {
        self.controlled.pop().expect("a control is open");
    }

    fn self_name(&self) -> String {
        self.controlled.last().cloned().unwrap_or_default()
    }

    fn submit(&mut self, label: &str, delay: i32, player: &str) -> bool {
        self.log.push(format!("submit {label} {delay} {player}"));
        player == "Aino"
    }

    fn take_extra_steps(&mut self) -> u32 {
        std::mem::take(&mut self.extra_steps)
    }
}
