//! The links that each release opened, and the data that it stored, still open whole.

use std::fs;
use std::path::Path;

use serde_json::Value;

use super::tab::{MemoryStore, Tab, run};
use crate::model::forms::knight::{HeatmapSettings, KnightForm};
use crate::model::forms::partition::PartitionForm;
use crate::model::pages::play::request::PlayRequest;
use crate::model::session::Action;
use crate::model::store::Store;
use crate::model::tasks::{GapTask, LockersTask, PartitionTask, SurvivalTask};
use crate::puzzles::partition::{Outcome, TIME_LIMIT};
use crate::reading::fault::{Cause, Fault};
use crate::reading::fields::Kind;
use crate::reading::link::{Link, LongValue};
use crate::reading::typed;
use crate::reading::values;

/// What the browser layer puts before each key.
const PREFIX: &str = "knightfold/1/";

/// Every release's file of this name.
fn recordings(file: &str) -> Vec<Value> {
    let releases = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released");
    let mut recordings = Vec::new();
    for release in fs::read_dir(releases).unwrap() {
        let text = fs::read_to_string(release.unwrap().path().join(file)).unwrap();
        recordings.push(serde_json::from_str(&text).unwrap());
    }
    assert!(!recordings.is_empty());
    recordings
}

/// The links that the releases recorded under this heading, each with what it showed.
fn recorded_links(heading: &str) -> Vec<Value> {
    let mut records = Vec::new();
    for recording in recordings("links.json") {
        records.extend(recording[heading].as_array().into_iter().flatten().cloned());
    }
    assert!(!records.is_empty());
    records
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// The answer to a solver's link, by the tasks that its page runs.
fn answer(link: &Link) -> Result<String, Vec<Fault>> {
    match link.page.kind() {
        Kind::Knight => {
            let form = KnightForm::read(link);
            let knight = form.knight.ok_or(form.faults)?;
            assert_eq!(HeatmapSettings::read(link, Some(&knight)).faults, []);
            Ok(run(&SurvivalTask(knight)).unwrap().to_string())
        }
        Kind::Partition => {
            let form = PartitionForm::read(link);
            let puzzle = form.puzzle.ok_or(form.faults)?;
            let seconds = TIME_LIMIT;
            let status = match run(&PartitionTask { puzzle, seconds }) {
                Outcome::Solved(_) => "solved",
                Outcome::Unsolvable(_) => "unsolvable",
                Outcome::Unknown | Outcome::Rejected => "unknown",
            };
            Ok(status.into())
        }
        Kind::Lockers => Ok(run(&LockersTask(link.clone()))?.total.to_string()),
        Kind::Gap => Ok(run(&GapTask(link.clone()))?.difference.to_string()),
    }
}

#[test]
fn a_solvers_link_gives_its_answer() {
    for record in recorded_links("solvers") {
        let tab = Tab::at(text(&record["link"]));
        let answer = answer(tab.session.link());
        let state = match &answer {
            Ok(_) => "done",
            Err(faults) if faults.iter().all(|fault| fault.cause == Cause::Missing) => "incomplete",
            Err(_) => "error",
        };
        assert_eq!(record["state"], state, "{record}");
        assert_eq!(record["value"].as_str(), answer.as_deref().ok(), "{record}");
    }
}

#[test]
fn a_play_link_gives_its_puzzle() {
    for record in recorded_links("play") {
        let mut tab = Tab::at(text(&record["link"]));
        if let Some(made) = tab.made_puzzle() {
            tab.send(made);
        }
        assert_eq!(record["becomes"], tab.address(), "{record}");
        assert_eq!(record["regions"], tab.regions(), "{record}");
    }
}

#[test]
fn an_exercises_link_gives_its_exercise() {
    for record in recorded_links("exercises") {
        let tab = Tab::at(text(&record["link"]));
        assert!(tab.session.link().is_exercise(), "{record}");
        assert_eq!(record["value"], answer(tab.session.link()).unwrap(), "{record}");
    }
}

#[test]
fn a_worksheets_link_gives_its_puzzles() {
    for record in recorded_links("sheets") {
        let tab = Tab::at(text(&record["link"]));
        let PlayRequest::Sheet(sheet) = tab.session.play.request else {
            panic!("{record} is no worksheet");
        };
        let mut marks = Vec::new();
        for made in run(&sheet) {
            marks.push(typed::write(&values::Value::of_cells(made.puzzle.marks())));
        }
        assert_eq!(record["marks"], Value::from(marks));
    }
}

#[test]
fn a_stored_language_and_game_come_back() {
    for recording in recordings("stored.json") {
        let store = MemoryStore::default();
        for (key, value) in recording["stored"]["local"].as_object().unwrap() {
            store.save(key.strip_prefix(PREFIX).unwrap(), text(value)).unwrap();
        }
        let tab = Tab::with_store(store, "#/play");
        assert_eq!(recording["language"], tab.session.language.code());
        assert_eq!(recording["lastGame"]["link"], tab.address());
        assert_eq!(recording["lastGame"]["regions"], tab.regions());
        assert_eq!(tab.round().storage_trouble, None);

        assert_eq!(recording["isTimerHidden"] == true, tab.session.play.is_timer_hidden);
        if let Some(spent) = recording.get("spent") {
            assert_eq!(spent["seconds"], tab.round().spent.seconds);
            assert_eq!(spent["hints"], tab.round().spent.hints);
            assert_eq!(spent["hasSeenSolution"], tab.round().spent.has_seen_solution);
        }
    }
}

#[test]
fn a_stored_long_value_comes_back_under_its_name() {
    for recording in recordings("stored.json") {
        let address = text(&recording["longValue"]["link"]);
        let mut tab = Tab::at(address);
        assert_eq!(answer(tab.session.link()).unwrap_err()[0].cause, Cause::NotKept);

        let mut values = Vec::new();
        for name in tab.session.link().absent_values() {
            let text = text(&recording["stored"]["database"]["values"][&*name]).into();
            values.push(LongValue { name, text });
        }
        assert!(!tab.send(Action::FillIn(values)));
        assert_eq!(tab.address(), address);
        assert_eq!(recording["longValue"]["value"], answer(tab.session.link()).unwrap());
    }
}
