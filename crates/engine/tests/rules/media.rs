//! Pictures and sounds: who is shown them, where they go, and how long they are kept.

use engine::operations::accounts::SetPrivileges;
use engine::operations::media::AddMedia;
use engine::operations::transfer::HandOutArea;
use engine::operations::uploads::FetchMedia;
use world::{Direction, Login, Media, MediaFile, MediaFormat, Privileges, Quotas, Rules, World};

use crate::game::Game;

/// The engine never looks inside a file, so a word stands for its hash.
fn upload(game: &mut Game, user: &str, name: &str, hash: &str, bytes: u32) -> Result<String, String> {
    let player = game.player(user);
    let area = game.world().area(game.world().room(game.world().body(player).room).area).name.clone();
    let format = if name.ends_with(".wav") { MediaFormat::Wav } else { MediaFormat::Png };
    let file = MediaFile { hash: hash.into(), format, bytes, width: 4, height: 3 };
    let add = AddMedia { area, name: name.into(), replaces: false, file, bytes: hash.as_bytes().into() };
    game.perform(user, add).map(|row| row.name)
}

fn may_fetch(game: &mut Game, user: &str, hash: &str) -> bool {
    let login = Login { hash: String::new(), browser: Some(engine::tokens::api_hash(user)), expires: i64::MAX };
    game.engine().set_login(user, Some(login)).unwrap();
    let (address, login_cookie) = ([127, 0, 0, 1].into(), Some(user.into()));
    let fetch = FetchMedia { hash: hash.into(), address, login_cookie, guest_cookie: None, link_code: None };
    game.engine().perform_as_host(fetch).is_ok()
}

fn cave() -> Game {
    let mut game = Game::new(1);
    ["ann", "bea", "max"].iter().for_each(|user| _ = game.sign_up(user, "").unwrap());
    game.player("max");
    game.perform("boss", SetPrivileges { account: "max".into(), privileges: Privileges::MANAGER }).unwrap();
    game.run("ann", "@area new Cave|make lamp|set object lamp light yes|bear Bat");
    upload(&mut game, "ann", "Old Map.PNG", "map", 1000).unwrap();
    upload(&mut game, "ann", "drip.wav", "drip", 1000).unwrap();
    game.run("ann", "set room picture old map|set room caption A wet cave.|set room sound drip");
    game
}

#[test]
fn a_terminal_gets_the_caption_and_darkness_hides_it() {
    let mut game = cave();
    game.set_lua("ann", "room", "verb('peer', function(p) p:show('old map', 'An X.') p:play('drip', 'Plop.') end)");
    game.play(
        "ann> look\n  You are in Cave. [A wet cave.]\n\
         ann> peer\n  [An X.] [Plop.]\n\
         ann> set object lamp picture old-mop\n  Did you mean old-map?\n\
         ann> set object lamp picture drip\n  no picture called drip\n\
         ann> set object lamp picture old-map\nann> @check\n  Object lamp has a picture, and no caption\n\
         ann> set object lamp caption Brass.\nann> look lamp\n  [Brass.]\n\
         ann> set monster Bat picture old-map\nann> set monster Bat caption Wings.\nann> look bat\n  [Wings.]\n\
         ann> set room dark yes\nann> look\n  [A wet cave.]\n\
         ann> set object lamp light no\nann> look\n  too dark\n  not wet cave\n\
         ann> peer\n  [Plop.]\n  not An X.\n\
         ann> get lamp\nann> look lamp\n  not Brass.\n\
         ann> @media remove old map\n  is removed\n\
         ann> @check\n  names the picture \"old map\", which its area does not have\n\
         ann> @undo\nann> @media\n  old-map 1 KB picture, 4 by 3\n\
         ann> show room\n  picture old-map\n",
    );
    let ann = game.player("ann");
    assert_eq!(game.engine().facts(ann).room.sound.as_deref(), Some("drip"));
}

#[test]
fn a_second_file_of_a_name_gets_a_number_and_the_same_file_is_stored_once() {
    let mut game = cave();
    let names = [("image.jpg", "a"), ("image.jpg", "b"), ("IMAGE.png", "a"), ("?.png", "a"), ("image.wav", "c")]
        .map(|(name, hash)| upload(&mut game, "ann", name, hash, 10).unwrap());
    assert_eq!(names, ["image", "image-2", "image", "picture", "image"]);
    assert_eq!(game.world().count::<Media>(), 5);
}

#[test]
fn files_follow_a_version_a_remix_a_hand_out_and_a_thing_that_moves() {
    let mut game = cave();
    game.run("ann", "set area remix yes|set area picture old-map|set area caption The cover.|@publish");
    game.run("ann", "set object lamp picture old-map|set object lamp caption Brass.|@media remove drip");
    assert!(game.run("bea", "@play ann/cave").contains("[The cover.]"));
    let bea = game.player("bea");
    assert_eq!(game.engine().facts(bea).room.sound.as_deref(), Some("drip"));
    assert!(game.run("bea", "@hall|@remix ann/cave|@visit bea/cave").contains("[A wet cave.]"));
    game.player("cy");
    game.perform("boss", HandOutArea { area: "ann/cave".into(), to: "cy".into() }).unwrap();
    assert!(game.run("cy", "@visit cy/cave").contains("[A wet cave.]"));

    game.run("ann", "get lamp|@area new Attic");
    upload(&mut game, "ann", "old-map.png", "another", 10).unwrap();
    let seen = game.run("ann", "@area adopt object lamp|look lamp|@media");
    assert!(seen.contains("[Brass.]") && seen.contains("old-map-2"), "{seen}");
    assert_eq!(game.world().count::<Media>(), 3);
}

#[test]
fn a_file_is_served_only_to_those_who_could_come_across_it() {
    let mut game = cave();
    game.player("bea");
    assert!(may_fetch(&mut game, "bea", "map"));
    game.run("ann", "set area closed yes");
    let who_may = |game: &mut Game| ["ann", "bea", "max"].map(|user| may_fetch(game, user, "map"));
    assert_eq!(who_may(&mut game), [true, false, true]);
    game.run("ann", "@publish");
    assert_eq!(who_may(&mut game), [true, true, true]);
    game.run("ann", "@unpublish|set object lamp picture old-map|get lamp|@hall");
    assert_eq!(who_may(&mut game), [true, false, true]);
    game.run("ann", "drop lamp");
    assert_eq!(who_may(&mut game), [true, true, true]);
    assert!(!may_fetch(&mut game, "max", "unknown"));
}

#[test]
fn a_manager_removes_a_file_from_areas_games_and_history_and_turns_uploading_off() {
    let mut game = cave();
    game.run("ann", "set area remix yes|@publish|@media remove old-map");
    game.play(
        "bea> @play ann/cave\n  [A wet cave.]\n\
         boss> @uploads ann/cave\n  1 old-map ann 1 KB picture, 4 by 3 ann/cave\n\
         boss> @uploads remove 1\n  removed everywhere\n\
         boss> @uploads remove 2\n  ann: A manager has removed the sound drip from ann/cave.\n\
         bea> look\n  not wet cave\n\
         bea> @hall\nbea> @remix ann/cave\nbea> @visit bea/cave\n  not wet cave\n\
         ann> @undo\nann> look\n  not wet cave\n\
         ann> @check\n  whose file is no longer stored\n",
    );
    assert!(!may_fetch(&mut game, "max", "map"));
    assert!(upload(&mut game, "ann", "again.png", "map", 1000).unwrap_err().contains("A manager has removed"));
    game.run("boss", "@uploads allow 1|@uploads off|@area new Office");
    assert!(upload(&mut game, "ann", "again.png", "map", 1000).unwrap_err().contains("turned off"));
    upload(&mut game, "boss", "memo.png", "memo", 1000).unwrap();
    game.run("boss", "@uploads on");
    upload(&mut game, "ann", "again.png", "map", 1000).unwrap();
}

#[test]
fn the_quota_counts_all_an_owners_areas_and_uploading_in_circles_cannot_fill_the_disk() {
    const MEGABYTE: u32 = 1 << 20;
    let rules = Rules { quotas: Quotas { media: 2 << 20, ..Quotas::default() }, ..Rules::default() };
    let mut game = Game::of(World::rebuilt(|| Direction::North), rules, 1);
    game.run("ann", "@area new Cave");
    upload(&mut game, "ann", "kept.png", "kept", MEGABYTE).unwrap();
    game.run("ann", "@area new Attic");
    upload(&mut game, "ann", "cover.png", "published", MEGABYTE).unwrap();
    assert!(
        upload(&mut game, "ann", "more.png", "more", 1).unwrap_err().contains("quota of 2 MB for pictures and sounds")
    );
    game.run("ann", "@publish|@media remove cover");
    for round in 0..30 {
        upload(&mut game, "ann", "try.png", &round.to_string(), MEGABYTE).unwrap();
        game.run("ann", "@media remove try");
    }
    let stored: Vec<&str> = game.world().all::<Media>().map(|(_, media)| &*media.file.hash).collect();
    assert_eq!(stored.join(" "), "kept published 19 20 21 22 23 24 25 26 27 28 29");
}
