//! A scene that components can pass around cheaply.

use std::ops::Deref;
use std::rc::Rc;

use yew::prelude::*;

use crate::model::picture::Scene;

/// Compared by pointer, so that a redraw of the page costs the board nothing.
#[derive(Clone)]
pub struct SharedScene(Rc<dyn Scene>);

impl PartialEq for SharedScene {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Deref for SharedScene {
    type Target = dyn Scene;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

/// The same shared scene for as long as the given one stays equal.
#[hook]
pub fn use_scene<S: Scene + Clone + PartialEq + 'static>(scene: Option<S>) -> Option<SharedScene> {
    let shared = use_memo(scene, |scene| Some(SharedScene(Rc::new(scene.clone()?))));
    Option::clone(&shared)
}
