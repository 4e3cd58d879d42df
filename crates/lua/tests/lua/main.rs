mod checking;
mod data;
mod generator;
mod hostile;
mod patterns;
mod running;
mod sandbox;
mod world;

use lua::{Ending, Event, Outcome, Scripts, Terms, Trigger, Value};
use world::{ANN, World, grocers};

#[derive(Default)]
struct Game {
    scripts: Scripts,
    world: World,
    terms: Terms,
}

impl Game {
    fn run(&mut self, source: &str, trigger: Trigger) -> Outcome {
        self.scripts.run(grocers(source), trigger, self.terms, &mut self.world)
    }

    /// Runs statements as a handler that gets Ann as `player`.
    fn handle(&mut self, body: &str) -> Ending {
        self.run(
            &format!("on('enter', function(player) {body}\nend)"),
            Trigger::On(Event::Enter, &[Value::Handle(ANN)]),
        )
        .ending
    }

    fn evaluate(&mut self, source: &str) -> String {
        said(self.run(source, Trigger::Evaluate(ANN)).ending)
    }

    fn resume(&mut self, ending: Ending, answer: Option<&str>) -> Ending {
        let Ending::Paused(paused) = ending else { panic!("not paused: {ending:?}") };
        self.scripts.resume(paused, answer, self.terms, &mut self.world).ending
    }

    fn log(&mut self) -> Vec<String> {
        std::mem::take(&mut self.world.log)
    }
}

fn said(ending: Ending) -> String {
    match ending {
        Ending::Shown(shown) => shown,
        Ending::Failed(failure) => failure.to_string(),
        other => format!("{other:?}"),
    }
}

/// Evaluates each source, and compares what it shows or how it fails.
#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let mut game = Game::default();
    let results = cases.iter().map(|(source, expected)| (source, game.evaluate(source), expected));
    let wrong: Vec<_> = results.filter(|(_, shown, expected)| shown != *expected).collect();
    assert!(wrong.is_empty(), "source, result and expected: {wrong:#?}");
}
