//! The hook that runs the tests, file after file, and has their findings written out.

use std::cell::OnceCell;
use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::code::{self, Halt};
use crate::model::code::order::TestOrder;
use crate::model::code::{CodeAction, Findings, Workbench};
use crate::model::report::{Showing, WrittenReport};
use crate::tester::source::CodeLanguage;
use crate::ui::page_props::PageProps;
use crate::words::Language;
use crate::words::testing::{Sentence, tell};

#[derive(Clone, PartialEq)]
pub enum Stage {
    Idle,
    /// With what is being done, and the share of it that is done.
    Running(String, f64),
    Stopped,
    Failed(Sentence),
}

/// How the tests stand.
#[derive(Clone, PartialEq)]
pub struct Testing {
    pub stage: Stage,
    /// `None` without findings, and while they are written out.
    pub written: Option<Rc<WrittenReport>>,
    pub is_outdated: bool,
    pub start: Callback<()>,
    pub stop: Callback<()>,
}

impl Testing {
    pub fn is_running(&self) -> bool {
        matches!(self.stage, Stage::Running(..))
    }

    pub fn error_line(&self) -> Option<u32> {
        let is_current = !self.is_outdated && self.stage == Stage::Idle;
        self.written.as_ref().filter(|_| is_current)?.error_line
    }
}

#[hook]
pub fn use_testing(page: &PageProps, bench: &Rc<Workbench>) -> Testing {
    let stage = use_state(|| Stage::Idle);
    // A test ends when this is dropped: on Stop, when its files are replaced, or when the tab is left.
    let halt = use_mut_ref(|| None::<Halt>);
    let (halted, set_stage) = (halt.clone(), stage.setter());
    let end = Callback::from(move |next: Stage| {
        halted.take();
        set_stage.set(next);
    });
    let idle = end.clone();
    use_effect_with((bench.kind, bench.batch), move |_| move || idle.emit(Stage::Idle));

    let showing = bench.findings.clone().map(|findings| Showing {
        findings,
        file: if bench.class.is_empty() {
            Some(0)
        } else {
            bench.shown_file
        },
        language: page.language,
    });
    let written = use_written(showing, stage.setter());

    let found = page.send(CodeAction::Found);
    let (language, tested, set_stage, ended) = (page.language, bench.clone(), stage.setter(), end.clone());
    let start = Callback::from(move |()| {
        let set_stage = set_stage.clone();
        let run = Run {
            bench: tested.clone(),
            language,
            signal: halt.borrow_mut().insert(Halt::new()).signal(),
            show: Callback::from(move |stage| set_stage.set(stage)),
        };
        run.show.emit(Stage::Running(tell!(language, StartingRuntime), 0.0));
        let (found, ended) = (found.clone(), ended.clone());
        spawn_local(async move {
            let outcome = run.all_files().await;
            if !run.signal.aborted() {
                let stored = outcome.map(|findings| found.emit(Rc::new(findings)));
                ended.emit(stored.map_or_else(Stage::Failed, |()| Stage::Idle));
            }
        });
    });
    Testing {
        stage: (*stage).clone(),
        written,
        is_outdated: bench.has_changed(),
        start,
        stop: end.reform(|()| Stage::Stopped),
    }
}

/// The report always belongs to the findings as they are given now.
#[hook]
fn use_written(showing: Option<Showing>, set_stage: UseStateSetter<Stage>) -> Option<Rc<WrittenReport>> {
    let redraw = use_force_update();
    let written = use_memo(showing, |showing| {
        let written = Rc::new(OnceCell::new());
        if let Some(showing) = showing.clone() {
            let written = written.clone();
            spawn_local(async move {
                match code::write_report(&showing).await {
                    Some(report) => _ = written.set(Rc::new(report)),
                    None => set_stage.set(Stage::Failed(Sentence::RuntimeFailed)),
                }
                redraw.force_update();
            });
        }
        written
    });
    written.get().cloned()
}

/// One press of Run.
struct Run {
    bench: Rc<Workbench>,
    language: Language,
    signal: web_sys::AbortSignal,
    show: Callback<Stage>,
}

impl Run {
    async fn all_files(&self) -> Result<Findings, Sentence> {
        let sources = self.bench.sources();
        if matches!(sources, [only] if only.language == CodeLanguage::Java) {
            return Err(Sentence::JavaNeedsCommand);
        }
        let mut encoded = Vec::new();
        for place in 0..sources.len() {
            encoded.push(self.one_file(place).await?);
        }
        Ok(Findings {
            sources: sources.into(),
            choice: self.bench.choice.clone(),
            encoded,
        })
    }

    async fn one_file(&self, place: usize) -> Result<Vec<u8>, Sentence> {
        let Self { bench, language, .. } = self;
        let source = &bench.sources()[place];
        let Some(runtime) = code::runtime_of(source.language) else {
            return Ok(Vec::new());
        };
        let show = self.progress(place);
        let downloading = tell!(*language, Downloading, source.language.title());
        let show_download = show.clone();
        let show_share = move |share| show_download.emit((downloading.clone(), share));
        let fetched = code::fetch_runtime(runtime, show_share, &self.signal).await;
        fetched.ok_or(Sentence::DownloadFailed)?;

        show.emit((tell!(*language, StartingRuntime), 0.0));
        let earlier = bench.findings.as_ref().and_then(|findings| findings.encoded.get(place));
        let order = TestOrder {
            kind: bench.kind,
            source: source.clone(),
            choice: bench.choice.clone(),
            language: *language,
            earlier: earlier.cloned().unwrap_or_default(),
        };
        let show_words = move |words, share| show.emit((words, share));
        let finding = code::test(runtime, &order, show_words, &self.signal).await;
        // One file of a class must not cost the others their reports.
        let goes_on = !bench.class.is_empty() && !self.signal.aborted();
        finding.or(goes_on.then(Vec::new)).ok_or(Sentence::RuntimeFailed)
    }

    /// Shows one file's progress as a part of the whole.
    fn progress(&self, place: usize) -> Callback<(String, f64)> {
        let count = self.bench.sources().len();
        let lead = match count {
            1 => String::new(),
            _ => tell!(self.language, FileOf, place + 1, count) + " ",
        };
        let (show, signal) = (self.show.clone(), self.signal.clone());
        Callback::from(move |(words, share): (String, f64)| {
            if !signal.aborted() {
                show.emit(Stage::Running(
                    lead.clone() + &words,
                    (place as f64 + share) / count as f64,
                ));
            }
        })
    }
}
