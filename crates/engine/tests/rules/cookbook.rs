//! The recipes of the cookbook and the examples of the Lua guide, played from the pages by players with no privilege.

use std::path::Path;

use crate::game::Game;

fn page(name: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(name);
    std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

/// Each fenced block's language and lines.
fn blocks(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
}

/// A `lua` block is pasted whole. In a `game` block a line is typed after `> `, and any other is seen in reply.
fn transcript(text: &str, may_break: bool) -> String {
    let sound = if may_break { "" } else { "  not broken\n" };
    let step = |line: &str| {
        if let Some(typed) = line.strip_prefix("(again and again) >") {
            return format!("aino>>{typed}\n{sound}");
        }
        let seconds = line.strip_prefix('(').and_then(|line| line.strip_suffix(" seconds pass)"));
        match (line.strip_prefix('>'), line.strip_prefix("Bea>"), seconds) {
            (Some(typed), ..) => format!("aino>{typed}\n{sound}"),
            (_, Some(typed), _) => format!("bea>{typed}\n{sound}"),
            (.., Some(seconds)) => format!("wait {seconds}\n"),
            _ => format!("  {line}\n"),
        }
    };
    let steps = |(language, lines): (&str, &str)| match language {
        "lua" if may_break => lines.lines().map(|line| format!("aino> {line}\n")).collect(),
        "lua" => {
            lines.lines().map(|line| format!("aino> {line}\n")).collect::<String>() + "  not warning\n  not error\n"
        }
        _ => lines.lines().map(step).collect::<String>(),
    };
    blocks(text).map(steps).collect()
}

#[test]
fn every_recipe_works() {
    let cookbook = page("cookbook.md");
    let recipes: Vec<&str> = cookbook.split("\n## ").skip(1).collect();
    assert_eq!(recipes.len(), 21);
    let fails = |recipe: &&&str| {
        std::panic::catch_unwind(|| {
            let mut game = Game::new(1);
            game.play(&transcript(recipe, false));
            let log = game.run("aino", "@log");
            assert!(!log.contains("line"), "{log}");
        })
        .is_err()
    };
    let failed: Vec<_> = recipes.iter().filter(fails).filter_map(|recipe| recipe.lines().next()).collect();
    assert_eq!(failed, [""; 0]);
}

#[test]
fn cloak_of_darkness_takes_at_most_forty_lines() {
    let cookbook = page("cookbook.md");
    let scripts =
        blocks(cookbook.split_once("## Cloak of Darkness").unwrap().1).filter(|(language, _)| *language == "lua");
    // Without each block's `set` and `**`.
    let lines: usize = scripts.map(|(_, lines)| lines.lines().count() - 2).sum();
    assert!((20..=40).contains(&lines), "{lines}");
}

#[test]
fn the_examples_in_the_lua_guide_work() {
    Game::new(1).play(&transcript(&page("lua.md"), true));
}
