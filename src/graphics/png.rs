//! Frames as PNG.

use std::{
    collections::{HashMap, hash_map::Entry},
    io::Write,
};

use image::imageops::FilterType;
use tiny_skia::{
    FillRule, IntSize, Paint, PathBuilder, Pixmap, PixmapPaint, Rect, Stroke, StrokeDash, Transform,
};

use crate::{
    Error, Result,
    color::Color,
    layout::{Frame, Item, Placed, Rule},
};

const MOST_PIXELS: f32 = 120e6;

/// Draws a frame on white at `ppi` pixels to the inch, which the file records.
pub(crate) fn png(frame: &Frame, ppi: u32, output: impl Write) -> Result<()> {
    let pixmap = draw(frame, ppi as f32 / 72.0)?;
    let mut encoder = png::Encoder::new(output, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgb);
    let per_metre = (ppi as f32 / 0.0254).round() as u32;
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: per_metre,
        yppu: per_metre,
        unit: png::Unit::Meter,
    }));
    let rgb: Vec<u8> = pixmap.data().as_chunks().0.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect();
    let written = encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&rgb).and_then(|()| writer.finish()));
    written.map_err(|error| Error::new(error.to_string()))
}

fn draw(frame: &Frame, scale: f32) -> Result<Pixmap> {
    let pixels = |length: f32| ((length * scale).round() as u32).max(1);
    let too_large =
        || Error::usage("the picture would be past the limit of 120 megapixels").with_hint("lower --ppi");
    let fits = frame.width * frame.height * scale * scale <= MOST_PIXELS;
    let mut canvas = fits
        .then(|| Pixmap::new(pixels(frame.width), pixels(frame.height)))
        .flatten()
        .ok_or_else(too_large)?;
    canvas.fill(tiny_skia::Color::WHITE);
    let (zoom, mut scaled) = (Transform::from_scale(scale, scale), HashMap::new());
    for &Placed { x, y, ref item } in &frame.items {
        match *item {
            Item::Fill { width, height, color } => {
                Rect::from_xywh(x, y, width, height).into_iter().for_each(|area| {
                    canvas.fill_rect(area, &Paint { anti_alias: false, ..paint(color) }, zoom, None)
                });
            }
            Item::Picture { width, height, ref picture, .. } => {
                let (width, height) = (pixels(width), pixels(height));
                let pixmap = match scaled.entry((picture.id(), width)) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(slot) => {
                        let data = picture
                            .decode()?
                            .resize_exact(width, height, FilterType::Triangle)
                            .to_rgba8()
                            .into_raw();
                        slot.insert(
                            IntSize::from_wh(width, height)
                                .and_then(|size| Pixmap::from_vec(data, size))
                                .ok_or_else(too_large)?,
                        )
                    }
                };
                let (x, y) = ((x * scale).round() as i32, (y * scale).round() as i32);
                canvas.draw_pixmap(
                    x,
                    y,
                    pixmap.as_ref(),
                    &PixmapPaint::default(),
                    Transform::identity(),
                    None,
                );
            }
            Item::Text { ref run, size, color, tracking } => {
                super::outline(run, (x, y), size, tracking)
                    .into_iter()
                    .for_each(|path| canvas.fill_path(&path, &paint(color), FillRule::Winding, zoom, None));
            }
            Item::Rule(rule) => draw_rule(&mut canvas, rule, (x, y), zoom),
            Item::Link { .. } | Item::Bookmark(_) | Item::Heading { .. } => {}
        }
    }
    Ok(canvas)
}

fn draw_rule(canvas: &mut Pixmap, rule: Rule, (x, y): (f32, f32), zoom: Transform) {
    for strand in rule.strands(x, y) {
        let mut path = PathBuilder::new();
        path.move_to(strand.from.0, strand.from.1);
        path.line_to(strand.to.0, strand.to.1);
        let dash = strand.dashes.and_then(|dashes| StrokeDash::new(dashes.into(), 0.0));
        let stroke = Stroke { width: strand.width, dash, ..Stroke::default() };
        path.finish()
            .into_iter()
            .for_each(|path| canvas.stroke_path(&path, &paint(rule.color), &stroke, zoom, None));
    }
}

fn paint(Color([r, g, b]): Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(r, g, b, 255);
    paint
}
