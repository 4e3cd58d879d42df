//! Told means kept.

use super::{Served, eventually};

#[test]
fn an_object_taken_the_moment_before_a_kill_is_still_held() {
    let mut served = Served::new();
    let mut aino = served.newcomer("aino");
    aino.says("@workshop\r\nmake lamp", "You make a lamp.");
    aino.says("get lamp", "You pick up the lamp.");
    served.kill();
    served.restart();
    served.returning("aino").says("drop lamp", "You drop the lamp.");
}

#[cfg(unix)]
#[test]
fn a_stop_says_goodbye_and_players_keep_their_things() {
    let mut served = Served::new();
    let mut aino = served.newcomer("aino");
    aino.says("@workshop\r\nmake lamp\r\nget lamp", "You pick up the lamp.");
    let mut over_ssh = super::Player::over_ssh(served.ssh_port(), "new", None);
    over_ssh.sees("Name: ");
    served.scratch.command("kill", &format!("-TERM {}", served.process.id())).status().unwrap();
    aino.sees("The server is stopping.");
    over_ssh.sees("The server is stopping.");
    assert!(served.process.wait().unwrap().success());
    assert!(!served.scratch.path("greathall.db.local").exists());
    served.restart();
    served.returning("aino").says("drop lamp", "You drop the lamp.");
}

#[test]
fn a_write_that_fails_is_never_acknowledged_and_play_resumes_when_it_works() {
    let mut served = Served::new();
    let (mut aino, mut eero) = (served.newcomer("aino"), served.newcomer("eero"));
    aino.says("@workshop\r\nmake lamp", "You make a lamp.");
    eero.says("@visit aino", "Workshop");
    let file = rusqlite::Connection::open(served.scratch.path("greathall.db")).unwrap();
    file.execute_batch("ALTER TABLE log RENAME TO out_of_reach").unwrap();

    assert!(!aino.says("get lamp", "cannot be saved").contains("You pick up"));
    assert!(!eero.sees("cannot be saved").contains("picks up"));
    aino.says("inventory", "You carry nothing.");
    aino.says("get lamp", "that did not happen");
    served.guest().says("create ilona secret", "cannot be saved");
    served.logs("read-only");

    file.execute_batch("ALTER TABLE out_of_reach RENAME TO log").unwrap();
    aino.sees("The world is being saved again.");
    aino.says("get lamp", "You pick up the lamp.");
    served.kill();
    served.restart();
    served.returning("aino").says("drop lamp", "You drop the lamp.");
}

#[test]
fn a_backup_taken_while_bots_build_restores_to_a_sound_world() {
    let served = Served::with("[limits]\ncommands_per_second = 0");
    let mut bots: Vec<_> = ["ann", "bea", "cai", "dee"].map(|name| (name, served.newcomer(name))).into();
    for (name, bot) in &mut bots {
        bot.says(&format!("@workshop\r\nmake {name}stone"), "You make");
    }
    std::thread::scope(|scope| {
        let backup = scope.spawn(|| served.scratch.run("world backup copy.db", "").prints("checked copy"));
        for round in (0..).take_while(|_| !backup.is_finished()) {
            for (name, bot) in &mut bots {
                bot.sends(format!("get {name}stone\r\nset room primary Draft {round}.\r\ndrop {name}stone\r\n"));
            }
            bots.iter_mut().for_each(|(_, bot)| _ = bot.sees("You drop"));
        }
    });
    served.scratch.run("world restore copy.db --world restored.db", "").prints("7 rooms, 4 objects");
    served.scratch.run("world check --world restored.db", "").prints("");
}

#[test]
fn scheduled_backups_rotate_and_leave_other_files_alone() {
    let served = Served::with("[backups]\nevery_hours = 0.0001\nkeep = 2\nfolder = \"safe\"");
    served.scratch.write("safe/greathall-mine.db", "not ours");
    eventually("three backups", || served.scratch.read("log").matches("backup made").count() >= 3);
    let names = || std::fs::read_dir(served.scratch.path("safe")).unwrap().count();
    eventually("two backups and the other file", || names() == 3);
    assert_eq!(served.scratch.read("safe/greathall-mine.db"), "not ours");
}

#[test]
fn the_cookbooks_quest_and_a_timer_go_on_after_each_kill() {
    let cookbook = include_str!("../../../docs/cookbook.md").replace("\r\n", "\n");
    let recipe = cookbook.split("\n## ").find(|recipe| recipe.starts_with("A quest")).unwrap();
    let blocks: Vec<&str> = recipe.split("```").skip(1).step_by(2).collect();
    let lines = blocks[..blocks.len() - 1].iter().flat_map(|block| block.lines().skip(1));
    let building: Vec<&str> = lines.map(|line| line.strip_prefix("> ").unwrap_or(line)).collect();

    let mut served = Served::new();
    let mut aino = served.newcomer("aino");
    aino.says(&format!("{}\r\ngreet princess", building.join("\r\n")), "Would you dive for it?");
    let bell = r#"timer("toll", function() self.data.tolled = true end) verb("wind", function(p) after(1, "toll") p:tell("Wound.") end)"#;
    aino.says(&format!("set room lua {bell}\r\nwind"), "Wound.\r");
    for (line, answer) in [
        ("dive", "You come up with a golden ball."),
        ("give ball to princess", "Have a medal."),
        ("dive\r\ngive ball to princess", "You have had your medal."),
        ("@lua me:count('medal') + 40", "41"),
    ] {
        served.kill();
        served.restart();
        aino = served.returning("aino");
        aino.says(line, answer);
    }
    aino.says(
        "@lua while not self.data.tolled do wait(0.2) end me:tell('The bell ' .. 'has tolled.')",
        "The bell has tolled.",
    );
}
