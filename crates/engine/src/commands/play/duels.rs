//! Agreeing to fight another player, and ending that agreement.

use world::{Opponents, Person, PersonId};

use crate::commands::command::Command;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::consent::{has_offered, have_agreed, is_fighting_free, opponents_of};
use crate::view::players::leading_player;
use crate::view::sanctions::need_a_voice;

pub const COMMANDS: &[Command] = &[Command::added(&["duel"], "[PLAYER] [off]", duel).never_suggested().help(
    "Agree to fight a player. Once you have both typed it, each of you may hurt, rob and move the other, by hand or by \
     what you have built. With off, end that for one player or for all. On its own, list your agreements.",
    "@duel Aino",
)];

const MOST_OPPONENTS: usize = 100;

fn duel(turn: &mut Turn, line: &str) -> Outcome {
    require!(!is_fighting_free(turn), "In this world players may fight each other without agreeing first.");
    if line.is_empty() {
        list_opponents(turn);
        return Ok(());
    }
    if line.eq_ignore_ascii_case("off") {
        offered_to(turn).into_iter().for_each(|opponent| end_agreement(turn, opponent));
        turn.tell("You have now agreed to fight nobody.");
        return Ok(());
    }
    match leading_player(turn, line)? {
        (opponent, "") => offer(turn, opponent),
        (opponent, word) if word.eq_ignore_ascii_case("off") => {
            end_agreement(turn, opponent);
            turn.tell(format!("You and {} can no longer fight.", turn.name_of(opponent)));
            Ok(())
        }
        _ => refuse!("Name one player, as in: @duel Aino"),
    }
}

fn offered_to(turn: &Turn) -> Vec<PersonId> {
    turn.world().read::<Opponents>(turn.me()).players.iter().copied().collect()
}

fn list_opponents(turn: &mut Turn) {
    let is_unanswered = |other: &PersonId| turn.world().has::<Person>(*other) && !has_offered(turn, *other, turn.me());
    let asked: Vec<String> =
        offered_to(turn).into_iter().filter(is_unanswered).map(|other| turn.name_of(other)).collect();
    let agreed = opponents_of(turn, turn.me());
    let agreed = if agreed.is_empty() { "nobody".to_string() } else { text::joined(&agreed, "and") };
    turn.tell(format!("You can fight {agreed}."));
    if !asked.is_empty() {
        turn.tell(format!("You have asked {}, with no answer yet.", text::joined(&asked, "and")));
    }
}

fn offer(turn: &mut Turn, opponent: PersonId) -> Outcome {
    let (me, name) = (turn.me(), turn.name_of(opponent));
    need_a_voice(turn)?;
    require!(opponent != me, "You cannot duel with yourself.");
    require!(!have_agreed(turn, me, opponent), "You and {name} have agreed already. To end that: @duel off");
    require!(!has_offered(turn, me, opponent), "You have asked {name} already.");
    require!(offered_to(turn).len() < MOST_OPPONENTS, "You can ask {MOST_OPPONENTS} players at most. See: @duel off");
    turn.edit(me, |opponents: &mut Opponents| opponents.players.insert(opponent));
    if has_offered(turn, opponent, me) {
        for (player, other) in [(me, opponent), (opponent, me)] {
            turn.notify(player, &format!("You and {} can now hurt, rob and move each other.", turn.name_of(other)));
            turn.acting_as(player, |turn| turn.suggest("To end that at any time: ", "@duel off"));
        }
        return Ok(());
    }
    turn.tell(format!("You ask {name} for a duel. Nothing changes until they agree."));
    if !turn.ignores(opponent, me) {
        let (challenger, answer) = (turn.name(), format!("@duel \"{}\"", turn.name()));
        turn.notify(opponent, &format!("{challenger} asks you for a duel. If you agree, you can be hurt and robbed."));
        turn.acting_as(opponent, |turn| turn.suggest("To agree: ", answer));
    }
    Ok(())
}

/// An agreement ends on both sides. Otherwise a player could renew it alone, strike, and end it again.
fn end_agreement(turn: &mut Turn, opponent: PersonId) {
    let me = turn.me();
    if have_agreed(turn, me, opponent) {
        turn.notify(opponent, &format!("{} has ended your duel.", turn.name()));
    }
    turn.edit(me, |opponents: &mut Opponents| opponents.players.remove(&opponent));
    turn.edit(opponent, |opponents: &mut Opponents| opponents.players.remove(&me));
}
