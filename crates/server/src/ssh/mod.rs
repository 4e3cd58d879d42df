//! The SSH gateway: one shell channel, which is the game, and nothing else.

mod shell;

use std::io::Write;
use std::net::IpAddr;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context as _, anyhow};
use engine::operations::logins::LoginKeys;
use russh::keys::PrivateKey;
use russh::keys::ssh_key::private::Ed25519Keypair;
use russh::keys::ssh_key::{LineEnding, PublicKey};
use russh::server::{Auth, ChannelOpenHandle, Config, Handler, Msg, PublicKeyOffer, Session, VerifiedPublicKey};
use russh::{Channel, ChannelId, ChannelWriteHalf, Disconnect, MethodKind, Pty};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, timeout, timeout_at};

use crate::console::{Terminal, Typed};
use crate::event_loop::handle::LoopHandle;
use crate::net::listen;
use crate::net::permits::Permit;
use crate::session::request::Identity;
use shell::Shell;

/// russh cannot be made to wait for us, so input is queued in pieces, up to 1 MiB.
const PIECE: usize = 256;
const MOST_PIECES: usize = 4096;
const PARTING_TIME: Duration = Duration::from_secs(2);
const METHODS: [MethodKind; 2] = [MethodKind::PublicKey, MethodKind::Password];

/// Reads the host key, making it first if there is none.
pub(crate) fn host_key(path: &Path) -> anyhow::Result<PrivateKey> {
    if !path.exists() {
        let mut seed = [0; 32];
        getrandom::fill(&mut seed).map_err(|error| anyhow!("the system gives no random numbers: {error}"))?;
        let key = PrivateKey::from(Ed25519Keypair::from_seed(&seed)).to_openssh(LineEnding::LF)?;
        // A temporary file can be read only by its owner, and the key keeps that mode.
        let write = || -> std::io::Result<()> {
            let mut draft = tempfile::NamedTempFile::new_in(text::files::folder_of(path))?;
            draft.write_all(key.as_bytes())?;
            draft.as_file().sync_all()?;
            Ok(draft.persist(path).map(drop)?)
        };
        write().with_context(|| format!("cannot write the SSH host key {}", path.display()))?;
    }
    let stored = text::files::read_unicode(path, 64 << 10)?;
    let key = PrivateKey::from_openssh(stored).ok().filter(|key| !key.is_encrypted());
    key.with_context(|| format!("{} is no SSH host key; restore it, or remove it to get a new one", path.display()))
}

pub(crate) async fn serve(handle: LoopHandle, listener: TcpListener, key: PrivateKey) {
    let allowed = Duration::from_secs(handle.settings().limits.login_seconds.into());
    // russh would send a keep-alive even at the password prompt, which clients take for a broken login. So the first
    // comes only when the time for logging in is over. TCP's own keep-alive holds an idle player's way open till then.
    let keepalive = allowed + 4 * PARTING_TIME;
    let config = Arc::new(Config {
        keys: vec![key],
        methods: METHODS[..].into(),
        // Our own throttle does the slowing, and only of failures.
        auth_rejection_time: Duration::ZERO,
        max_auth_attempts: 20,
        keepalive_interval: Some(keepalive),
        inactivity_timeout: Some(keepalive + Duration::from_secs(60)),
        nodelay: true,
        ..Config::default()
    });
    let connect = |stream, address, permit| {
        connect(handle.clone(), config.clone(), stream, address, permit, Instant::now() + allowed)
    };
    listen::accept_all(handle.clone(), listener, connect).await;
}

async fn connect(
    handle: LoopHandle,
    config: Arc<Config>,
    stream: TcpStream,
    address: IpAddr,
    permit: Permit,
    deadline: Instant,
) -> Option<()> {
    let (shell, shell_asked) = oneshot::channel();
    let (input, typed) = mpsc::channel(MOST_PIECES);
    let handler = SshHandler {
        handle: handle.clone(),
        address,
        identity: None,
        channel: None,
        has_had_channel: false,
        terminal: None,
        true_colour: false,
        shell: Some(shell),
        input: Some(input),
        _permit: permit,
    };
    let session = timeout_at(deadline, russh::server::run_stream(config, stream, handler)).await.ok()?.ok()?;
    let (connection, mut relayed) = (session.handle(), None);
    if let Ok(Ok(shell)) = timeout_at(deadline, shell_asked).await
        && let Ok(status) = shell.run(&handle, address, typed, &mut relayed).await
    {
        let part = async {
            shell.channel.exit_status(status).await?;
            shell.channel.eof().await?;
            shell.channel.close().await
        };
        _ = timeout(PARTING_TIME, part).await;
    }
    if timeout(PARTING_TIME, session).await.is_err() {
        _ = timeout(PARTING_TIME, connection.disconnect(Disconnect::ByApplication, "Goodbye.".into(), "en".into()))
            .await;
    }
    Some(())
}

struct SshHandler {
    handle: LoopHandle,
    address: IpAddr,
    identity: Option<Identity>,
    channel: Option<ChannelWriteHalf<Msg>>,
    has_had_channel: bool,
    terminal: Option<Terminal>,
    true_colour: bool,
    shell: Option<oneshot::Sender<Shell>>,
    input: Option<mpsc::Sender<Typed>>,
    _permit: Permit,
}

type Handled<T = ()> = Result<T, russh::Error>;

fn verdict(accepted: bool) -> Handled<Auth> {
    let rejection = || Auth::Reject { proceed_with_methods: Some(METHODS[..].into()), partial_success: false };
    Ok(if accepted { Auth::Accept } else { rejection() })
}

/// The identity records the password's hash, since a client may ask for its shell minutes after it logged in.
fn identity_of(keys: LoginKeys) -> Identity {
    Identity { password_hash: keys.password_hash, ..Identity::of(&keys.user) }
}

fn cells(count: u32) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
}

impl SshHandler {
    /// A name that nobody can log in with leads to the login questions, so that anyone can sign up. That holds for
    /// every method, since some clients never try `none`.
    async fn is_for_newcomers(&mut self, name: &str) -> bool {
        self.identity = None;
        let is_locked = |keys: LoginKeys| keys.password_hash.is_none() && keys.ssh_keys.is_empty();
        self.handle.keys(name).await.is_ok_and(|keys| keys.is_none_or(is_locked))
    }

    /// Returns the account of that name, if the key is one of its own.
    async fn owner_of(&self, name: &str, key: &PublicKey) -> Option<Identity> {
        let keys = self.handle.keys(name).await.ok()??;
        let is_same =
            |stored: &String| PublicKey::from_openssh(stored).is_ok_and(|stored| stored.key_data() == key.key_data());
        keys.ssh_keys.iter().any(is_same).then(|| identity_of(keys))
    }

    fn forward_input(&self, typed: Typed) -> Handled {
        match self.input.as_ref().map(|input| input.try_send(typed)) {
            Some(Err(mpsc::error::TrySendError::Full(_))) => Err(russh::Error::Disconnect),
            _ => Ok(()),
        }
    }
}

impl Handler for SshHandler {
    type Error = russh::Error;

    async fn auth_none(&mut self, name: &str) -> Handled<Auth> {
        verdict(self.is_for_newcomers(name).await)
    }

    async fn auth_password(&mut self, name: &str, password: &str) -> Handled<Auth> {
        if self.is_for_newcomers(name).await {
            return verdict(true);
        }
        let keys = self.handle.keys(name).await.ok().flatten();
        let is_right =
            crate::login::accounts::authenticate(&self.handle, name, password, Some(self.address)).await.is_ok();
        self.identity = keys.filter(|_| is_right).map(identity_of);
        verdict(self.identity.is_some())
    }

    /// Nothing has been proved yet, so nobody is logged in here.
    async fn auth_publickey_offered(&mut self, name: &str, offer: PublicKeyOffer<'_>) -> Handled<Auth> {
        verdict(self.is_for_newcomers(name).await || self.owner_of(name, offer.public_key).await.is_some())
    }

    async fn auth_publickey(&mut self, name: &str, key: VerifiedPublicKey<'_>) -> Handled<Auth> {
        if self.is_for_newcomers(name).await {
            return verdict(true);
        }
        self.identity = self.owner_of(name, key.public_key).await;
        verdict(self.identity.is_some())
    }

    /// Dropping `reply` refuses, as russh's defaults do for every kind of forwarding.
    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Handled {
        if !std::mem::replace(&mut self.has_had_channel, true) {
            self.channel = Some(channel.split().1);
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        name: &str,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Handled {
        let terminal = self.terminal.insert(Terminal::PLAIN);
        terminal.recognise(name);
        terminal.resize(cells(columns), cells(rows));
        session.channel_success(channel)
    }

    async fn env_request(&mut self, channel: ChannelId, name: &str, value: &str, session: &mut Session) -> Handled {
        self.true_colour |= name == "COLORTERM" && matches!(value, "truecolor" | "24bit");
        session.channel_success(channel)
    }

    async fn shell_request(&mut self, id: ChannelId, session: &mut Session) -> Handled {
        let Some((channel, shell)) = self.channel.take().zip(self.shell.take()) else {
            return session.channel_failure(id);
        };
        self.terminal.iter_mut().for_each(|terminal| terminal.true_colour |= self.true_colour);
        _ = shell.send(Shell { channel, identity: self.identity.clone(), terminal: self.terminal });
        session.channel_success(id)
    }

    async fn window_change_request(
        &mut self,
        _: ChannelId,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &mut Session,
    ) -> Handled {
        self.forward_input(Typed::Resize { columns: cells(columns), rows: cells(rows) })
    }

    async fn data(&mut self, _: ChannelId, data: &[u8], _: &mut Session) -> Handled {
        data.chunks(PIECE).try_for_each(|piece| self.forward_input(Typed::Bytes(piece.into())))
    }

    async fn channel_eof(&mut self, _: ChannelId, _: &mut Session) -> Handled {
        self.forward_input(Typed::End)
    }

    async fn channel_close(&mut self, _: ChannelId, _: &mut Session) -> Handled {
        (self.input, self.shell) = (None, None);
        Ok(())
    }

    async fn exec_request(&mut self, channel: ChannelId, _: &[u8], session: &mut Session) -> Handled {
        session.channel_failure(channel)
    }

    async fn subsystem_request(&mut self, channel: ChannelId, _: &str, session: &mut Session) -> Handled {
        session.channel_failure(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Handled {
        session.channel_failure(channel)
    }
}
