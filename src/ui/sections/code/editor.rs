//! The editor, which is fetched when it is first shown.

use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::browser::code::Editor;
use crate::model::code::CodeAction;
use crate::reading::named::Named;
use crate::ui::controls::buttons::{Icon, button, icon_button};
use crate::ui::controls::text::error;
use crate::ui::page_props::PageProps;
use crate::words::Phrase;
use crate::words::testing::{Sentence, tell};

#[derive(PartialEq, Properties)]
pub struct EditorProps {
    pub page: PageProps,
    pub error_line: Option<u32>,
}

#[function_component]
pub fn CodeEditor(EditorProps { page, error_line }: &EditorProps) -> Html {
    let language = page.language;
    let bench = &page.workbench;
    let frame = use_node_ref();
    let attempt = use_state(|| 0_usize);
    // The inner `None` means that it could not be fetched.
    let opened = use_state(|| None::<Option<Rc<Editor>>>);
    let latest = use_mut_ref(|| bench.clone());
    latest.replace(bench.clone());

    let (parent, set_opened, act) = (frame.clone(), opened.setter(), page.send(|action: CodeAction| action));
    use_effect_with(*attempt, move |_| {
        let on_edit = act.reform(CodeAction::Type);
        let takes_paste = move |text: String| {
            let language = latest.borrow().takes_paste(&text);
            language
                .map(|language| act.emit(CodeAction::Paste(language, text)))
                .is_some()
        };
        spawn_local(async move {
            let editor = Editor::open(parent.get(), move |text| on_edit.emit(text), takes_paste).await;
            set_opened.set(Some(editor.map(Rc::new)));
        });
    });

    let editor = opened.as_ref().cloned().flatten();
    let label = tell!(language, EditorLabel, bench.shown().language.title());
    let shown = (editor.is_some(), bench.editor_key(), bench.revision, label, *error_line);
    let (driven, bench_now) = (editor.clone(), bench.clone());
    let shown_text = use_mut_ref(|| None);
    use_effect_with(shown, move |(_, key, revision, label, error_line)| {
        let Some(editor) = driven else { return };
        // The editor may be ahead of the state, so only a change from elsewhere puts a text into it.
        let text = Some((key.clone(), *revision));
        if shown_text.replace(text.clone()) != text {
            let source = bench_now.shown();
            editor.show(key, source.language.name(), bench_now.earlier_text(), &source.text);
        }
        editor.set_label(label);
        if let Some(line) = *error_line {
            editor.point_at(line);
        }
    });

    let has_failed = matches!(*opened, Some(None));
    let try_again = Callback::from(move |()| attempt.set(*attempt + 1));
    let undo = Callback::from(move |()| editor.iter().for_each(|editor| editor.undo()));
    html! {
        <div class="code" hidden={bench.shows_table()}>
            <div class="editor" ref={frame} translate="no" hidden={has_failed} />
            if has_failed {
                {error(page.text(Phrase::CodeNotLoaded))}
                {button(page.text(Phrase::TryAgain), try_again)}
            } else {
                <p class="note">
                    {if bench.is_unsaved { Sentence::CodeUnsaved } else { Sentence::CodeStaysHere }.text(language)}
                    <span id="editor-keys">{" "}{Sentence::EditorKeys.text(language)}</span>
                </p>
                {icon_button(page.text(Phrase::Undo), Icon::UNDO, true, undo)}
            }
        </div>
    }
}
