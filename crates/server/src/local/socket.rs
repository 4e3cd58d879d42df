//! The socket beside a served world. It lies in a folder that only the server's own user can open.

use std::path::{Path, PathBuf};
use std::{fs, io};

use socket2::{Domain, SockAddr, Socket, Type};

use super::service::{Controller, serve_socket};
use crate::event_loop::handle::LoopHandle;

const NAME: &str = "socket";

fn folder(world: &Path) -> PathBuf {
    crate::beside(world, ".local")
}

/// A socket's path must be short, so a deep folder is reached through a temporary symbolic link.
#[cfg(unix)]
fn with_address(world: &Path, act: impl FnOnce(&Socket, &SockAddr) -> io::Result<()>) -> io::Result<Socket> {
    /// macOS allows 104 bytes, and Linux 108.
    const LONGEST_PATH: usize = 100;
    let (socket, path) = (Socket::new(Domain::UNIX, Type::STREAM, None)?, folder(world).join(NAME));
    if path.as_os_str().len() <= LONGEST_PATH {
        act(&socket, &SockAddr::unix(path)?)?;
    } else {
        let shortcut = tempfile::tempdir_in("/tmp")?;
        std::os::unix::fs::symlink(folder(world), shortcut.path().join("to"))?;
        act(&socket, &SockAddr::unix(shortcut.path().join("to").join(NAME))?)?;
    }
    socket.set_nonblocking(true).map(|()| socket)
}

#[cfg(not(unix))]
fn with_address(_: &Path, _: impl FnOnce(&Socket, &SockAddr) -> io::Result<()>) -> io::Result<Socket> {
    Err(io::ErrorKind::Unsupported.into())
}

/// The caller holds the world's lock, so whatever is in the way was left by a server that died.
pub(crate) fn bind(world: &Path) -> io::Result<Socket> {
    remove(world);
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut fs::DirBuilder::new(), 0o700).create(folder(world))?;
    with_address(world, |socket, address| socket.bind(address).and_then(|()| socket.listen(128)))
}

/// Call while the world is still held.
pub(crate) fn remove(world: &Path) {
    _ = fs::remove_file(folder(world).join(NAME));
    _ = fs::remove_dir(folder(world));
}

pub(super) fn connect(world: &Path) -> io::Result<Socket> {
    with_address(world, Socket::connect)
}

pub(crate) async fn serve(
    handle: LoopHandle,
    controller: Controller,
    listener: crate::upgrade::handover::LocalListener,
) {
    loop {
        match listener.accept().await {
            Ok((stream, _)) => drop(tokio::spawn(serve_socket(handle.clone(), controller.clone(), stream))),
            Err(_) => tokio::time::sleep(std::time::Duration::from_millis(500)).await,
        }
    }
}
