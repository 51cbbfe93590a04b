//! The shell: the pages' links, the address bar, the language, and the tabs.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, document_element, window};
use yew::prelude::*;

use super::controls::{note, select};
use super::desk::Desk;
use super::pages::{GapPage, KnightPage, LockersPage, PartitionPage, PlayPage};
use crate::browser::address::{self, AddressBar};
use crate::browser::{long_values, storage};
use crate::model::link::{Link, Page, Value};
use crate::model::session::Session;
use crate::model::undo::{Burst, Edit};
use crate::reading::Kind;
use crate::words::{Language, Phrase, Wording};

const LANGUAGE_KEY: &str = "language";

pub struct App {
    session: Session,
    language: Language,
    notice: Option<Phrase>,
    /// Nothing is shown while an address's long values are fetched.
    is_opening: bool,
    address_bar: AddressBar,
    shelving: Option<Timeout>,
    edit: Callback<Edit<Link>>,
    _listener: EventListener,
}

pub enum Message {
    Edit(Edit<Link>),
    AddressChanged,
    /// The address that was being opened, and its link with the long values filled in.
    Fetched(String, Link),
    Shelved(bool),
    Language(Language),
}

fn preferred_language() -> Language {
    let chosen = storage::load(LANGUAGE_KEY).ok().flatten();
    let tags = chosen.into_iter().chain(
        window()
            .navigator()
            .languages()
            .to_vec()
            .into_iter()
            .filter_map(|tag| tag.as_string()),
    );
    tags.into_iter()
        .find_map(|tag| Language::of_tag(&tag))
        .unwrap_or(Language::English)
}

fn title(page: Page, language: Language) -> String {
    match page {
        Page::Solver(kind) => kind.words(language),
        Page::Play => language.text(Phrase::Play).into(),
    }
}

impl App {
    fn open_address(&mut self, context: &Context<Self>) {
        self.address_bar.forget_waiting();
        let address = address::current();
        let Some(mut link) = Link::parse(&address) else {
            self.apply(
                context,
                Edit::Change(self.session.current().now.clone(), Burst::Alone),
                false,
            );
            self.notice = (!address.trim_matches(['#', '/']).is_empty()).then_some(Phrase::NoSuchPage);
            return;
        };
        for value in link.absent_values() {
            let mut at_hand = self.session.links().flat_map(Link::long_values);
            *value = at_hand
                .find(|known| known.name.as_ref() == Some(&value.text))
                .unwrap_or(value)
                .clone();
        }
        if link.absent_values().next().is_none() {
            return self.apply(context, Edit::Change(link, Burst::Alone), false);
        }
        self.is_opening = true;
        context.link().send_future(async move {
            for value in link.absent_values() {
                if let Some(text) = long_values::fetch(&value.text).await {
                    *value = Value {
                        name: Some(value.text.clone()),
                        text: text.into(),
                    };
                }
            }
            Message::Fetched(address, link)
        });
    }

    fn apply(&mut self, context: &Context<Self>, edit: Edit<Link>, may_add_entry: bool) {
        let is_new_entry = self.session.apply(edit) && may_add_entry;
        let link = &self.session.current().now;
        self.address_bar.show(link.address(), is_new_entry);
        self.is_opening = false;
        let long_values: Vec<Value> = link.long_values().cloned().collect();
        self.notice = self
            .notice
            .filter(|&notice| notice != Phrase::NoSuchPage && !long_values.is_empty());
        if !long_values.is_empty() {
            let app = context.link().clone();
            let shelve = async move {
                let mut all_kept = true;
                for Value { name, text } in long_values {
                    all_kept &= long_values::keep(&name.unwrap_or_default(), &text).await.is_ok();
                }
                Message::Shelved(all_kept)
            };
            // A drag changes a long list of holes many times a second.
            self.shelving = Some(Timeout::new(100, move || app.send_future(shelve)));
        }
    }
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let app = context.link().clone();
        let mut shell = Self {
            session: Session::default(),
            language: preferred_language(),
            notice: None,
            is_opening: false,
            address_bar: AddressBar::default(),
            shelving: None,
            edit: app.callback(Message::Edit),
            _listener: EventListener::new(&window(), "hashchange", move |_| {
                app.send_message(Message::AddressChanged)
            }),
        };
        shell.open_address(context);
        shell
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Edit(edit) => self.apply(context, edit, true),
            Message::AddressChanged => self.open_address(context),
            Message::Fetched(address, link) if address == address::current() => {
                self.apply(context, Edit::Change(link, Burst::Alone), false)
            }
            Message::Shelved(all_kept) if self.session.current().now.long_values().next().is_some() => {
                self.notice = Some(if all_kept {
                    Phrase::TooLargeForLink
                } else {
                    Phrase::TooLargeToKeep
                });
            }
            Message::Fetched(..) | Message::Shelved(_) => return false,
            Message::Language(language) => {
                self.language = language;
                // Without storage, the choice lasts until the page is closed.
                let _ = storage::save(LANGUAGE_KEY, language.code());
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (current, language) = (self.session.current(), self.language);
        let (can_undo, can_redo) = (current.can_undo(), current.can_redo());
        let desk = Desk {
            link: current.now.clone(),
            language,
            can_undo,
            can_redo,
            edit: self.edit.clone(),
        };
        let tab = |link: &Link| {
            let here = (link.page == current.now.page).then_some("page");
            html! { <a href={link.address()} aria-current={here}>{title(link.page, language)}</a> }
        };
        let choose = context
            .link()
            .callback(|index: usize| Message::Language(Language::ALL[index]));
        let page = match current.now.page {
            _ if self.is_opening => Html::default(),
            Page::Solver(Kind::Knight) => html! { <KnightPage ..desk /> },
            Page::Solver(Kind::Partition) => html! { <PartitionPage ..desk /> },
            Page::Solver(Kind::Lockers) => html! { <LockersPage ..desk /> },
            Page::Solver(Kind::Gap) => html! { <GapPage ..desk /> },
            Page::Play => html! { <PlayPage ..desk /> },
        };
        html! {
            <>
                <header>
                    <span class="brand" translate="no">{"Knightfold"}</span>
                    <nav aria-label={language.text(Phrase::Pages)}>{for self.session.links().map(tab)}</nav>
                    {select(language.text(Phrase::LanguageLabel), &Language::ALL.map(|l| l.own_name().into()), language as usize, choose)}
                </header>
                <main>
                    <h1 class="unseen">{title(current.now.page, language)}</h1>
                    <div class="notice" role="status">{for self.notice.map(|notice| note(language.text(notice)))}</div>
                    {page}
                </main>
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let title = format!("{} · Knightfold", title(self.session.current().now.page, self.language));
        if document().title() != title {
            document().set_title(&title);
            let _ = document_element().set_attribute("lang", self.language.code());
        }
    }
}
