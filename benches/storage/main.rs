//! What large things cost a real server in writes, disk and memory: `cargo bench --bench storage`. Linux only.
//!
//! Arguments choose among `teach`, `check` and `hand-outs`. `GREATHALL` names another program to measure.

mod served;

use std::time::Instant;

use anyhow::{Result, ensure};
use serde_json::json;
use served::{Page, Served};

const PUPILS: usize = 300;

/// Returns words that compress about as well as prose does.
fn prose(random: &mut fastrand::Rng, length: usize) -> String {
    let mut text = String::new();
    while text.len() < length {
        let mut word = fastrand::Rng::with_seed(random.u64(..100) * random.u64(..100));
        text.extend((0..word.usize(2..8)).map(|_| word.lowercase()).chain([' ']));
    }
    text[..length - 1].to_string() + "."
}

fn teach() -> Result<()> {
    const LESSONS: u32 = 200;
    let (served, mut random) = (Served::start()?, fastrand::Rng::with_seed(1));
    let mut teacher = served.terminal("teacher")?;
    let pairs = (0..20_000).map(|number| format!("where is thing{number}\n..{}\n", prose(&mut random, 24)));
    teacher
        .says(&format!("@workshop\nbear Sage\n@book Sage <<\n{}**", String::from_iter(pairs)), "has learned 20000")?;
    teacher.says("@teach Sage Hello .. Good evening.", "has learned that")?;
    let (before, started) = (served.written()?, Instant::now());
    for lesson in 0..LESSONS {
        teacher.says(&format!("@teach Sage who is guest{lesson} .. A friend."), "has learned that")?;
    }
    let (time, after) = (started.elapsed() / LESSONS, served.written()?);
    let [asked, stored] = [0, 1].map(|way| (after[way] - before[way]) / f64::from(LESSONS) / 1e3);
    println!("One @teach to a BOOK of 20,000 pairs: {asked:.0} KB written, {stored:.0} KB in blocks, {time:.1?}.");
    Ok(())
}

fn check() -> Result<()> {
    let call = |argument: &str| format!("prog({})", [argument; 30].join(","));
    let labels = |count, body: String| (0..count).map(move |number| format!("LABEL l{number}({body})\n")).collect();
    let dense: String = labels(450, call(&call("a")));
    let wordy: String =
        labels(450, call(&format!("if(=(p1, \"open\"), pprint(\"{}\"))", "The door is shut. ".repeat(2))));
    for (what, source) in [("ordinary calls", wordy), ("one-letter variables", dense)] {
        let served = Served::start()?;
        let pages = ["ann", "bea", "cai", "dee"].map(|name| served.page(name));
        let before = served.reset_peak()?;
        let check = |page: Result<Page>| {
            let mut page = page?;
            for _ in 0..5 {
                let found = page.asks(json!({ "what": "check", "source": source }))?["diagnostics"].take();
                ensure!(!found.to_string().contains("\"error\""), "the script is not legal: {found}");
            }
            Ok(())
        };
        std::thread::scope(|scope| {
            pages.map(|page| scope.spawn(|| check(page))).into_iter().try_for_each(|editor| editor.join().unwrap())
        })?;
        let (size, peak) = (source.len() / 1000, served.megabytes("VmHWM:")?);
        println!("Four editors checking {size} KB of {what}: {:.0} MB more, {peak:.0} MB in all.", peak - before);
    }
    Ok(())
}

/// The area has as many rooms and objects, and nearly as much text, as the default quotas allow.
fn hand_outs() -> Result<()> {
    let (mut served, mut random) = (Served::start()?, fastrand::Rng::with_seed(1));
    let mut teacher = served.terminal("teacher")?;
    teacher.says("@area new Maze", "Others come")?;
    for number in 1..20 {
        teacher.says(
            &format!("form Cell{number}\nset room Cell{number} primary {}", prose(&mut random, 7900)),
            "is set",
        )?;
    }
    for number in 0..100 {
        let (place, text) = (format!("poof Cell{}", number % 19 + 1), prose(&mut random, 7900));
        teacher.says(&format!("{place}\nmake gem{number}\nset object gem{number} examine {text}"), "is set")?;
    }
    let pupils = Vec::from_iter((0..PUPILS).map(|number| format!("pupil{number}")));
    for pupil in &pupils {
        teacher.says(&format!("@adduser {pupil} sesame"), "password of")?;
    }
    let seen = teacher.says("@token new laptop", "GREATHALL_TOKEN")?;
    let token = seen.split(|sign: char| !sign.is_ascii_hexdigit() && sign != '-').find(|word| word.len() > 33);
    let authorization = format!("Bearer {}", token.unwrap_or_default());

    let mut page = served.page("teacher")?;
    let (memory, disk, started) = (served.megabytes("VmRSS:")?, served.disk()?, Instant::now());
    for pupil in &pupils {
        page.asks(json!({ "what": "copy", "area": "teacher/maze", "to": pupil }))?;
    }
    let (more_memory, more_disk) = (served.megabytes("VmRSS:")? - memory, served.disk()? - disk);
    println!(
        "{PUPILS} hand-outs: {more_memory:.0} MB of memory, {more_disk:.0} MB of disk, {:.1?}.",
        started.elapsed()
    );
    let started = Instant::now();
    served.restart()?;
    let (time, peak) = (started.elapsed(), served.megabytes("VmHWM:")?);
    println!("After a restart of {time:.1?}: {:.0} MB in all, at most {peak:.0}.", served.megabytes("VmRSS:")?);

    let (before, started) = (served.reset_peak()?, Instant::now());
    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    let request = agent.post(format!("http://{}/api/zip", served.web)).header("authorization", authorization);
    let mut zip = request.send(json!({ "owners": pupils }).to_string())?.into_body().into_reader();
    let (size, time) = (std::io::copy(&mut zip, &mut std::io::sink())? / 1_000_000, started.elapsed());
    println!("Their .zip of {size} MB: {:.0} MB more memory, {time:.1?}.", served.megabytes("VmHWM:")? - before);
    Ok(())
}

fn main() -> Result<()> {
    let chosen = Vec::from_iter(std::env::args().skip(1).filter(|argument| !argument.starts_with('-')));
    let parts = [("teach", teach as fn() -> Result<()>), ("check", check), ("hand-outs", hand_outs)];
    let is_chosen = |name| chosen.is_empty() || chosen.iter().any(|chosen| chosen == name);
    parts.into_iter().filter(|(name, _)| is_chosen(*name)).try_for_each(|(_, measure)| measure())
}
