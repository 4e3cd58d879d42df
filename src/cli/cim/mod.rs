//! `greathall cim`: merge and query TradeWars 2002 maps.

mod answers;

use std::collections::BTreeSet;
use std::io::{self, IsTerminal, Write};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::ensure;
use cim::{Goal, Input, Mask, MaskPair, Options, Sector, Summary, Universe};
use clap::builder::RangedI64ValueParser;
use clap::{Args, Subcommand};

use crate::terminal::{print, warn};
use answers::Answer;

#[derive(Args)]
pub struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print JSON instead of a table
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Merge sets and logs into MERGED.WRP and MERGED.PRT
    Merge {
        #[command(flatten)]
        inputs: Inputs,
        /// The name of the two files to write, without the extension
        #[arg(long, short, value_name = "BASE", default_value = cim::OUTPUT_BASE)]
        out: PathBuf,
    },
    /// Find the route with the fewest hops
    Route {
        #[arg(value_parser = sector())]
        from: Sector,
        #[arg(value_parser = sector())]
        to: Sector,
        #[command(flatten)]
        avoids: Avoids,
        #[command(flatten)]
        inputs: Inputs,
    },
    /// Find the nearest port, dead end or unexplored sector
    Nearest {
        #[arg(value_parser = sector())]
        from: Sector,
        /// A port that matches this, with B for buys, S for sells and x for either
        #[arg(long, value_name = "MASK", default_value = "xxx", group = "goal")]
        port: Mask,
        /// A dead end
        #[arg(long, group = "goal")]
        dead_end: bool,
        /// An unexplored sector
        #[arg(long, group = "goal")]
        unexplored: bool,
        /// How many to list
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = up_to(1000))]
        count: u16,
        #[command(flatten)]
        avoids: Avoids,
        #[command(flatten)]
        inputs: Inputs,
    },
    /// List neighbouring ports that trade with each other
    Pairs {
        /// The two ports, with B for buys, S for sells and x for either
        #[arg(long, value_name = "MASK_MASK", default_value = "xBS_xSB")]
        mask: MaskPair,
        /// The least full capacity of each traded product
        #[arg(long, value_name = "N", default_value_t = 0)]
        min_capacity: u64,
        #[command(flatten)]
        inputs: Inputs,
    },
    /// List the sectors with one way in and out
    DeadEnds(Inputs),
    /// List the pockets of space behind one gate
    Bubbles {
        /// The fewest sectors inside
        #[arg(long, value_name = "N", default_value_t = 2, value_parser = up_to(1000))]
        min: u16,
        /// The most sectors inside
        #[arg(long, value_name = "N", default_value_t = 50, value_parser = up_to(1000))]
        max: u16,
        #[command(flatten)]
        inputs: Inputs,
    },
    /// List the warps with no way back
    OneWay(Inputs),
    /// Write the map as one HTML file
    Map {
        #[command(flatten)]
        inputs: Inputs,
        /// The file to write [default: map.html, or standard output if that is redirected]
        #[arg(long, short, value_name = "FILE")]
        out: Option<PathBuf>,
    },
}

fn up_to(most: u16) -> RangedI64ValueParser<u16> {
    RangedI64ValueParser::new().range(1..=i64::from(most))
}

fn sector() -> RangedI64ValueParser<Sector> {
    up_to(Sector::MAX)
}

#[derive(Args)]
struct Avoids {
    /// Sectors never to enter, with commas between: 3,970-975
    #[arg(long, value_name = "SECTORS", value_delimiter = ',', value_parser = range)]
    avoid: Vec<RangeInclusive<Sector>>,
}

impl Avoids {
    fn sectors(self) -> Vec<Sector> {
        self.avoid.into_iter().flatten().collect::<BTreeSet<_>>().into_iter().collect()
    }
}

fn range(typed: &str) -> Result<RangeInclusive<Sector>, String> {
    let (first, last) = typed.split_once('-').unwrap_or((typed, typed));
    match [first, last].map(|end| end.trim().parse::<Sector>()) {
        [Ok(one @ 1..), Ok(other @ 1..)] => Ok(one.min(other)..=one.max(other)),
        _ => Err(format!("give a sector from 1 to {}, or a range such as 970-975", Sector::MAX)),
    }
}

#[derive(Args)]
struct Inputs {
    /// The name of a set's .WRP and .PRT files, without the extension
    #[arg(value_name = "BASE", required_unless_present = "log")]
    bases: Vec<PathBuf>,
    /// A raw terminal log, to count as a set; may be repeated
    #[arg(long, value_name = "FILE")]
    log: Vec<PathBuf>,
    /// Fail on a line of noise instead of skipping it
    #[arg(long)]
    strict: bool,
    /// Keep a port even if a newer capture of its sector shows none
    #[arg(long)]
    keep_ports: bool,
}

impl Inputs {
    fn list(&self) -> Vec<Input> {
        self.bases.iter().map(|base| Input::guess(base)).chain(self.log.iter().cloned().map(Input::Log)).collect()
    }

    fn options(&self) -> Options {
        Options { strict: self.strict, keep_ports: self.keep_ports }
    }

    fn universe(&self) -> anyhow::Result<Universe> {
        let sets = cim::read_all(&self.list(), self.options())?;
        let merged = cim::merge(&sets, self.keep_ports);
        Summary::new(&sets, &merged).warnings.iter().for_each(warn);
        Ok(Universe::new(&merged))
    }
}

impl Arguments {
    pub fn run(self) -> anyhow::Result<ExitCode> {
        let answer = match self.command {
            Command::Merge { inputs, out } => {
                let summary = cim::merge_files(&inputs.list(), &out, inputs.options())?;
                summary.warnings.iter().for_each(warn);
                Answer { blocks: summary.blocks(), json: serde_json::to_value(summary)?, failure: None }
            }
            Command::Route { from, to, avoids, inputs } => {
                answers::route(&inputs.universe()?, from, to, &avoids.sectors())
            }
            Command::Nearest { from, port, dead_end, unexplored, count, avoids, inputs } => {
                let goal = if dead_end {
                    Goal::DeadEnd
                } else if unexplored {
                    Goal::Unexplored
                } else {
                    Goal::Port(port)
                };
                answers::nearest(&inputs.universe()?, from, goal, &avoids.sectors(), count.into())
            }
            Command::Pairs { mask, min_capacity, inputs } => answers::pairs(&inputs.universe()?, mask, min_capacity),
            Command::DeadEnds(inputs) => answers::dead_ends(&inputs.universe()?),
            Command::Bubbles { min, max, inputs } => answers::bubbles(&inputs.universe()?, min.into()..=max.into()),
            Command::OneWay(inputs) => answers::one_way(&inputs.universe()?),
            Command::Map { inputs, out } => return map(&inputs, out).map(|()| ExitCode::SUCCESS),
        };
        if self.json {
            writeln!(io::stdout(), "{}", answer.json)?;
        } else {
            answer.blocks.into_iter().try_for_each(print)?;
        }
        answer.failure.map_or(Ok(ExitCode::SUCCESS), |failure| Err(anyhow::anyhow!(failure)))
    }
}

fn map(inputs: &Inputs, out: Option<PathBuf>) -> anyhow::Result<()> {
    // The page is passed to others, so it names no folders.
    let names =
        inputs.bases.iter().chain(&inputs.log).filter_map(|path| path.file_stem()).map(|name| name.to_string_lossy());
    let html = inputs.universe()?.to_html(&names.collect::<Vec<_>>().join(" + "));
    let Some(path) = out.or_else(|| io::stdout().is_terminal().then(|| "map.html".into())) else {
        return Ok(io::stdout().write_all(html.as_bytes())?);
    };
    for input in inputs.list() {
        ensure!(!input.includes(&path)?, "{} is an input, so it cannot be the output", path.display());
    }
    text::files::write_atomically(&path, html.as_bytes())?;
    Ok(print(format!("Wrote {}. Open it in any browser.", path.display()))?)
}
