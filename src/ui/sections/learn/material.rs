//! A lesson's text and programs, which are fetched when it is opened.

use yew::prelude::*;

use crate::browser::release;
use crate::reading::fields::Kind;
use crate::reading::named::Named;
use crate::words::Language;
use crate::words::catalogue::Catalogue;

/// The source of the reference solutions.
#[derive(Clone, PartialEq)]
pub struct Sources {
    pub python: AttrValue,
    pub cpp: AttrValue,
}

#[derive(Clone)]
pub enum Material {
    Awaited,
    /// The text is in its catalogue.
    Ready(Sources),
    Missing,
}

#[hook]
pub fn use_material(kind: Kind, language: Language) -> Material {
    let wanted = (kind, language);
    let fetched = use_state(|| None);
    let set_fetched = fetched.setter();
    let still_wanted = use_mut_ref(|| wanted);
    still_wanted.replace(wanted);
    use_effect_with(wanted, move |_| {
        wasm_bindgen_futures::spawn_local(async move {
            let material = fetch(kind, language).await.map_or(Material::Missing, Material::Ready);
            if *still_wanted.borrow() == wanted {
                set_fetched.set(Some((wanted, material)));
            }
        });
    });
    match &*fetched {
        Some((asked, material)) if *asked == wanted => material.clone(),
        _ => Material::Awaited,
    }
}

async fn fetch(kind: Kind, language: Language) -> Option<Sources> {
    if !release::load(Catalogue::Lessons(language)).await {
        return None;
    }
    let python = release::text(&format!("solutions/{}-py.txt", kind.name())).await?;
    let cpp = release::text(&format!("solutions/{}-cpp.txt", kind.name())).await?;
    Some(Sources {
        python: python.into(),
        cpp: cpp.into(),
    })
}
