//! The longest that one legal input holds the engine: `cargo bench --bench stalls`.
//!
//! An ordinary player, within quota, tries every command and every MDL function at the limits of its inputs.

use std::time::Instant;

use engine::operations::forms::{FieldEdit, SaveForm, Saved, ShowForm};
use engine::{Arrival, Computation, Engine, PromptKind, Value};
use world::{Direction, Item, Object, Owner, PersonId, Place, Room, Rules, World};

/// The same as the program has.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const ROOMS: u32 = 100_000;
const SHOWN: usize = 12;

struct Trial {
    engine: Engine,
    player: PersonId,
    times: Vec<(f64, String)>,
}

impl Trial {
    fn in_world(world: World) -> Trial {
        let mut engine = Engine::new(world, Rules::default(), 1, 0);
        let player = engine.enter(&Arrival::new("tester")).expect("the world is open");
        engine.line(player, "@workshop");
        Trial { engine, player, times: Vec::new() }
    }

    /// As in a server, long work is done aside and the input is then given again. Each try is timed.
    fn timed(&mut self, what: String, mut action: impl FnMut(&mut Engine, PersonId)) {
        self.engine.jump(self.engine.now() + 1);
        self.engine.advance(self.engine.ready_at(self.player).max(self.engine.now()) + 30_000);
        let (mut longest, mut computed) = (0.0_f64, Some(Vec::new()));
        while let Some(results) = computed {
            let started = Instant::now();
            self.engine.offer_long_work(results);
            action(&mut self.engine, self.player);
            let put_off = self.engine.take_long_work();
            drop((self.engine.facts(self.player), self.engine.take_output(), self.engine.take_changes()));
            longest = longest.max(started.elapsed().as_secs_f64() * 1000.0);
            computed = (!put_off.is_empty()).then(|| put_off.into_iter().map(Computation::run).collect());
        }
        self.times.push((longest, what));
        while self.engine.prompt(self.player).kind != PromptKind::Command {
            self.engine.end_of_input(self.player);
        }
    }

    fn line(&mut self, line: &str) {
        self.timed(text::cut(line, 50).into(), |engine, player| engine.line(player, line));
    }

    fn set(&mut self, target: &str, field: &str, value: &str) {
        let what = format!("set {target} {field}, {} KB", value.len() / 1000);
        let form = self.engine.perform(self.player, ShowForm { target: target.into() }).expect("it can be edited");
        let based_on = form.fields.into_iter().find(|shown| shown.name == field).expect("it has the field").value;
        let fields = vec![FieldEdit { field: field.into(), value: Value::Written(value.into()), based_on }];
        let (save, mut outcome) = (SaveForm { room: None, target: target.into(), fields }, None);
        self.timed(what, |engine, player| outcome = Some(engine.perform(player, save.clone())));
        assert_eq!(outcome, Some(Ok(Saved::default())));
    }
}

fn every_function() -> Vec<(f64, String)> {
    let mut trial = Trial::in_world(World::rebuilt(|| Direction::Up));
    let pairs = ('a'..='r').flat_map(|first| ('a'..='r').map(move |second| format!("{first}{second}")));
    let list = format!("\"{}\"", pairs.collect::<Vec<_>>().join(","));
    let monsters = ["One", "Two", "Three", "Four", "Five"];
    monsters.iter().for_each(|name| trial.line(&format!("bear {name}")));
    for function in mdl::FUNCTIONS.iter().filter(|function| function.name != "if") {
        let arguments = vec![list.as_str(); function.max_arguments.min(30)].join(", ");
        let source = format!("LABEL say(FOR a({list}, FOR b({list}, {}({arguments}))))", function.name);
        monsters.iter().for_each(|name| trial.set(&format!("monster {name}"), "code", &source));
        trial.timed(format!("five monsters that loop over {}", function.name), |engine, player| {
            engine.line(player, "say go")
        });
    }
    trial.times
}

fn large_scripts_and_books() -> Vec<(f64, String)> {
    let mut trial = Trial::in_world(World::rebuilt(|| Direction::Up));
    trial.line("bear Sage");
    let sentence = |number: usize| format!("print(\"{number} {}\")", "word ".repeat(12));
    let label = |label: usize| {
        format!(
            "- LABEL l{label}({})\n",
            (0..25).map(|index| sentence(label * 25 + index)).collect::<Vec<_>>().join(", ")
        )
    };
    trial.set("monster Sage", "code", &(0..380).map(label).collect::<String>());
    trial.line("set monster Sage code none");
    trial.set(
        "monster Sage",
        "book",
        &(0..28_000).map(|number| format!("where is thing{number}\n..It is {number}.\n")).collect::<String>(),
    );
    ["say Sage where is thing77", "@teach Sage hello .. Hello.", "@forget Sage hello", "@undo", "@book Sage"]
        .iter()
        .for_each(|line| trial.line(line));
    trial.times
}

fn every_command() -> Vec<(f64, String)> {
    let mut world = World::rebuilt(|| Direction::Up);
    for number in 0..ROOMS {
        let room = world.add(Room::new(&format!("x{number}"), Owner::Public));
        let object = world.add(Object::new(&format!("x{number}"), Owner::Public));
        world.add_item(Item::new(object, Place::Floor(room)));
    }
    world.settle_areas();
    world.take_changes();
    let mut trial = Trial::in_world(world);
    for number in 0..100 {
        trial.line(&format!("make a{number}"));
        trial.set(&format!("object a{number}"), "examine", &"a\n".repeat(3999));
    }
    let reference = engine::command_reference();
    let rows =
        reference.split("## Fields").next().unwrap_or_default().lines().filter_map(|row| row.strip_prefix("| `"));
    let commands = rows
        .filter_map(|row| row.split([' ', '`']).next())
        .filter(|word| !["quit", "@hall", "unmake", "destroy"].contains(word));
    let long = [" a".repeat(8000), " a,".repeat(5000), " a in a to".repeat(1600)];
    for command in commands.chain(["nonsense"]) {
        for argument in ["", " all", " x*", " x", " nothing"].into_iter().chain(long.iter().map(String::as_str)) {
            trial.line(&format!("{command}{argument}"));
        }
        trial.line("@workshop");
    }
    trial.times
}

fn main() {
    for (title, trial) in [
        ("MDL's functions", every_function as fn() -> _),
        ("Large scripts and BOOKs", large_scripts_and_books),
        ("Every command, among 100,000 rooms and objects", every_command),
    ] {
        let mut times = trial();
        times.sort_by(|one, other| other.0.total_cmp(&one.0));
        println!(
            "\n{title}: {} of {} inputs take over 20 ms",
            times.iter().filter(|(time, _)| *time > 20.0).count(),
            times.len()
        );
        times.iter().take(SHOWN).for_each(|(time, what)| println!("{time:8.1} ms  {what}"));
    }
}
