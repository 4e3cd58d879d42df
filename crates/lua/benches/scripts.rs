//! `cargo bench -p greathall-lua`: the cost of runs, of loading many scripts, and of the worst hostile ones.

#[path = "../tests/lua/hostile.rs"]
mod hostile;
#[path = "../tests/lua/world.rs"]
mod world;

use std::hint::black_box;
use std::time::Duration;

use lua::{Ending, Event, NoLibraries, Scripts, Terms, Trigger, Value};
use stopwatch::Stopwatch;
use world::{ANN, World, grocers};

const FIBONACCI: &str = "local function fib(n) if n < 2 then return n end return fib(n - 1) + fib(n - 2) end
    on('enter', function() fib(15) end)";
const COUNTER: &str = "on('enter', function() self.data.visits = (self.data.visits or 0) + 1 end)";
const PATROL: &str = "every(1, function()
    local exits = self.room.exits
    self:go(exits[math.random(#exits)].name)
    self.data.walked = (self.data.walked or 0) + 1
end)";

fn timed(work: impl FnOnce()) -> Duration {
    let start = Stopwatch::start();
    work();
    start.used()
}

fn main() {
    let (mut scripts, mut world, terms) = (Scripts::default(), World::default(), Terms::default());
    let enter = Trigger::On(Event::Enter, &[Value::Handle(ANN)]);
    println!("{:38} {:>10.1?}", "a new state", timed(|| drop(black_box(Scripts::default()))));
    let handlers = [
        ("an empty handler", "on('enter', function() end)"),
        ("fib(15)", FIBONACCI),
        ("reading and writing data", COUNTER),
    ];
    for (name, source) in handlers {
        let mut run = || assert!(matches!(scripts.run(grocers(source), enter, terms, &mut world).ending, Ending::Done));
        let best = (0..20).map(|_| timed(|| (0..500).for_each(|_| run())) / 500).min().unwrap_or_default();
        println!("{name:38} {best:>10.1?}");
    }

    let shapes = [
        ("a counter beside a list of 60 KB", "self.data.log = table.create(30000, 1)"),
        ("a counter among 4,500 keys", "local data = self.data for n = 1, 4500 do data['key' .. n] = n % 100 end"),
    ];
    for (name, shape) in shapes {
        let mut world = World::default();
        scripts.run(grocers(shape), Trigger::Evaluate(ANN), terms, &mut world);
        let mut run =
            || assert!(matches!(scripts.run(grocers(COUNTER), enter, terms, &mut world).ending, Ending::Done));
        println!("{name:38} {:>10.1?}", timed(|| (0..200).for_each(|_| run())) / 200);
    }

    let patrols: Vec<String> = (0..1000).map(|number| format!("{PATROL} -- {number}")).collect();
    let mut second = || {
        patrols.iter().for_each(|source| drop(scripts.run(grocers(source), Trigger::Every(0), terms, &mut world)));
        assert_eq!(world.log.drain(..).count(), patrols.len());
    };
    second();
    println!("{:38} {:>10.1?}", "a second of 1,000 different monsters", timed(|| (0..60).for_each(|_| second())) / 60);

    let room =
        |number| format!("{COUNTER}\nverb('pull lever {number}', function(player) player:tell('It creaks.') end)");
    let rooms: Vec<String> = (0..10_000).map(room).collect();
    let mut fresh = Scripts::default();
    let time = timed(|| rooms.iter().for_each(|source| drop(fresh.load(source, &mut NoLibraries, terms).0.unwrap())));
    println!("{:38} {time:>10.1?}, with {} MiB of Lua", "loading 10,000 different scripts", fresh.bytes() >> 20);

    let mut time_of = |body: &str| {
        let source = format!("on('enter', function(player) {body}\nend)");
        timed(|| assert!(matches!(scripts.run(grocers(&source), enter, terms, &mut world).ending, Ending::Failed(_))))
    };
    let mut times: Vec<(Duration, String)> =
        hostile::all().into_iter().map(|(body, _)| (time_of(&body), body)).collect();
    times.sort();
    println!("\nThe slowest of {} hostile scripts, compiling included:", times.len());
    for (time, body) in times.iter().rev().take(12) {
        println!("{time:>10.1?}  {}", text::cut(body, 110).replace('\n', " "));
    }
}
