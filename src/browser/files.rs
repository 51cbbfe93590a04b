//! Things that enter and leave the page: files, pictures and the clipboard.

use gloo::utils::{document, window};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, File, HtmlAnchorElement, HtmlCanvasElement, HtmlImageElement,
    ImageData, Url,
};

use crate::model::picture::Scene;
use crate::model::picture::poster::Poster;
use crate::reading::MOST_BYTES;

/// The file's bytes; of an oversized one, just enough for it to be refused.
pub async fn read(file: File) -> Result<Vec<u8>, JsValue> {
    let start = file.slice_with_i32_and_i32(0, MOST_BYTES as i32 + 1)?;
    Ok(Uint8Array::new(&JsFuture::from(start.array_buffer()).await?).to_vec())
}

/// Starts at once, since Safari allows it only within the click.
pub fn copy(text: &str) -> impl Future<Output = bool> + use<> {
    let clipboard = window().navigator().clipboard();
    let writing = (!clipboard.is_undefined()).then(|| JsFuture::from(clipboard.write_text(text)));
    async move {
        if let Some(writing) = writing {
            writing.await.is_ok()
        } else {
            false
        }
    }
}

fn text_address(text: &str, media_type: &str) -> Result<String, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let address = Url::create_object_url_with_blob(&Blob::new_with_str_sequence_and_options(
        &Array::of1(&text.into()),
        &options,
    )?)?;
    let in_use = address.clone();
    gloo::timers::callback::Timeout::new(60_000, move || _ = Url::revoke_object_url(&in_use)).forget();
    Ok(address)
}

fn download(name: &str, address: &str) -> Result<(), JsValue> {
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_download(name);
    anchor.set_href(address);
    anchor.click();
    Ok(())
}

pub fn save_text(name: &str, text: &str) -> Result<(), JsValue> {
    download(name, &text_address(text, "application/octet-stream")?)
}

/// At twice the poster's size, to stay sharp on a slide.
pub async fn save_png(name: &str, poster: &Poster) -> Result<(), JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&text_address(&poster.svg, "image/svg+xml")?);
    JsFuture::from(image.decode()).await?;
    let (canvas, width, height) = (new_canvas()?, 2 * poster.width, 2 * poster.height);
    context(&canvas, width, height)?.draw_image_with_html_image_element_and_dw_and_dh(
        &image,
        0.0,
        0.0,
        width.into(),
        height.into(),
    )?;
    download(name, &canvas.to_data_url()?)
}

fn new_canvas() -> Result<HtmlCanvasElement, JsValue> {
    Ok(document().create_element("canvas")?.unchecked_into())
}

fn context(canvas: &HtmlCanvasElement, width: u32, height: u32) -> Result<CanvasRenderingContext2d, JsValue> {
    canvas.set_width(width);
    canvas.set_height(height);
    Ok(canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into())
}

/// One pixel a cell; the style sheet enlarges it.
pub fn paint(canvas: &HtmlCanvasElement, scene: &dyn Scene) -> Result<(), JsValue> {
    let size = scene.size();
    let image = ImageData::new_with_u8_clamped_array(Clamped(scene.pixels().as_flattened()), size.cols as u32)?;
    context(canvas, size.cols as u32, size.rows as u32)?.put_image_data(&image, 0.0, 0.0)
}

/// The scene's cells as the address of an image.
pub fn raster(scene: &dyn Scene) -> Result<String, JsValue> {
    let canvas = new_canvas()?;
    paint(&canvas, scene)?;
    canvas.to_data_url()
}
