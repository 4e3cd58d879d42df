//! A player over SSH, with a terminal of 100 by 30 that shows no colour.

use std::sync::{Arc, mpsc};

use russh::ChannelMsg;
use russh::client::{self, Handler};

use super::Player;

struct Trusting;

impl Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &russh::keys::PublicKeyOrCertificate) -> Result<bool, russh::Error> {
        Ok(true)
    }
}

impl Player {
    /// A refused login closes the connection.
    pub fn over_ssh(port: u16, name: &str, password: Option<&str>) -> Player {
        let (name, password) = (name.to_string(), password.map(String::from));
        let ((keys, mut typed), (shown, arriving)) = (tokio::sync::mpsc::unbounded_channel(), mpsc::channel());
        let converse = async move {
            let mut session = client::connect(Arc::default(), ("127.0.0.1", port), Trusting).await?;
            let verdict = match password {
                Some(password) => session.authenticate_password(name, password).await?,
                None => session.authenticate_none(name).await?,
            };
            if !verdict.success() {
                return Ok(());
            }
            let mut channel = session.channel_open_session().await?;
            channel.request_pty(true, "vt220", 100, 30, 0, 0, &[]).await?;
            channel.request_shell(true).await?;
            loop {
                tokio::select! {
                    bytes = typed.recv() => match bytes {
                        Some::<Vec<u8>>(bytes) => channel.data(&bytes[..]).await?,
                        None => return Ok(()),
                    },
                    message = channel.wait() => match message {
                        Some(ChannelMsg::Data { data }) => _ = shown.send(data.to_vec()),
                        Some(ChannelMsg::Close) | None => return Ok::<(), russh::Error>(()),
                        Some(_) => {}
                    }
                }
            }
        };
        std::thread::spawn(|| {
            tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(converse)
        });
        Player::new(move |bytes| _ = keys.send(bytes.to_vec()), arriving)
    }
}
