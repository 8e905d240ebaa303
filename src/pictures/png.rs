//! PNG at the level of chunks, where a picture can be recoloured or moved into a PDF without
//! being decoded and compressed again.

use crate::color::Color;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
const INDEXED: u8 = 3;

/// The name and data of each chunk, as far as the file is whole.
fn chunks(file: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    let mut rest = file.strip_prefix(SIGNATURE).unwrap_or_default();
    std::iter::from_fn(move || {
        let (length, body) = rest.split_first_chunk()?;
        let (name, body) = body.split_at_checked(4)?;
        let (data, body) = body.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        rest = body.get(4..)?;
        Some((name, data))
    })
}

fn chunk<'a>(file: &'a [u8], name: &[u8]) -> Option<&'a [u8]> {
    chunks(file).find(|chunk| chunk.0 == name).map(|chunk| chunk.1)
}

/// The bit depth and colour type of a PNG that is not interlaced.
fn header(file: &[u8]) -> Option<(u8, u8)> {
    match chunk(file, b"IHDR")? {
        [.., depth, color_type, 0, 0, 0] => Some((*depth, *color_type)),
        _ => None,
    }
}

/// An indexed PNG made opaque, each colour and its opacity replaced by `paint`; `None` for other PNGs.
pub(super) fn recolor(file: &[u8], paint: impl Fn(Color, u8) -> Color) -> Option<Vec<u8>> {
    header(file).filter(|header| header.1 == INDEXED)?;
    let opacities = chunk(file, b"tRNS").unwrap_or_default().iter().copied().chain(std::iter::repeat(255));
    let colors = chunk(file, b"PLTE")?.as_chunks().0.iter().zip(opacities);
    let palette: Vec<u8> = colors.flat_map(|(rgb, opacity)| paint(Color(*rgb), opacity).0).collect();
    let mut output = SIGNATURE.to_vec();
    for (name, data) in chunks(file).filter(|chunk| chunk.0 != b"tRNS") {
        let data = if name == b"PLTE" { &palette } else { data };
        output.extend((data.len() as u32).to_be_bytes());
        let start = output.len();
        output.extend([name, data].concat());
        output.extend(crc32fast::hash(&output[start..]).to_be_bytes());
    }
    Some(output)
}

/// A PNG whose compressed data is also valid as a PDF image.
pub(crate) struct Opaque<'a> {
    file: &'a [u8],
    pub depth: u8,
    pub components: u8,
    pub palette: Option<&'a [u8]>,
}

impl<'a> Opaque<'a> {
    pub(crate) fn read(file: &'a [u8]) -> Option<Self> {
        let (depth, color_type) =
            header(file).filter(|header| header.0 <= 8 && chunk(file, b"tRNS").is_none())?;
        let (components, palette) = match color_type {
            0 => (1, None),
            2 => (3, None),
            INDEXED => (1, Some(chunk(file, b"PLTE").filter(|palette| palette.len() >= 3)?)),
            _ => return None,
        };
        Some(Self { file, depth, components, palette })
    }

    pub(crate) fn data(&self) -> Vec<u8> {
        chunks(self.file).filter(|chunk| chunk.0 == b"IDAT").map(|chunk| chunk.1).collect::<Vec<_>>().concat()
    }
}
