//! Pictures as pixels.

use gloo::utils::{document, window};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, ImageData};

use crate::model::picture::raster::Raster;

/// One pixel a cell, which the style sheet enlarges; or fewer, where the screen has no room for so many.
pub fn paint(canvas: &HtmlCanvasElement, raster: Raster) -> Result<(), JsValue> {
    let room = f64::from(canvas.client_width()) * window().device_pixel_ratio();
    // The image is only a view of these pixels, so they must live until it is drawn.
    let Raster { size, pixels } = raster.within(room as usize);
    let context = resized_context(canvas, size.cols as u32, size.rows as u32)?;
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), size.cols as u32)?;
    context.put_image_data(&image, 0.0, 0.0)
}

/// The image, drawn at this size, as the address of a PNG.
pub fn image_as_png(image: &HtmlImageElement, width: u32, height: u32) -> Result<String, JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    let context = resized_context(&canvas, width, height)?;
    context.draw_image_with_html_image_element_and_dw_and_dh(image, 0.0, 0.0, width.into(), height.into())?;
    canvas.to_data_url()
}

fn resized_context(canvas: &HtmlCanvasElement, width: u32, height: u32) -> Result<CanvasRenderingContext2d, JsValue> {
    canvas.set_width(width);
    canvas.set_height(height);
    let context = canvas.get_context("2d")?.ok_or(JsValue::NULL)?;
    Ok(context.unchecked_into())
}
