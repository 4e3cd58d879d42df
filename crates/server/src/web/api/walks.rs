//! Playing in a throw-away copy of one area: its tests, or the steps of one that is being recorded.

use std::time::Instant;

use axum::body::Body;
use axum::extract::Query;
use engine::operations::transfer::ExportArea;
use engine::{Rehearsal, StagedArea, Step, TIME_FOR_WALKS};
use serde::{Deserialize, Serialize};
use world::{AreaBundle, AreaId, Rules};

use super::areas::AreaQuery;
use super::request::ApiRequest;
use super::{Outcome, json};

const MOST_RECORDED: usize = 200;
/// One step's reply, or one failure, is cut to this many characters.
const MOST_SHOWN: usize = 4000;

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdict {
    pub id: String,
    /// This is None if the test passed.
    pub failure: Option<String>,
}

struct TestWorld {
    staged: StagedArea,
    deadline: Instant,
}

impl TestWorld {
    fn open(bundle: &AreaBundle, rules: Rules) -> Outcome<TestWorld> {
        let staged = StagedArea::of(&bundle.world, AreaId::SYSTEM, &rules)?;
        Ok(TestWorld { staged, deadline: Instant::now() + TIME_FOR_WALKS })
    }

    fn fresh(&self) -> Result<Rehearsal, String> {
        let deadline = self.deadline;
        if Instant::now() > deadline {
            return Err("it was not played: the time that a server gives to tests has run out".into());
        }
        Ok(self.staged.rehearsal().until(move || Instant::now() > deadline))
    }
}

pub(super) async fn run(request: ApiRequest, Query(AreaQuery { area }): Query<AreaQuery>) -> Outcome {
    let (bundle, rules) =
        (request.perform(ExportArea { area }).await?.bundle, request.site.handle.settings().rules.clone());
    let play = move || {
        let test_world = TestWorld::open(&bundle, rules)?;
        let verdicts = bundle.area().walks.iter().map(|walk| {
            let failure = test_world.fresh().and_then(|mut rehearsal| rehearsal.walk(walk, "")).err();
            Verdict { id: walk.id.clone(), failure: failure.map(|failure| text::cut(&failure, MOST_SHOWN).into()) }
        });
        json(verdicts.collect::<Vec<_>>())
    };
    request.work(play).await
}

/// All the steps are played again each time. So the server keeps nothing, and a recording outlasts a reload or a restart.
pub(super) async fn rehearse(request: ApiRequest, Query(AreaQuery { area }): Query<AreaQuery>, body: Body) -> Outcome {
    let steps: Vec<Step> = serde_json::from_slice(&request.receive(body, 1 << 20).await?)?;
    if steps.len() > MOST_RECORDED {
        return Err(format!("A recorded test has {MOST_RECORDED} steps at most.").into());
    }
    let (bundle, rules) =
        (request.perform(ExportArea { area }).await?.bundle, request.site.handle.settings().rules.clone());
    let play = move || {
        let mut seen = TestWorld::open(&bundle, rules)?.fresh()?.observe_steps(&steps)?;
        seen.iter_mut().for_each(|step| step.text = text::cut(&step.text, MOST_SHOWN).into());
        json(seen)
    };
    request.work(play).await
}
