//! Things that enter and leave the page: files and the clipboard.

use gloo::file::futures::read_as_text;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, File, HtmlAnchorElement, HtmlImageElement, Url};

use super::canvas;
use crate::model::picture::poster::Poster;
use crate::reading::letters::MOST_BYTES;
use crate::reading::misread::{Misread, Trouble};

/// How long a download may take to start.
const ADDRESS_LIFE_MS: u32 = 60_000;
/// A PNG has this many pixels to each of its poster's, to stay sharp on a slide.
const PNG_SCALE: u32 = 2;

/// The file's text, as the browser decodes it. What cannot be read, such as a folder, is no text.
pub async fn read(file: File) -> Result<String, Misread> {
    if file.size() > MOST_BYTES as f64 {
        return Err(Trouble::TooLarge.into());
    }
    let text = read_as_text(&gloo::file::Blob::from(file)).await;
    Ok(text.or(Err(Trouble::NotUnicode))?)
}

/// Says whether the text was copied. It starts at once, since Safari allows it only within the click.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let clipboard = window().navigator().clipboard();
    let mut writing = None;
    if !clipboard.is_undefined() {
        writing = Some(JsFuture::from(clipboard.write_text(text)));
    }
    async move {
        match writing {
            Some(writing) => writing.await.is_ok(),
            None => false,
        }
    }
}

pub fn save_text(name: &str, text: &str) -> Result<(), JsValue> {
    download(name, &address_of(text, "application/octet-stream")?)
}

pub async fn save_png(name: &str, poster: &Poster) -> Result<(), JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&address_of(&poster.svg, "image/svg+xml")?);
    JsFuture::from(image.decode()).await?;
    let png = canvas::image_as_png(&image, PNG_SCALE * poster.width, PNG_SCALE * poster.height).await?;
    download(name, &address_of_blob(&png)?)
}

/// An address that serves the text for a while.
fn address_of(text: &str, media_type: &str) -> Result<String, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&Array::of1(&text.into()), &options)?;
    address_of_blob(&blob)
}

fn address_of_blob(blob: &Blob) -> Result<String, JsValue> {
    let address = Url::create_object_url_with_blob(blob)?;
    let in_use = address.clone();
    Timeout::new(ADDRESS_LIFE_MS, move || _ = Url::revoke_object_url(&in_use)).forget();
    Ok(address)
}

fn download(name: &str, address: &str) -> Result<(), JsValue> {
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_download(name);
    anchor.set_href(address);
    anchor.click();
    Ok(())
}
