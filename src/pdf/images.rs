//! Pictures as image XObjects. Their compressed data goes in unchanged.

use lopdf::{Object, Stream, StringFormat, dictionary};

use crate::{
    color::Color,
    pictures::{Format, Picture, png},
};

/// The resource name of a picture on a backdrop.
pub(super) fn name(picture_id: u64, backdrop: Color) -> String {
    format!("I{picture_id:x}{}", backdrop.hex())
}

/// `picture` must be flattened.
pub(super) fn xobject(picture: &Picture) -> Stream {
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
