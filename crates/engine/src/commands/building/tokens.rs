//! Making, listing and withdrawing the tokens for `greathall area --server`.

use text::{Block, Table};
use world::{Token, key_of};

use crate::actions::accounts::{can_log_in, edit_own_account};
use crate::actions::tokens::{api_hash, new_api_token};
use crate::commands::command::Command;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::words::{first_word, new_name};

pub const COMMANDS: &[Command] = &[Command::added(&["token", "tokens"], "[new NAME | withdraw NAME]", token).private().help(
    "List, make or withdraw the tokens that let `greathall area --server` export and push your areas from your own machine. \
     A new password or a ban ends them all.",
    "@token new laptop",
)];

const MOST_TOKENS: usize = 10;

fn token(turn: &mut Turn, line: &str) -> Outcome {
    let (word, name) = first_word(line);
    match word.to_lowercase().as_str() {
        "" | "list" => list(turn),
        "new" => turn.given_or_ask(name, "What is it for, such as laptop? ", make),
        "withdraw" | "remove" => turn.given_or_ask(name, "Which token? ", withdraw),
        _ => refuse!("Type @token, @token new NAME or @token withdraw NAME."),
    }
}

fn list(turn: &mut Turn) -> Outcome {
    let mut table = Table::new(&["Token", "Made"]);
    for token in &turn.account_of(turn.me()).tokens {
        table.row([token.name.clone(), turn.to_local(token.made).to_string()]);
    }
    turn.tell_listing(table, "You have no tokens. To make one: @token new NAME");
    Ok(())
}

fn make(turn: &mut Turn, name: &str) -> Outcome {
    let (name, tokens) = (key_of(&new_name(name)?), &turn.account_of(turn.me()).tokens);
    require!(can_log_in(turn, turn.user()), "Only an account with a password can have tokens.");
    require!(tokens.iter().all(|token| token.name != name), "You have a token called {name} already.");
    require!(tokens.len() < MOST_TOKENS, "You can have {MOST_TOKENS} tokens at most.");
    let secret = new_api_token(turn.user()).ok_or_else(|| refusal!("The system gives no random numbers."))?;
    let token = Token { name: name.clone(), hash: api_hash(&secret), made: turn.unix_time() };
    edit_own_account(turn, |account| account.tokens.push(token));
    turn.tell(format!("This is your token {name}. It is shown only now, and whoever has it can change your areas."));
    turn.tell(Block::code(&secret));
    turn.hint("Put it in GREATHALL_TOKEN on your own machine, and try: greathall area list --server URL");
    Ok(())
}

fn withdraw(turn: &mut Turn, name: &str) -> Outcome {
    let name = key_of(&new_name(name)?);
    let is_known = turn.account_of(turn.me()).tokens.iter().any(|token| token.name == name);
    require!(is_known, "You have no token called {name}. See: @token");
    edit_own_account(turn, |account| account.tokens.retain(|token| token.name != name));
    turn.tell(format!("The token {name} is withdrawn."));
    Ok(())
}
