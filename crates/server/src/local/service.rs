//! The server's end: carrying out one client's command.

use std::io;

use archive::folder::area::read_area;
use engine::Pushed;
use engine::operations::accounts::{AccountFilter, AccountRow, ListAllAccounts};
use engine::operations::transfer::{PushArea, PushAreaAs};
use text::{Block, Table};
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::sync::{mpsc, oneshot};

use super::bot;
use super::protocol::{Answer, AreaPush, HostCommand, ServerCommand};
use crate::class_list::importing::import;
use crate::console::{self, JsonInput, Session};
use crate::event_loop::calls::{AsHost, Flush};
use crate::event_loop::handle::{INTERNAL_ERROR, LoopHandle};
use crate::login::accounts;
use crate::net::json_lines::{self, LineBuffer};
use crate::session::client::{Client, Gateway};
use crate::session::loop_connection::LoopConnection;
use crate::session::update::Update;
use crate::upgrade::handover::{IntoSocket, LocalStream};

/// Takes commands to whatever runs the whole server. `play` has nothing of the kind.
pub(crate) type Controller = Option<mpsc::UnboundedSender<(ServerCommand, oneshot::Sender<Answer>)>>;

/// A player who is to be handed over.
type SessionToHandOver = Option<(Session, LineBuffer)>;

pub(crate) async fn serve_socket(
    handle: LoopHandle,
    controller: Controller,
    mut stream: LocalStream,
) -> io::Result<()> {
    let leaving = serve(handle, controller, &mut stream).await?;
    hand_over(leaving, stream).await
}

/// Resumes a terminal that an earlier program had. It is the host's own, or one which that program relays from SSH.
#[cfg(unix)]
pub(crate) async fn resume(session: Session, unread: LineBuffer, mut stream: LocalStream) -> io::Result<()> {
    let leaving = play(session, Vec::new(), unread, &mut stream).await?;
    hand_over(leaving, stream).await
}

async fn hand_over(leaving: SessionToHandOver, stream: LocalStream) -> io::Result<()> {
    let Some((session, unread)) = leaving else { return Ok(()) };
    session.hand_over(unread, stream.into_socket()?).await
}

pub(super) async fn serve(
    handle: LoopHandle,
    controller: Controller,
    stream: &mut (impl AsyncRead + AsyncWrite + Unpin + Send),
) -> io::Result<SessionToHandOver> {
    let mut unread = LineBuffer::default();
    let answer = match unread.read(stream).await {
        Ok(None) => return Ok(None),
        Ok(Some(HostCommand::Play(identity, terminal, typing))) => {
            let connection =
                LoopConnection::open(&handle, console::client_at(&terminal, typing, Client::new(Gateway::Local, None)));
            let Some(first) = tell_entry(connection.enter(identity).await, stream).await? else { return Ok(None) };
            return play(Session::new(connection, terminal, typing), first, unread, stream).await;
        }
        Ok(Some(HostCommand::Bot(identity))) => {
            let connection =
                LoopConnection::open(&handle, Client { can_prefill: true, ..Client::new(Gateway::Local, None) });
            let Some(first) = tell_entry(connection.enter(identity).await, stream).await? else { return Ok(None) };
            let (reader, mut writer) = tokio::io::split(&mut *stream);
            bot::run(connection, first, &mut JsonInput { unread: &mut unread, reader }, &mut writer).await?;
            return finish(stream).await;
        }
        Ok(Some(command)) => run_command(&handle, controller, command).await,
        Err(_) => Err("the running server is another version of greathall; run `greathall upgrade`".into()),
    };
    json_lines::write(stream, &answer).await.map(|()| None)
}

async fn tell_entry(
    entered: Result<Vec<Update>, String>,
    stream: &mut (impl AsyncWrite + Unpin),
) -> io::Result<Option<Vec<Update>>> {
    let answer: Answer = entered.as_ref().map(|_| None).map_err(String::clone);
    json_lines::write(stream, &answer).await.map(|()| entered.ok())
}

async fn play(
    session: Session,
    first: Vec<Update>,
    mut unread: LineBuffer,
    stream: &mut (impl AsyncRead + AsyncWrite + Unpin + Send),
) -> io::Result<SessionToHandOver> {
    let (reader, mut writer) = tokio::io::split(&mut *stream);
    let leaving = session.run(first, &mut JsonInput { unread: &mut unread, reader }, &mut writer).await?;
    match leaving {
        Some(session) => Ok(Some((session, unread))),
        None => finish(stream).await,
    }
}

/// The client must be able to finish writing after the game has ended.
async fn finish(stream: &mut (impl AsyncRead + AsyncWrite + Unpin)) -> io::Result<SessionToHandOver> {
    stream.shutdown().await?;
    tokio::io::copy(stream, &mut tokio::io::sink()).await.map(|_| None)
}

async fn run_command(handle: &LoopHandle, controller: Controller, command: HostCommand) -> Answer<serde_json::Value> {
    match command {
        HostCommand::Who => to_print(who_is_playing(handle).await?),
        HostCommand::Users => to_print(AccountRow::table(&handle.call(AsHost(ListAllAccounts { only: None })).await?)),
        HostCommand::AddUser { name, password, manager } => {
            let user = accounts::add(handle, name, &password, manager).await?;
            to_print(format!("Added {user}{}.", if manager { ", a manager" } else { "" }))
        }
        HostCommand::ImportClass { pupils, is_dry_run } => {
            to_json(import(handle, pupils, is_dry_run, |operation| handle.call(AsHost(operation))).await?)
        }
        HostCommand::SetPassword { name, password } => {
            let user = accounts::set_password(handle, name, &password, None).await?;
            to_print(format!("The password of {user} is set."))
        }
        HostCommand::CheckPassword { name, password } => {
            accounts::authenticate(handle, &name, &password, None).await.and_then(|_| to_json(()))
        }
        HostCommand::Push(push) => to_json(push_area(handle, *push).await?),
        HostCommand::Server(command) => {
            let (reply, answer) = oneshot::channel();
            _ = controller.ok_or("the world is held by `greathall play`, and not by a server")?.send((command, reply));
            to_json(answer.await.map_err(|_| "the server was stopped or upgraded just then; please try again")??)
        }
        HostCommand::Flush | HostCommand::Play(..) | HostCommand::Bot(_) => to_json(handle.call(Flush).await?),
    }
}

fn to_json(answer: impl serde::Serialize) -> Answer<serde_json::Value> {
    serde_json::to_value(answer).map_err(|error| error.to_string())
}

fn to_print(block: impl Into<Block>) -> Answer<serde_json::Value> {
    to_json(block.into())
}

async fn who_is_playing(handle: &LoopHandle) -> Answer<Table> {
    let mut table = Table::new(&["Account", "Name", "Where"]);
    for row in handle.call(AsHost(ListAllAccounts { only: Some(AccountFilter::Connected) })).await? {
        table.row([row.account, row.name, row.presence.map(|presence| presence.room).unwrap_or_default()]);
    }
    Ok(table)
}

async fn push_area(handle: &LoopHandle, AreaPush { user, files, media, terms }: AreaPush) -> Answer<Pushed> {
    let limits = handle.settings().rules.limits();
    let read = tokio::task::spawn_blocking(move || read_area("", &files, &media, &limits)).await;
    let bundle = read.map_err(|_| INTERNAL_ERROR)?.map_err(|error| error.to_string())?.bundle;
    handle.call(AsHost(PushAreaAs { user, push: PushArea { bundle, terms } })).await
}
