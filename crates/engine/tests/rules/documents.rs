//! The manual says what the game does.

use std::path::Path;

use crate::game::Game;

fn page(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(name)
}

#[test]
fn the_command_reference_is_current() {
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(page("commands.md"), engine::command_reference()).unwrap();
    }
    let written = std::fs::read_to_string(page("commands.md")).unwrap().replace("\r\n", "\n");
    assert!(written == engine::command_reference(), "docs/commands.md is stale: run this test with UPDATE_DOCS=1");
}

/// In a `game` block, a line after `> ` is typed, and any other is seen in reply. One newcomer plays them all in order.
fn play_examples(name: &str, least_lines: usize) {
    let guide = std::fs::read_to_string(page(name)).unwrap().replace("\r\n", "\n");
    let blocks = guide.split("```game\n").skip(1).map(|block| block.split("```").next().unwrap());
    let step = |line: &str| if line.starts_with('>') { format!("aino{line}\n") } else { format!("  {line}\n") };
    let transcript: String = blocks.flat_map(str::lines).map(step).collect();
    assert!(transcript.lines().count() > least_lines);
    Game::new(1).play(&transcript);
}

#[test]
fn the_examples_in_the_builders_guide_work() {
    play_examples("building.md", 50);
}

#[test]
fn the_examples_of_languages_work() {
    play_examples("languages.md", 20);
}

#[test]
fn what_show_prints_can_be_pasted_back_and_changes_nothing() {
    let mut game = Game::new(1);
    game.run("boss", "make odd one|bear Wick|create spell glow|set object odd kind book|set object odd spell glow");
    game.run("boss", "set room primary <<| indented||end|**|set room noise \"none\"|set room detail \"a b\" \" x \"|set exit up alias \"default\"");
    game.run("boss", "set monster wick code - LABEL say()|set monster wick privileges poof|set monster wick control no|set monster wick health 1|@teach wick hi .. ho");
    for target in ["room", "exit up", "exit north", "object \"odd one\"", "monster wick", "spell \"glow\"", "global"] {
        let fields = |shown: String| {
            shown
                .lines()
                .skip_while(|line| !line.starts_with("set "))
                .take_while(|line| !line.starts_with("Its program"))
                .collect::<Vec<_>>()
                .join("|")
        };
        let shown = fields(game.run("boss", &format!("show {target}")));
        assert!(shown.starts_with("set "), "{target}");
        let replies = game.run("boss", &shown);
        let is_assent =
            |line: &str| (line.starts_with("The ") && line.contains(" is ")) || line.starts_with("New code");
        assert!(replies.lines().all(is_assent), "{replies}");
        assert_eq!(fields(game.run("boss", &format!("show {target}"))), shown);
    }
}

#[test]
fn a_newcomer_builds_a_locked_cellar_with_dialogues_and_one_line_forms() {
    let mut game = Game::new(1);
    game.run("aino", "form Lamp Room|link north Lamp Room|south|north|describe|Lamps everywhere.|**|e|form Oil Cellar");
    game.run(
        "aino",
        "link down \"Oil Cellar\" up|make brass key|get brass key|customize down|t|2|brass key|d|A locked hatch.|q",
    );
    game.run("aino", "set exit down fail It will not lift.|down|bear Wick|set monster Wick code <<|- LABEL enter(pprint(\"wick flutters\"))|**|up|drop brass key");
    game.play("aino> look\n  Lamps everywhere.\n  A locked hatch.\naino> down\n  It will not lift.\naino> get key\naino> down\n  Wick flutters.\naino> drop key\naino> up\n  You are in Lamp Room.");
}

/// Gives the anchors that GitHub makes of a page's headings.
fn anchors(text: &str) -> Vec<String> {
    let headings = text.lines().filter(|line| line.starts_with('#')).map(|line| line.trim_matches(['#', ' ', '\r']));
    let is_kept = |letter: &char| letter.is_alphanumeric() || " -_".contains(*letter);
    headings
        .map(|heading| String::from_iter(heading.to_lowercase().chars().filter(is_kept)).replace(' ', "-"))
        .collect()
}

#[test]
fn every_link_and_picture_in_the_manual_leads_somewhere() {
    let entries = ["", ".."].into_iter().flat_map(|folder| std::fs::read_dir(page(folder)).unwrap());
    let pages =
        entries.map(|entry| entry.unwrap().path()).filter(|path| path.extension().is_some_and(|end| end == "md"));
    let mut broken = Vec::new();
    for path in pages {
        let prose: String = std::fs::read_to_string(&path).unwrap().split('`').step_by(2).collect();
        let targets = prose.split("](").skip(1).chain(prose.split("src=\"").skip(1));
        for target in targets.filter_map(|rest| rest.split([')', '"']).next()).filter(|target| !target.contains("://"))
        {
            let (file, anchor) = target.split_once('#').unwrap_or((target, ""));
            let file = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_anchor = || anchors(&std::fs::read_to_string(&file).unwrap()).iter().any(|known| known == anchor);
            if !file.exists() || !(anchor.is_empty() || has_anchor()) {
                broken.push(format!("{}: {target}", path.display()));
            }
        }
    }
    assert_eq!(broken, Vec::<String>::new());
}
