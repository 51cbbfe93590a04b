//! Pictures as pixels.

use gloo::utils::document;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, ImageData};

use crate::model::picture::Scene;

/// One pixel a cell; the style sheet enlarges it.
pub fn paint(canvas: &HtmlCanvasElement, scene: &dyn Scene) -> Result<(), JsValue> {
    let width = scene.size().cols as u32;
    let height = scene.size().rows as u32;
    // The image is only a view of these bytes, so they must live until it is drawn.
    let pixels = scene.pixels();
    let context = resized_context(canvas, width, height)?;
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width)?;
    context.put_image_data(&image, 0.0, 0.0)
}

/// The scene's cells as the address of a PNG.
pub fn scene_as_png(scene: &dyn Scene) -> Result<String, JsValue> {
    let canvas = new_canvas()?;
    paint(&canvas, scene)?;
    canvas.to_data_url()
}

/// The image, drawn at this size, as the address of a PNG.
pub fn image_as_png(image: &HtmlImageElement, width: u32, height: u32) -> Result<String, JsValue> {
    let canvas = new_canvas()?;
    let context = resized_context(&canvas, width, height)?;
    context.draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, width.into(), height.into())?;
    canvas.to_data_url()
}

fn new_canvas() -> Result<HtmlCanvasElement, JsValue> {
    Ok(document().create_element("canvas")?.unchecked_into())
}

fn resized_context(canvas: &HtmlCanvasElement, width: u32, height: u32) -> Result<CanvasRenderingContext2d, JsValue> {
    canvas.set_width(width);
    canvas.set_height(height);
    let context = canvas.get_context("2d")?.ok_or(JsValue::NULL)?;
    Ok(context.unchecked_into())
}
