use super::{PASSWORD, Player, Scratch, Served};

const ENTER_SCREEN: &str = "\x1b[?1049h";
const LEAVE_SCREEN: &str = "\x1b[?1049l";

fn install(served: &Served, game: &str) -> Player {
    let mut boss = served.manager();
    boss.says(&format!("make arch\r\nset object arch door {game}"), "The door of object arch is now");
    boss
}

#[test]
fn over_ssh_a_door_takes_the_screen_and_the_rooms_news_waits() {
    let served = Served::new();
    let mut boss = install(&served, "recall");
    served.newcomer("aino");
    let mut aino = Player::over_ssh(served.ssh_port(), "aino", Some(PASSWORD));
    aino.says("use arch", ENTER_SCREEN);
    boss.sees("Aino starts playing Recall.");
    boss.says("say psst", "You say");
    assert!(!aino.sends("\x03").sees(LEAVE_SCREEN).contains("Psst"));
    aino.sees("Boss says, \"Psst.\"");
    boss.sees("Aino has finished playing Recall.");
}

#[test]
fn telnet_gets_the_screen_in_character_mode_and_lines_if_it_refuses() {
    let served = Served::new();
    let mut boss = install(&served, "brainiac");
    boss.sends(b"\xff\xfb\x18\xff\xfa\x18\x00XTERM\xff\xf0\xff\xfa\x18\x00XTERM\xff\xf0");
    boss.says("use arch", b"\xff\xfb\x03");
    boss.sends(b"\xff\xfd\x03").sees(b"\xff\xfb\x01");
    boss.sends(b"\xff\xfd\x01").sees(ENTER_SCREEN);
    boss.sends("\x03").sees(b"\xff\xfc\x01\xff\xfc\x03");
    boss.sends(b"\xff\xfe\x01\xff\xfe\x03").sees(LEAVE_SCREEN);

    boss.says("use arch", b"\xff\xfb\x03");
    let shown = boss.sends(b"\xff\xfe\x03").receives(b"Brainiac");
    assert!(!shown.windows(3).any(|command| command == b"\xff\xfb\x01"));
    assert!(!boss.says("quit", "Exits:").contains(ENTER_SCREEN));
}

#[test]
fn a_saved_adventure_outlives_the_server() {
    let mut served = Served::new();
    install(&served, "adventure").says("use arch\r\nsave tide", "aved");
    served.kill();
    served.restart();
    served.returning("boss").says("use arch\r\nrestore tide", "estored");
}

#[test]
fn the_hosts_folder_adds_games_and_a_broken_one_costs_only_itself() {
    let scratch = Scratch::new();
    scratch.run("world rebuild", "").prints("3 rooms");
    scratch.write("doors/birds.qa", "Title: Shore Birds\n\nQ: Which dives?\n+ The tern\n- The dunlin\n");
    scratch.write("doors/broken.qa", "not a pack");
    let served = Served::within(scratch, "");
    let mut boss = install(&served, "birds");
    boss.says("use arch", "Shore Birds");
    served.logs("broken.qa");

    served.scratch.write("doors/sums.csv", "What is 6+2?;8;4\r\n");
    served.logs("the folder of games was read again");
    boss.says("quit", "Exits:");
    boss.says("set object arch door sums\r\nuse arch", "What is 6+2?");
}

#[test]
fn a_game_waits_through_a_lost_connection_and_goes_on_from_any_device() {
    let served = Served::new();
    let mut boss = install(&served, "brainiac");
    served.newcomer("aino");
    let mut aino = Player::over_ssh(served.ssh_port(), "aino", Some(PASSWORD));
    aino.says("use arch", ENTER_SCREEN);
    aino.sends("\x1bOQ").sees("on");
    let mut again = Player::over_ssh(served.ssh_port(), "aino", Some(PASSWORD));
    aino.sees(LEAVE_SCREEN);
    again.sees(ENTER_SCREEN);
    again.sees("Sound on");

    // This client has only lines.
    let mut plain = served.guest();
    assert!(plain.says(&format!("connect aino {PASSWORD}"), "Keys (or quit): ").contains("Sound on"));
    plain.says("F2", "Sound off");
    drop(plain);
    boss.sees("Aino has lost their connection.");
    served.guest().says(&format!("connect aino {PASSWORD}\r\nquit\r\ninventory"), "You carry nothing.");
}

#[test]
fn an_adventures_table_keeps_a_players_best_and_answers_to_its_door() {
    let served = Served::new();
    let mut boss = install(&served, "adventure");
    let walkthrough = served.scratch.run("adventure solve", "").stdout.replace('\n', "\r\n");
    let (most, last) = walkthrough.trim_end().rsplit_once("\r\n").unwrap();
    boss.says(&format!("use arch\r\n{most}\r\nsave"), "Saved.");
    boss.says(&format!("back\r\nback\r\n{last}"), "That takes place 1");
    boss.says(&format!("use arch\r\nrestore\r\n{last}"), "That takes place 1");
    boss.says(&format!("use arch\r\nrestore\r\n{last}"), "You have won!");
    let table = boss.says("@scores arch\r\n@scores chess", "No high score has been set at \"chess\"");
    assert!(table.contains("Skerry Light") && table.matches("Boss").count() == 1, "{table}");
}
