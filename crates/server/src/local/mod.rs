//! The host's own way in. A command speaks one protocol to a world, whether through the local socket of the server
//! that has it or through memory to a loop that the command starts for itself.
//!
//! The client sends an [`Order`] and the server answers it, each as a line of JSON. To play, the client goes on with
//! one [`Typed`] a line, and the server with the bytes to show.

mod bot;
mod socket;
mod venue;

use std::io;

use engine::Arrival;
use serde::{Deserialize, Serialize};
use text::Block;
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncWrite, AsyncWriteExt, BufReader};
use tokio::sync::mpsc;

pub use crate::console::{Terminal, Typed, Typing};
use crate::{Client, Gateway, Hall, console};
pub(crate) use socket::listen;
pub use venue::Venue;

#[derive(Serialize, Deserialize)]
pub enum Order {
    Who,
    Users,
    AddUser {
        name: String,
        password: String,
        manager: bool,
    },
    SetPassword {
        name: String,
        password: String,
    },
    CheckPassword {
        name: String,
        password: String,
    },
    /// Stores even what may trail, as before a backup.
    Flush,
    Play(Player, Terminal, Typing),
    /// Lines of JSON both ways, as `play --json` has them.
    Bot(Player),
}

#[derive(Serialize, Deserialize)]
pub struct Player {
    /// The exact account id.
    pub user: String,
    pub administrator: bool,
    pub debug: bool,
}

impl From<Player> for Arrival {
    fn from(Player { user, administrator, debug }: Player) -> Arrival {
        Arrival { user, administrator, debug, ..Arrival::default() }
    }
}

type Answer = Result<Option<Block>, String>;

trait Stream: AsyncRead + AsyncWrite + Unpin + Send {}

impl<T: AsyncRead + AsyncWrite + Unpin + Send> Stream for T {}

async fn write_line(out: &mut (impl AsyncWrite + Unpin), value: &impl Serialize) -> io::Result<()> {
    out.write_all((serde_json::to_string(value)? + "\n").as_bytes()).await
}

/// Carries out one client's order.
async fn attend(hall: Hall, stream: Box<dyn Stream>) -> io::Result<()> {
    let (reader, mut writer) = tokio::io::split(stream);
    let mut lines = BufReader::new(reader).lines();
    let Some(order) = lines.next_line().await? else { return Ok(()) };
    let (player, screen) = match serde_json::from_str(&order) {
        Ok(Order::Play(player, terminal, typing)) => (player, Some((terminal, typing))),
        Ok(Order::Bot(player)) => (player, None),
        Ok(order) => return write_line(&mut writer, &carry_out(&hall, order).await).await,
        Err(_) => {
            let answer = Answer::Err("the running server is another version of greathall; restart it".into());
            return write_line(&mut writer, &answer).await;
        }
    };
    let client = Client { can_prefill: true, ..Client::new(Gateway::Local, None) };
    let client = screen.map_or(client.clone(), |(terminal, typing)| client.at_terminal(&terminal, typing));
    let link = hall.connect(client.clone());
    let entered = link.enter(player.into()).await;
    write_line(&mut writer, &entered.as_ref().map(|_| None::<Block>)).await?;
    let Ok(first) = entered else { return Ok(()) };

    let (input, typed) = mpsc::channel(4);
    tokio::spawn(async move {
        while let Some(typed) = lines.next_line().await.ok().flatten().and_then(|line| serde_json::from_str(&line).ok())
        {
            // The client must be able to finish writing after the game has ended.
            _ = input.send(typed).await;
        }
    });
    match screen {
        Some((terminal, typing)) => {
            console::Session::new(link, client, terminal, typing).run(first, typed, &mut writer).await?;
        }
        None => bot::run(link, first, typed, &mut writer).await?,
    }
    writer.shutdown().await
}

async fn carry_out(hall: &Hall, order: Order) -> Answer {
    Ok(Some(match order {
        Order::Who => hall.ask(|engine| Ok(engine.who_is_playing())).await?.into(),
        Order::Users => hall.ask(|engine| Ok(engine.users())).await?.into(),
        Order::AddUser { name, password, manager } => {
            engine::check_password(&password)?;
            let hash = hall.hashers().hash(password).await?;
            let user = hall.ask(move |engine| engine.add_user(&name, hash, manager)).await?;
            tracing::info!(user, manager, "account made by the host");
            format!("Added {user}{}.", if manager { ", a manager" } else { "" }).into()
        }
        Order::SetPassword { name, password } => {
            format!("The password of {} is set.", hall.set_password(name, password).await?).into()
        }
        Order::CheckPassword { name, password } => return hall.authenticate(name, password, None).await.map(|_| None),
        Order::Flush | Order::Play(..) | Order::Bot(_) => return hall.flush().await.map(|()| None),
    }))
}
