//! Pictures as pixels.

use gloo::utils::{document, window};
use js_sys::{Function, Promise};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, ImageData};

use crate::model::picture::UNIT;
use crate::model::picture::raster::Raster;

/// One pixel a cell, which the style sheet enlarges; or fewer, where the screen has no room for so many.
pub fn paint(canvas: &HtmlCanvasElement, raster: Raster) -> Result<(), JsValue> {
    let room = f64::from(canvas.client_width()) * window().device_pixel_ratio();
    put_pixels(canvas, &raster.within(room as usize))
}

/// The raster as one SVG element. A browser draws that at once, where the paths of a million cells take seconds.
pub fn as_svg_image(raster: &Raster) -> Result<String, JsValue> {
    let canvas = new_canvas()?;
    put_pixels(&canvas, raster)?;
    let png = canvas.to_data_url()?;
    let [width, height] = [raster.size.cols, raster.size.rows].map(|side| side as f64 * UNIT);
    Ok(format!(
        r#"<image width="{width}" height="{height}" style="image-rendering:pixelated" href="{png}"/>"#
    ))
}

/// The image, drawn at this size, as a PNG. The browser encodes it without holding the page up.
pub async fn image_as_png(image: &HtmlImageElement, width: u32, height: u32) -> Result<Blob, JsValue> {
    let canvas = new_canvas()?;
    let context = resized_context(&canvas, width, height)?;
    context.draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, width.into(), height.into())?;
    let encoded = Promise::new(&mut |resolve: Function, reject: Function| {
        if let Err(error) = canvas.to_blob(&resolve) {
            let _ = reject.call1(&JsValue::NULL, &error);
        }
    });
    JsFuture::from(encoded).await?.dyn_into()
}

fn new_canvas() -> Result<HtmlCanvasElement, JsValue> {
    Ok(document().create_element("canvas")?.unchecked_into())
}

fn put_pixels(canvas: &HtmlCanvasElement, Raster { size, pixels }: &Raster) -> Result<(), JsValue> {
    let context = resized_context(canvas, size.cols as u32, size.rows as u32)?;
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), size.cols as u32)?;
    context.put_image_data(&image, 0.0, 0.0)
}

fn resized_context(canvas: &HtmlCanvasElement, width: u32, height: u32) -> Result<CanvasRenderingContext2d, JsValue> {
    canvas.set_width(width);
    canvas.set_height(height);
    let context = canvas.get_context("2d")?.ok_or(JsValue::NULL)?;
    Ok(context.unchecked_into())
}
