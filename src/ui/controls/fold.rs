//! A section that is folded away until it is wanted.

use web_sys::HtmlDetailsElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FoldProps {
    pub title: &'static str,
    /// Opens the fold when it becomes true. Only the user closes it.
    #[prop_or_default]
    pub needs_attention: bool,
    pub children: Html,
}

#[function_component]
pub fn Fold(props: &FoldProps) -> Html {
    let details = use_node_ref();
    let to_open = details.clone();
    use_effect_with(props.needs_attention, move |&needs_attention| {
        if needs_attention && let Some(details) = to_open.cast::<HtmlDetailsElement>() {
            details.set_open(true);
        }
    });
    html! {
        <details ref={details}>
            <summary>{props.title}</summary>
            <div class="folded">{props.children.clone()}</div>
        </details>
    }
}
