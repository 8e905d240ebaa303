//! WebP pictures that are animated, or lossy with transparency.
//!
//! The decoder would hold those three times over, so it is given their parts as plain pictures.
//! RFC 9649 has the format.

#[cfg(test)]
mod tests;

use std::io::{self, Read};

use image::{DynamicImage, ImageDecoder, RgbaImage, codecs::webp::WebPDecoder};

use super::{
    memory,
    source::{File, cut_short, damaged, in_memory},
};
use crate::Result;

const RIFF_HEADER: u64 = 12;
/// Where a plain picture's data starts: after the file's header and its one chunk's.
const DATA: usize = 20;
/// In the fifth byte of lossless data.
const HAS_ALPHA: u8 = 0x10;

pub(super) enum Storage {
    Lossy,
    Lossless,
    InParts(Frame),
}

/// An animation's first frame, or a picture's only one.
#[derive(Default)]
pub(super) struct Frame {
    left: usize,
    top: usize,
    width: usize,
    height: usize,
    /// The data of its `ALPH` chunk.
    alpha: Option<Vec<u8>>,
    /// A plain picture.
    colors: Vec<u8>,
}

impl Storage {
    pub(super) fn read(file: &mut File) -> Result<Self> {
        Self::of_chunks(file).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => cut_short(),
            _ => error.into(),
        })
    }

    fn of_chunks(file: &mut File) -> io::Result<Self> {
        let mut frame = Frame::default();
        let mut is_in_parts = false;
        skip(file, RIFF_HEADER)?;
        loop {
            let [name @ .., a, b, c, d]: [u8; 8] = take(file)?;
            let length = u64::from(u32::from_le_bytes([a, b, c, d]));
            match &name {
                b"VP8X" => {
                    let header: [u8; 10] = take(file)?;
                    let [width, height] = numbers(&header[4..]);
                    (frame.width, frame.height) = (width + 1, height + 1);
                    skip(file, length.saturating_sub(10))?;
                }
                // The frame's own chunks follow its header.
                b"ANMF" => {
                    let [x, y, width, height] = numbers(&take::<16>(file)?);
                    frame = Frame { left: 2 * x, top: 2 * y, width: width + 1, height: height + 1, ..frame };
                    is_in_parts = true;
                    continue;
                }
                b"ALPH" => frame.alpha = Some(append(Vec::new(), file, length)?),
                b"VP8 " if !is_in_parts && frame.alpha.is_none() => return Ok(Self::Lossy),
                b"VP8L" if !is_in_parts => return Ok(Self::Lossless),
                b"VP8 " | b"VP8L" => {
                    frame.colors = append(plain_header(name, length), file, length)?;
                    // Without this flag, the decoder would take a buffer of its own.
                    if let (b"VP8L", Some(flags)) = (&name, frame.colors.get_mut(DATA + 4)) {
                        *flags |= HAS_ALPHA;
                    }
                    return Ok(Self::InParts(frame));
                }
                _ => skip(file, length)?,
            }
            skip(file, length % 2)?;
        }
    }
}

impl Frame {
    /// The frame on a transparent canvas of that size.
    pub(super) fn decode(self, (width, height): (u32, u32)) -> Result<DynamicImage> {
        if self.left + self.width > width as usize || self.top + self.height > height as usize {
            return Err(damaged("a frame lies outside it"));
        }
        let (canvas, own) = (width as usize * height as usize, self.width * self.height);
        // Lossy colours take one and a half bytes while they are decoded, and opacities one.
        memory::reserve((4 * canvas + 5 * own / 2) as u64)?;
        let mut samples = vec![0; 4 * canvas];
        self.read_into(&mut samples[..4 * own])?;
        self.move_into_place(&mut samples, 4 * width as usize);
        Ok(RgbaImage::from_raw(width, height, samples).unwrap_or_default().into())
    }

    fn read_into(&self, rgba: &mut [u8]) -> Result<()> {
        let opacities = self.alpha.as_ref().map(|alpha| self.opacities(alpha, rgba)).transpose()?;
        if self.read_plain(&self.colors, rgba)? == 4 {
            return Ok(());
        }
        for pixel in (0..rgba.len() / 4).rev() {
            let [r, g, b] = rgba.as_chunks().0[pixel];
            let opacity = opacities.as_ref().map_or(u8::MAX, |opacities| opacities[pixel]);
            rgba.as_chunks_mut().0[pixel] = [r, g, b, opacity];
        }
        Ok(())
    }

    /// Decodes a plain picture of the frame's size, and says how many samples it has to a pixel.
    fn read_plain(&self, picture: &[u8], samples: &mut [u8]) -> Result<u8> {
        let decoder = WebPDecoder::new(in_memory(picture)).map_err(damaged)?;
        if decoder.dimensions() != (self.width as u32, self.height as u32) {
            return Err(damaged("its parts differ in size"));
        }
        let (channels, length) = (decoder.color_type().channel_count(), decoder.total_bytes() as usize);
        decoder.read_image(&mut samples[..length]).map_err(damaged)?;
        Ok(channels)
    }

    /// They are stored bare, or as the green of a lossless picture that lacks its header.
    fn opacities(&self, alpha: &[u8], scratch: &mut [u8]) -> Result<Vec<u8>> {
        let (method, data) = alpha.split_first().ok_or_else(cut_short)?;
        let mut opacities = if method & 0b11 == 0 {
            data.get(..self.width * self.height).ok_or_else(cut_short)?.to_vec()
        } else {
            let [a, b, c, d] = ((self.width - 1) as u32 | ((self.height - 1) as u32) << 14).to_le_bytes();
            let header = plain_header(*b"VP8L", data.len() as u64 + 5);
            self.read_plain(&[&header, &[0x2F, a, b, c, d | HAS_ALPHA][..], data].concat(), scratch)?;
            scratch.iter().skip(1).step_by(4).copied().collect()
        };
        unfilter(&mut opacities, self.width, method >> 2 & 0b11);
        Ok(opacities)
    }

    /// The frame's rows are at the start of the canvas, whose own are `stride` bytes long.
    fn move_into_place(&self, samples: &mut [u8], stride: usize) {
        let mut placed = samples.len();
        for row in (0..self.height).rev() {
            let (length, start) = (4 * self.width, (self.top + row) * stride + 4 * self.left);
            samples.copy_within(row * length..(row + 1) * length, start);
            samples[start + length..placed].fill(0);
            placed = start;
        }
        samples[..placed].fill(0);
    }
}

/// Adds to each value what the filter predicts from its neighbours.
fn unfilter(values: &mut [u8], width: usize, filter: u8) {
    for at in 1..values.len() {
        let prediction = match filter {
            0 => return,
            _ if at < width => values[at - 1],
            _ if at % width == 0 => values[at - width],
            1 => values[at - 1],
            2 => values[at - width],
            _ => {
                let [left, above, corner] = [1, width, width + 1].map(|back| i16::from(values[at - back]));
                (left + above - corner).clamp(0, 255) as u8
            }
        };
        values[at] = values[at].wrapping_add(prediction);
    }
}

/// The start of a file that holds one chunk.
fn plain_header(name: [u8; 4], length: u64) -> Vec<u8> {
    let size = |length: u64| (length as u32).to_le_bytes();
    [*b"RIFF", size(length + RIFF_HEADER), *b"WEBP", name, size(length)].concat()
}

/// The first numbers of a header, which have three bytes each.
fn numbers<const N: usize>(header: &[u8]) -> [usize; N] {
    std::array::from_fn(|index| {
        let [low, middle, high] = header.as_chunks().0[index];
        u32::from_le_bytes([low, middle, high, 0]) as usize
    })
}

fn take<const N: usize>(file: &mut File) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    file.read_exact(&mut bytes).map(|()| bytes)
}

fn append(mut bytes: Vec<u8>, file: &mut File, length: u64) -> io::Result<Vec<u8>> {
    if (file.take(length).read_to_end(&mut bytes)? as u64) < length {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    bytes.shrink_to_fit();
    Ok(bytes)
}

fn skip(file: &mut File, length: u64) -> io::Result<()> {
    io::copy(&mut file.take(length), &mut io::sink()).map(drop)
}
