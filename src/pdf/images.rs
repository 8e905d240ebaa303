//! Pictures as image XObjects. Their compressed data goes in unchanged.

use std::io::Write;

use image::GenericImageView;
use lopdf::{Object, ObjectId, Stream, StringFormat, dictionary};

use super::file::{File, deflated};
use crate::{
    Result,
    color::Color,
    pictures::{Format, Picture, png},
};

/// What becomes of the transparent parts of pictures, which some printers turn black.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Transparency {
    Flattened,
    /// Flattened too, unless that might hide something.
    KeptWhereNeeded,
}

impl Transparency {
    /// The colour to flatten a picture on; `None` keeps its transparency.
    pub(super) fn backdrop(self, backdrop: Color, overlaps: bool) -> Option<Color> {
        if overlaps && self == Self::KeptWhereNeeded { None } else { Some(backdrop) }
    }
}

/// The resource name of a picture on a backdrop.
pub(super) fn name(picture_id: u64, backdrop: Option<Color>) -> String {
    format!("I{picture_id:x}{}", backdrop.map(Color::hex).unwrap_or_default())
}

pub(super) fn write(
    file: &mut File<impl Write>,
    picture: &Picture,
    backdrop: Option<Color>,
) -> Result<ObjectId> {
    if backdrop.is_some() || picture.format() != Format::Png || png::Opaque::read(picture.bytes()).is_some() {
        return file.share(xobject(&picture.flattened(backdrop.unwrap_or(Color::WHITE))?));
    }
    let pixels = picture.decode()?;
    let header = |color_space: &str| {
        dictionary! {
            "Type" => "XObject",
            "Subtype" => "Image",
            "Width" => pixels.width(),
            "Height" => pixels.height(),
            "ColorSpace" => color_space,
            "BitsPerComponent" => 8,
        }
    };
    let opacities: Vec<u8> = pixels.pixels().map(|(_, _, pixel)| pixel[3]).collect();
    let mask = file.share(deflated(header("DeviceGray"), &opacities))?;
    let colors = pixels.to_rgb8();
    let mut image = if colors.pixels().all(|pixel| pixel.0 == [pixel[0]; 3]) {
        deflated(header("DeviceGray"), &pixels.to_luma8())
    } else {
        deflated(header("DeviceRGB"), &colors)
    };
    image.dict.set("SMask", mask);
    file.share(image)
}

/// `picture` must be flattened.
fn xobject(picture: &Picture) -> Stream {
    let (width, height) = picture.pixels();
    let mut image =
        dictionary! { "Type" => "XObject", "Subtype" => "Image", "Width" => width, "Height" => height };
    let device = |grey: bool| Object::from(if grey { "DeviceGray" } else { "DeviceRGB" });
    let Some(png) = png::Opaque::read(picture.bytes()) else {
        image.set("ColorSpace", device(picture.format() == Format::Jpeg { grey: true }));
        image.set("BitsPerComponent", 8);
        image.set("Filter", "DCTDecode");
        return Stream::new(image, picture.bytes().to_vec());
    };
    let color_space = png.palette.map_or(device(png.components == 1), |palette| {
        let colors = palette.as_chunks::<3>().0;
        // A printer that charges for colour pages goes by the colour space.
        let grey = colors.iter().all(|[r, g, b]| r == g && g == b);
        let table = if grey { colors.iter().map(|color| color[0]).collect() } else { colors.concat() };
        vec![
            "Indexed".into(),
            device(grey),
            (colors.len() as i64 - 1).into(),
            Object::String(table, StringFormat::Hexadecimal),
        ]
        .into()
    });
    image.set("ColorSpace", color_space);
    image.set("BitsPerComponent", png.depth);
    image.set("Filter", "FlateDecode");
    image.set("DecodeParms", dictionary! { "Predictor" => 15, "Colors" => png.components, "BitsPerComponent" => png.depth, "Columns" => width });
    Stream::new(image, png.data())
}
