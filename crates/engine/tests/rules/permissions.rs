//! Each cell of the permission matrix, allowed and refused, and what only a manager may do.

use engine::{Arrival, command_reference};
use world::*;

use crate::game::Game;

/// What a cell asks for, beyond standing there.
#[derive(Clone, Copy, PartialEq)]
enum Needs {
    Nothing,
    OwnerOrManager,
    Manager,
    /// The Owner privilege itself.
    OwnerBit,
    /// The cell cannot arise.
    Skip,
}
use Needs::{Manager as M, Nothing as Yes, OwnerBit, OwnerOrManager as O, Skip};

/// Which of the world's things gets the column's owner.
#[derive(Clone, Copy)]
enum Of {
    Here,
    Annex,
    Lamp,
    Ghost,
    Wick,
    Glow,
}

const CONTROL: [Needs; 5] = [Yes, O, O, O, M];
const USE: [Needs; 5] = [Yes, O, Yes, O, M];

/// The lines to type, what their success shows, and the columns: own, another's, public, disowned, the system's.
const MATRIX: &[(Of, &str, &str, [Needs; 5])] = &[
    (Of::Here, "customize|r Renamed|q", "is now Renamed", CONTROL),
    (Of::Here, "set room primary New.", "is set", CONTROL),
    (Of::Here, "describe|New.|**|e", "is set", CONTROL),
    (Of::Annex, "zap annex", "is gone", CONTROL),
    (Of::Annex, "set object lamp home FULLNAME", "The home of", CONTROL),
    (Of::Here, "make spoon", "You make", CONTROL),
    (Of::Here, "bear Rat", "comes to life", CONTROL),
    (Of::Here, "form Loft", "You form", CONTROL),
    (Of::Here, "link west \"annex\" east", "An exit now leads", CONTROL),
    (Of::Here, "accept west", "Anyone may now link", [Yes, O, O, Yes, M]),
    (Of::Annex, "link west \"annex\" east", "An exit now leads", [Yes, O, O, Yes, M]),
    (Of::Here, "customize south|a out|q", "is now out", CONTROL),
    (Of::Here, "unlink south", "is gone", CONTROL),
    (Of::Here, "relink south \"annex\" east", "is now in", CONTROL),
    (Of::Here, "show exits", "to Great Hall", CONTROL),
    (Of::Lamp, "customize lamp|s|q", "is now yes", CONTROL),
    (Of::Ghost, "unmake ghost", "is gone", CONTROL),
    (Of::Wick, "customize wick|i 3|q", "is now 3", CONTROL),
    (Of::Wick, "erase wick", "is gone", CONTROL),
    (Of::Lamp, "duplicate lamp", "You make a copy", USE),
    (Of::Lamp, "destroy lamp", "You destroy", USE),
    (Of::Lamp, "scan lamp", "Copies", USE),
    (Of::Lamp, "reset lamp", "You send", USE),
    (Of::Lamp, "show object lamp", "of kind", USE),
    (Of::Glow, "set object lamp spell FULLNAME", "The spell of", USE),
    (Of::Glow, "set spell FULLNAME|i 2|q", "is now 2", CONTROL),
    (Of::Lamp, "disown lamp", "is now disowned", CONTROL),
    (Of::Here, "disown", "is now disowned", CONTROL),
    (Of::Lamp, "claim lamp", "is now yours", [Skip, O, O, Yes, M]),
    (Of::Wick, "claim wick", "is now yours", [Skip, O, O, Yes, M]),
    (Of::Glow, "claim glow", "is now yours", [Skip, O, O, Yes, M]),
    (Of::Here, "claim", "is now yours", [Skip, O, O, Yes, M]),
    (Of::Lamp, "public lamp", "is now public", [M; 5]),
    (Of::Lamp, "objects OWNER", "lamp", [Yes, OwnerBit, Yes, Yes, OwnerBit]),
];

/// Aino stands in her own room, which has no open accept, with her own lamp, monster and spell.
fn aino_at_home() -> World {
    let mut game = Game::new(1);
    game.run("bea", "quit");
    game.run(
        "aino",
        "form Home|form Annex|link north \"Home\" south|north|make lamp|make ghost|destroy ghost|bear Wick",
    );
    game.run("aino", "create spell glow|set object lamp kind book|set object lamp home home|quit");
    let mut world = game.world().clone();
    for room in ["home", "annex"].map(|name| world.find_room(name).unwrap()) {
        let unbuilt: Vec<ExitId> = world.exits(room).filter(|(_, exit)| exit.to.is_none()).map(|(id, _)| id).collect();
        unbuilt.into_iter().for_each(|exit| world.put(exit, Exit::default()));
    }
    world
}

#[test]
fn every_cell_of_the_matrix_is_allowed_to_those_it_names_and_refused_to_the_rest() {
    let home = aino_at_home();
    let owners = ["aino", "bea", "", "*", "#"].map(|spelling| Owner::from(spelling.to_string()));
    for (of, lines, success, columns) in MATRIX {
        let thing = match of {
            Of::Here => Thing::Room(home.find_room("home").unwrap()),
            Of::Annex => Thing::Room(home.find_room("annex").unwrap()),
            Of::Lamp => Thing::Object(home.find_object("lamp").unwrap()),
            Of::Ghost => Thing::Object(home.find_object("ghost").unwrap()),
            Of::Wick => Thing::Monster(home.find_person("wick").unwrap()),
            Of::Glow => Thing::Spell(home.find_spell("glow").unwrap()),
        };
        for (owner, needs) in owners.iter().zip(columns).filter(|(_, needs)| **needs != Skip) {
            let everything_else = Privileges::ALL - Privileges::OWNER - Privileges::MANAGER;
            for privileges in [everything_else, Privileges::OWNER, Privileges::MANAGER] {
                let mut world = home.clone();
                world.set_owner(thing, owner);
                world.edit(home.character("aino").unwrap(), |aino: &mut Person| aino.privileges = privileges);
                let allowed = match needs {
                    O => privileges != everything_else,
                    M => privileges == Privileges::MANAGER,
                    OwnerBit => privileges == Privileges::OWNER,
                    _ => true,
                };
                let typed = lines.replace("OWNER", &owner.to_string()).replace("FULLNAME", &world.full_name(thing));
                let seen = Game::of(world, Rules::default(), 1).run("aino", &typed);
                assert_eq!(seen.contains(success), allowed, "{lines} on what is {owner}'s, with {privileges}:\n{seen}");
            }
        }
    }
}

#[test]
fn an_accept_and_a_room_at_the_far_end_open_what_is_otherwise_closed() {
    Game::new(1).play(
        "aino> form Shed\naino> link north \"Shed\" south\n  An exit now leads\naino> set exit north alias shed\n  is now shed\n\
         bea> set exit north alias hut\n  neither starts nor ends\nbea> form Hut\n  You can build only\n\
         aino> unlink north\nbea> form Hut\n  You form\nbea> refuse north\n  is not yours",
    );
}

#[test]
fn each_managers_command_is_refused_to_a_player() {
    let reference = command_reference();
    let section = reference.split("## ").find(|section| section.starts_with("Managing")).unwrap();
    let examples: Vec<&str> = section.lines().filter_map(|row| row.strip_suffix("` |")?.rsplit('`').next()).collect();
    assert!(examples.len() >= 13, "{examples:?}");
    let mut game = Game::new(1);
    for user in ["bore", "vandal", "aino"] {
        game.player(user);
    }
    for line in examples.into_iter().chain([
        "public",
        "debug",
        "@check all",
        "set war",
        "set peace",
        "set welcome",
        "set newplayer",
        "show global",
    ]) {
        game.engine().take_changes();
        assert!(game.run("aino", line).contains("privilege"), "{line}");
        assert_eq!(game.engine().take_changes(), [], "{line}");
    }
}

#[test]
fn ids_from_an_old_world_are_reserved_and_the_claim_code_works_once() {
    let mut world = World::rebuilt(|| Direction::North);
    world.set_owner(Thing::Room(RoomId(3)), &Owner::User("\"hurtta\"".into()));
    let mut game = Game::of(world, Rules::default(), 1);
    for taken in ["Hurtta", "BOSS"] {
        assert!(game.sign_up(taken, "").unwrap_err().contains("is taken"));
    }
    assert_eq!(
        game.engine()
            .perform_as_host(engine::operations::logins::StorePasswordHash {
                name: "hurtta".into(),
                password_hash: "hash".into()
            })
            .unwrap(),
        "\"hurtta\""
    );

    let code = game.engine().new_claim_code().unwrap();
    assert_eq!(game.sign_up("Aino", "").unwrap(), "aino");
    assert!(game.run("aino", "system").contains("needs the Manager privilege"));
    assert!(game.run("aino", &format!("@claim {code}|system")).contains("Type ? for the keys"));
    assert!(game.run("bea", &format!("@claim {code}|system")).contains("needs the Manager privilege"));
    assert_eq!(game.engine().new_claim_code(), None);
}

#[test]
fn bans_invitations_and_closed_hours_keep_people_out() {
    let rules = Rules {
        playtime: Some("+++++++++--------+++++++".into()),
        closed_message: vec!["At work.".into()],
        ..Rules::default()
    };
    let mut game = Game::of(World::rebuilt(|| Direction::North), rules, 1);
    game.player("vandal");
    game.run("boss", "@ban vandal 1h wrecking|@ban 192.0.2.0/24|@registration invitation");
    assert!(game.engine().enter(&Arrival::new("vandal")).unwrap_err().contains("wrecking"));
    assert!(game.engine().address_ban("192.0.2.7".parse().unwrap()).is_some());
    assert!(game.engine().address_ban("192.0.3.7".parse().unwrap()).is_none());

    let invitation = game.run("boss", "@invite").split_whitespace().last().unwrap().to_string();
    assert!(game.sign_up("aino", "").is_err());
    assert!(game.sign_up("aino", &invitation).is_ok());
    assert!(game.sign_up("bea", &invitation).is_err());

    game.play("boss> health\nwait 3601\nvandal> quit\nboss> health\nwait 172800");
    assert_eq!(game.engine().enter(&Arrival::new("vandal")).unwrap_err(), "At work.");
}

#[test]
fn quotas_stop_making_and_claiming() {
    let quotas = Quotas { objects: 1, copies: 2, monsters: 1, spells: 1, bytes: 200, ..Quotas::default() };
    let mut game = Game::of(World::rebuilt(|| Direction::North), Rules { quotas, ..Rules::default() }, 1);
    game.run("boss", "make stray|destroy stray|disown stray");
    game.run("aino", "@workshop|make cup|duplicate cup|bear Rat|create spell glow");
    let long_text = format!("set room secondary {}", "word ".repeat(40));
    for (line, quota) in [
        ("make mug", "1 objects"),
        ("claim stray", "1 objects"),
        ("duplicate cup", "2 copies"),
        ("bear Cat", "1 monsters"),
        ("create spell fog", "1 spells"),
        (&long_text, "200 bytes"),
    ] {
        assert!(game.run("aino", line).contains(&format!("over your quota of {quota}")), "{line}");
    }
    assert!(
        game.run("aino", "set monster rat code - LABEL say(pprint(\"got\", duplicate(\"cup\")))|say go")
            .contains("Got.")
    );
}

#[test]
fn a_sixth_room_needs_open_accepts_only_under_the_classic_rules() {
    for classic in [false, true] {
        let mut game = Game::of(World::rebuilt(|| Direction::North), Rules { classic, ..Rules::default() }, 1);
        game.run("aino", "form A|link north \"A\" south|north|form B|form C|form D|form E");
        let mut world = game.world().clone();
        let accepts = world.all::<Exit>().filter(|(_, exit)| exit.is_open_accept()).map(|(id, _)| id);
        accepts.collect::<Vec<_>>().into_iter().for_each(|exit| world.put(exit, Exit::default()));
        let seen = Game::of(world, Rules { classic, ..Rules::default() }, 1).run("aino", "form F");
        assert_eq!(seen.contains("you must leave 5 exits open"), classic, "{seen}");
    }
}
