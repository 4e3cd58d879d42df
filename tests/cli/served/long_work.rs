//! History and mail stay on the disk, and long work is done aside. Neither shows to a player.

use super::Served;

const UNLIMITED: &str = "[limits]\ncommands_per_second = 0\n[game]\nsteps_per_second = 0";

#[test]
fn history_and_mail_are_read_back_from_the_disk() {
    let mut served = Served::with(UNLIMITED);
    served.manager();
    let mut ann = served.newcomer("ann");
    ann.says("@workshop\r\nmake red lamp\r\nmake blue lamp\r\nset object red lamp examine Glowing.", "is set.");
    for draft in ["First.", "Second.", "Third."] {
        ann.says(&format!("set room primary {draft}"), "is set.");
    }
    ann.says("@mail boss Come and see.", "on its way");
    served.kill();
    served.restart();

    let (mut ann, mut boss) = (served.returning("ann"), served.returning("boss"));
    boss.says("@mail", "Come and see.");
    ann.says("@history object lamp", "Which one");
    ann.says("red", "+ Glowing.");
    ann.says("@undo 6", "overwrite change 7");
    let seen = ann.says("@undo\r\n@undo\r\nlook\r\n@redo\r\nlook\r\nhealth", "health points");
    assert_eq!(
        ["Undone", "First.", "Redone", "Second."].map(|words| seen.matches(words).count()),
        [2, 1, 1, 1],
        "{seen}"
    );
    boss.says("@revert ann since 1h", "Take them back");
    boss.says("say Wait.", "Never mind");
    boss.says("@revert ann since 1h", "Take them back");
    boss.says("y", "You have reverted");
    boss.says("@undo", "Undone");
    ann.says("look", "Second.");
    boss.says("@mail delete all", "Thrown away");
    served.kill();
    served.scratch.run("world check", "").prints("no damage");
}

#[test]
fn a_record_that_the_disk_has_lost_costs_only_its_command() {
    let mut served = Served::with(UNLIMITED);
    served.newcomer("ann").says("@workshop\r\nset room primary Lost.", "is set.");
    served.kill();
    served.scratch.run("world backup folded.db", "").prints("checked copy");
    served.scratch.run("world restore folded.db --force", "").prints("rooms");
    let file = rusqlite::Connection::open(served.scratch.path("greathall.db")).unwrap();
    file.execute("DELETE FROM records WHERE key >> 32 = (SELECT number FROM kinds WHERE name = 'differences')", ())
        .unwrap();
    drop(file);
    served.restart();
    let mut ann = served.returning("ann");
    ann.says("@undo", "that did not happen");
    ann.says("look", "Lost.");
    served.logs("of its differences is missing");
}

#[test]
fn long_books_and_scripts_take_effect_once_and_in_their_turn() {
    let mut served = Served::with(UNLIMITED);
    let mut ann = served.newcomer("ann");
    ann.says("@workshop\r\nbear Sage", "Sage");
    let book: String = (0..1000).map(|number| format!("where is thing{number}\r\n..On shelf {number}.\r\n")).collect();
    let seen = ann.says(&format!("@book Sage <<\r\n{book}**\r\nsay Sage, where is thing77"), "On shelf 77.");
    assert_eq!([seen.matches("has learned 1000").count(), seen.matches("You say").count()], [1, 1], "{seen}");
    let labels: String =
        (0..450).map(|number| format!("- LABEL l{number}(print(\"This is line {number} of many.\"))\r\n")).collect();
    ann.says(&format!("set monster Sage code <<\r\n{labels}- LABEL say(pprint(\"Hush.\"))\r\n**\r\nsay hi"), "Hush.");
    served.kill();
    served.restart();

    let mut ann = served.returning("ann");
    ann.says("say", "what?");
    let seen = ann.says("Sage, where is thing999\r\nhealth", "health points");
    assert_eq!(["You say", "Hush.", "On shelf 999."].map(|words| seen.matches(words).count()), [1; 3], "{seen}");
}
