//! The root component: holds the session, keeps the address and the stored values in step with it, and shows its page.

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, document_element, window};
use yew::prelude::*;

use super::controls::text::note;
use super::header::header;
use super::page_props::PageProps;
use super::pages;
use crate::browser::address::{self, AddressBar, Change};
use crate::browser::open_links::TextBox;
use crate::browser::storage::{self, LocalStore};
use crate::browser::{clock, focus, long_values, open_links, release};
use crate::model::editor::Edit;
use crate::model::session::{Action, Session, preferred_language};
use crate::reading::fields::{Field, Kind};
use crate::reading::link::{Link, LongValue, Page};
use crate::reading::named::Named;
use crate::words::catalogue::Catalogue;
use crate::words::{Language, Phrase, Wording};

/// How long a long value must rest before it is stored. A drag changes a list of holes many times a second.
const KEEPING_DELAY_MS: u32 = 100;
/// Typing that rests for so long is a step of its own, for undo and for Back.
const PAUSE_MS: u32 = 1500;
/// By then, the page has been redrawn after an action.
const REDRAW_MS: u32 = 100;

pub struct App {
    session: Session,
    dispatch: Callback<Action>,
    notice: Option<Phrase>,
    /// The language that was chosen last. It is taken up once its words have arrived.
    wanted_language: Option<Language>,
    /// Nothing is shown while an address's long values are fetched.
    is_fetching: bool,
    /// Runs from an action, which may take the focused control out of the page.
    focus_check: Option<Timeout>,
    address_bar: AddressBar,
    keeping: Option<Timeout>,
    /// Runs from the latest edit.
    pause: Option<Timeout>,
    _listeners: [EventListener; 2],
}

pub enum Message {
    Act(Action),
    AddressChanged,
    ChooseLanguage(Language),
    /// The fetching of this language's words has ended, well or not.
    LanguageFetched(Language),
    /// The long values that were found for this link.
    Fetched(Link, Vec<LongValue>),
    /// Whether the link's long values could be stored.
    Kept(bool),
}

impl App {
    /// The page that the address names gets its link from there alone.
    fn restore_other_pages(&mut self) {
        let named = Link::parse(&address::current()).unwrap_or(self.session.link().clone());
        for link in open_links::all() {
            if link.page != named.page {
                self.session.restore(link);
            }
        }
    }

    fn restore_texts(&mut self) {
        for &kind in Kind::ALL {
            if let Some(text) = TextBox::Paste(kind).load() {
                self.session.restore_paste(kind, text);
            }
        }
        self.session.knight.table = TextBox::Table.load().unwrap_or_default().into();
    }

    fn act(&mut self, context: &Context<Self>, action: Action) {
        let link_before = self.session.link().clone();
        let tab_before = self.session.editor().tab();
        let place_before = self.session.editor().place.clone();
        let paste_before = self.session.editor().paste_box().text.clone();
        let table_before = self.session.knight.table.clone();
        if focus::is_on_a_control() {
            self.focus_check = Some(Timeout::new(REDRAW_MS, || focus::move_if_lost("main h1")));
        }
        self.session.play.today = clock::today();
        let is_new_entry = self.session.apply(action);

        let paste = &self.session.editor().paste_box().text;
        if let Page::Solver(kind) = self.session.link().page
            && !Rc::ptr_eq(paste, &paste_before)
        {
            TextBox::Paste(kind).keep(paste);
        }
        if !Rc::ptr_eq(&self.session.knight.table, &table_before) {
            TextBox::Table.keep(&self.session.knight.table);
        }

        let link = self.session.link();
        if *link != link_before {
            let change = if is_new_entry {
                Change::NewEntry
            } else if link.without(Field::Step) == link_before.without(Field::Step) {
                Change::Scrubbing
            } else {
                Change::Amendment
            };
            self.follow_session(context, change);
            let dispatch = self.dispatch.clone();
            self.pause = Some(Timeout::new(PAUSE_MS, move || dispatch.emit(Edit::EndTyping.into())));
        } else if self.session.editor().tab() != tab_before || self.session.editor().place != place_before {
            self.follow_session(context, Change::Amendment);
        }
    }

    fn open_address(&mut self, context: &Context<Self>) {
        self.address_bar.forget_waiting();
        self.session.play.today = clock::today();
        let address = address::current();
        let link = Link::parse(&address);
        let names_no_page = link.is_none() && !address.trim_matches(['#', '/']).is_empty();
        if let Some(link) = link {
            self.session.apply(Action::Open(link));
        }
        // The browser has made the history entry already.
        self.follow_session(context, Change::Amendment);
        if names_no_page {
            self.notice = Some(Phrase::NoSuchPage);
        }
        self.fetch_long_values(context);
    }

    fn follow_session(&mut self, context: &Context<Self>, change: Change) {
        let link = self.session.link();
        self.address_bar.show(self.session.editor().address(), change);
        open_links::keep(link);
        if self.notice == Some(Phrase::NoSuchPage) || !link.has_long_values() {
            self.notice = None;
        }
        if link.has_long_values() {
            let values = link.long_values().collect();
            let app = context.link().clone();
            let keep = async move { Message::Kept(long_values::keep(values).await) };
            self.keeping = Some(Timeout::new(KEEPING_DELAY_MS, move || app.send_future(keep)));
        }
    }

    fn fetch_language(&mut self, context: &Context<Self>, language: Language) {
        self.session.apply(Action::ChooseLanguage(language));
        self.wanted_language = Some(language);
        context.link().send_future(async move {
            release::load(Catalogue::Phrases(language)).await;
            Message::LanguageFetched(language)
        });
    }

    fn take_up(&mut self, language: Language) {
        if Catalogue::Phrases(language).is_loaded() {
            self.session.language = language;
            self.notice.take_if(|notice| *notice == Phrase::LanguageNotLoaded);
        } else {
            self.notice = Some(Phrase::LanguageNotLoaded);
        }
    }

    fn fetch_long_values(&mut self, context: &Context<Self>) {
        let link = self.session.link().clone();
        let names: Vec<Rc<str>> = link.absent_values().collect();
        self.is_fetching = !names.is_empty();
        if self.is_fetching {
            let fetch = async move { Message::Fetched(link, long_values::fetch(names).await) };
            context.link().send_future(fetch);
        }
    }
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let dispatch = context.link().callback(Message::Act);
        let address_changed = context.link().callback(|()| Message::AddressChanged);
        let stored = dispatch.reform(|(key, text)| Action::Stored(key, text));
        let seed = js_sys::Math::random().to_bits();
        let mut app = Self {
            session: Session::new(Box::new(LocalStore), &language_tags(), seed),
            dispatch,
            notice: None,
            wanted_language: None,
            is_fetching: false,
            focus_check: None,
            address_bar: AddressBar::default(),
            keeping: None,
            pause: None,
            _listeners: [
                EventListener::new(&window(), "hashchange", move |_| address_changed.emit(())),
                storage::listen(move |key, text| stored.emit((key, text))),
            ],
        };
        app.restore_other_pages();
        app.restore_texts();
        app.open_address(context);
        if !Catalogue::Phrases(app.session.language).is_loaded() {
            app.session.language = Language::English;
            app.notice = Some(Phrase::LanguageNotLoaded);
        }
        app
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Act(action) => self.act(context, action),
            Message::AddressChanged => self.open_address(context),
            Message::ChooseLanguage(language) => {
                self.fetch_language(context, language);
                return false;
            }
            Message::LanguageFetched(language) if self.wanted_language == Some(language) => self.take_up(language),
            Message::Fetched(link, values) if link == *self.session.link() => {
                self.session.apply(Action::FillIn(values));
                self.is_fetching = false;
                self.follow_session(context, Change::Amendment);
            }
            Message::Kept(true) if self.session.link().has_long_values() => self.notice = Some(Phrase::TooLargeForLink),
            Message::Kept(false) if self.session.link().has_long_values() => self.notice = Some(Phrase::TooLargeToKeep),
            Message::LanguageFetched(_) | Message::Fetched(..) | Message::Kept(_) => return false,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let session = &self.session;
        let language = session.language;
        html! {
            <>
                {header(session, context.link().callback(Message::ChooseLanguage))}
                <main onfocusout={self.dispatch.reform(|_| Edit::EndTyping.into())}>
                    <div class="notice" role="status">
                        if let Some(notice) = self.notice {
                            {note(language.text(notice))}
                        }
                    </div>
                    if !self.is_fetching {
                        {pages::current(session, PageProps::new(session, self.dispatch.clone()))}
                    }
                </main>
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let language = self.session.language;
        let title = format!("{} · Knightfold", self.session.link().page.words(language));
        if document().title() != title {
            document().set_title(&title);
            let _ = document_element().set_attribute("lang", language.code());
        }
    }
}

/// Replaces the shell of `index.html`, once the reader's language has arrived.
pub async fn start() {
    let language = preferred_language(&LocalStore, &language_tags());
    release::load(Catalogue::Phrases(language)).await;
    let root = document().get_element_by_id("app").expect("index.html has it");
    yew::Renderer::<App>::with_root(root).render();
}

/// The browser's languages, the most wanted first.
fn language_tags() -> Vec<String> {
    let tags = window().navigator().languages();
    tags.iter().filter_map(|tag| tag.as_string()).collect()
}
