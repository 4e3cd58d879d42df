//! The socket beside a served world. It lies in a folder that only the server's own user can open.

#[cfg(unix)]
pub(super) use unix::connect;
#[cfg(unix)]
pub(crate) use unix::listen;
#[cfg(not(unix))]
pub(super) use without_sockets::connect;
#[cfg(not(unix))]
pub(crate) use without_sockets::listen;

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::DirBuilderExt;
    use std::path::{Path, PathBuf};
    use std::{fs, io};

    use tokio::net::{UnixListener, UnixStream};

    use crate::Hall;
    use crate::local::{Stream, attend};

    const NAME: &str = "socket";
    /// macOS allows 104 bytes, and Linux 108.
    const LONGEST_PATH: usize = 100;

    fn folder(world: &Path) -> PathBuf {
        crate::beside(world, ".local")
    }

    /// A socket's path must be short, so a deep folder is reached through a passing link.
    fn with_short_path<T>(folder: &Path, act: impl FnOnce(&Path) -> io::Result<T>) -> io::Result<T> {
        if folder.join(NAME).as_os_str().len() <= LONGEST_PATH {
            return act(&folder.join(NAME));
        }
        let shortcut = tempfile::tempdir_in("/tmp")?;
        std::os::unix::fs::symlink(folder, shortcut.path().join("to"))?;
        act(&shortcut.path().join("to").join(NAME))
    }

    struct Folder(PathBuf);

    impl Drop for Folder {
        fn drop(&mut self) {
            _ = fs::remove_file(self.0.join(NAME));
            _ = fs::remove_dir(&self.0);
        }
    }

    /// The caller holds the world's lock, so whatever is in the way was left by a server that died.
    pub fn listen(hall: Hall, world: &Path) -> io::Result<impl Future<Output = ()> + use<>> {
        drop(Folder(folder(world)));
        fs::DirBuilder::new().mode(0o700).create(folder(world))?;
        let folder = Folder(folder(world));
        let listener = with_short_path(&folder.0, |path| UnixListener::bind(path))?;
        Ok(async move {
            let _removed_at_the_end = folder;
            loop {
                match listener.accept().await {
                    Ok((stream, _)) => drop(tokio::spawn(attend(hall.clone(), Box::new(stream)))),
                    Err(_) => tokio::time::sleep(std::time::Duration::from_millis(500)).await,
                }
            }
        })
    }

    /// Gives a way to finish the connection inside a runtime.
    pub(in crate::local) fn connect(world: &Path) -> io::Result<impl FnOnce() -> io::Result<Box<dyn Stream>> + use<>> {
        let stream = with_short_path(&folder(world), |path| std::os::unix::net::UnixStream::connect(path))?;
        stream.set_nonblocking(true)?;
        Ok(|| Ok(Box::new(UnixStream::from_std(stream)?) as Box<dyn Stream>))
    }
}

#[cfg(not(unix))]
mod without_sockets {
    use std::io;
    use std::path::Path;

    use crate::Hall;
    use crate::local::Stream;

    pub fn listen(_: Hall, _: &Path) -> io::Result<std::future::Ready<()>> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub(in crate::local) fn connect(_: &Path) -> io::Result<fn() -> io::Result<Box<dyn Stream>>> {
        Err(io::ErrorKind::NotFound.into())
    }
}
