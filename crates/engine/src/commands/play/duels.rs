//! Agreeing to fight another player, and ending that agreement.

use language::Value;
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
    require!(!is_fighting_free(turn), message!("server-duel-not-needed"));
    if line.is_empty() {
        list_opponents(turn);
        return Ok(());
    }
    if turn.is_one_of("words-off", line) {
        offered_to(turn).into_iter().for_each(|opponent| end_agreement(turn, opponent));
        turn.tell(message!("server-duels-ended"));
        return Ok(());
    }
    match leading_player(turn, line)? {
        (opponent, "") => offer(turn, opponent),
        (opponent, word) if turn.is_one_of("words-off", word) => {
            end_agreement(turn, opponent);
            turn.tell(message!("server-duel-ended", name = turn.name_of(opponent)));
            Ok(())
        }
        _ => refuse!(message!("server-duel-whom")),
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
    turn.tell(message!("server-duels", agreed));
    if !asked.is_empty() {
        turn.tell(message!("server-duels-asked", asked));
    }
}

fn offer(turn: &mut Turn, opponent: PersonId) -> Outcome {
    let (me, name) = (turn.me(), turn.name_of(opponent));
    need_a_voice(turn)?;
    require!(opponent != me, message!("server-duel-self"));
    require!(!have_agreed(turn, me, opponent), message!("server-duel-agreed-already", name));
    require!(!has_offered(turn, me, opponent), message!("server-duel-asked-already", name));
    require!(offered_to(turn).len() < MOST_OPPONENTS, message!("server-duels-too-many", most = MOST_OPPONENTS));
    turn.edit(me, |opponents: &mut Opponents| opponents.players.insert(opponent));
    if has_offered(turn, opponent, me) {
        for (player, other) in [(me, opponent), (opponent, me)] {
            turn.notify(player, message!("server-duel-agreed", name = turn.name_of(other)));
            turn.acting_as(player, |turn| {
                turn.hint(message!("server-duel-how-to-end", command = Value::command("@duel off")))
            });
        }
        return Ok(());
    }
    turn.tell(message!("server-duel-ask", name));
    if !turn.ignores(opponent, me) {
        let (challenger, answer) = (turn.name(), format!("@duel \"{}\"", turn.name()));
        turn.notify(opponent, message!("server-duel-asked", name = challenger));
        turn.acting_as(opponent, |turn| {
            turn.hint(message!("server-duel-how-to-agree", command = Value::command(answer)))
        });
    }
    Ok(())
}

/// An agreement ends on both sides. Otherwise a player could renew it alone, strike, and end it again.
fn end_agreement(turn: &mut Turn, opponent: PersonId) {
    let me = turn.me();
    if have_agreed(turn, me, opponent) {
        turn.notify(opponent, message!("server-duel-ended-by", name = turn.name()));
    }
    turn.edit(me, |opponents: &mut Opponents| opponents.players.remove(&opponent));
    turn.edit(opponent, |opponents: &mut Opponents| opponents.players.remove(&me));
}
