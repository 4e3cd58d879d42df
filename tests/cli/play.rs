//! `greathall play` with no server.

use std::fs;

use engine::{Observation, Walk};
use serde_json::{Value, json};

use crate::scratch::Scratch;

fn bare_world() -> Scratch {
    let scratch = Scratch::new();
    scratch.run("world rebuild", "").prints("3 rooms");
    scratch
}

fn objects(stdout: &str) -> Vec<Value> {
    stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_pipe_plays_a_stored_world_and_a_throw_away_copy_changes_nothing() {
    let scratch = bare_world();
    scratch.run("play --user aino", "\u{feff}@workshop\r\nmake lamp\r\nself\r\nnever finished").prints("Farewell.");
    scratch.run("world export folder", "").prints("1 object");
    scratch.run("play --from folder --user boss --manager", "make bell").prints("You make a bell.");
    assert!(!scratch.run("play --user Aino", "list objects").prints("lamp").stdout.contains("bell"));
    scratch.run("play --user 4", "").complains(2, "A name starts with a letter");
}

#[test]
fn a_bot_gets_one_object_a_line_through_prompts_doors_and_faults() {
    let scratch = bare_world();
    let lines = ["make arch", "get arch", "set object arch door brainiac", "use arch", "quit", "self"];
    let input: String = lines.iter().map(|line| format!("{}\n", json!({ "send": line }))).collect();
    let ran =
        scratch.run("play --user tester --manager --json", &format!("{input}{{\"wait\":86400}}\n\n{{\"wait\":-1}}\n"));
    let seen = objects(&ran.complains(1, "line 9: a wait is from 0").stdout);
    assert_eq!(seen.len(), 9);
    let held =
        json!({"text": "You pick up the arch.\n", "room": "great hall", "holding": ["arch"], "experience": i32::MAX});
    assert_eq!(seen[2], held);
    assert!(
        seen[4]["text"].as_str().unwrap().contains("Brainiac") && seen[5]["text"].as_str().unwrap().contains("Exits:")
    );
}

#[test]
#[ignore = "needs ../shared"]
fn every_recorded_walk_passes() {
    let (scratch, shared) = (Scratch::new(), concat!(env!("CARGO_MANIFEST_DIR"), "/../shared"));
    let walks = fs::read_to_string(format!("{shared}/conformance/walks.jsonl")).unwrap();
    let mut failures = Vec::new();
    for (line, seed) in walks.lines().zip(1..) {
        let walk: Walk = serde_json::from_str(line).unwrap();
        let line = |step: &engine::Step| format!("{}\n", json!({ "send": step.send, "wait": step.wait }));
        let manager = if walk.role.as_deref() == Some("manager") { "--manager" } else { "" };
        let play = format!(
            "play --from {shared}/data/monster/{} --user tester {manager} --seed {seed} --json",
            walk.dump.unwrap()
        );
        let seen = objects(&scratch.run(&play, &walk.steps.iter().map(line).collect::<String>()).prints("").stdout);
        assert_eq!(seen.len(), walk.steps.len() + 1, "{}", walk.id);
        for (step, seen) in walk.steps.iter().zip(&seen[1..]) {
            let seen: Observation = serde_json::from_value(seen.clone()).unwrap();
            failures
                .extend(seen.mismatches(step).iter().map(|fault| format!("{} at {:?}: {fault}", walk.id, step.send)));
        }
    }
    assert!(!walks.is_empty() && failures.is_empty(), "{}", failures.join("\n"));
}
