//! The writing of a slide.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Report, Task};
use crate::model::exercises::{self, practice};
use crate::model::lessons;
use crate::model::slides::Slide;
use crate::model::slides::notebook::{Notebook, Subject};
use crate::model::slides::notes::Notes;
use crate::model::slides::place::{Course, Place};
use crate::reading::link::Link;
use crate::words::Language;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SlideTask {
    link: Link,
    place: Place,
    pages: Vec<Notes>,
    seed: u64,
    language: Language,
}

impl SlideTask {
    pub fn new(notebook: &Notebook, place: &Place, language: Language) -> Self {
        let mut pages = notebook.pages.clone();
        let link = match &notebook.subject {
            Subject::Exercise(link) => {
                // Its list may be long, and is not to be read again at each keystroke.
                pages[0].draft.clear();
                link.clone()
            }
            Subject::Lesson(link) if link.has_long_values() => Link::bare(link.page),
            Subject::Lesson(link) | Subject::Practice(link) => link.clone(),
        };
        Self {
            link,
            place: place.clone(),
            pages,
            seed: notebook.seed,
            language,
        }
    }
}

impl Task for SlideTask {
    type Output = Rc<Slide>;

    fn run(&self, report: Report) -> Rc<Slide> {
        let &Self { seed, language, .. } = self;
        let kind = self.link.page.kind();
        let reader = lessons::Reader::new(&self.pages, self.place.slide, seed, language);
        Rc::new(match &self.place.course {
            _ if self.link.is_exercise() => exercises::slide(&self.link, &self.pages[0], language, report),
            Course::Example => lessons::slide(kind, None, reader),
            Course::OwnProblem => lessons::slide(kind, Some(&self.link), reader),
            Course::Practice(seed) => practice::slide(kind, seed, self.place.slide, &self.pages, language),
        })
    }
}
