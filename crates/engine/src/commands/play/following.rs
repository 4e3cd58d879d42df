//! Walking behind another player.

use world::{ExitId, PersonId};

use crate::actions::moving::go;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::at_hand::occupant;
use crate::view::people::is_shielded;
use crate::view::sight::Sight;

/// So many follow one player, directly or behind each other.
const MOST_FOLLOWERS: usize = 30;

/// Followers try the exit for themselves, and only if they saw it taken and are free to go.
pub fn go_with_followers(turn: &mut Turn, exit: ExitId) -> Outcome {
    let went = go(turn, exit);
    if turn.here() != exit.room {
        turn.session_mut_of(turn.me()).into_iter().for_each(|session| session.previous_room = Some(exit.room));
    }
    let mut leaders = vec![turn.me()];
    for _ in 0..MOST_FOLLOWERS {
        let Some(leader) = leaders.pop() else { break };
        for follower in turn.session_of(leader).followers.clone() {
            let is_free = turn.is_connected(follower) && !turn.is_being_asked(follower) && !is_shielded(turn, follower);
            let (body, has_gone) = (turn.world().body(follower), turn.world().body(leader).room != exit.room);
            let is_behind =
                turn.session_of(follower).following == Some(leader) && body.room == exit.room && !body.is_hiding();
            if has_gone
                && is_free
                && is_behind
                && turn.ready_at(follower) <= turn.now()
                && !Sight::of(turn, follower).is_dark
            {
                turn.acting_as(follower, |turn| {
                    turn.tell(message!("follow-behind", name = turn.name_of(leader)));
                    let outcome = turn.all_or_nothing(|turn| go(turn, exit));
                    turn.report(outcome);
                });
                leaders.push(follower);
            }
        }
    }
    went
}

pub fn follow(turn: &mut Turn, name: &str) -> Outcome {
    let me = turn.me();
    if name.is_empty() {
        let session = turn.session_mut()?;
        (session.following, session.followers) = (None, Vec::new());
        turn.tell(message!("follow-nobody"));
        return Ok(());
    }
    let leader = occupant(turn, name)?;
    require!(leader != me && turn.is_playing(leader), message!("follow-only-players"));
    let still_follows = |other: &PersonId| *other != me && turn.session_of(*other).following == Some(leader);
    let mut followers: Vec<PersonId> =
        turn.session_of(leader).followers.iter().copied().filter(still_follows).collect();
    require!(
        followers.len() < MOST_FOLLOWERS && !turn.ignores(leader, me),
        message!("follow-cannot", name = turn.name_of(leader))
    );
    followers.push(me);
    turn.session_mut()?.following = Some(leader);
    turn.acting_as(leader, |turn| turn.session_mut().map(|session| session.followers = followers))?;
    turn.tell_deed_towards(leader, message!("follow"));
    Ok(())
}
