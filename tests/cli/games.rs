use crate::scratch::Scratch;

const PACK: &str = "Title: Birds\n\nQ: Which is smallest?\n+ Wren\n- Owl\n";

#[test]
fn a_seed_repeats_a_game() {
    let scratch = Scratch::new();
    let play = |seed| scratch.run(&format!("games super-brainiac --seed {seed}"), &"12345\n".repeat(10)).stdout;
    assert!(play(1) == play(1) && play(1) != play(2));
}

#[test]
fn settings_last_for_each_player_and_scores_for_all() {
    let scratch = Scratch::new();
    scratch.write("home/packs/birds.qa", PACK);
    scratch.run("games --name Ann", "3\nc\nq\nbirds\nwren\nq\nq\ny\n").prints("takes place 1");
    scratch.run("games brainiac --name ANN", "").prints("from 1 to 7");
    scratch.run("games brainiac --name Bob", "").prints("from 1 to 6");
    scratch.run("games scores", "").prints("Ann   1 of 1 in");
}

#[test]
fn stored_files_of_version_1_open_and_damaged_or_newer_ones_are_not_lost() {
    let scratch = Scratch::new();
    scratch.write("home/saves.json", r#"{"version":1,"content":{"ann":{"arcade.colours.4":"8"}}}"#);
    scratch.write("home/scores.json", r#"{"version":1,"content":{"rec"#);
    scratch.run("games brainiac --name Ann", "").prints("from 1 to 8").complains(0, "scores.json is damaged");
    assert!(scratch.read("home/scores.json.damaged").ends_with("rec"));
    scratch.write("home/saves.json", r#"{"version":2}"#);
    scratch.run("games", "").complains(1, "newer greathall");
}

#[test]
fn packs_are_checked() {
    let scratch = Scratch::new();
    scratch.write("good.Q&A", PACK);
    scratch.write("bad.qa", PACK.replace("- Owl", "Owl"));
    scratch.run("games check good", "").prints("Birds: 1 question, no errors");
    scratch.run("games --pack bad.qa", "").complains(1, "bad.qa:5: expected");
    scratch.run("games check none", "").complains(1, "no question pack none");
    scratch.run("games pong", "").complains(2, "super-brainiac");
}
