mod brainiac;
mod care;
mod menu;
mod quiz;
mod recall;

use door::{Context, Driver, Effect, Mode};

const SEED: u64 = 7;

fn context(mode: Mode) -> Context {
    let mut context = Context::new("Ann", SEED, mode);
    (context.abilities.unicode, context.abilities.colour) = (true, true);
    context
}

fn start(name: &str, context: Context) -> Driver {
    Driver::start(arcade::open(name, context, &[]).unwrap())
}

/// Each score sent to the host, as "table: result".
fn scores(driver: &Driver) -> Vec<String> {
    let score = |effect: &Effect| match effect {
        Effect::Score(score) => Some(format!("{}: {}", score.key, score.entry.result)),
        _ => None,
    };
    driver.effects.iter().filter_map(score).collect()
}

#[track_caller]
fn shows(output: &str, expected: &str) {
    assert!(output.contains(expected), "no {expected:?} in:\n{output}");
}
