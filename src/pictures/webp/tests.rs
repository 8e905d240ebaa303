use image::{ExtendedColorType, codecs::webp::WebPEncoder};

use super::*;
use crate::{
    pictures::{Framing, decode::Opened},
    seed::Rng,
};

fn chunk(name: &[u8; 4], data: &[u8]) -> Vec<u8> {
    [name, &(data.len() as u32).to_le_bytes(), data, &[0][..data.len() % 2]].concat()
}

fn triples(numbers: &[usize]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes().into_iter().take(3)).collect()
}

fn noise(rng: &mut Rng, count: usize) -> Vec<u8> {
    (0..count).map(|_| rng.word() as u8).collect()
}

/// The data of a `VP8L` chunk.
fn lossless(rng: &mut Rng, width: usize, height: usize) -> Vec<u8> {
    let mut file = Vec::new();
    let samples = noise(rng, 4 * width * height);
    WebPEncoder::new_lossless(&mut file)
        .encode(&samples, width as u32, height as u32, ExtendedColorType::Rgba8)
        .unwrap();
    file.split_off(DATA)
}

/// A `VP8 ` chunk. After a plain start, any bytes decode to some colours.
fn lossy(rng: &mut Rng, width: usize, height: usize) -> Vec<u8> {
    const MODES: usize = 2000;
    let size = [width as u16, height as u16].map(u16::to_le_bytes).concat();
    let header = [&triples(&[MODES << 5 | 0x10])[..], &[0x9D, 0x01, 0x2A], &size].concat();
    chunk(b"VP8 ", &[header, vec![0; MODES], vec![0x80], noise(rng, 8000)].concat())
}

/// A picture in one of the ways that are decoded in parts.
fn picture(rng: &mut Rng) -> Vec<u8> {
    let (width, height) = (1 + rng.below(30), 1 + rng.below(30));
    let is_animated = rng.below(2) == 0;
    let filter = (rng.below(4) << 2) as u8;
    let alpha = |method: u8, data: &[u8]| chunk(b"ALPH", &[&[filter | method], data].concat());
    let parts = match rng.below(if is_animated { 4 } else { 2 }) {
        0 => [alpha(0, &noise(rng, width * height)), lossy(rng, width, height)].concat(),
        1 => [alpha(1, &lossless(rng, width, height)[5..]), lossy(rng, width, height)].concat(),
        2 => lossy(rng, width, height),
        _ => chunk(b"VP8L", &lossless(rng, width, height)),
    };
    let canvas = |flags: u8, width: usize, height: usize| {
        chunk(b"VP8X", &[vec![flags, 0, 0, 0], triples(&[width - 1, height - 1])].concat())
    };
    let chunks = if is_animated {
        const UNBLENDED: u8 = 2;
        let [x, y, right, below] = [(); 4].map(|()| rng.below(3));
        let frame = [triples(&[x, y, width - 1, height - 1, 100]), vec![UNBLENDED], parts].concat();
        let canvas = canvas(0x12, 2 * x + width + right, 2 * y + height + below);
        [canvas, chunk(b"ANIM", &[0; 6]), chunk(b"ANMF", &frame)]
    } else {
        [canvas(0x10, width, height), chunk(b"ODD ", b"x"), parts]
    };
    chunk(b"RIFF", &[b"WEBP".to_vec(), chunks.concat()].concat())
}

fn decode(file: &[u8]) -> Result<DynamicImage> {
    Opened::new(in_memory(file))?.decode(Framing::WHOLE)
}

#[test]
fn parts_give_the_pixels_that_the_whole_does() {
    let mut rng = Rng::new(1);
    for case in 0..200 {
        let file = picture(&mut rng);
        assert!(matches!(Storage::read(&mut in_memory(&file[..])), Ok(Storage::InParts(_))));
        assert!(decode(&file).unwrap() == image::load_from_memory(&file).unwrap(), "case {case}");
    }
}

#[test]
fn a_picture_that_is_cut_short_or_differs_from_its_canvas_is_refused() {
    const CANVAS_WIDTH: usize = 24;
    let mut rng = Rng::new(2);
    for _ in 0..100 {
        let mut file = picture(&mut rng);
        let cut = RIFF_HEADER as usize + rng.below(file.len() - DATA);
        assert!(decode(&file[..cut]).is_err_and(|error| error.message().contains("cut short")));
        if file[CANVAS_WIDTH] > 2 {
            file[CANVAS_WIDTH] -= 3;
            assert!(decode(&file).is_err_and(|error| error.message().contains("damaged")));
        }
    }
}
