//! `greathall serve`: opening the world to players.

use std::io::{self, IsTerminal, Write};
use std::net::{IpAddr, Ipv4Addr};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context as _;
use clap::Args;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use server::settings::{Port, parse_domain};
use server::{Opened, ServeOptions, Settings};
use store::Store;

use super::config;
use super::world::{build, contents};
use crate::terminal::warn;

const PLAIN_PORTS: &str = "Unless your settings say otherwise, the browser and MUD addresses let people log in only from \
    private networks,\nsince they are not encrypted. From the internet, use SSH, or give a certificate under [tls].\n\n";

#[derive(Args)]
#[group(id = "serving")]
pub struct Arguments {
    /// The world file, which is made if it is missing
    #[arg(long, value_name = "FILE", default_value = "greathall.db")]
    world: PathBuf,
    /// Make a missing world from this .DMP file or world folder, not from the starter world
    #[arg(long, value_name = "SRC")]
    from: Option<PathBuf>,
    /// The address to listen on; 0.0.0.0 lets other machines in [default: 127.0.0.1]
    #[arg(long, value_name = "ADDR")]
    bind: Option<IpAddr>,
    /// Let in everyone on the local network, and show the address as a QR code
    #[arg(long, conflicts_with_all = ["bind", "domain"])]
    lan: bool,
    /// Serve the internet under this name, on port 443, with a certificate from Let's Encrypt, whose terms this accepts
    #[arg(long, value_name = "NAME", value_parser = parse_domain)]
    domain: Option<String>,
    /// The port for MUD clients; 0 picks a free one, and off none [default: 4000]
    #[arg(long, value_name = "PORT")]
    telnet: Option<Port>,
    /// The port for browsers [default: 4080]
    #[arg(long, value_name = "PORT")]
    web: Option<Port>,
    /// The port for SSH [default: 4022]
    #[arg(long, value_name = "PORT")]
    ssh: Option<Port>,
    #[command(flatten)]
    settings: config::SettingsArguments,
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let is_new = !store::exists(&self.world);
        let announce = |opened: &Opened| {
            if let Some(source) = self.from.as_ref().filter(|_| !is_new) {
                let (world, source) = (self.world.display(), source.display());
                warn(format!(
                    "{world} exists, so {source} is not read; `greathall world build --force` replaces a world."
                ));
            }
            // A server goes on whether or not anyone reads its output.
            _ = io::stdout().write_all(welcome(opened, &self.note(opened)).as_bytes());
        };
        server::serve(ServeOptions {
            world: &self.world,
            load_settings: &|| self.load_settings(),
            create_world: &|| create_world(&self.world, self.from.as_deref()),
            announce: &announce,
        })?;
        Ok(ExitCode::SUCCESS)
    }

    fn load_settings(&self) -> anyhow::Result<Settings> {
        let mut settings = self.settings.load()?;
        let network = &mut settings.network;
        if self.lan {
            let address = server::lan_addresses().into_iter().next();
            let address =
                address.context("this machine is on no network; connect it to the one that the others are on")?;
            network.bind = Ipv4Addr::UNSPECIFIED.into();
            network.hostname.get_or_insert(address.to_string());
        }
        if let Some(domain) = &self.domain {
            (network.bind, network.web) = (server::every_address(), Port(Some(443)));
            (network.hostname, settings.tls.domain) = (Some(domain.clone()), Some(domain.clone()));
        }
        network.bind = self.bind.unwrap_or(network.bind);
        network.telnet = self.telnet.unwrap_or(network.telnet);
        network.web = self.web.unwrap_or(network.web);
        network.ssh = self.ssh.unwrap_or(network.ssh);
        Ok(settings)
    }

    /// Returns what the host needs to know about `--lan` or `--domain`.
    fn note(&self, opened: &Opened) -> String {
        match opened.page_address() {
            Some(address) if self.lan => lan_note(&address),
            _ if self.domain.is_some() => "The page opens once the log says that there is a certificate.\n\n".into(),
            _ => String::new(),
        }
    }
}

/// Creates the world from a dump or a folder, or else from the starter world.
pub fn create_world(path: &Path, source: Option<&Path>) -> anyhow::Result<Store> {
    let world = source.map_or_else(|| Ok(crate::starter::world()), build::import)?;
    let store = Store::create(path, &world)?;
    warn(format!("Made {} with {}.", path.display(), contents(&world)));
    Ok(store)
}

fn lan_note(address: &str) -> String {
    let code = QrCode::new(format!("{address}/")).map(|code| code.render::<Dense1x2>().build()).unwrap_or_default();
    // A camera needs dark squares on a light ground, whatever the terminal's own colours are.
    let (start, end) = if io::stdout().is_terminal() { ("\x1b[30;107m", "\x1b[0m") } else { ("", "") };
    let mut note: String = code.lines().map(|row| format!("  {start}{row}{end}\n")).collect();
    note += "\nA phone on the same network opens the page from this code. If it cannot, let greathall through this\n\
             machine's firewall, and check that the network lets its devices reach each other.\n";
    let addresses = server::lan_addresses();
    if let [_, others @ ..] = &addresses[..]
        && !others.is_empty()
    {
        note +=
            &format!("This machine also has: {}\n", Vec::from_iter(others.iter().map(IpAddr::to_string)).join(", "));
    }
    if addresses.first().is_some_and(|address| !server::is_private(*address)) {
        note += "This network has public addresses, so add it to `plain_passwords_from`, or nobody can log in.\n";
    }
    note + "\n"
}

fn welcome(opened: &Opened, note: &str) -> String {
    let host = |address| opened.host_of(address);
    let ways = [
        ("In a browser", opened.page_address().map(|address| address + "/")),
        ("MUD client", opened.telnet.map(|address| format!("telnet {} {}", host(address), address.port()))),
        ("With TLS", opened.secure_telnet.map(|address| format!("{} port {}", host(address), address.port()))),
        ("SSH", opened.ssh.map(|address| format!("ssh -p {} new@{}", address.port(), host(address)))),
    ];
    let ways: String = ways.into_iter().filter_map(|(way, how)| Some(format!("  {way:<14}{}\n", how?))).collect();
    let claim = opened.claim_code.as_ref().map_or(String::new(), |code| {
        format!("This world has no manager yet. To be the first, make a character and type\n\n  @claim {code}\n\n")
    });
    let is_open_to_others = [opened.web, opened.telnet].iter().flatten().any(|address| !address.ip().is_loopback());
    let limits = if is_open_to_others && !opened.web_is_secure && note.is_empty() { PLAIN_PORTS } else { "" };
    format!(
        "The hall is open.\n\n{ways}\n{note}{limits}{claim}Ctrl-C stops the server. Everything is saved as it happens.\n"
    )
}
