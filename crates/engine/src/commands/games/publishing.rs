//! An author's commands for a game: trying, publishing, withdrawing, and reading its report.

use text::{Line, Style, Table};

use crate::commands::command::Command;
use crate::commands::paging::{search_in, split_page, tell_page_number};
use crate::operations::Operation;
use crate::operations::play_reports::{LineSummary, ListResults, ShowPlays, VersionSummary};
use crate::operations::publishing::{Publish, ShowPublication, SwitchLink, TryArea, Unpublish};
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::words::{after_word, before_word};

pub const COMMANDS: &[Command] = &[
    Command::added(&["try"], "[AREA]", try_it)
        .in_english().help("Play this area as it is designed now, in private and from its start. @hall brings you back.", "@try"),
    Command::added(&["publish"], "[link [off] | anyway] [AREA]", publish).in_english().help(
        "Check this area, play its tests, and put it on the shelf as its next version. With link, get an address at which \
         anyone can play it without an account.",
        "@publish",
    ),
    Command::added(&["unpublish"], "[AREA]", unpublish).in_english().help("Take a game off the shelf, and end its link.", "@unpublish"),
    Command::added(&["plays"], "[AREA]", show_plays)
        .in_english().help("Show how each version of your game has been played: who got how far, and what it did not understand.", "@plays"),
    Command::added(&["results"], "[WORDS]", list_results)
        .for_managers()
        .in_english().help("List each account's results in the published games.", "@results Aino"),
];

/// Each version's report shows this many of its lines, and the page shows them all.
const LINES_SHOWN: usize = 30;

fn named_or_here(turn: &Turn, name: &str) -> String {
    if name.is_empty() { turn.world().area(turn.room().area).name.clone() } else { name.into() }
}

/// Takes a word off the start or the end of an argument, and says whether it was there.
fn without_word<'a>(argument: &'a str, word: &str) -> (&'a str, bool) {
    let rest = after_word(argument, &[word])
        .or(before_word(argument, &[word]))
        .or(argument.eq_ignore_ascii_case(word).then_some(""));
    (rest.unwrap_or(argument), rest.is_some())
}

fn try_it(turn: &mut Turn, name: &str) -> Outcome {
    TryArea { area: named_or_here(turn, name) }.run(turn)
}

fn publish(turn: &mut Turn, argument: &str) -> Outcome {
    let (argument, anyway) = without_word(argument, "anyway");
    let (argument, wants_link) = without_word(argument, "link");
    let (name, is_off) = if wants_link { without_word(argument, "off") } else { (argument, false) };
    let area = named_or_here(turn, name);
    if is_off {
        SwitchLink { area, on: false }.run(turn)?;
        turn.tell("The link has ended. A new one will have another address.");
        return Ok(());
    }
    if !wants_link || !(ShowPublication { area: area.clone() }).run(turn)?.is_on_shelf {
        put_on_shelf(turn, &area, anyway, wants_link)?;
    }
    if wants_link { show_link(turn, area) } else { Ok(()) }
}

fn put_on_shelf(turn: &mut Turn, area: &str, anyway: bool, wants_link: bool) -> Outcome {
    let published = Publish { area: area.into(), anyway: Some(anyway) }.run(turn)?;
    if !published.findings.is_empty() {
        turn.heading("The check has found this:");
        published.findings.iter().for_each(|finding| turn.tell(format!("  {finding}")));
    }
    for walk in &published.failed_walks {
        turn.warn(format!("The test {} fails at {}", walk.id, walk.failure.lines().next().unwrap_or_default()));
    }
    if published.walks > 0 && published.failed_walks.is_empty() {
        turn.tell(if published.walks == 1 {
            "Its test passes.".into()
        } else {
            format!("Its {} tests pass.", published.walks)
        });
    }
    let Some(version) = published.version else {
        turn.suggest("Nothing was published. To publish it all the same: ", format!("@publish anyway {area}"));
        return Err(Stop::Failed);
    };
    turn.tell(format!("{} is on the shelf, as version {version}.", published.title));
    turn.suggest("Anyone here can play it with: ", format!("@play {area}"));
    let publication = ShowPublication { area: area.into() }.run(turn)?;
    if !wants_link && publication.link.is_none() && publication.are_guests_allowed {
        turn.suggest("To send it to someone who has no account: ", "@publish link");
    }
    Ok(())
}

fn show_link(turn: &mut Turn, area: String) -> Outcome {
    let publication = SwitchLink { area, on: true }.run(turn)?;
    let Some(link) = publication.link else { return Ok(()) };
    turn.tell(format!("Whoever opens this address can play {} at once:", publication.title));
    turn.tell(text::Block::Fixed(vec![Line::styled(Style::Code, link.address)]));
    if link.awaits_manager {
        turn.hint("Sign-up is not open here, so the link works only once a manager has allowed it. They will see it on the shelf.");
    }
    turn.suggest("To end the link: ", "@publish link off");
    Ok(())
}

fn unpublish(turn: &mut Turn, name: &str) -> Outcome {
    let area = named_or_here(turn, name);
    Unpublish { area: area.clone() }.run(turn)?;
    turn.tell(format!("The game {area} is off the shelf, and any link to it has ended. Players' progress is kept, in case it comes back."));
    Ok(())
}

fn show_plays(turn: &mut Turn, name: &str) -> Outcome {
    let versions = ShowPlays { area: named_or_here(turn, name) }.run(turn)?;
    require!(!versions.is_empty(), "That area has not been published. To do that: @publish");
    let is_of_interest = |(age, version): &(usize, &VersionSummary)| *age == 0 || version.began > 0;
    versions.iter().enumerate().filter(is_of_interest).rev().for_each(|(_, version)| tell_version(turn, version));
    Ok(())
}

fn tell_version(turn: &mut Turn, version: &VersionSummary) {
    turn.heading(format!("Version {}, published {}", version.number, turn.to_local(version.time)));
    if version.began == 0 {
        return turn.tell("Nobody has played it yet.");
    }
    turn.tell(format!("{} began, {} won and {} lost.", version.began, version.won, version.lost));
    let stopped =
        version.rooms.iter().filter(|room| room.stopped > 0).map(|room| format!("{} in {}", room.stopped, room.name));
    let unreached = version.rooms.iter().filter(|room| !room.was_reached).map(|room| room.name.clone());
    for (opening, parts) in
        [("The others have stopped:", stopped.collect::<Vec<_>>()), ("Nobody has reached", unreached.collect())]
    {
        if !parts.is_empty() {
            turn.tell(format!("{opening} {}.", text::joined(&parts, "and")));
        }
    }
    tell_counted(turn, "Script error", &version.errors);
    tell_counted(turn, "Not understood", &version.misunderstood);
}

fn tell_counted(turn: &mut Turn, heading: &str, lines: &[LineSummary]) {
    let Some(first) = lines.first() else { return };
    let mut table =
        if first.room.is_some() { Table::new(&["Times", "Room", heading]) } else { Table::new(&["Times", heading]) };
    let row = |line: &LineSummary| {
        [Some(line.count.to_string()), line.room.clone(), Some(line.text.clone())].into_iter().flatten().collect()
    };
    table.rows = lines.iter().take(LINES_SHOWN).map(row).collect();
    turn.tell(table);
    if lines.len() > LINES_SHOWN {
        turn.hint(format!("The Build panel shows {} more.", lines.len() - LINES_SHOWN));
    }
}

fn list_results(turn: &mut Turn, argument: &str) -> Outcome {
    let page = ListResults { search: search_in(argument) }.run(turn)?;
    let mut table = Table::new(&["When", "Player", "Game", "Result", "Points", "Moves"]);
    for row in &page.rows {
        table.row([
            turn.to_local(row.time).to_string(),
            row.player.clone(),
            row.game.clone(),
            row.ending.word().into(),
            row.points.to_string(),
            row.moves.to_string(),
        ]);
    }
    turn.tell_listing(table, "Nobody has finished a published game.");
    tell_page_number(turn, &page, &format!("@results {}", split_page(argument).0));
    Ok(())
}
